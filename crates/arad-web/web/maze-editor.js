// Paints a maze. It draws the cells itself, so a stroke never waits for a search or is cut short by one.

import { clamp, element } from "arad-draw/dom.js";
import { entryBox, field, tickBox } from "arad-web/fields.js";
import { MUD, OPEN, WALL, endAt, moveEnd, paint, resize } from "arad-web/maze.js";
import { pointIn, shape } from "arad-web/shapes.js";
import { Toolbar } from "arad-web/toolbar.js";

/** @typedef {import("arad-web/maze.js").Cell} Cell */
/** @typedef {import("arad-web/maze.js").Maze} Maze */

/** @type {Record<string, string>} */
const GROUNDS = { Wall: WALL, Mud: MUD, Clear: OPEN };
const HINTS = {
  Wall: "Paint walls, or drag S and G.",
  Mud: "Paint mud, which costs 9 to enter, or drag S and G.",
  Clear: "Rub out walls and mud, or drag S and G.",
};
const SIDE = { type: "number", min: "3", max: "160", required: true };
/** Each row's runs of one ground. */
const RUNS = /(.)\1*/g;

export class MazeEditor {
  /** @type {Maze} */
  #maze = { rows: [], ends: [], hasDiagonals: false };
  /** The stroke in progress. It can be taken back, as a finger may turn out to be scrolling.
   * @type {{ before: Maze, last: Cell, end: import("arad-web/maze.js").End | undefined } | null} */
  #stroke = null;
  /** @type {(before: Maze, after: Maze) => void} */
  onEdit = () => {};

  constructor() {
    this.toolbar = new Toolbar(HINTS);
    this.ground = shape("g");
    this.path = shape("polyline", { class: "found" });
    this.ends = shape("g");
    const about = { role: "img", "aria-label": "The maze. Its text can be edited too." };
    this.svg = shape("svg", { class: "maze", ...about }, this.ground, this.path, this.ends);
    const byFinger = tickBox("paint-by-finger", false, (isOn) => this.svg.classList.toggle("by-finger", isOn));
    this.toolbar.root.append(element("div", { className: "for-touch" }, field("Dragging paints", byFinger)));
    this.width = entryBox("maze-width", "", () => this.#resize(), SIDE);
    this.height = entryBox("maze-height", "", () => this.#resize(), SIDE);
    const sizes = element("div", { className: "inspector" }, field("Columns", this.width), field("Rows", this.height));
    this.parts = [this.toolbar.root, element("div", { className: "canvas" }, this.svg), sizes];
    this.svg.onpointerdown = (event) => this.#press(event);
    this.svg.onpointermove = (event) => event.isPrimary && this.#drag(event);
    this.svg.onpointerup = () => this.#release();
    this.svg.onpointercancel = () => this.#takeBack();
  }

  /** @param {Maze} maze */
  load(maze) {
    this.#maze = maze;
    this.#stroke = null;
    this.width.value = `${maze.rows[0].length}`;
    this.height.value = `${maze.rows.length}`;
    this.#draw();
  }

  #resize() {
    const before = structuredClone(this.#maze);
    const [width, height] = [this.width, this.height].map((box) => (box.validity.valid ? box.valueAsNumber : 0));
    resize(this.#maze, width || before.rows[0].length, height || before.rows.length);
    this.load(this.#maze);
    this.onEdit(before, this.#maze);
  }

  /** @param {string[]} states along the path that was found, such as `(3,1)` */
  showPath(states) {
    const centres = states.map((state) =>
      state
        .match(/\d+/g)
        ?.slice(0, 2)
        .map((place) => Number(place) + 0.5),
    );
    this.path.setAttribute("points", centres.join(" "));
  }

  #draw() {
    const { rows, ends } = this.#maze;
    const size = { width: rows[0].length, height: rows.length };
    this.svg.setAttribute("viewBox", `-0.1 -0.1 ${size.width + 0.2} ${size.height + 0.2}`);
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(RUNS)]
        .filter(([, ground]) => ground !== OPEN)
        .map(({ 0: run, 1: ground, index: x }) =>
          shape("rect", { class: ground === WALL ? "wall" : "mud", x, y, width: run.length, height: 1 }),
        ),
    );
    const across = rows.map((_, y) => `M0 ${y}H${size.width}`);
    const down = [...rows[0]].map((_, x) => `M${x} 0V${size.height}`);
    const lines = shape("path", { class: "lines", d: [...across, ...down].join("") });
    this.ground.replaceChildren(...runs, lines, shape("rect", { class: "frame", ...size }));
    const marks = ends.map(({ letter, x, y }) => {
      const place = { class: `end ${letter}`, transform: `translate(${x + 0.5} ${y + 0.5})` };
      return shape("g", place, shape("circle", { r: 0.45 }), shape("text", { transform: "scale(0.04)" }, letter));
    });
    this.ends.replaceChildren(...marks);
  }

  /** The cell under the pointer, or the nearest to it. @param {PointerEvent} event */
  #cellAt(event) {
    const { rows } = this.#maze;
    const point = pointIn(this.svg, event);
    const x = clamp(Math.floor(point.x), 0, rows[0].length - 1);
    const y = clamp(Math.floor(point.y), 0, rows.length - 1);
    return { cell: { x, y }, isInside: x === Math.floor(point.x) && y === Math.floor(point.y) };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A second finger makes it a pinch.
    if (!event.isPrimary) return this.#takeBack();
    const { cell, isInside } = this.#cellAt(event);
    if (event.button !== 0 || !isInside) return;
    this.svg.setPointerCapture(event.pointerId);
    this.#stroke = { before: structuredClone(this.#maze), last: cell, end: endAt(this.#maze, cell) };
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#stroke) return;
    const { cell } = this.#cellAt(event);
    const { last, end } = this.#stroke;
    if (end) moveEnd(this.#maze, end, cell);
    else paint(this.#maze, last, cell, GROUNDS[this.toolbar.tool]);
    this.#stroke.last = cell;
    this.#draw();
  }

  #release() {
    const before = this.#stroke?.before;
    this.#stroke = null;
    if (before && JSON.stringify(before) !== JSON.stringify(this.#maze)) this.onEdit(before, this.#maze);
  }

  #takeBack() {
    if (this.#stroke) this.load(this.#stroke.before);
  }
}
