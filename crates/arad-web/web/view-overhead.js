// What iterative deepening costs over depth-limited search, on a uniform tree.

import { element } from "arad-draw/dom.js";
import { pictureCard, tableCard } from "arad-web/fields.js";

/** @typedef {{ dls: { formula: string }, ids: { formula: string }, overhead: number }} Overhead */

/** A bar for each search. What deepening adds is a piece of its own. @type {(counts: Overhead) => HTMLElement[]} */
function bars({ dls, ids, overhead }) {
  const once = Number(dls.formula);
  const inAll = Number(ids.formula);
  /** @type {(className: string, nodes: number) => HTMLElement} */
  const piece = (className, nodes) => element("span", { className, style: `width: ${(100 * nodes) / inAll}%` });
  /** @type {(words: string, ...pieces: HTMLElement[]) => HTMLElement} */
  const bar = (words, ...pieces) => element("div", {}, words, element("div", { className: "tally-bar" }, ...pieces));
  const [last, earlier] = [once, inAll - once].map((nodes) => nodes.toLocaleString("en"));
  return [
    bar(`Depth-limited search generates ${last} nodes.`, piece("once", once)),
    bar(
      `Iterative deepening generates those in its last pass, and ${earlier} before it: ${(100 * overhead).toFixed(1)}% more.`,
      piece("once", once),
      piece("again", inAll - once),
    ),
  ];
}

/** @type {(desk: import("arad-web/fields.js").Desk) => Promise<import("arad-web/fields.js").View>} */
export async function overheadView(desk) {
  const { state } = desk;
  const summary = element("div", { className: "card bars" });
  const results = element("div", { className: "panes" });
  async function count() {
    // The old counts keep their room, so that the page holds still under a slider.
    root.classList.add("counting");
    const [branching, depth] = [...root.querySelectorAll("input")].map(({ value }) => value);
    const options = { branching, depth, output: "plot.svg", convention: "" };
    const { data, html, written } = await desk.ask("overhead", options, "");
    summary.replaceChildren(...bars(data));
    results.replaceChildren(tableCard(html), ...(written ? [pictureCard(written)] : []));
    root.classList.remove("counting");
  }
  /** @type {(key: "b" | "d", name: string, max: string) => HTMLElement} */
  const slider = (key, name, max) => {
    const input = element("input", { id: key, type: "range", min: "1", max, value: state[key] });
    // A link may hold a value that the slider cannot take.
    const shown = element("strong", {}, input.value);
    input.oninput = () => {
      shown.textContent = input.value;
      desk.remember({ [key]: input.value });
      desk.attempt(count);
    };
    return element("label", { className: "field" }, element("span", {}, `${name} ${key} = `, shown), input);
  };
  const sliders = [slider("b", "Every node has b children:", "12"), slider("d", "The goal is at depth d:", "8")];
  const root = element(
    "div",
    { className: "column" },
    element("div", { className: "sliders" }, ...sliders),
    summary,
    results,
  );
  return { stage: [root], ready: count };
}
