// The boxes in which the graph editor's chosen node or edge is changed.

import { button, element } from "arad-draw/dom.js";
import { entryBox, field, tickBox } from "arad-web/fields.js";
import { remove, rename } from "arad-web/graph.js";

/** @typedef {import("arad-web/graph.js").Graph} Graph */
/** Makes a change, and has the graph shown and written. @typedef {(change: () => unknown) => void} Apply */

const AMOUNT = { type: "number", min: "0", step: "any" };

/** @type {(graph: Graph, node: import("arad-web/graph.js").Vertex, apply: Apply) => HTMLElement[]} */
export function nodeFields(graph, node, apply) {
  const name = entryBox("node-name", node.name, (name) => apply(() => rename(graph, node, name)), { required: true });
  name.oninput = () => {
    const isTaken = graph.nodes.some((other) => other !== node && other.name === name.value.trim());
    name.setCustomValidity(isTaken || !name.value.trim() ? "Give it a name that no other node has." : "");
  };
  /** @type {(text: string) => void} */
  const setEstimate = (text) => apply(() => (node.estimate = text === "" ? null : Number(text)));
  const start = tickBox("node-start", node.isStart, (isStart) =>
    apply(() => graph.nodes.forEach((one) => (one.isStart = isStart && one === node))),
  );
  const goal = tickBox("node-goal", node.isGoal, (isGoal) => apply(() => (node.isGoal = isGoal)));
  return [
    field("Name", name),
    field("Estimate h", entryBox("node-estimate", `${node.estimate ?? ""}`, setEstimate, AMOUNT)),
    field("Start", start),
    field("Goal", goal),
    button("Delete", () => apply(() => remove(graph, node)), { id: "delete" }),
  ];
}

/** @type {(graph: Graph, edge: import("arad-web/graph.js").Edge, apply: Apply) => HTMLElement[]} */
export function edgeFields(graph, edge, apply) {
  /** @type {(text: string) => void} */
  const setCost = (text) => apply(() => (edge.cost = Number(text)));
  return [
    element("strong", {}, `${edge.from} to ${edge.to}`),
    field("Cost", entryBox("edge-cost", `${edge.cost}`, setCost, { ...AMOUNT, required: true })),
    field(
      "Both ways",
      tickBox("edge-two-way", edge.isTwoWay, (isTwoWay) => apply(() => (edge.isTwoWay = isTwoWay))),
    ),
    button("Delete", () => apply(() => remove(graph, edge)), { id: "delete" }),
  ];
}
