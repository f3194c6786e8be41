// Shows a picture whole, and lets it be zoomed and dragged.

import { button, clamp, element } from "arad-draw/dom.js";

/** The top left and bottom right corners. @typedef {[[number, number], [number, number]]} Corners */

const LARGEST_FIT = 3;
const ZOOM_STEP = 1.3;
/** A pointer that has gone further is dragging, and not clicking. */
const CLICK_PIXELS = 5;

export class Camera {
  /** Null while the picture is whole. @type {number | null} */
  #chosenScale = null;
  /** @type {SVGSVGElement | undefined} */
  #svg;
  /** A picture that is to be tapped is no smaller than this, whole or not. */
  leastScale = 0;
  whole = { x: 0, y: 0, width: 1, height: 1 };
  centre = { x: 0, y: 0 };

  constructor() {
    this.tools = element(
      "div",
      { className: "zoom" },
      button("−", () => this.zoom(1 / ZOOM_STEP), { ariaLabel: "Zoom out" }),
      button("+", () => this.zoom(ZOOM_STEP), { ariaLabel: "Zoom in" }),
    );
    this.box = element("div", {
      className: "picture",
      tabIndex: 0,
      role: "group",
      ariaLabel: "Picture. Shift and an arrow key moves it.",
    });
    new ResizeObserver(() => this.#show()).observe(this.box);
    this.#listen();
  }

  /** @param {SVGSVGElement} svg whose view is still all of it */
  look(svg) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    this.whole = { x, y, width, height };
    this.#svg = svg;
    this.#chosenScale = null;
    this.box.replaceChildren(svg);
    this.#show();
  }

  /** The scale at which a picture of this size is whole. @param {number} width @param {number} height */
  scaleFor(width, height) {
    return Math.min(this.box.clientWidth / width, this.box.clientHeight / height, LARGEST_FIT);
  }

  get #fitting() {
    return this.scaleFor(this.whole.width, this.whole.height);
  }

  get #scale() {
    return this.#chosenScale ?? Math.max(this.#fitting, this.leastScale);
  }

  /** Where the picture is not whole, moves it no more than these corners need. @param {Corners} corners */
  reveal([[left, top], [right, bottom]]) {
    if (!(this.#scale > 0)) return;
    /** @type {(centre: number, pixels: number, low: number, high: number) => number} */
    const holding = (centre, pixels, low, high) => {
      const reach = Math.max((0.4 * pixels) / this.#scale, (high - low) / 2);
      return clamp(centre, high - reach, low + reach);
    };
    this.centre.x = holding(this.centre.x, this.box.clientWidth, left, right);
    this.centre.y = holding(this.centre.y, this.box.clientHeight, top, bottom);
    this.#show();
  }

  /** @param {number} factor */
  zoom(factor) {
    const scale = clamp(this.#scale * factor, this.#fitting, 12);
    this.#chosenScale = scale > this.#fitting || this.leastScale > 0 ? scale : null;
    this.#show();
  }

  /** @param {number} across @param {number} down in pixels of the screen */
  #pan(across, down) {
    this.centre.x += across / this.#scale;
    this.centre.y += down / this.#scale;
    this.#show();
  }

  #show() {
    const width = this.box.clientWidth / this.#scale;
    const height = this.box.clientHeight / this.#scale;
    // A box that is hidden has no size.
    if (!(width > 0 && height > 0)) return;
    /** @type {(centre: number, seen: number, start: number, length: number) => number} */
    const within = (centre, seen, start, length) =>
      seen >= length ? start + length / 2 : clamp(centre, start + seen / 2, start + length - seen / 2);
    this.centre.x = within(this.centre.x, width, this.whole.x, this.whole.width);
    this.centre.y = within(this.centre.y, height, this.whole.y, this.whole.height);
    this.#svg?.setAttribute("viewBox", `${this.centre.x - width / 2} ${this.centre.y - height / 2} ${width} ${height}`);
    this.box.classList.toggle("cropped", width < this.whole.width - 1 || height < this.whole.height - 1);
  }

  #listen() {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    let travelled = 0;
    this.box.onpointerdown = (event) => {
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, event);
      travelled = 0;
    };
    this.box.onpointerup = this.box.onpointercancel = (event) => pointers.delete(event.pointerId);
    this.box.onpointermove = (event) => {
      const before = pointers.get(event.pointerId);
      if (!before || event.buttons === 0) return;
      pointers.set(event.pointerId, event);
      /** @type {(one: PointerEvent, other: PointerEvent) => number} */
      const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const finger = [...pointers.values()].find((other) => other !== event);
      travelled += apart(before, event);
      if (travelled > CLICK_PIXELS) this.box.setPointerCapture(event.pointerId);
      if (finger) this.zoom(apart(event, finger) / apart(before, finger) || 1);
      else this.#pan(before.clientX - event.clientX, before.clientY - event.clientY);
    };
    this.box.onwheel = (event) => {
      event.preventDefault();
      this.zoom(ZOOM_STEP ** clamp(-event.deltaY / 100, -1, 1));
    };
    this.box.onkeydown = (event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (way && event.shiftKey) this.#pan(80 * way[0], 80 * way[1]);
    };
  }
}
