// The states to go back and forward to.

/** A document, as it once was. @typedef {{ id: string, state: import("arad-web/state.js").State }} Version */

const MOST_STATES = 300;
/** Typing that pauses for longer begins a new edit. */
const MILLISECONDS_IN_ONE_EDIT = 1500;

export class Undo {
  /** @type {Version[]} */
  #earlier = [];
  /** @type {Version[]} */
  #later = [];
  #lastTyped = -Infinity;

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  /** Keeps `version`, which is about to be changed. @param {Version} version @param {boolean} isTyping */
  record(version, isTyping) {
    const goesOn = isTyping && performance.now() - this.#lastTyped < MILLISECONDS_IN_ONE_EDIT;
    this.#lastTyped = isTyping ? performance.now() : -Infinity;
    this.#later = [];
    if (!goesOn) this.#earlier = [...this.#earlier, version].slice(-MOST_STATES);
  }

  /** The state before `version`, if there is one. @param {Version} version */
  undo(version) {
    return this.#move(version, this.#earlier, this.#later);
  }

  /** @param {Version} version */
  redo(version) {
    return this.#move(version, this.#later, this.#earlier);
  }

  /** @param {Version} version @param {Version[]} from @param {Version[]} to */
  #move(version, from, to) {
    this.#lastTyped = -Infinity;
    if (from.length > 0) to.push(version);
    return from.pop();
  }
}
