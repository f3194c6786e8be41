// What a view is given, what it gives back, and the controls and cards that several views have.

import { drawing, element } from "arad-draw/dom.js";

/** @typedef {import("arad-web/state.js").State} State */

/**
 * A kind of searcher that suits the problem.
 * @typedef {object} Searcher
 * @property {string} kind
 * @property {string} start as it is first chosen, such as `dls:3`
 * @property {string} title
 * @property {string} about
 * @property {string[]} options that mean something to it
 * @property {string[]} switches that may be added to it
 * @property {string[]} guides its heuristics or evaluations
 */

/** A searcher as it is typed, taken apart.
 * @typedef {{ kind: string, title: string, switches: string[], limit: string, guide: string }} Spec */

/**
 * What suits the problem.
 * @typedef {object} Offer
 * @property {string} about
 * @property {string[]} options
 * @property {string} [fault] why it cannot be loaded, in which case there is nothing more
 * @property {Searcher[]} searchers
 * @property {string[]} usual to compare
 * @property {Record<string, Spec>} specs
 * @property {string[]} views
 * @property {import("arad-web/maze.js").Maze | null} maze
 * @property {import("arad-web/graph.js").Graph | null} graph
 * @property {boolean | null} [isMisere] in a heap game for two, whatever its options are
 * @property {[string, string][] | null} opponents the name and the title of each, the usual one first
 */

/**
 * What a view is given.
 * @typedef {object} Desk
 * @property {State} state
 * @property {Offer} offer
 * @property {(command: string, options?: Record<string, string | true>, source?: string) => Promise<import("arad-web/engine.js").Reply>} ask
 * @property {(changes: Partial<State>) => void} change shows the new state
 * @property {(changes: Partial<State>, isTyping?: boolean) => void} edit does so for a change to the problem itself
 * @property {(start: Partial<State>) => void} open shows another problem
 * @property {(tab: string) => void} goTo
 * @property {() => Partial<State>} rules the convention and the changes made to it, to take to another problem
 * @property {(changes: Partial<State>) => void} remember only keeps it, in the address and the draft
 * @property {(work: () => Promise<void>) => Promise<void>} attempt shows the failure, if there is one
 */

/**
 * What it gives back. `ready` is called once it is on the page.
 * @typedef {object} View
 * @property {Node[]} stage
 * @property {import("arad-web/menu.js").Item[]} [saves]
 * @property {() => unknown} [ready]
 * @property {(event: KeyboardEvent) => void} [hear]
 */

/** @type {(label: string, control: HTMLElement, help?: string) => HTMLElement} */
export function field(label, control, help = "") {
  const parts = [element("span", {}, label), control];
  const isTick = control.matches("[type=checkbox]");
  const labelled = element("label", { className: isTick ? "tick" : "field" }, ...(isTick ? parts.reverse() : parts));
  if (!help) return labelled;
  control.setAttribute("aria-describedby", `${control.id}-help`);
  return element("div", {}, labelled, element("small", { id: `${control.id}-help` }, help));
}

/** `choices` has each value and its words. A `value` that is not among them is added.
 * @type {(id: string, choices: string[][], value: string, onChoose: (value: string) => void) => HTMLSelectElement} */
export function dropdown(id, choices, value, onChoose) {
  const all = choices.some(([own]) => own === value) ? choices : [...choices, [value]];
  const select = element(
    "select",
    { id },
    ...all.map(([own, words]) => element("option", { value: own }, words ?? own)),
  );
  select.value = value;
  select.onchange = () => onChoose(select.value);
  return select;
}

/** @type {(id: string, checked: boolean, onTick: (checked: boolean) => void) => HTMLInputElement} */
export function tickBox(id, checked, onTick) {
  const box = element("input", { id, type: "checkbox", checked });
  box.onchange = () => onTick(box.checked);
  return box;
}

/** @type {(id: string, value: string, onEnter: (value: string) => void, properties?: Partial<HTMLInputElement>) => HTMLInputElement} */
export function entryBox(id, value, onEnter, properties = {}) {
  const box = element("input", { id, spellcheck: false, autocapitalize: "off", ...properties, value });
  box.onchange = () => box.reportValidity() && onEnter(box.value.trim());
  return box;
}

/** @type {(title: string, controls: HTMLElement[]) => HTMLElement[]} */
export const fieldset = (title, controls) =>
  controls.length > 0 ? [element("fieldset", {}, element("legend", {}, title), ...controls)] : [];

/** @type {(svg: string) => HTMLElement} */
export const pictureCard = (svg) => element("div", { className: "card" }, drawing(svg));

/** Tables that arad wrote, and so whose names are escaped. @type {(html: string) => HTMLElement} */
export const tableCard = (html) => element("div", { className: "card", tabIndex: 0, innerHTML: html });
