// One search at one step, in the layout that suits its room. There is no search here.

import { Agenda } from "arad-draw/agenda.js";
import { Camera } from "arad-draw/camera.js";
import { button, clamp, element } from "arad-draw/dom.js";
import { Picture, keyOf } from "arad-draw/picture.js";
import { Pseudocode } from "arad-draw/pseudocode.js";

/** @typedef {import("arad-draw/camera.js").Corners} Corners */
/** @typedef {import("arad-draw/picture.js").Layout} Layout */

/**
 * @typedef {object} Telling
 * @property {number} number as in the trace
 * @property {string} sentence
 * @property {number | null} line of the pseudocode, the one that tells most
 * @property {number[]} lines all that the step ran, in order
 * @property {string} counters
 * @property {boolean} isKey whether it cuts, or backs a value up
 * @property {string | null} returned the value that has come up from the last step's node
 */
/** @typedef {Telling & import("arad-draw/agenda.js").Waiting} Frame */

/**
 * @typedef {object} Recording
 * @property {string} name the searcher's
 * @property {string} about what it does
 * @property {string} terms what its numbers mean
 * @property {string[]} pseudocode
 * @property {{ heading: string, shape: string }} agenda
 * @property {[string, string][]} boards
 * @property {Layout[]} layouts the fullest first
 * @property {boolean} isFirstWhole false if the search is too large to be shown whole
 * @property {Frame[]} frames
 * @property {string} verdict
 * @property {boolean} hasAnswer
 */

/** The pseudocode is given up for text that is at least this much larger. */
const WORTHWHILE = 1.05;
const MOST_MEASURED = 30;

/** A box as tall as the longest of `texts` needs, so that the picture holds still as they change.
 * @type {(className: string, texts: string[], ...children: HTMLElement[]) => HTMLElement} */
function steadyBox(className, texts, ...children) {
  const box = element("div", { className: `steady ${className}` }, ...children);
  // The text with the most letters need not be the one that wraps the most.
  for (const text of [...new Set(texts)].sort((one, other) => other.length - one.length).slice(0, MOST_MEASURED)) {
    const ghost = element("span", { className: "ghost" });
    ghost.dataset.text = text;
    box.append(ghost);
  }
  return box;
}

export class Pane {
  #time = -1;
  /** Whether the reader has asked for the fullest layout, however small it is. */
  #wantsAll = false;
  /** Where the ring is. @type {Corners | null | undefined} */
  #ringed;

  /** @param {Recording} recording @param {boolean} isTapped whether its text must keep its size, whole or not */
  constructor(recording, isTapped = false) {
    this.recording = recording;
    this.isTapped = isTapped;
    this.camera = new Camera();
    this.pseudocode = new Pseudocode(recording.pseudocode);
    this.agenda = new Agenda(recording.agenda, recording.boards);
    this.key = element("ul", { className: "key", ariaLabel: "Key" });
    this.counters = element("p", { className: "counters" });
    this.sentence = element("p", { className: "sentence", ariaLive: "polite" });
    this.terms = element("p", { className: "terms" }, recording.terms);
    this.verdict = element("p", { className: recording.hasAnswer ? "verdict" : "verdict failure" });
    this.all = button("All", () => this.#toggleAll(), { ariaPressed: "false", title: "Show all of it, however small" });
    this.root = element("section", { className: "pane", ariaLabel: recording.name }, this.#layOut());
    this.picture = this.#take(recording.layouts[0]);
    new ResizeObserver(() => this.#fit()).observe(this.root);
  }

  get svg() {
    return this.picture.svg;
  }

  #layOut() {
    const { name, about, terms, frames, verdict } = this.recording;
    const sentences = frames.map((frame) => frame.sentence);
    const counts = frames.map((frame) => frame.counters);
    const note = steadyBox("note", [terms, verdict], this.terms, this.verdict);
    this.camera.tools.append(this.all);
    return element(
      "div",
      { className: "lesson" },
      element(
        "header",
        {},
        element("h2", {}, name),
        element("p", { className: "about" }, about),
        steadyBox("tally", counts, this.counters),
        this.camera.tools,
      ),
      steadyBox("telling", sentences, this.sentence),
      this.camera.box,
      this.key,
      element("div", { className: "aside" }, this.pseudocode.root, this.agenda.root, note),
    );
  }

  /** @param {Layout} layout */
  #take(layout) {
    const picture = new Picture(layout);
    this.key.replaceChildren(...keyOf(layout));
    this.camera.look(picture.svg);
    return picture;
  }

  #toggleAll() {
    this.#wantsAll = !this.#wantsAll;
    this.all.ariaPressed = `${this.#wantsAll}`;
    this.#fit();
  }

  /** The first layout whose text is of the size that is wanted, or else the nearest to that. */
  #choice() {
    const wanted = Number(getComputedStyle(this.root).getPropertyValue("--least-text"));
    const offers = this.recording.layouts.map((layout, place) => {
      const text = (layout.textSize ?? Infinity) * this.camera.scaleFor(...layout.size);
      return { layout, place, text, share: Math.min(text / wanted, 1), wanted };
    });
    return offers.reduce((best, offer) => {
      const isLarger = offer.layout.isAsFull && best.place > 0 && offer.text > best.text;
      return isLarger || offer.share > best.share ? offer : best;
    });
  }

  #fit() {
    if (this.root.clientWidth === 0) return;
    this.root.classList.remove("no-code");
    const withCode = this.#choice();
    this.root.classList.add("no-code");
    const without = this.#choice();
    const isWhole = without.place === 0 && withCode.place > 0;
    const gains = isWhole || without.share > withCode.share * WORTHWHILE || (without.share === 1 && withCode.share < 1);
    const hasCode = !gains && this.recording.pseudocode.length > 0;
    this.root.classList.toggle("no-code", !hasCode);
    const { layout, place, wanted } = hasCode ? withCode : without;
    this.all.hidden = place === 0 || !this.recording.isFirstWhole;
    const chosen = this.#wantsAll ? this.recording.layouts[0] : layout;
    if (this.isTapped) this.camera.leastScale = wanted / (chosen.textSize ?? Infinity);
    const isNew = chosen !== this.picture.layout;
    if (isNew) this.picture = this.#take(chosen);
    const ringed = isNew ? undefined : this.#ringed;
    if (this.#time >= 0) this.show(this.#time);
    if (ringed) this.pointAt(ringed);
  }

  /** @param {number} wanted a place among the frames */
  show(wanted) {
    const { frames, verdict } = this.recording;
    const time = clamp(wanted, 0, frames.length - 1);
    const isAnimated = time > 0 && time === this.#time + 1;
    this.#time = time;
    this.picture.show(time, isAnimated);
    for (const entry of this.key.querySelectorAll("li")) {
      entry.style.visibility = Number(entry.dataset.from) <= time ? "" : "hidden";
    }
    const isLast = time >= frames.length - 1;
    this.root.dataset.moment = isLast ? "last" : time === 0 ? "first" : "between";
    this.verdict.textContent = isLast ? verdict : "";
    const frame = frames.at(time);
    // A search that is over before its first step has only its verdict to tell.
    this.sentence.textContent = frame?.sentence ?? verdict;
    if (!frame) return;
    this.counters.textContent = frame.counters;
    this.agenda.show(frame, frames[time - 1]?.entries ?? [], isAnimated);
    this.pseudocode.light(frame.line, frame.lines, isAnimated);
    this.pointAt(this.picture.layout.rings[time]);
    if (isAnimated && frame.returned !== null) this.picture.raise(frame.returned, time);
  }

  /** Moves the ring, which a question may do to another node than the step's. @param {Corners | null} ring */
  pointAt(ring) {
    this.#ringed = ring;
    this.picture.moveRing(ring);
    if (ring) this.camera.reveal(ring);
  }
}
