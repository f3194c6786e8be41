// Draws a graph by mouse or by touch.

import { button, clamp, element } from "arad-draw/dom.js";
import { SNAP, addNode, join, layOut, remove, snapshotOf } from "arad-web/graph.js";
import { edgeFields, nodeFields } from "arad-web/graph-inspector.js";
import { centreOf, covers, edgeShape, halfWidthOf, nodeShape } from "arad-web/graph-shapes.js";
import { pointIn, shape } from "arad-web/shapes.js";
import { Toolbar } from "arad-web/toolbar.js";

/** @typedef {import("arad-web/graph.js").Graph} Graph */
/** @typedef {import("arad-web/graph.js").Vertex} Vertex */
/** @typedef {Vertex | import("arad-web/graph.js").Edge} Part */

const HINTS = {
  Move: "Drag a node. Click a node or an edge to change it.",
  "Add node": "Click where the new node goes.",
  Join: "Drag from one node to another, or click one and then the other.",
};
/** The free room round the graph, in which to add to it. */
const MARGIN = 60;
/** The least that the view takes in, so that a graph of few nodes is not drawn huge. */
const LEAST_VIEW = { wide: [720, 420], narrow: [340, 290] };
/** How much more of the plane each press of "More room" shows. */
const ZOOM = 1.3;
/** A node's centre keeps this far from the canvas's edge. */
const EDGE_PIXELS = 20;
/** A pointer that has gone further is dragging, and not clicking. */
const CLICK_PIXELS = 6;

export class GraphEditor {
  /** @type {Graph} */
  #graph = { nodes: [], edges: [] };
  /** As the text has it. */
  #written = this.#graph;
  /** @type {Part | null} */
  #chosen = null;
  /** The node from which the next edge leads. @type {Vertex | null} */
  #joinedFrom = null;
  /** @type {{ event: PointerEvent, part: Part | undefined, isDrag: boolean } | null} */
  #press = null;
  /** @type {string[]} */
  #path = [];
  /** @type {Map<Element, Part>} */
  #drawn = new Map();
  /** @type {(before: Graph, after: Graph) => void} */
  onEdit = () => {};

  constructor() {
    this.toolbar = new Toolbar(HINTS);
    this.toolbar.onPick = () => this.#choose(null);
    this.toolbar.hint.before(button("More room", () => this.#zoomOut()));
    this.layer = shape("g");
    this.band = shape("path", { class: "band" });
    this.svg = shape("svg", { class: "graph", role: "group", "aria-label": "The graph" }, this.layer, this.band);
    this.inspector = element("div", { className: "inspector" });
    this.parts = [this.toolbar.root, element("div", { className: "canvas" }, this.svg), this.inspector];
    this.svg.onpointerdown = (event) => this.#pressAt(event);
    this.svg.onpointermove = (event) => this.#dragTo(event);
    this.svg.onpointerup = (event) => this.#releaseAt(event);
    this.svg.onpointercancel = () => this.#takeBack();
    this.svg.onkeydown = (event) => this.#hear(event);
    // A finger on a node drags it. Anywhere else it scrolls the page.
    const holdStill = (/** @type {Event} */ event) =>
      this.#press?.part && "place" in this.#press.part && event.preventDefault();
    this.svg.addEventListener("touchstart", holdStill, { passive: false });
  }

  /** @param {Graph} graph */
  load(graph) {
    layOut(graph);
    this.#graph = graph;
    this.#written = snapshotOf(graph);
    this.#press = null;
    if (graph.nodes.length === 0) this.toolbar.pick("Add node");
    this.#choose(null);
    this.#frame();
  }

  /** @param {string[]} states along the path that was found */
  showPath(states) {
    this.#path = states;
    this.#mark();
  }

  deleteChosen() {
    if (!this.#chosen) return;
    remove(this.#graph, this.#chosen);
    this.#choose(null);
    this.#commit();
  }

  /** Fits the view to the graph. Drawing leaves it alone, so that everything stays where it was put. */
  #frame() {
    const { nodes } = this.#graph;
    const across = nodes.flatMap((node) => [-1, 1].map((side) => centreOf(node).x + side * halfWidthOf(node)));
    const least = matchMedia("(max-width: 700px)").matches ? LEAST_VIEW.narrow : LEAST_VIEW.wide;
    const [[left, width], [top, height]] = [across, nodes.map((node) => centreOf(node).y)].map((values, axis) => {
      const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
      const size = Math.max(high - low + 2 * MARGIN, least[axis]);
      return [(low + high - size) / 2, size];
    });
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  }

  #zoomOut() {
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    const more = (ZOOM - 1) / 2;
    this.svg.setAttribute("viewBox", `${x - more * width} ${y - more * height} ${ZOOM * width} ${ZOOM * height}`);
  }

  #draw() {
    const { nodes, edges } = this.#graph;
    const named = new Map(nodes.map((node) => [node.name, node]));
    this.#drawn.clear();
    for (const edge of edges) {
      const from = named.get(edge.from);
      const to = named.get(edge.to);
      const isBowed = edges.some((other) => other.from === edge.to && other.to === edge.from);
      if (from && to) this.#drawn.set(edgeShape(edge, from, to, isBowed), edge);
    }
    for (const node of nodes) this.#drawn.set(nodeShape(node), node);
    for (const drawn of this.#drawn.keys()) {
      drawn.setAttribute("role", "button");
      drawn.setAttribute("tabindex", "0");
    }
    this.layer.replaceChildren(...this.#drawn.keys());
    this.#mark();
  }

  #mark() {
    /** @type {(from: string, to: string) => boolean} */
    const isFollowed = (from, to) => this.#path.some((name, place) => name === from && this.#path[place + 1] === to);
    for (const [drawn, part] of this.#drawn) {
      const isOnPath =
        "from" in part && (isFollowed(part.from, part.to) || (part.isTwoWay && isFollowed(part.to, part.from)));
      drawn.classList.toggle("found", isOnPath);
      drawn.setAttribute("aria-pressed", `${part === this.#chosen || part === this.#joinedFrom}`);
    }
  }

  /** @param {Part | null} part */
  #choose(part) {
    this.#chosen = part;
    this.#joinedFrom = null;
    /** @type {import("arad-web/graph-inspector.js").Apply} */
    const apply = (change) => {
      change();
      if (![...this.#graph.nodes, ...this.#graph.edges].includes(/** @type {Part} */ (part))) this.#choose(null);
      this.#commit();
    };
    if (!part) this.inspector.replaceChildren();
    else if ("place" in part) this.inspector.replaceChildren(...nodeFields(this.#graph, part, apply));
    else this.inspector.replaceChildren(...edgeFields(this.#graph, part, apply));
    if (this.#drawn.size !== this.#graph.nodes.length + this.#graph.edges.length || !part) this.#draw();
    else this.#mark();
  }

  #commit() {
    this.#draw();
    this.onEdit(this.#written, this.#graph);
    this.#written = snapshotOf(this.#graph);
  }

  /** @param {Event} event */
  #partOf({ target }) {
    const drawn = target instanceof Element ? target.closest(".node, .edge") : null;
    return drawn ? this.#drawn.get(drawn) : undefined;
  }

  /** The nearest place to the pointer within the canvas. @param {PointerEvent} event */
  #placeAt(event) {
    const { left, top, right, bottom } = this.svg.getBoundingClientRect();
    const inside = {
      clientX: clamp(event.clientX, left + EDGE_PIXELS, right - EDGE_PIXELS),
      clientY: clamp(event.clientY, top + EDGE_PIXELS, bottom - EDGE_PIXELS),
    };
    const { x, y } = pointIn(this.svg, inside);
    return [x, -y].map((value) => SNAP * Math.round(value / SNAP));
  }

  /** Whether a node other than `node` is at `place`. @param {number[]} place @param {Part} [node] */
  #isTaken([x, y], node) {
    return this.#graph.nodes.some((other) => other !== node && covers(other, { x, y: -y }));
  }

  /** @param {PointerEvent} event */
  #pressAt(event) {
    if (!event.isPrimary || event.button !== 0) return this.#takeBack();
    this.#press = { event, part: this.#partOf(event), isDrag: false };
    this.svg.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #dragTo(event) {
    if (!this.#press) return;
    const { event: first, part } = this.#press;
    this.#press.isDrag ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > CLICK_PIXELS;
    if (!this.#press.isDrag || !part || !("place" in part)) return;
    if (this.toolbar.tool === "Join") {
      const { x, y } = pointIn(this.svg, event);
      this.band.setAttribute("d", `M${centreOf(part).x} ${centreOf(part).y}L${x} ${y}`);
    } else if (!this.#isTaken(this.#placeAt(event), part)) {
      part.place = this.#placeAt(event);
      this.#draw();
    }
  }

  /** @param {PointerEvent} event */
  #releaseAt(event) {
    const press = this.#press;
    this.#endPress();
    if (!press) return;
    // What was being typed belongs to the part that was chosen, so it is entered first. To do that
    // on the press would redraw the node under a finger, and the browser would then scroll the page.
    if (document.activeElement?.matches("input, textarea")) /** @type {HTMLElement} */ (document.activeElement).blur();
    const { part, isDrag } = press;
    const under = this.#graph.nodes.find((node) => covers(node, pointIn(this.svg, event)));
    if (!isDrag) this.#click(part, this.#placeAt(event));
    else if (part && "place" in part && this.toolbar.tool !== "Join") this.#commit();
    else if (part && "place" in part && under) this.#join(part, under);
  }

  /** A drag that turns out to be a scroll or a pinch moves nothing. */
  #takeBack() {
    const node = this.#graph.nodes.find((one) => one === this.#press?.part);
    const place = this.#written.nodes.find(({ id }) => id === node?.id)?.place;
    this.#endPress();
    if (!node || !place) return;
    node.place = place;
    this.#draw();
  }

  #endPress() {
    this.#press = null;
    this.band.removeAttribute("d");
  }

  /** @param {Part | undefined} part @param {number[]} [place] */
  #click(part, place) {
    const { tool } = this.toolbar;
    if (part && "place" in part && tool === "Join") {
      if (this.#joinedFrom) return this.#join(this.#joinedFrom, part);
      this.#choose(null);
      this.#joinedFrom = part;
      this.#mark();
    } else if (!part && place && tool === "Add node" && !this.#isTaken(place)) {
      this.#choose(addNode(this.#graph, place));
      this.#commit();
    } else {
      this.#choose(part ?? null);
    }
  }

  /** @param {Vertex} from @param {Vertex} to */
  #join(from, to) {
    if (from === to) return this.#choose(null);
    this.#choose(join(this.#graph, from.name, to.name));
    this.#commit();
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    const part = this.#partOf(event);
    if (!part || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    this.#click(part);
    const [drawn] = [...this.#drawn].find(([, own]) => own === part) ?? [];
    (this.inspector.querySelector("input") ?? /** @type {SVGElement | undefined} */ (drawn))?.focus();
  }
}
