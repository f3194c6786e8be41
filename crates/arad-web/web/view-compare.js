// The counts of the searchers that are ticked, as a chart and as tables.

import { element } from "arad-draw/dom.js";
import { comparedOf } from "arad-web/chosen.js";
import { Stopped } from "arad-web/engine.js";
import { pictureCard, tableCard } from "arad-web/fields.js";
import { download } from "arad-web/saving.js";

/** @type {(desk: import("arad-web/fields.js").Desk) => Promise<import("arad-web/fields.js").View>} */
export async function compareView(desk) {
  const ticked = comparedOf(desk);
  if (ticked.length === 0) return { stage: [element("p", {}, "Tick the searchers to compare.")] };
  // Left to itself, the command passes over a searcher that the rules do not suit.
  const using = ticked === desk.offer.usual ? "" : ticked.join();
  const { data, html } = await desk.ask("comparison", { using }).catch((error) => {
    if (error instanceof Stopped && error.soFar) return error.soFar;
    throw error;
  });
  const chart = Object.assign(pictureCard(data.chart), { id: "chart", tabIndex: 0 });
  const saves = [
    { title: "Save chart", about: "As SVG.", act: () => download("compare.svg", data.chart) },
    { title: "Save table", about: "The counts, as CSV.", act: () => download("compare.csv", data.csv) },
  ];
  return { stage: [chart, tableCard(html)], saves };
}
