// The buttons that bring a new problem to practise on.

import { button } from "arad-draw/dom.js";
import { searcherOf } from "arad-web/chosen.js";
import { ON } from "arad-web/state.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** A searcher, its kind of exercise, and the mistakes that should show on it.
 * @typedef {{ using: string, exercise: string, suspects: string[] }} Wanted */

const KINDS = { graph: "New graph", alphabeta: "New game tree", csp: "New map to colour" };

/** @type {(desk: Desk, wanted: Wanted) => Promise<void>} */
async function openNext(desk, { using, exercise, suspects }) {
  const after = `${Number.parseInt(desk.state.seed) || 0}`;
  const { data } = await desk.ask("next-exercise", { using, suspects: suspects.join(), after }, exercise);
  desk.open({
    ...desk.rules(),
    tab: "practise",
    source: data.source,
    seed: data.seed,
    using: data.otherSearcher ?? using,
    exposes: data.exposes.join(),
    "--colours": `${data.colours ?? ""}`,
    "--left-to-right": exercise === "graph" ? ON : "",
  });
}

/** @type {(desk: Desk, label: string, wanted: Wanted, more?: Partial<HTMLButtonElement>) => HTMLElement} */
export const exerciseButton = (desk, label, wanted, more = {}) =>
  button(label, () => desk.attempt(() => openNext(desk, wanted)), more);

/** `exercise` is the kind that suits the present search.
 * @type {(desk: Desk, exercise: string, suspects: string[]) => HTMLElement[]} */
export function exerciseButtons(desk, exercise, suspects) {
  const using = searcherOf(desk);
  const look = { id: "next-exercise", className: suspects.length > 0 ? "primary" : "" };
  const others = Object.entries(KINDS).filter(([kind]) => kind !== exercise);
  return [
    exerciseButton(desk, "Next exercise", { using, exercise, suspects }, look),
    ...others.map(([kind, label]) => exerciseButton(desk, label, { using, exercise: kind, suspects: [] })),
  ];
}
