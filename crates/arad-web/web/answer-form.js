// Where a student writes the answers to one search. It knows nothing of what is right.

import { button, element } from "arad-draw/dom.js";
import { WorkingTable, tableText } from "arad-homework/working-table.js";
import { WorkingTree, treeText } from "arad-homework/working-tree.js";

/**
 * What may be written.
 * @typedef {object} Form
 * @property {{ part: string, label: string }[]} boxes
 * @property {boolean} hasTable
 * @property {boolean} takesWorking as pasted text
 * @property {import("arad-homework/working-tree.js").TreeNode[] | null} tree
 * @property {boolean} hasWindows
 */

/**
 * What has been.
 * @typedef {object} Written
 * @property {string} way of answering that is shown
 * @property {Record<string, string>} boxes
 * @property {string} pasted
 * @property {import("arad-homework/working-table.js").Rows} rows
 * @property {import("arad-homework/working-tree.js").Notes} notes
 */

/** A table or a tree says all that these would. */
const LISTS = ["order", "pruned"];

/** What `kept` holds. Anything else in an address counts as nothing written. @type {(kept: string) => Written} */
export function writtenIn(kept) {
  /** @type {Written} */
  const written = { way: "", boxes: {}, pasted: "", rows: [], notes: Object.create(null) };
  try {
    const { way, boxes, pasted, rows, notes } = JSON.parse(kept);
    Object.assign(written, {
      way: `${way}`,
      pasted: `${pasted}`,
      rows: rows.map((/** @type {unknown[]} */ row) => row.map(String)),
    });
    for (const [part, text] of Object.entries(boxes)) written.boxes[part] = `${text}`;
    for (const [name, { α = "", β = "", value = "", isCut }] of Object.entries(notes))
      written.notes[name] = { α: `${α}`, β: `${β}`, value: `${value}`, isCut: Boolean(isCut) };
  } catch {
    // What was read before the fault stays.
  }
  return written;
}

export class AnswerForm {
  /** @type {WorkingTable | WorkingTree | null} */
  #sheet = null;
  /** Where each part's box stands. @type {Map<string, HTMLElement>} */
  #fields = new Map();
  root = element("div", { className: "answer-form" });

  /** @param {Form} form @param {Written} written is kept up to date @param {() => void} onChange */
  constructor(form, written, onChange) {
    this.form = form;
    this.written = written;
    this.onChange = onChange;
    const ways = {
      tree: form.tree && "On the tree",
      answer: "Answer",
      table: form.hasTable && "Table",
      pasted: form.takesWorking && "Paste working",
    };
    this.ways = Object.entries(ways).filter(([, label]) => label);
    if (!this.ways.some(([way]) => way === written.way)) written.way = this.ways[0][0];
    this.#layOut();
  }

  /** The text of each part that is in view and is written. @returns {Record<string, string>} */
  answers() {
    const { way, boxes, pasted, rows, notes } = this.written;
    const { tree } = this.form;
    const working = { pasted, table: tableText(rows), tree: tree ? treeText(tree, notes) : "" }[way];
    const all = [["working", working], ...this.#boxes().map(({ part }) => [part, boxes[part]])];
    return Object.fromEntries(all.filter(([, text]) => text?.trim()));
  }

  /** Where the student wrote this `step` of a `part`. @param {string} part @param {number} [step] */
  placeOf(part, step) {
    const row = part === "working" && step ? this.#sheet?.placeOf(step) : null;
    return row ?? this.#fields.get(part) ?? this.root;
  }

  /** Says under each part what cannot be read there. @param {{ part: string, text: string }[]} pieces */
  showUnreadable(pieces) {
    for (const [part, field] of this.#fields) {
      const text = pieces.find((piece) => piece.part === part)?.text ?? "";
      field.querySelector(".unreadable")?.replaceChildren(text);
    }
  }

  #boxes() {
    return this.form.boxes.filter(({ part }) => this.written.way === "answer" || !LISTS.includes(part));
  }

  #layOut() {
    const { written } = this;
    const choose = (/** @type {string} */ way) => {
      written.way = way;
      this.#layOut();
      this.root.querySelector("[aria-pressed=true]")?.closest("button")?.focus();
      this.onChange();
    };
    const ways = this.ways.map(([way, label]) =>
      button(`${label}`, () => choose(way), { ariaPressed: `${way === written.way}` }),
    );
    this.#fields.clear();
    const boxes = this.#boxes().map(({ part, label }) => {
      const box = element("input", {
        value: written.boxes[part] ?? "",
        name: part,
        spellcheck: false,
        autocapitalize: "off",
        autocomplete: "off",
      });
      box.oninput = () => {
        written.boxes[part] = box.value;
        this.onChange();
      };
      return this.#field(part, element("label", {}, label, box));
    });
    const toolbar = element("div", { className: "toolbar", hidden: ways.length < 2 }, ...ways);
    this.root.dataset.way = written.way;
    this.root.replaceChildren(toolbar, ...this.#working(), element("div", { className: "boxes" }, ...boxes));
  }

  #working() {
    const { form, written, onChange } = this;
    this.#sheet = null;
    if (written.way === "tree" && form.tree)
      this.#sheet = new WorkingTree(form.tree, written.notes, form.hasWindows, onChange);
    if (written.way === "table") this.#sheet = new WorkingTable(written.rows, onChange);
    const cuts =
      "Tap a branch to strike it out. α and β may be left blank, or written as they end up, as in -inf or 3.";
    const help = {
      table: "A frontier may have numbers, as in A(3), B(5), or be left blank all the way down.",
      tree: form.hasWindows ? cuts : "",
    }[written.way];
    if (this.#sheet) return [this.#field("working", element("small", {}, help ?? ""), this.#sheet.root)];
    if (written.way !== "pasted") return [];
    const box = element("textarea", {
      value: written.pasted,
      name: "working",
      rows: 8,
      wrap: "off",
      spellcheck: false,
    });
    box.oninput = () => {
      written.pasted = box.value;
      onChange();
    };
    return [
      this.#field(
        "working",
        element("label", {}, "A table from a document or a spreadsheet, or lines such as OPEN = [A, B]", box),
      ),
    ];
  }

  /** @param {string} part @param {HTMLElement[]} children */
  #field(part, ...children) {
    const field = element(
      "div",
      { className: "part" },
      ...children,
      element("p", { className: "unreadable", role: "status" }),
    );
    this.#fields.set(part, field);
    return field;
  }
}
