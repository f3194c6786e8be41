// Recorded searches, and the controls that step through them.

import { button, clamp, element } from "arad-draw/dom.js";
import { Lecture } from "arad-draw/lecture.js";
import { Pane } from "arad-draw/pane.js";

export { Pane };

/** @typedef {import("arad-draw/pane.js").Recording} Recording */

const MILLISECONDS_PER_STEP = 1100;
/** A long search is played faster, so that it takes about this long. */
const MILLISECONDS_IN_ALL = 25_000;
const MILLISECONDS_PER_REDRAW = 40;

/** Searches side by side, with the controls that step through them together. */
export class Steps {
  #timer = 0;

  /** @param {Recording[]} recordings @param {(step: number) => void} onStep */
  constructor(recordings, onStep = () => {}) {
    this.onStep = onStep;
    this.panes = recordings.map((recording) => new Pane(recording));
    this.first = Math.min(...recordings.map(({ frames }) => frames.at(0)?.number ?? 0));
    this.last = Math.max(...recordings.map(({ frames }) => frames.at(-1)?.number ?? 0));
    this.step = this.first;
    this.back = button("← Back", () => this.jump(this.#beside(-1)), { id: "back" });
    this.forward = button("Next →", () => this.jump(this.#beside(1)), { id: "forward", className: "primary" });
    this.toggle = button("Play", () => (this.#timer ? this.pause() : this.play()), { id: "play" });
    this.slider = element("input", {
      id: "slider",
      type: "range",
      min: `${this.first}`,
      max: `${this.last}`,
      ariaLabel: "Step",
    });
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    this.position = element("output", { id: "position" });
    const keySteps = recordings.flatMap(({ frames }) => frames.filter((frame) => frame.isKey));
    this.keySteps = new Set(keySteps.map((frame) => frame.number));
    this.onlyKeySteps = element("input", { id: "key-steps", type: "checkbox" });
    const only = element(
      "label",
      { className: "only", hidden: keySteps.length === 0 },
      this.onlyKeySteps,
      "Only cuts and back-ups",
    );
    this.panesBox = element("div", { className: "panes" }, ...this.panes.map((pane) => pane.root));
    this.root = element("div", { className: "steps" });
    this.lecture = new Lecture(this.root);
    const controls = element(
      "nav",
      { className: "controls", ariaLabel: "Steps" },
      this.back,
      this.toggle,
      this.forward,
      this.slider,
      this.position,
      only,
      this.lecture.toggle,
    );
    controls.onclick = () => this.#reveal();
    this.root.append(controls, this.panesBox);
  }

  /** The next step in this direction, of those that are wanted. @param {1 | -1} way */
  #beside(way, stride = 1) {
    let step = this.step + way * stride;
    while (this.onlyKeySteps.checked && step > this.first && step < this.last && !this.keySteps.has(step)) step += way;
    return step;
  }

  /** On a phone the picture may begin below the screen's edge. A reader who is further down stays there. */
  #reveal() {
    const hidden = this.panes[0].camera.box.getBoundingClientRect().bottom - innerHeight;
    if (hidden > 0) (this.lecture.isOn ? this.root : window).scrollBy(0, hidden);
  }

  /** @param {number} wanted the step's number, as in the trace */
  show(wanted) {
    this.step = clamp(wanted, this.first, this.last);
    this.slider.value = `${this.step}`;
    this.position.textContent = `Step ${this.step}`;
    this.back.ariaDisabled = `${this.step === this.first}`;
    this.forward.ariaDisabled = `${this.step === this.last}`;
    for (const pane of this.panes) pane.show(this.step - (pane.recording.frames.at(0)?.number ?? 0));
    if (this.step === this.last) this.pause();
  }

  /** @param {number} step */
  jump(step) {
    this.show(step);
    this.pause();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.toggle.textContent = "Play";
    this.onStep(this.step);
  }

  play() {
    if (this.step === this.last) this.show(this.first);
    const each = Math.min(MILLISECONDS_PER_STEP, MILLISECONDS_IN_ALL / this.last);
    const stride = Math.ceil(MILLISECONDS_PER_REDRAW / each);
    this.#timer = window.setInterval(
      () => (this.root.isConnected ? this.show(this.#beside(1, stride)) : clearInterval(this.#timer)),
      each * stride,
    );
    this.toggle.textContent = "Pause";
    this.onStep(this.step);
  }

  /** Acts on this key, if it is one of the view's. @param {KeyboardEvent} event */
  hear(event) {
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, select, input:not(#slider, #key-steps)");
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const wanted = this.#stepFor(event.key);
    if (wanted === undefined && !this.lecture.hear(event.key)) return;
    event.preventDefault();
    if (wanted !== undefined) this.jump(wanted);
    this.#reveal();
  }

  /** Most clickers send PageUp and PageDown. The others' keys scroll a page, outside a lecture. @param {string} key */
  #stepFor(key) {
    const [before, after] = [this.#beside(-1), this.#beside(1)];
    const keys = {
      ArrowLeft: before,
      PageUp: before,
      ArrowRight: after,
      PageDown: after,
      Home: this.first,
      End: this.last,
    };
    const inLecture = { ArrowUp: before, ArrowDown: after, " ": after };
    return new Map(Object.entries({ ...keys, ...(this.lecture.isOn && inLecture) })).get(key);
  }
}
