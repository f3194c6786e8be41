// A table to fill in as on paper: a row for each step, with the node taken and the frontier after it.

import { element } from "arad-draw/dom.js";

const HEADINGS = ["Node taken", "Frontier after it"];

/** @typedef {string[][]} Rows */

/** @type {(row: string[]) => boolean} */
const isWritten = (row) => row.some((cell) => cell.trim());

/** The rows as cells pasted from a spreadsheet, which arad reads. @type {(rows: Rows) => string} */
export function tableText(rows) {
  const written = rows.filter(isWritten).map((row) => row.map((cell) => cell.replaceAll("\t", " ").trim()));
  if (written.length === 0) return "";
  const hasFrontiers = written.some(([, frontier]) => frontier);
  return [["node", "frontier"], ...written].map((row) => row.slice(0, hasFrontiers ? 2 : 1).join("\t")).join("\n");
}

export class WorkingTable {
  /** @param {Rows} rows is kept up to date @param {() => void} onChange */
  constructor(rows, onChange) {
    this.rows = rows;
    this.onChange = onChange;
    this.body = element("tbody");
    const headings = ["", ...HEADINGS].map((heading) => element("th", { scope: "col" }, heading));
    this.root = element(
      "table",
      { className: "working" },
      element("thead", {}, element("tr", {}, ...headings)),
      this.body,
    );
    rows.forEach((_, place) => this.#addRow(place));
    this.#keepARowFree();
  }

  /** The line of the page that holds this step, from 1. A row that takes no node is no step. @param {number} step */
  placeOf(step) {
    const taking = this.rows.flatMap(([node], place) => (node?.trim() ? [place] : []));
    return this.body.rows[taking[step - 1] ?? this.rows.length - 1];
  }

  #keepARowFree() {
    if (this.rows.length > 0 && !isWritten(this.rows.at(-1) ?? [])) return;
    this.#addRow(this.rows.push(["", ""]) - 1);
  }

  /** @param {number} place */
  #addRow(place) {
    const cells = HEADINGS.map((heading, column) => {
      const value = this.rows[place][column] ?? "";
      const box = element("input", {
        value,
        ariaLabel: `${heading}, row ${place + 1}`,
        spellcheck: false,
        autocapitalize: "off",
      });
      box.oninput = () => {
        this.rows[place][column] = box.value;
        this.#keepARowFree();
        this.onChange();
      };
      return element("td", {}, box);
    });
    this.body.append(element("tr", {}, element("th", { scope: "row" }, `${place + 1}`), ...cells));
  }
}
