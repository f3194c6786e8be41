// Grows a game tree, and sets its leaves.

import { button, element } from "arad-draw/dom.js";
import { LEAF, treeIn, withChild, withValue, without } from "arad-web/tree-text.js";

/** @typedef {import("arad-web/tree-text.js").Branch} Branch */

export class TreeEditor {
  #source = "";
  /** Whether MAX and MIN take turns from the root, which an option may change. */
  #isPlain = true;
  /** The way down to the chosen node. @type {number[]} */
  #chosen = [];
  /** @type {(source: string, isTyping: boolean) => void} */
  onEdit = () => {};

  constructor() {
    this.deleter = button("Delete", () => this.deleteChosen(), { id: "delete" });
    const adder = button("Add child", () => this.#rewrite(withChild(this.#source, this.#nodeAt(this.#chosen))));
    const hint = element("p", { className: "hint" }, "Choose a node to add to it or delete it. Type in the leaves.");
    this.root = element("div", { className: "canvas game-tree" });
    this.parts = [element("div", { className: "toolbar" }, adder, this.deleter, hint), this.root];
  }

  /** @param {string} source @param {boolean} isPlain */
  load(source, isPlain) {
    this.#source = source;
    this.#isPlain = isPlain;
    this.#chosen = [];
    this.#draw();
  }

  deleteChosen() {
    if (this.deleter.disabled) return;
    const [place] = this.#chosen.slice(-1);
    this.#chosen = this.#chosen.slice(0, -1);
    this.#rewrite(without(this.#source, this.#nodeAt(this.#chosen), place));
  }

  /** @param {number[]} way */
  #nodeAt(way) {
    return way.reduce((node, place) => node.children[place], /** @type {Branch} */ (treeIn(this.#source)));
  }

  /** @param {string} source */
  #rewrite(source) {
    this.#source = source;
    if (treeIn(source)) this.#draw();
    this.onEdit(source, false);
  }

  #draw() {
    this.root.replaceChildren(element("ul", {}, this.#branch(this.#nodeAt([]), [])));
    this.root.querySelectorAll("input").forEach((box, place) => (box.id = `leaf-${place + 1}`));
    this.#choose(this.#chosen);
  }

  /** @param {number[]} way */
  #choose(way) {
    this.#chosen = way;
    for (const one of this.root.querySelectorAll("[data-way]"))
      one.ariaCurrent = `${one.getAttribute("data-way") === way.join()}`;
    // The root must keep one child, or there would be no game.
    this.deleter.disabled = way.length === 0 || (way.length === 1 && this.#nodeAt([]).children.length === 1);
  }

  /** @param {Branch} node @param {number[]} way @returns {HTMLElement} */
  #branch(node, way) {
    const name = node.name || way.map((place) => place + 1).join(".") || "root";
    const player = this.#isPlain ? ["MAX", "MIN"][way.length % 2] : "";
    const children = node.children.map((child, place) => this.#branch(child, [...way, place]));
    const words = [node.name, player].filter(Boolean).join(" ") || name;
    const control = children.length > 0 ? button(words, () => this.#choose(way)) : this.#leafBox(node, way);
    control.ariaLabel = children.length > 0 ? `Node ${name}, ${words}` : `Leaf ${name}`;
    control.dataset.way = way.join();
    control.onfocus = () => this.#choose(way);
    return element("li", {}, control, ...(children.length > 0 ? [element("ul", {}, ...children)] : []));
  }

  /** @param {Branch} leaf @param {number[]} way */
  #leafBox(leaf, way) {
    const box = element("input", { value: this.#source.slice(leaf.start, leaf.end), autocapitalize: "off" });
    box.addEventListener("focus", () => box.select());
    box.oninput = () => {
      const value = box.value.trim().replace(",", ".");
      box.ariaInvalid = `${!LEAF.test(value)}`;
      if (!LEAF.test(value)) return;
      this.#source = withValue(this.#source, this.#nodeAt(way), value);
      this.onEdit(this.#source, true);
    };
    return box;
  }
}
