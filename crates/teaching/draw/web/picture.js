// One layout of a search's picture. Each group of shapes says at which steps it comes and goes.

import { animate, drawing, element } from "arad-draw/dom.js";

/** @typedef {import("arad-draw/camera.js").Corners} Corners */

/**
 * @typedef {object} Layout
 * @property {string} svg
 * @property {[number, number]} size
 * @property {number | null} textSize what its smallest text counts as, or null if it has none to be read
 * @property {boolean} isAsFull whether it shows as much as the one before
 * @property {{ from: number, meaning: string, swatch: string }[]} key
 * @property {(Corners | null)[]} rings round each step's node
 */

const LARGEST_RING_RADIUS = 11;
/** A step that changes more than this is a new picture, and is not animated. */
const MOST_ANIMATED = 80;

/** @type {(corners: Corners) => string} */
const toCentre = ([[left, top], [right, bottom]]) => `translate(${(left + right) / 2}px, ${(top + bottom) / 2}px)`;

/** The key, in which an entry keeps its room until it is needed. @type {(layout: Layout) => HTMLElement[]} */
export const keyOf = ({ key }) =>
  key.map(({ from, meaning, swatch }) => {
    const entry = element("li", {}, drawing(swatch), meaning);
    entry.dataset.from = `${from}`;
    return entry;
  });

export class Picture {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.svg = drawing(layout.svg);
    this.ring = this.svg.querySelector(".ring");
    const groups = /** @type {NodeListOf<SVGElement>} */ (this.svg.querySelectorAll("[data-during]"));
    this.groups = [...groups].map((group) => {
      group.style.display = "none";
      return { group, times: (group.dataset.during ?? "").split(" ").map(Number), isShown: false };
    });
  }

  /** @param {number} time @param {boolean} isAnimated */
  show(time, isAnimated) {
    const arrivals = [];
    for (const one of this.groups) {
      const isShown = one.times.findLastIndex((change) => change <= time) % 2 === 0;
      if (isShown === one.isShown) continue;
      one.group.style.display = isShown ? "" : "none";
      one.isShown = isShown;
      if (isShown) arrivals.push(one.group);
    }
    if (!isAnimated || arrivals.length > MOST_ANIMATED) return;
    for (const group of arrivals) animate(group, { opacity: [0.3, 1] });
  }

  /** @param {Corners | null | undefined} corners */
  moveRing(corners) {
    this.ring?.setAttribute("display", corners ? "inline" : "none");
    if (!corners) return;
    const [[x, y], [right, bottom]] = corners;
    const width = right - x;
    const height = bottom - y;
    const rx = Math.min(width / 2, height / 2, LARGEST_RING_RADIUS);
    for (const [name, value] of Object.entries({ x, y, width, height, rx })) this.ring?.setAttribute(name, `${value}`);
  }

  /** Sends a `value` up from the last step's node to this one's. @param {string} value @param {number} time */
  raise(value, time) {
    const [from, to] = [this.layout.rings[time - 1], this.layout.rings[time]];
    if (!from || !to) return;
    const token = document.createElementNS("http://www.w3.org/2000/svg", "text");
    token.classList.add("rising");
    token.textContent = value;
    const rising = animate(token, { transform: [from, to].map(toCentre) });
    if (!rising) return;
    rising.onfinish = rising.oncancel = () => token.remove();
    this.svg.append(token);
  }
}
