// The place for one answer. It gives no verdict: it only says when something is not on the sheet.

import { element } from "arad-draw/dom.js";
import { WorkingTable, tableText } from "arad-homework/working-table.js";
import { WorkingTree, treeText } from "arad-homework/working-tree.js";

/**
 * @typedef {object} Ask
 * @property {string} tag
 * @property {string} prompt
 * @property {string} points
 * @property {{ kind: string, words?: string[], nodes?: import("arad-homework/working-tree.js").TreeNode[], hasWindows?: boolean }} blank
 */

/** What is written for one answer. @typedef {{ typed: string, rows: string[][], notes: import("arad-homework/working-tree.js").Notes }} Written */

const NUMBER = String.raw`[-−+]?(?:\d+(?:[.,]\d+)*(?:/\d+)?|\.\d+|inf(?:inity)?|∞)`;
const ONE_NUMBER = new RegExp(`^(?:${NUMBER}|none)$`, "i");
const SEPARATORS = /[\s,;:=+()[\]{}<>≤≥→-]+/u;
const MOST_WORDS_LISTED = 25;

/** @type {(text: string) => string[]} */
const piecesOf = (text) => text.normalize().toLowerCase().split(SEPARATORS).filter(Boolean);

/** What to say of the first piece of `text` that is not one of `words`, or a number beside one.
 * @type {(text: string, words: string[]) => string} */
function strangerIn(text, words) {
  const known = new Set([...words.flatMap(piecesOf), "none", "g", "h", "f"]);
  const hasNumbersForNames = words.some((word) => /^\d+$/.test(word)) && !words.includes("root");
  // Names of one letter may be run together, as in SABG.
  const isKnown = (/** @type {string} */ piece) =>
    known.has(piece) ||
    [...piece].every((letter) => known.has(letter)) ||
    (ONE_NUMBER.test(piece) && !hasNumbersForNames);
  const withoutNumbers = hasNumbersForNames ? text.replace(/\([^)]*\)/g, " ") : text;
  const stranger = piecesOf(withoutNumbers).find((piece) => !isKnown(piece.replace(/\.$/, "")));
  if (!stranger) return "";
  const names = words.includes("root") ? [] : words;
  const advice =
    names.length > 0 && names.length <= MOST_WORDS_LISTED
      ? `Use ${names.join(", ")}.`
      : "Write only what the figure shows.";
  return `“${stranger}” may not be understood. ${advice}`;
}

export class Blank {
  #doubt = element("p", { className: "unreadable", role: "status" });

  /** @param {Ask} ask @param {Written} written is kept up to date @param {() => void} onChange */
  constructor(ask, written, onChange) {
    this.ask = ask;
    this.written = written;
    const { kind, nodes = [], hasWindows = false } = ask.blank;
    const changed = () => {
      this.#doubt.textContent = this.doubt();
      onChange();
    };
    const prompt = `(${ask.tag}) ${ask.prompt} [${ask.points} ${ask.points === "1" ? "point" : "points"}]`;
    const box = element(kind === "text" ? "textarea" : "input", {
      name: ask.tag,
      value: written.typed,
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
    });
    box.oninput = () => {
      written.typed = box.value;
      changed();
    };
    const makers = {
      table: () => [element("p", {}, prompt), new WorkingTable(written.rows, changed).root],
      tree: () => [
        element("p", {}, prompt, hasWindows ? " Tap a branch to strike it out." : ""),
        new WorkingTree(nodes, written.notes, hasWindows, changed).root,
      ],
    };
    const parts = kind === "table" || kind === "tree" ? makers[kind]() : [element("label", {}, prompt, box)];
    this.root = element("div", { className: "part" }, ...parts, this.#doubt);
    this.#doubt.textContent = this.doubt();
  }

  /** The answer, as the answers file has it. */
  text() {
    const { kind, nodes = [] } = this.ask.blank;
    if (kind === "table") return tableText(this.written.rows);
    return kind === "tree" ? treeText(nodes, this.written.notes) : this.written.typed.trim();
  }

  /** What may not be understood, if anything. */
  doubt() {
    const { kind, words } = this.ask.blank;
    const { typed, rows, notes } = this.written;
    if (words) return strangerIn([typed, ...rows.flat()].join(" "), words);
    const onTree = Object.values(notes).flatMap(({ α, β, value }) => [α, β, value?.replace(/^(<=|>=|[≤≥])\s*/, "")]);
    const numbers = kind === "number" ? [typed.trim()] : onTree;
    const stranger = numbers.find((text) => text && !ONE_NUMBER.test(text));
    return stranger ? `“${stranger}” may not be understood. Write one number, such as 12, -0.5 or 3/4.` : "";
  }
}
