// Writes a change to a drawn graph into its text. Whatever the change does not touch stays as it was typed.

import { KINDS, isOwnFormat, lineOf, linesOf, named, written } from "arad-web/graph-lines.js";
import { BLANK } from "arad-web/state.js";

/** @typedef {import("arad-web/graph.js").Graph} Graph */
/** @typedef {import("arad-web/graph.js").Vertex} Vertex */
/** @typedef {import("arad-web/graph.js").Edge} Edge */
/** @typedef {import("arad-web/graph-lines.js").Line & { edge?: Edge }} Line */
/** @typedef {import("arad-web/state.js").State} State */

const ENDS = /** @type {const} */ ([
  { kind: "start", role: "isStart", option: "--from" },
  { kind: "goal", role: "isGoal", option: "--to" },
]);
const ANY_COMMENT = /(?<=^|\s)(#|\/\/|\/\*|<!--)/;
/** Stands for the start of a graph that has none yet. */
const STAND_IN = "not chosen yet";

/** @type {(graph: Graph, node: Vertex) => boolean} */
const isAlone = ({ edges }, { name }) => edges.every(({ from, to }) => from !== name && to !== name);

/** @type {(kind: string, nodes: Vertex[]) => string} */
const listOf = (kind, nodes) =>
  nodes.length > 0 ? `${kind}: ${nodes.map(({ name }) => written(name)).join(", ")}` : "";

/** @type {(edge: Edge, code: string) => boolean} */
function isMentioned({ from, to }, code) {
  const words = (/** @type {string} */ text) => ` ${text.split(/[^\p{L}\d_]+/u).join(" ")} `;
  return words(code).includes(words(from)) && words(code).includes(words(to));
}

/** Of a text in another format, only the comments are kept, each beside the edge that it was beside.
 * @type {(source: string, graph: Graph) => Line[]} */
function commentsOf(source, { edges }) {
  const lines = source.split(/\r?\n/).map((text) => lineOf(text, ANY_COMMENT));
  let next = 0;
  return lines.flatMap(({ code, comment }) => {
    const edge = next < edges.length && isMentioned(edges[next], code) ? edges[next++] : undefined;
    const line = lineOf(comment.replace(/^(\s*)(\/\/|\/\*|<!--)/, "$1#").replace(/\s*(\*\/|-->)\s*$/, ""));
    return edge ? [{ ...line, kind: "edge", edge }] : comment.trim() ? [line] : [];
  });
}

/** One change to a graph. A part's `id` says which part of the earlier graph it is. */
class Rewriting {
  /** @param {Graph} before @param {Graph} after @param {State} state */
  constructor(before, after, state) {
    this.before = before;
    this.after = after;
    /** @type {Line[]} */
    this.lines = linesOf(state.source);
    this.isOwnFormat = isOwnFormat(this.lines);
    /** @type {Partial<State>} */
    this.options = this.isOwnFormat ? {} : { name: BLANK.name, "--as": "", "--directed": "", "--undirected": "" };
    if (!this.isOwnFormat) this.lines = commentsOf(state.source, before);
    this.hasDecimalCommas = this.lines.some(({ kind, code }) => kind !== "place" && /\s\d+,\d\d?$/.test(code));
    this.#writeEdges(Boolean(state["--undirected"]));
    for (const end of ENDS) this.#writeEnd(end, state[end.option] ?? "");
    this.#writeLoneNodes();
    this.#writeEstimates();
    this.#writePlaces();
  }

  get text() {
    // A title is known by the start or the goal under it.
    const [first, second] = this.lines.filter(({ code }) => code);
    if (first && !first.kind && !ENDS.some(({ kind }) => kind === second?.kind)) first.code = `# ${first.code}`;
    const kept = this.lines.filter(({ kind, code, comment }) => !kind || code || comment.trim());
    const texts = kept.map(({ indent, code, comment }) => indent + (code ? code + comment : comment.trimStart()));
    return texts.length > 0 ? `${texts.join("\n")}\n` : "# My graph\n";
  }

  /** What has become of the node that had this name. @param {string} name */
  #nodeOnce(name) {
    const id = named(this.before.nodes, name)?.id;
    return id === undefined ? undefined : this.after.nodes.find((node) => node.id === id);
  }

  /** @param {Vertex} node */
  #earlier(node) {
    return this.before.nodes.find(({ id }) => id === node.id);
  }

  /** @param {string} kind */
  #linesOf(kind) {
    return this.lines.filter((line) => line.kind === kind);
  }

  /** @param {number} value */
  #number(value) {
    return this.hasDecimalCommas ? `${value}`.replace(".", ",") : `${value}`;
  }

  /** Puts a line after the last of its kind, or where that kind belongs. @param {string} kind @param {string} code */
  #add(kind, code) {
    if (!code) return;
    const kinds = this.lines.map((line) => line.kind);
    const earlier = KINDS.slice(0, KINDS.indexOf(kind));
    const last = kinds.includes(kind) ? kinds.lastIndexOf(kind) : kinds.findLastIndex((one) => earlier.includes(one));
    const first = kinds.findIndex(Boolean);
    this.lines.splice(last >= 0 ? last + 1 : first >= 0 ? first : kinds.length, 0, { ...lineOf(code), kind });
  }

  /** @param {boolean} isUndirected by an option, which one arrow puts an end to */
  #writeEdges(isUndirected) {
    const { before, after } = this;
    const losesOption = isUndirected && after.edges.some((edge) => !edge.isTwoWay);
    if (losesOption) this.options["--undirected"] = "";
    /** @type {(edge: Edge) => string} */
    const codeOf = ({ from, to, cost, isTwoWay }) =>
      `${written(from)} ${isTwoWay ? "--" : "->"} ${written(to)} ${this.#number(cost)}`;
    const lines = this.#linesOf("edge");
    const unwritten = new Set(after.edges);
    lines.forEach((line, place) => {
      const isInStep = lines.length === before.edges.length;
      const old =
        line.edge ?? (isInStep ? before.edges[place] : before.edges.find((one) => isMentioned(one, line.code)));
      if (!old) return;
      const edge = after.edges.find(({ id }) => id === old.id);
      if (edge) unwritten.delete(edge);
      if (!edge || !line.code || losesOption || codeOf(edge) !== codeOf(old)) line.code = edge ? codeOf(edge) : "";
    });
    for (const edge of unwritten) this.#add("edge", codeOf(edge));
  }

  /** Follows the renaming and deleting of the nodes in a list. @param {Line} line @param {(node: Vertex) => boolean} stays */
  #relist(line, stays) {
    const nodes = line.names.flatMap((name) => this.#nodeOnce(name) ?? []).filter(stays);
    const isSame = nodes.length === line.names.length && nodes.every((node) => node.name === this.#earlier(node)?.name);
    if (!isSame) line.code = listOf(line.kind, nodes);
    return nodes;
  }

  /** An option that names another end stays in force until the drawing chooses one.
   * @param {(typeof ENDS)[number]} end @param {string} chosen by the option */
  #writeEnd({ kind, role, option }, chosen) {
    const lines = this.#linesOf(kind);
    const isChanged = this.after.nodes.some((node) => node[role] !== (this.#earlier(node)?.[role] ?? false));
    const nodes = this.after.nodes.filter((node) => node[role]);
    if (isChanged || lines.length === 0) {
      lines.forEach((line, place) => (line.code = place === 0 ? listOf(kind, nodes) : ""));
      if (lines.length === 0) this.#add(kind, listOf(kind, nodes));
      if (chosen) this.options[option] = "";
      return;
    }
    for (const line of lines) this.#relist(line, () => true);
    if (chosen && named(this.before.nodes, chosen)) this.options[option] = this.#nodeOnce(chosen)?.name ?? "";
  }

  #writeLoneNodes() {
    const { before, after } = this;
    /** @type {(node: Vertex) => boolean} */
    const stays = (node) => isAlone(after, node) || !isAlone(before, this.#earlier(node) ?? node);
    const lines = this.#linesOf("node");
    const lists = lines.map((line) => this.#relist(line, stays));
    const missing = after.nodes.filter((node) => isAlone(after, node) && !lists.flat().includes(node));
    if (lines.length === 0) this.#add("node", listOf("node", missing));
    else if (missing.length > 0) lines[0].code = listOf("node", [...lists[0], ...missing]);
  }

  /** The text may hold estimates that the drawing does not show, because an option names another goal. */
  #writeEstimates() {
    this.#writeValues("h", (node, typed) => {
      if (typed && node.estimate === this.#earlier(node)?.estimate) return typed;
      // A node with no line of its own has 0 once any other has an estimate.
      const isImplied = this.isOwnFormat && node.estimate === this.#earlier(node)?.estimate;
      return node.estimate === null || isImplied ? "" : this.#number(node.estimate);
    });
  }

  #writePlaces() {
    this.#writeValues("place", ({ place }, typed) =>
      typed.split(",").map(Number).join() === place.join() ? typed : place.join(", "),
    );
  }

  /** @param {string} kind @param {(node: Vertex, typed: string) => string} valueOf is empty for no line */
  #writeValues(kind, valueOf) {
    /** @type {(node: Vertex, value: string) => string} */
    const codeOf = (node, value) => value && `${kind}(${written(node.name)}) = ${value}`;
    const unwritten = new Set(this.after.nodes);
    for (const line of this.#linesOf(kind)) {
      if (!named(this.before.nodes, line.names[0])) continue;
      const node = this.#nodeOnce(line.names[0]);
      const value = node ? valueOf(node, line.value) : "";
      if (node) unwritten.delete(node);
      if (value !== line.value || node?.name !== (node && this.#earlier(node)?.name))
        line.code = node ? codeOf(node, value) : "";
    }
    for (const node of unwritten) this.#add(kind, codeOf(node, valueOf(node, "")));
  }
}

/** The changes that make `state`, which poses `before`, pose `after`.
 * @type {(before: Graph, after: Graph, state: State) => Partial<State>} */
export function posing(before, after, state) {
  const rewriting = new Rewriting(before, after, state);
  return { source: rewriting.text, ...rewriting.options };
}

/** The text with a stand-in for the start that it lacks, so that arad can read the rest. Empty if none is needed.
 * @type {(state: State) => string} */
export function completed(state) {
  const lines = linesOf(state.source);
  if (!isOwnFormat(lines) || lines.some(({ kind }) => kind === "start")) return "";
  return `${state.source}\nnode: ${written(STAND_IN)}\nstart: ${written(STAND_IN)}`;
}

/** The graph without a stand-in, and with the places that its text gives, though some nodes may have none.
 * @type {(graph: Graph, source: string) => Graph} */
export function asTyped({ nodes, edges }, source) {
  const own = nodes.filter(({ name }) => name !== STAND_IN);
  for (const { kind, names, value } of linesOf(source)) {
    const node = kind === "place" && named(own, names[0]);
    if (node) node.place ??= value.split(",").map(Number);
  }
  return { nodes: own, edges };
}
