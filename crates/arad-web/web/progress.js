// The student's first answers, counted in the browser for each searcher and mistake. arad says what they come to.

import { button, element } from "arad-draw/dom.js";
import { searcherOf } from "arad-web/chosen.js";
import { exerciseButton } from "arad-web/exercises.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** `running` counts the right answers since the last wrong one. @typedef {{ right?: number, wrong?: number, running?: number }} Tally */
/** @typedef {Record<string, Tally & { mistakes?: Record<string, Tally> }>} Tallies */
/** @typedef {{ name: string, right: number, wrong: number, isDue: boolean }} Mistake */
/** @typedef {{ using: string, right: number, wrong: number, mistakes: Mistake[] }} Practised */

const KEY = "arad-practice-1";

/** The record for this visit, once the browser has refused to store it. @type {Tallies | null} */
let unstored = null;

/** It is read afresh each time, as another tab may have added to it. @type {() => Tallies} */
function load() {
  try {
    return unstored ?? { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Tallies} record */
function store(record) {
  try {
    localStorage.setItem(KEY, JSON.stringify(record));
    unstored = null;
  } catch {
    unstored = record;
  }
}

/** @type {(tally: Tally | undefined, isRight: boolean) => Tally} */
function counted(tally, isRight) {
  const { right = 0, wrong = 0, running = 0 } = tally ?? {};
  return isRight ? { right: right + 1, wrong, running: running + 1 } : { right, wrong: wrong + 1, running: 0 };
}

/** Counts a first answer to one of this searcher's questions. @type {(using: string, isRight: boolean) => void} */
export function countAnswer(using, isRight) {
  const record = load();
  store({ ...record, [using]: { ...record[using], ...counted(record[using], isRight) } });
}

/** Counts the mistakes that such an answer avoids, or points to.
 * @type {(using: string, names: string[], areAvoided: boolean) => void} */
export function countMistakes(using, names, areAvoided) {
  const record = load();
  const mistakes = { ...record[using]?.mistakes };
  for (const name of names) mistakes[name] = counted(mistakes[name], areAvoided);
  store({ ...record, [using]: { ...record[using], mistakes } });
}

/** @type {(practised: Practised) => HTMLElement} */
function listed({ using, right, wrong, mistakes }) {
  const made = mistakes.map(({ name, right, wrong, isDue }) => {
    const counts = `: suspected ${wrong}, avoided ${right}${isDue ? "" : ", now put right"}`;
    return element("li", {}, element("code", {}, name), counts);
  });
  const below = made.length > 0 ? [element("ul", {}, ...made)] : [];
  return element("li", {}, element("strong", {}, using), `: ${right} right, ${wrong} wrong`, ...below);
}

export class Progress {
  #body = element("div");
  root = element("details", { id: "record" }, element("summary", {}, "Your record, and what next"), this.#body);

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.root.ontoggle = () => this.refresh();
  }

  async refresh() {
    if (this.root.open) await this.desk.attempt(() => this.#show());
  }

  async #show() {
    const { desk } = this;
    const { data } = await desk.ask("progress", { record: JSON.stringify(load()), present: searcherOf(desk) }, "");
    const forget = () => {
      if (!confirm("Forget all that you have got right and wrong?")) return;
      store({});
      this.refresh();
    };
    const advised = exerciseButton(desk, `Practise ${data.next.using}`, data.next, { id: "advised" });
    const buttons = [advised, ...(data.searchers.length > 0 ? [button("Forget my record", forget)] : [])];
    this.#body.replaceChildren(
      element("p", { id: "advice" }, "Next, practise ", element("strong", {}, data.next.using), `. ${data.next.why}`),
      element("div", { className: "controls" }, ...buttons),
      element("ul", { ariaLabel: "Your first answers" }, ...data.searchers.map(listed)),
    );
  }
}
