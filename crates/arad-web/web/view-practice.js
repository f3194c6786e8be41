// Asks what a search does next. The questions, the reasons and the mistakes all come from arad.

import { button, drawing, element } from "arad-draw/dom.js";
import { Pane } from "arad-draw/steps.js";
import { searcherOf, viewOf } from "arad-web/chosen.js";
import { exerciseButtons } from "arad-web/exercises.js";
import { countAnswer, countMistakes, Progress } from "arad-web/progress.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */

/**
 * @typedef {object} Question
 * @property {number} frame that is shown while it is asked
 * @property {import("arad-draw/camera.js").Corners | null} ring round the node that it is about
 * @property {string} prompt
 * @property {string[]} choices
 * @property {string} answer
 * @property {string} recap
 * @property {boolean} namesAState so that a click on the picture can answer it
 * @property {string[]} shows the mistakes that would answer it wrongly
 */

/** @typedef {{ pane: any, rules: string[], questions: Question[], unasked: string | null, exercise: string }} Quiz */
/** @typedef {{ reason: string, causes: { name: string, explanation: string }[] }} Critique */

/** @type {(desk: Desk) => Record<string, string>} */
const searchOf = (desk) => ({ using: searcherOf(desk), view: viewOf(desk) });

/** @type {(names: string[]) => (string | HTMLElement)[]} */
const inCode = (names) => names.flatMap((name, place) => [place === 0 ? "" : ", ", element("code", {}, name)]);

/** One step fits many mistakes by chance, so only the first are explained.
 * @type {(given: string, critique: Critique) => HTMLElement[]} */
function explained(given, { reason, causes }) {
  const leads = ["Perhaps the mistake is ", "Or it is "].slice(0, causes.length);
  const named = leads.map((lead, place) => [lead, ...inCode([causes[place].name]), `. ${causes[place].explanation}`]);
  const others = causes.slice(leads.length).map(({ name }) => name);
  if (others.length > 0) named.push(["It could also be ", ...inCode(others), "."]);
  return [
    element("p", {}, element("strong", {}, `Not “${given}”. `), reason),
    ...named.map((words) => element("p", { className: "cause" }, ...words)),
  ];
}

class Practice {
  /** The latest question that has had a wrong answer. Only a first answer goes in the record. */
  #missed = -1;

  /** @param {Desk} desk @param {Quiz} quiz */
  constructor(desk, quiz) {
    this.desk = desk;
    this.quiz = quiz;
    this.pane = new Pane(quiz.pane, true);
    this.prompt = element("h2", { id: "prompt", ariaLive: "polite" });
    this.answers = element("div", { className: "controls", id: "answers" });
    this.feedback = element("div", { id: "feedback", ariaLive: "polite" });
    this.trail = element("ol", { id: "trail", ariaLabel: "Right so far" });
    this.exercises = element("div", { className: "controls exercises" });
    const rules = [quiz.pane.about, quiz.pane.terms, ...quiz.rules]
      .filter(Boolean)
      .map((rule) => element("li", {}, rule));
    this.rules = element(
      "details",
      { id: "rules", open: this.done === 0 },
      element("summary", {}, "The rules"),
      element("ul", {}, ...rules),
    );
    const { exposes } = desk.state;
    const aimedAt = inCode(exposes.split(","));
    const aim = element(
      "p",
      { id: "aim", hidden: !exposes },
      "This one was chosen so that ",
      ...aimedAt,
      " would show.",
    );
    this.progress = new Progress(desk);
    const asking = [this.prompt, this.answers, this.feedback, this.trail];
    const parts = [aim, this.rules, ...asking, this.exercises, this.progress.root];
    this.root = element(
      "div",
      { className: "practice" },
      this.pane.root,
      element("div", { className: "card question" }, ...parts),
    );
    this.pane.svg.onclick = (event) => {
      const name = event.target instanceof Element && event.target.closest(".target")?.getAttribute("aria-label");
      if (name && this.question?.namesAState) this.#answer(name, event);
    };
  }

  get done() {
    return Math.max(0, Number.parseInt(this.desk.state.answered) || 0);
  }

  get question() {
    return this.quiz.questions.at(this.done);
  }

  /** The mistakes that wrong answers to this search have pointed to. */
  get suspects() {
    const shown = new Set(this.quiz.questions.flatMap(({ shows }) => shows));
    return this.desk.state.made.split(",").filter((name) => shown.has(name));
  }

  #offerExercises() {
    this.exercises.replaceChildren(...exerciseButtons(this.desk, this.quiz.exercise, this.suspects));
  }

  pose() {
    const { question, quiz, desk } = this;
    const hadFocus = this.answers.contains(document.activeElement);
    this.#showPicture();
    this.prompt.textContent = question?.prompt ?? this.#ending();
    const choices = question?.choices.map((name) => this.#choice(name));
    const again = button("Start again", () => desk.change({ answered: "0", mistakes: "0" }));
    // It stands where the last answer did, so the second half of a double click must not press it.
    again.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
    this.answers.replaceChildren(...(choices ?? [again]));
    this.feedback.replaceChildren();
    this.trail.replaceChildren(...quiz.questions.slice(0, this.done).map(({ recap }) => element("li", {}, recap)));
    this.#offerExercises();
    if (question || this.progress.root.open) this.progress.refresh();
    else this.progress.root.open = true;
    if (hadFocus) this.answers.querySelector("button")?.focus();
  }

  /** @param {string} name */
  #choice(name) {
    const board = this.pane.agenda.boards.get(name);
    const choice = element("button", { type: "button", ariaLabel: name }, board ? drawing(board) : name);
    choice.querySelector("svg")?.setAttribute("aria-hidden", "true");
    choice.onclick = (event) => this.#answer(name, event);
    return choice;
  }

  #showPicture() {
    const { question, pane, quiz } = this;
    if (!question) return pane.show(quiz.unasked ? (quiz.questions.at(-1)?.frame ?? 0) + 1 : Infinity);
    pane.show(question.frame);
    if (question.ring) pane.pointAt(question.ring);
  }

  #ending() {
    const { mistakes } = this.desk.state;
    const score = `${mistakes === "0" ? "no" : mistakes} wrong ${mistakes === "1" ? "answer" : "answers"}`;
    const { unasked, pane } = this.quiz;
    return unasked ? `${unasked} You gave ${score}.` : `Done, with ${score}. ${pane.verdict}`;
  }

  /** @param {string} given @param {MouseEvent} event */
  #answer(given, event) {
    // The second half of a double click would answer the next question, unread.
    if (event.detail > 1) return;
    if (given !== this.question?.answer) return void this.desk.attempt(() => this.#criticise(given));
    if (this.#missed !== this.done) {
      countAnswer(searcherOf(this.desk), true);
      countMistakes(searcherOf(this.desk), this.question.shows, true);
    }
    this.desk.remember({ answered: `${this.done + 1}` });
    this.rules.open = false;
    this.pose();
  }

  /** @param {string} given */
  async #criticise(given) {
    const { desk, done } = this;
    desk.remember({ mistakes: `${(Number(desk.state.mistakes) || 0) + 1}` });
    const isFirst = this.#missed !== done;
    this.#missed = done;
    if (isFirst) countAnswer(searcherOf(desk), false);
    const suspects = [...this.suspects, desk.state.exposes].join();
    /** @type {{ data: Critique }} */
    const { data } = await desk.ask("critique", { ...searchOf(desk), question: `${done}`, answer: given, suspects });
    const names = data.causes.map(({ name }) => name);
    if (isFirst) countMistakes(searcherOf(desk), names, false);
    desk.remember({ made: [...new Set([...this.suspects, ...names])].join() });
    this.#offerExercises();
    if (done !== this.done) return;
    this.feedback.replaceChildren(...explained(given, data));
    this.feedback.scrollIntoView({ block: "nearest" });
    await this.progress.refresh();
  }
}

/** @type {(desk: Desk) => Promise<import("arad-web/fields.js").View>} */
export async function practiceView(desk) {
  /** @type {{ data: Quiz }} */
  const { data } = await desk.ask("questions", searchOf(desk));
  if (data.questions.length === 0) {
    const advice = element("p", {}, "This search has no steps to ask about. Choose another, or take a new exercise.");
    const buttons = element("div", { className: "controls" }, ...exerciseButtons(desk, data.exercise, []));
    return { stage: [element("div", { className: "column" }, advice, buttons)] };
  }
  const practice = new Practice(desk, data);
  return { stage: [practice.root], ready: () => practice.pose() };
}
