// A searcher's pseudocode, with the lines of the current step lit.

import { animate, element } from "arad-draw/dom.js";

const SPACES_PER_LEVEL = 4;
const MILLISECONDS_PER_LINE = 120;

export class Pseudocode {
  /** @type {HTMLElement | undefined} */
  #lit;

  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines.map((line) => {
      const item = element("li", {}, line.trim());
      item.style.setProperty("--level", `${line.search(/\S/) / SPACES_PER_LEVEL}`);
      return item;
    });
    this.root = element(
      "ol",
      { className: "pseudocode", ariaLabel: "Pseudocode", tabIndex: 0, hidden: lines.length === 0 },
      ...this.lines,
    );
    new ResizeObserver(() => this.#scroll()).observe(this.root);
  }

  /** @param {number | null} line the one that tells most @param {number[]} ran in order @param {boolean} isAnimated */
  light(line, ran, isAnimated) {
    this.lines.forEach((item, place) => item.classList.toggle("ran", ran.includes(place)));
    for (const [turn, place] of isAnimated ? [...new Set(ran)].entries() : []) {
      animate(this.lines[place], { backgroundColor: ["transparent", "var(--lit)"] }, turn * MILLISECONDS_PER_LINE);
    }
    this.#lit?.removeAttribute("aria-current");
    this.#lit = line === null ? undefined : this.lines[line];
    this.#lit?.setAttribute("aria-current", "step");
    this.#scroll();
  }

  /** Where the box is too short for every line, it starts with a whole one, and shows the lit one. */
  #scroll() {
    if (!this.#lit) return;
    const { offsetTop, offsetHeight } = this.#lit;
    const highest = offsetTop - (this.root.clientHeight - offsetHeight) / 2;
    this.root.scrollTop = (this.lines.find((line) => line.offsetTop >= highest) ?? this.#lit).offsetTop;
  }
}
