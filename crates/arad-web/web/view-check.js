// Marks a student's own answer. The verdict, each slip and its reason all come from arad.

import { button, element } from "arad-draw/dom.js";
import { Pane } from "arad-draw/steps.js";
import { AnswerForm, writtenIn } from "arad-web/answer-form.js";
import { searcherOf, viewOf } from "arad-web/chosen.js";
import { Refusal, Stopped } from "arad-web/engine.js";
import { field, tickBox } from "arad-web/fields.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** @typedef {{ part: string, step: number, hint: string, text: string, frame: number | null }} Slip */

/**
 * @typedef {object} Review
 * @property {string | null} verdict
 * @property {{ part: string, text: string }[]} unreadable
 * @property {Slip[]} slips
 * @property {Record<string, string | null>} asRead
 * @property {string[]} causes
 * @property {string[]} asides
 */

const MILLISECONDS_BEFORE_READING = 500;
/** @type {Record<string, string>} */
const HEADLINES = { right: "Right", "other-rules": "Right under other rules", wrong: "Not right yet" };

/** @type {(desk: Desk) => Record<string, string>} */
const searchOf = (desk) => ({ using: searcherOf(desk), view: viewOf(desk) });

/** @type {(sentence: string) => HTMLElement} */
const paragraph = (sentence) => element("p", {}, sentence);

class Check {
  #timer = 0;
  findings = element("div", { id: "findings", ariaLive: "polite" });
  caption = element("p", { className: "caption" });

  /** @param {Desk} desk @param {{ pane: any, rules: string[], form: import("arad-web/answer-form.js").Form }} sheet */
  constructor(desk, { pane, rules, form }) {
    this.desk = desk;
    this.title = desk.offer.specs[searcherOf(desk)]?.title;
    this.pane = pane ? new Pane(pane) : null;
    this.written = writtenIn(desk.state.answers);
    this.form = new AnswerForm(form, this.written, () => this.#onWriting());
    const listed = [pane?.about, pane?.terms, ...rules].filter(Boolean).map((rule) => element("li", {}, rule));
    const onlyFirst = tickBox("only-first", !desk.state.slips, (isOn) => {
      desk.remember({ slips: isOn ? "" : "all" });
      if (this.findings.hasChildNodes()) this.check();
    });
    const card = element(
      "div",
      { className: "card answering" },
      element(
        "details",
        { id: "rules", hidden: listed.length === 0 },
        element("summary", {}, "The rules"),
        element("ul", {}, ...listed),
      ),
      this.form.root,
      element(
        "div",
        { className: "controls" },
        button("Check", () => this.check(), { id: "check", className: "primary" }),
        field("Only the first slip, and no answers", onlyFirst),
      ),
      this.findings,
    );
    this.form.root.onkeydown = (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) this.check();
    };
    const picture = this.pane ? [element("div", { className: "beside" }, this.pane.root, this.caption)] : [];
    this.root = element("div", { className: "checking" }, ...picture, card);
  }

  /** A picture of a later step would give the answer away. @param {Slip | null} slip */
  showPicture(slip) {
    const frame = slip?.frame ?? null;
    this.pane?.show(frame ?? 0);
    this.caption.textContent = frame === null ? "" : `The search as it stands before your step ${slip?.step}.`;
  }

  check() {
    clearTimeout(this.#timer);
    this.desk.attempt(async () => this.#report(await this.#review()));
  }

  /** @returns {Promise<Review>} */
  async #review() {
    const way = { "on-tree": this.written.way === "tree" || "" };
    const { data } = await this.desk.ask("review", { ...searchOf(this.desk), ...this.form.answers(), ...way });
    this.form.showUnreadable(data.unreadable);
    return data;
  }

  #onWriting() {
    this.desk.remember({ answers: JSON.stringify(this.written) });
    // What was said of the last answer may no longer be true, but it is what they are mending by.
    this.findings.classList.add("stale");
    this.form.showUnreadable([]);
    clearTimeout(this.#timer);
    const isHarmless = (/** @type {unknown} */ error) => error instanceof Refusal || error instanceof Stopped;
    const read = () => this.#review().catch((error) => isHarmless(error) || Promise.reject(error));
    this.#timer = window.setTimeout(read, MILLISECONDS_BEFORE_READING);
  }

  /** @param {Review} review */
  #report(review) {
    const { verdict, slips, causes, asides } = review;
    const tellsAll = Boolean(this.desk.state.slips);
    for (const mark of this.root.querySelectorAll(".as-read")) mark.remove();
    for (const marked of this.root.querySelectorAll("[data-slip]")) marked.removeAttribute("data-slip");
    const told = tellsAll ? slips : slips.slice(0, 1);
    const items = told.map((slip, place) => this.#item(slip, place + 1, review, tellsAll));
    const headline = verdict
      ? `${HEADLINES[verdict]}, for ${this.title}.`
      : "Some of it cannot be read, so nothing is marked yet.";
    // Under other rules, only the first says which. The rest would tell the answer that was asked for.
    const more = {
      right: asides.slice(1),
      "other-rules": tellsAll ? asides : asides.slice(0, 1),
      wrong: tellsAll ? [...causes, ...asides] : [],
    }[`${verdict}`];
    this.findings.className = verdict ?? "";
    this.findings.replaceChildren(
      element("h2", {}, headline),
      element("ol", {}, ...items),
      ...(more ?? []).map(paragraph),
    );
    this.showPicture(told.at(0) ?? null);
    this.findings.scrollIntoView({ block: "nearest" });
  }

  /** Marks a slip where it stands, and gives what is said of it.
   * @param {Slip} slip @param {number} number @param {Review} review @param {boolean} tellsAll */
  #item(slip, number, review, tellsAll) {
    const place = this.#placeOf(slip, review);
    place.dataset.slip = [place.dataset.slip, number].filter(Boolean).join(", ");
    const item = element("li", { onclick: () => this.showPicture(slip) });
    const explain = () => {
      item.replaceChildren(...[slip.text, ...review.causes].map(paragraph));
      item.scrollIntoView({ block: "nearest" });
    };
    const why = button("Why?", explain, { id: "why" });
    item.append(...(tellsAll ? [slip.text] : [`${slip.hint} `, why]));
    return item;
  }

  /** In a list, that is the item as it was read. @param {Slip} slip @param {Review} review */
  #placeOf({ part, step }, { asRead }) {
    const place = this.form.placeOf(part, step);
    const isPasted = part === "working" && this.written.way === "pasted";
    const items = asRead[isPasted ? "order" : part]?.split(", ");
    if (!items) return place;
    const chips = [...items, "…"].map((item) => element("span", {}, item));
    const list = place.querySelector(".as-read") ?? place.appendChild(element("p", { className: "as-read" }, ...chips));
    return /** @type {HTMLElement} */ (list.children[step - 1] ?? place);
  }
}

/** @type {(desk: Desk) => Promise<import("arad-web/fields.js").View>} */
export async function checkView(desk) {
  const check = new Check(desk, (await desk.ask("answer-form", searchOf(desk))).data);
  return { stage: [check.root], ready: () => check.showPicture(null) };
}
