// What waits after a step: the frontier as a queue, a stack or a heap, or the stack of calls.

import { animate, drawing, element } from "arad-draw/dom.js";

/** Its name, and the numbers that it is ordered by. @typedef {[string, string]} Entry */
/** `more` stands for the entries that are left out. @typedef {{ entries: Entry[], more: string, leftOut: number | null }} Waiting */

/** A child joins the frontier just after its parent has left. */
const MILLISECONDS_BEFORE_JOINING = 150;

export class Agenda {
  /** @param {{ heading: string, shape: string }} kind @param {[string, string][]} boards each label's picture */
  constructor({ heading, shape }, boards) {
    this.boards = new Map(boards);
    this.list = element("ol", { className: `frontier as-${shape}`, ariaLabel: heading });
    this.list.classList.toggle("boards", boards.length > 0);
    this.room = element("div", { className: "room" }, this.list);
    this.root = element("div", { className: "agenda" }, element("h3", {}, heading), this.room);
  }

  /** @param {Waiting} waiting @param {Entry[]} before the last step's @param {boolean} isAnimated */
  show({ entries, more, leftOut }, before, isAnimated) {
    const places = new Map([...this.list.children].map((item) => [item.textContent, item.getBoundingClientRect()]));
    const old = new Set(before.map(String));
    const items = entries.map((entry) => this.#item(entry, !old.has(String(entry))));
    const rest = element("li", { className: "more" }, more || "Empty");
    this.list.replaceChildren(...items, ...(more || items.length === 0 ? [rest] : []));
    // What has no room is counted, since nobody scrolls a list on a projector.
    while (items.length > 1 && this.list.offsetHeight > this.room.clientHeight + 1) {
      items.pop()?.remove();
      const count = (leftOut ?? 0) + entries.length - items.length;
      rest.textContent = leftOut === null ? "more" : `${count.toLocaleString("en")} more`;
      this.list.append(rest);
    }
    for (const item of isAnimated ? items : []) {
      const [was, is] = [places.get(item.textContent), item.getBoundingClientRect()];
      if (was) animate(item, { translate: [`${was.x - is.x}px ${was.y - is.y}px`, "0 0"] });
      else animate(item, { opacity: [0, 1], scale: [0.7, 1] }, MILLISECONDS_BEFORE_JOINING);
    }
  }

  /** @param {Entry} entry @param {boolean} isNew */
  #item([name, numbers], isNew) {
    const board = this.boards.get(name);
    const state = board ? element("span", { role: "img", ariaLabel: name }, drawing(board)) : element("span", {}, name);
    const item = element("li", { className: isNew ? "new" : "" }, state);
    if (numbers) item.append(" ", element("span", { className: "numbers" }, numbers));
    return item;
  }
}
