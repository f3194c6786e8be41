// A game tree to write on: a value, α and β at each inner node, and branches that a tap strikes out.

import { element } from "arad-draw/dom.js";

/**
 * @typedef {object} TreeNode
 * @property {string} name by which arad knows it
 * @property {boolean} isNamed on the problem's own page
 * @property {string} player
 * @property {string | null} leaf its value
 * @property {string} weight of chance's move to it
 * @property {number[]} children
 */

/** What is written at each node, by its name. @typedef {Record<string, { α?: string, β?: string, value?: string, isCut?: boolean }>} Notes */

/** The nodes that have a row, which leaves out all below a cut. @type {(nodes: TreeNode[], notes: Notes, at?: number) => number[]} */
function rowsOf(nodes, notes, at = 0) {
  const { name, children, leaf } = nodes[at];
  if (notes[name]?.isCut) return [at];
  const below = children.flatMap((child) => rowsOf(nodes, notes, child));
  return leaf === null ? [...below, at] : [at];
}

/** The tree as a table that arad reads. @type {(nodes: TreeNode[], notes: Notes) => string} */
export function treeText(nodes, notes) {
  const isWritten = nodes.some(({ name }) => Object.values(notes[name] ?? {}).some(Boolean));
  const rows = rowsOf(nodes, notes).map((at) => {
    const { name, leaf } = nodes[at];
    const { α = "", β = "", value = "", isCut } = notes[name] ?? {};
    return isCut ? [name, "", "", "pruned"] : [name, α, β, leaf ?? value];
  });
  const lines = [["node", "α", "β", "value"], ...rows].map((row) => row.map((cell) => cell.replaceAll("\t", " ")));
  return isWritten ? lines.map((cells) => cells.join("\t")).join("\n") : "";
}

export class WorkingTree {
  /** Each node's own part of the page. @type {HTMLElement[]} */
  #places = [];

  /** @param {TreeNode[]} nodes @param {Notes} notes is kept up to date @param {boolean} hasWindows @param {() => void} onChange */
  constructor(nodes, notes, hasWindows, onChange) {
    this.nodes = nodes;
    this.notes = notes;
    this.hasWindows = hasWindows;
    this.onChange = onChange;
    this.root = element("div", { className: "tree-form", tabIndex: 0 }, element("ul", {}, this.#subtree(0, null)));
  }

  /** The node in this row of the table, from 1. @param {number} step */
  placeOf(step) {
    return this.#places[rowsOf(this.nodes, this.notes)[step - 1] ?? 0];
  }

  /** @param {number} at @param {TreeNode | null} parent @returns {HTMLElement} */
  #subtree(at, parent) {
    const node = this.nodes[at];
    const title = node.isNamed ? element("strong", {}, node.name) : "";
    const face =
      node.leaf === null
        ? element("div", { className: "inner" }, element("small", {}, `${node.player} `, title), ...this.#boxes(node))
        : element("div", { className: "leaf" }, element("small", {}, title), node.leaf);
    this.#places[at] = face;
    const children = node.children.map((child) => this.#subtree(child, node));
    const item = element("li", {}, face, children.length > 0 ? element("ul", {}, ...children) : "");
    if (parent) item.prepend(this.#branch(node, parent, item));
    return item;
  }

  /** @param {TreeNode} node */
  #boxes({ name }) {
    /** @type {("α" | "β" | "value")[]} */
    const kinds = this.hasWindows ? ["value", "α", "β"] : ["value"];
    return kinds.map((kind) => {
      const value = this.notes[name]?.[kind] ?? "";
      const box = element("input", {
        value,
        placeholder: kind,
        className: kind === "value" ? "value" : "",
        ariaLabel: `${kind} at ${name}`,
        autocapitalize: "off",
      });
      box.oninput = () => this.#note(name, { [kind]: box.value.trim() });
      return box;
    });
  }

  /** @param {TreeNode} node @param {TreeNode} parent @param {HTMLElement} item */
  #branch({ name, weight }, parent, item) {
    const label = parent.player === "chance" ? weight : "";
    if (!this.hasWindows) return element("span", { className: "branch" }, label);
    const branch = element("button", { type: "button", className: "branch", ariaLabel: `Prune ${name}` }, label);
    const show = () => (branch.ariaPressed = `${item.classList.toggle("cut", Boolean(this.notes[name]?.isCut))}`);
    branch.onclick = () => {
      this.#note(name, { isCut: !this.notes[name]?.isCut });
      show();
    };
    show();
    return branch;
  }

  /** @param {string} name @param {Notes[string]} written */
  #note(name, written) {
    this.notes[name] = { ...this.notes[name], ...written };
    this.onChange();
  }
}
