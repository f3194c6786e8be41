// All that the page shows follows from this, and the address holds all of it.

export const BLANK = {
  tab: "steps",
  /** A problem's name, or a file's text. */
  source: "",
  name: "problem.txt",
  /** How the text is read. An address that has none is of version 1, whose tables are one-way. */
  version: "2",
  /** The mud that a maze's start and goals stand on, which its text cannot show, as `x,y,cost` for each. */
  under: "",
  /** Options as they would be typed, which only older links have. */
  typed: "",
  using: "",
  beside: "",
  /** The searchers that Compare runs, with commas between. Empty for the usual ones. */
  compared: "",
  convention: "",
  view: "",
  /** Empty for the last. */
  step: "",
  /** The questions answered, and the wrong answers given. */
  answered: "0",
  mistakes: "0",
  /** The classic mistake that was made last, and the one that this exercise was chosen to expose. */
  made: "",
  exposes: "",
  /** All that is written in Check, as JSON. */
  answers: "",
  /** Empty while Check tells only of the first slip. */
  slips: "",
  seed: "0",
  opponent: "",
  first: "you",
  played: "",
  b: "10",
  d: "5",
  /** Not empty if the view is shown alone, inside another page. */
  embed: "",
};

/** The registry's options are kept beside those, under their flags. @typedef {typeof BLANK & { [flag: `--${string}`]: string | undefined }} State */

/** What an address means by leaving something out. */
const UNWRITTEN = { ...BLANK, version: "1" };

/** A changed problem has no steps, moves or answers yet. */
export const AFRESH = { step: "0", played: "", answered: "0", mistakes: "0" };

/** The value of a switch that is on. */
export const ON = "on";

/** @type {(key: string) => boolean} */
const isFlag = (key) => key.startsWith("--");

/** The registry's options that are set, by name. @type {(state: State) => Record<string, string>} */
export function optionsOf(state) {
  const set = Object.entries(state).flatMap(([key, value]) => (isFlag(key) && value ? [[key.slice(2), value]] : []));
  return Object.fromEntries(set);
}

/** The same for two states just if they pose the same problem. @type {(state: State) => string} */
export const problemOf = (state) => JSON.stringify([state.source, state.name, optionsOf(state)]);

/** The same for two states just if they hold the same work. @type {(state: State) => string} */
export const workOf = (state) => problemOf(state) + state.answers;

/** @type {(state: State) => string} */
export function toAddress(state) {
  const usual = new Map(Object.entries(UNWRITTEN));
  const entries = Object.entries(state).map(([key, value = ""]) => [key, value]);
  return `#${new URLSearchParams(entries.filter(([key, value]) => value !== (usual.get(key) ?? "")))}`;
}

/** @type {(hash: string) => State} */
export function fromAddress(hash) {
  const given = [...new URLSearchParams(hash.slice(1))].filter(([key]) => Object.hasOwn(BLANK, key) || isFlag(key));
  return { ...UNWRITTEN, ...Object.fromEntries(given) };
}

/** The changes that put an older link's typed options into the controls, over which they always won.
 * @type {(state: State, typed: Record<string, string>) => Partial<State>} */
export function inPlaceOfTyped(state, { using, convention, view, ...others }) {
  const [first, second] = using?.split(",") ?? [];
  return {
    ...Object.fromEntries(Object.entries(others).map(([name, value]) => [`--${name}`, value])),
    ...(using && { using: first, beside: second ?? "", compared: using }),
    convention: convention ?? state.convention,
    view: view ?? state.view,
    typed: "",
  };
}
