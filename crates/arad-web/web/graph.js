// A graph that is being edited.

/** Its place has y upwards, as in a file.
 * @typedef {{ id?: number, name: string, estimate: number | null, place: number[], isStart: boolean, isGoal: boolean }} Vertex */
/** @typedef {{ id?: number, from: string, to: string, cost: number, isTwoWay: boolean }} Edge */
/** @typedef {{ nodes: Vertex[], edges: Edge[] }} Graph */

/** Drawn places are multiples of this, so that nodes line up. */
export const SNAP = 10;
const SPACING = { across: 140, down: 100 };
/** A file's own places may be in any unit, so they are spread until the nearest two are this far apart. */
const LEAST_DISTANCE = 70;
/** Places that are as far apart as this are left as they are. */
const ROOMY_DISTANCE = 20;
/** A long name makes a wide node, which needs more room across than down. */
const WIDENING = 1.6;

/** Gives every node a place in which it can be drawn. @type {(graph: Graph) => void} */
export function layOut(graph) {
  const placed = graph.nodes.filter((node) => node.place);
  if (placed.length === 0) return layOutInColumns(graph);
  // A node that has just been typed goes under the others, which stay where they were put.
  const [left, bottom] = [0, 1].map((axis) => Math.min(...placed.map(({ place }) => place[axis])));
  const unplaced = graph.nodes.filter((node) => !node.place);
  unplaced.forEach((node, count) => (node.place = [left + count * SPACING.across, bottom - SPACING.down]));
  const distances = graph.nodes.flatMap(({ place: [x, y] }, count) =>
    graph.nodes.slice(0, count).map(({ place }) => Math.hypot(place[0] - x, place[1] - y)),
  );
  const nearest = Math.min(...distances);
  if (nearest === 0) return layOutInColumns(graph);
  const hasLongNames = graph.nodes.some(({ name }) => name.length > 3);
  const isDrawnHere = graph.nodes.every(({ place }) => place.every((value) => value % SNAP === 0));
  if (nearest >= (hasLongNames && !isDrawnHere ? LEAST_DISTANCE - 1 : ROOMY_DISTANCE)) return;
  const stretches = [hasLongNames ? WIDENING : 1, 1].map((more) => (more * LEAST_DISTANCE) / nearest);
  for (const node of graph.nodes) node.place = node.place.map((value, axis) => Math.round(value * stretches[axis]));
}

/** Each column has the neighbours of the one before. @type {(graph: Graph) => void} */
function layOutInColumns({ nodes, edges }) {
  const first = nodes.find((node) => node.isStart) ?? nodes[0];
  let waiting = nodes.filter((node) => node !== first);
  let column = nodes.filter((node) => node === first);
  for (let count = 0; column.length > 0; count += 1) {
    // Every other column is a little higher, so that a long edge passes beside the nodes between.
    const middle = (column.length - 1) / 2 + (count % 2) / 5;
    column.forEach((node, row) => (node.place = [count * SPACING.across, Math.round((middle - row) * SPACING.down)]));
    const names = column.map((node) => node.name);
    const ends = edges.flatMap(({ from, to }) => (names.includes(from) || names.includes(to) ? [from, to] : []));
    const next = waiting.filter((node) => ends.includes(node.name));
    column = next.length > 0 ? next : waiting.slice(0, 1);
    waiting = waiting.filter((node) => !column.includes(node));
  }
}

/** @type {(graph: Graph, place: number[]) => Vertex} */
export function addNode(graph, place) {
  const isStart = graph.nodes.length === 0;
  const letters = [...(isStart ? "S" : ""), ..."ABCDEFHIJKLMNOPQRTUVWXYZ"];
  const names = [...letters, ...graph.nodes.map((_, count) => `N${count + 1}`)];
  const name = names.find((one) => graph.nodes.every((node) => node.name !== one)) ?? "";
  const node = { name, place, estimate: null, isStart, isGoal: false };
  graph.nodes.push(node);
  return node;
}

/** The edge from one node to the other, which is added unless it is there. @type {(graph: Graph, from: string, to: string) => Edge} */
export function join(graph, from, to) {
  const known = graph.edges.find(
    (edge) => (edge.from === from && edge.to === to) || (edge.isTwoWay && edge.from === to && edge.to === from),
  );
  const edge = known ?? { from, to, cost: 1, isTwoWay: false };
  if (!known) graph.edges.push(edge);
  return edge;
}

/** @type {(graph: Graph, node: Vertex, name: string) => void} */
export function rename(graph, node, name) {
  for (const edge of graph.edges) {
    if (edge.from === node.name) edge.from = name;
    if (edge.to === node.name) edge.to = name;
  }
  node.name = name;
}

/** @type {(graph: Graph, part: Vertex | Edge) => void} */
export function remove(graph, part) {
  graph.nodes = graph.nodes.filter((node) => node !== part);
  const names = graph.nodes.map((node) => node.name);
  graph.edges = graph.edges.filter((edge) => edge !== part && names.includes(edge.from) && names.includes(edge.to));
}

/** A copy of `graph`, whose parts are numbered so that they are known again after a change. @type {(graph: Graph) => Graph} */
export function snapshotOf(graph) {
  [...graph.nodes, ...graph.edges].forEach((part, id) => (part.id = id));
  return structuredClone(graph);
}
