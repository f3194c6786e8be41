// The one current document. The screen, the address and the draft all follow from it, through `remember`.

import { documentWith, idOf, keepDocument, newId } from "arad-web/documents.js";
import { hasDraft, keepDraft, setAside } from "arad-web/drafts.js";
import { AFRESH, BLANK, fromAddress, toAddress } from "arad-web/state.js";
import { Undo } from "arad-web/undo.js";

/** @typedef {import("arad-web/state.js").State} State */
/** @typedef {import("arad-web/undo.js").Version} Version */

/** Browsers limit how often the address may change. */
const MILLISECONDS_BEFORE_ADDRESS = 60;

/** What the present entry in the browser's history stands for. @type {(otherwise: () => State) => Version} */
function entered(otherwise) {
  const { id = newId(), tab } = history.state ?? {};
  const known = documentWith(id);
  return { id, state: known ? { ...known, tab } : otherwise() };
}

export class Session {
  edits = new Undo();
  #id;
  #timer = 0;
  /** The text as it was before the deletions that are going on. Null once it has been set aside.
   * @type {State | null | undefined} */
  #beforeErasing;

  /** @param {() => State} usual is shown if the address names nothing @param {() => void} onChange */
  constructor(usual, onChange) {
    const { id, state } = entered(location.hash.length > 1 ? () => fromAddress(location.hash) : usual);
    this.#id = id;
    /** One object throughout, so that a view may hold on to it. */
    this.state = state;
    this.onChange = onChange;
    keepDocument(id, state);
    this.#writeAddress();
    window.onpagehide = () => this.#keep();
    window.onpopstate = () => {
      this.#keep();
      const version = entered(() => fromAddress(location.hash));
      if (version.id !== this.#id) this.edits.record(this.#version, false);
      this.#show(version);
    };
  }

  get #version() {
    return { id: this.#id, state: { ...this.state } };
  }

  /** Only keeps `changes`, for a view that has shown them already. @param {Partial<State>} changes */
  remember(changes) {
    const { source, answers, tab } = this.state;
    Object.assign(this.state, changes);
    if (source !== this.state.source || answers !== this.state.answers) this.#keep();
    if (tab !== this.state.tab) this.#writeAddress();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#keep();
      this.#writeAddress();
    }, MILLISECONDS_BEFORE_ADDRESS);
  }

  /** A choice that can be undone. @param {Partial<State>} changes */
  change(changes) {
    this.edits.record(this.#version, false);
    this.remember(changes);
    this.onChange();
  }

  /** A change to the problem itself, which is then the student's own. @param {Partial<State>} changes */
  edit(changes, isTyping = false) {
    this.edits.record(this.#version, isTyping);
    this.#guardAgainstErasing(changes.source ?? this.state.source);
    this.remember({ ...AFRESH, exposes: "", ...changes });
    if (!isTyping) this.#writeAddress();
    this.onChange();
  }

  /** Another problem, to which nothing of the last one sticks. @param {Partial<State>} start */
  open(start, id = newId()) {
    this.edits.record(this.#version, false);
    this.#leaveForBack();
    this.#show({ id, state: { ...BLANK, ...AFRESH, embed: this.state.embed, ...start } });
    window.scrollTo(0, 0);
  }

  /** The same for one that the student has brought. @param {Partial<State>} start */
  openOwn(start) {
    this.open({ tab: "edit", ...start });
    keepDraft(this.state, this.state);
  }

  /** @param {State} draft */
  openDraft(draft) {
    this.open(draft, idOf(draft));
  }

  /** @param {string} tab */
  goTo(tab) {
    if (tab === this.state.tab) return;
    this.#leaveForBack();
    this.remember({ tab });
    this.onChange();
  }

  undo() {
    this.#restore(this.edits.undo(this.#version));
  }

  redo() {
    this.#restore(this.edits.redo(this.#version));
  }

  /** Working is written between edits, so it does not go back with them. @param {Version | undefined} version */
  #restore(version) {
    if (!version) return;
    const { id, state } = version;
    this.#show({ id, state: { ...state, answers: (documentWith(id) ?? state).answers } });
  }

  /** @param {Version} version */
  #show({ id, state }) {
    if (id !== this.#id) this.#keep();
    this.#id = id;
    this.#beforeErasing = undefined;
    for (const key of Object.keys(this.state)) Reflect.deleteProperty(this.state, key);
    Object.assign(this.state, state);
    this.#keep();
    this.#writeAddress();
    this.onChange();
  }

  /** A text that loses half its length to deletions alone stays behind as a draft. @param {string} source */
  #guardAgainstErasing(source) {
    if (source.length >= this.state.source.length) {
      this.#beforeErasing = undefined;
      return;
    }
    if (this.#beforeErasing === undefined) this.#beforeErasing = { ...this.state };
    if (this.#beforeErasing && 2 * source.length < this.#beforeErasing.source.length) {
      setAside(this.#beforeErasing, this.state);
      this.#beforeErasing = null;
    }
  }

  /** A document has a draft from when its text or its working first changes. */
  #keep() {
    const { state } = this;
    const earlier = documentWith(this.#id);
    keepDocument(this.#id, state);
    if (!earlier) return;
    const isWork = earlier.source !== state.source || earlier.answers !== state.answers;
    if (isWork || (toAddress(earlier) !== toAddress(state) && hasDraft(earlier))) keepDraft(state, earlier);
  }

  /** Leaves the present view in the browser's history. A frame's would get in its page's way. */
  #leaveForBack() {
    this.#writeAddress();
    if (!this.state.embed) history.pushState(history.state, "");
  }

  #writeAddress() {
    // An address may be too long for this browser, and then the entry alone has to serve.
    for (const address of [toAddress(this.state), "#"]) {
      try {
        return history.replaceState({ id: this.#id, tab: this.state.tab }, "", address);
      } catch {
        continue;
      }
    }
  }
}
