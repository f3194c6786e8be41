// The panel of options. Each control is made from what the registry declares.

import { kindOf, optionsTakenBy, viewOf } from "arad-web/chosen.js";
import { helpInPageWords, labelOf, usualBudget } from "arad-web/controls.js";
import { dropdown, entryBox, field, fieldset, tickBox } from "arad-web/fields.js";
import { AFRESH, ON, optionsOf } from "arad-web/state.js";

/** @typedef {import("arad-web/controls.js").Control} Control */
/** @typedef {import("arad-web/fields.js").Desk} Desk */

/**
 * What a view lets be set.
 * @typedef {object} Scope
 * @property {string[]} searchers that it runs
 * @property {("using" | "beside")[]} keys where the state keeps them, if each is set apart from the other
 * @property {Control["group"][]} groups
 */

const HEADINGS = { problem: "Problem", searcher: "Search", rules: "Rules", picture: "Picture", budget: "Budget" };
/** Two searchers side by side may differ in these, so each has controls of its own for them. */
const PARTS_OF_A_SPEC = ["limit", "heuristic", "evaluation", "with"];
const NUMBERS = { whole: { type: "number", min: "0" }, number: { type: "number", min: "0", step: "any" } };
const SWITCH_LABELS = new Map([
  ["forward", "Forward checking"],
  ["mac", "Maintain arc consistency"],
  ["alldiff", "All-different"],
  ["mrv", "Fewest values first (MRV)"],
  ["degree", "Degree heuristic"],
  ["lcv", "Least constraining value (LCV)"],
  ["ordering", "Move ordering"],
  ["table", "Transposition table"],
  ["random", "A random opponent"],
]);

/** @type {(desk: Desk, control: Control) => HTMLElement} */
function optionField(desk, { name, kind, choices, usual, help, group }) {
  // Links have always had a key of their own for this one.
  const key = name === "convention" ? name : /** @type {const} */ (`--${name}`);
  const value = desk.state[key] ?? "";
  const id = `option-${name}`;
  // Each heap game has its own usual ending, so one box shows the one in force, and stands for both options.
  if (name === "misere" && typeof desk.offer.isMisere === "boolean") {
    const end = (/** @type {boolean} */ isOn) =>
      desk.change({ "--misere": isOn ? ON : "", "--normal": isOn ? "" : ON, ...AFRESH });
    return field(labelOf(name), tickBox(id, desk.offer.isMisere, end), helpInPageWords(help));
  }
  const changesTheSearch = group !== "budget" && group !== "picture";
  /** @type {(value: string) => void} */
  const set = (value) => desk.change({ [key]: value, ...(changesTheSearch && AFRESH) });
  const unset = usualBudget(desk.state.tab)[name] ?? usual ?? (group === "rules" ? "as the convention says" : "");
  const others = choices.filter((choice) => choice !== unset).map((choice) => [choice]);
  const makers = {
    switch: () => tickBox(id, value !== "", (isOn) => set(isOn ? ON : "")),
    choice: () => dropdown(id, [["", unset], ...others], value === unset ? "" : value, set),
    whole: () => entryBox(id, value, set, { ...NUMBERS.whole, placeholder: unset }),
    number: () => entryBox(id, value, set, { ...NUMBERS.number, placeholder: unset }),
    text: () => entryBox(id, value, set, { placeholder: unset }),
  };
  return field(labelOf(name), makers[kind](), helpInPageWords(help));
}

/** The improvements, the depth limit and the guide of one searcher.
 * @type {(desk: Desk, key: "using" | "beside", name: string) => HTMLElement[]} */
function specFields(desk, key, name) {
  const searcher = kindOf(desk, name);
  if (!searcher) return [];
  const spec = desk.offer.specs[name];
  const ticks = searcher.switches.map((one) => tickBox(`${key}-${one}`, spec.switches.includes(one), keep));
  const limit = entryBox(`${key}-limit`, spec.limit, keep, NUMBERS.whole);
  const guides = [["", "the problem's own"], ...searcher.guides.map((one) => [one])];
  const guide = dropdown(`${key}-guide`, guides, spec.guide, keep);
  function keep() {
    const switches = searcher?.switches.filter((_, place) => ticks[place].checked) ?? [];
    const parts = [[spec.kind, ...switches].join("+"), limit.value, guide.value];
    desk.change({ [key]: parts.filter(Boolean).join(":"), ...AFRESH });
  }
  const guideLabel = searcher.options.includes("heuristic") ? "Heuristic" : "Evaluation at the limit";
  return fieldset(searcher.title, [
    ...searcher.switches.map((one, place) => field(SWITCH_LABELS.get(one) ?? labelOf(one), ticks[place])),
    ...(searcher.options.includes("limit") ? [field(labelOf("limit"), limit)] : []),
    ...(searcher.guides.length > 0 ? [field(guideLabel, guide)] : []),
  ]);
}

/** The options that bear on the view. One that is set is among them for as long as it is passed on.
 * @type {(desk: Desk, controls: Control[], scope: Scope) => Control[]} */
export function controlsInForce(desk, controls, scope) {
  const set = optionsOf(desk.state);
  const taken = optionsTakenBy(desk, scope.searchers);
  /** @type {Record<Control["group"], (name: string) => boolean>} */
  const applies = {
    problem: (name) => name in set || desk.offer.options.includes(name),
    searcher: (name) => taken.has(name) && (name in set || scope.keys.length === 0 || !PARTS_OF_A_SPEC.includes(name)),
    rules: (name) => name in set || taken.has(name),
    picture: (name) => name in set || (name === "max-drawn" ? viewOf(desk) === "tree" : desk.offer.graph !== null),
    budget: (name) => name in set || name in usualBudget(desk.state.tab),
  };
  return controls.filter(({ name, group }) => scope.groups.includes(group) && applies[group](name));
}

/** @type {(desk: Desk, controls: Control[], scope: Scope) => HTMLElement[]} */
export function optionFields(desk, controls, scope) {
  const inForce = controlsInForce(desk, controls, scope);
  const groups = scope.groups.flatMap((group) => {
    const isShown = (/** @type {Control} */ { name }) => name !== "normal" || typeof desk.offer.isMisere !== "boolean";
    const fields = inForce
      .filter((control) => control.group === group && isShown(control))
      .map((control) => optionField(desk, control));
    return fieldset(HEADINGS[group], fields);
  });
  return [...scope.keys.flatMap((key, place) => specFields(desk, key, scope.searchers[place])), ...groups];
}
