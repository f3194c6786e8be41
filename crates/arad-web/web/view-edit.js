// The problem as a drawing to change, with what the searcher now makes of it.

import { button, element } from "arad-draw/dom.js";
import { searcherOf } from "arad-web/chosen.js";
import { ConstraintEditor } from "arad-web/constraint-editor.js";
import { hasConstraints, statementsIn } from "arad-web/constraint-text.js";
import { setAside } from "arad-web/drafts.js";
import { GraphEditor } from "arad-web/graph-editor.js";
import { isOwnFormat, linesOf } from "arad-web/graph-lines.js";
import { asTyped, posing as posingGraph } from "arad-web/graph-text.js";
import { posing as posingMaze, uncovered } from "arad-web/maze.js";
import { MazeEditor } from "arad-web/maze-editor.js";
import { optionsOf, problemOf } from "arad-web/state.js";
import { TreeEditor } from "arad-web/tree-editor.js";
import { treeIn } from "arad-web/tree-text.js";
import { stepsOf } from "arad-web/view-steps.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** @typedef {import("arad-web/chosen.js").Setting} Setting */
/** @typedef {{ parts: HTMLElement[], showPath?: (states: string[]) => void, deleteChosen?: () => void }} Editor */

// The editors outlast each view, so that a stroke goes on while the last one's search is shown.
const mazeEditor = new MazeEditor();
const graphEditor = new GraphEditor();
const treeEditor = new TreeEditor();
const constraintEditor = new ConstraintEditor();
const outcome = element("p", { id: "outcome", ariaLive: "polite" });
const toSteps = button("Step through it", () => {}, { className: "primary" });
const footer = element("div", { className: "outcome" }, outcome, toSteps);
const root = element("div", { className: "card drawing" });
/** The problem that the editor holds. It is loaded again only if something else has changed it. */
let held = "";

/** The editor that can change this problem as it stands. @type {(setting: Setting) => Editor | null} */
export function editorFor({ state, offer }) {
  if (offer.maze) return mazeEditor;
  if (offer.graph) return graphEditor;
  if (hasConstraints(state)) return constraintEditor;
  // Nested lists may also be a puzzle's board or a Sudoku, which no one plays against.
  const isGame = offer.searchers.some(({ kind }) => kind === "minimax");
  return (isGame || (offer.fault && !state["--as"])) && treeIn(state.source) ? treeEditor : null;
}

/** What to do next, if the problem is only unfinished and not wrong. @type {(setting: Setting) => string} */
export function stillNeeded(setting) {
  const { state, offer } = setting;
  const editor = editorFor(setting);
  if (editor === constraintEditor && statementsIn(state.source).length === 0) return "Add a variable to begin.";
  if (!offer.graph) return "";
  const { nodes } = asTyped(offer.graph, state.source);
  if (nodes.length === 0) return "Put the first node anywhere. It will be the start.";
  if (!nodes.some((node) => node.isStart)) return "Choose a node and tick Start.";
  return nodes.some((node) => node.isGoal) ? "" : "Choose a node and tick Goal.";
}

/** @type {(desk: Desk, editor: Editor) => void} */
function connect(desk, editor) {
  const { state, offer } = desk;
  /** @type {(changes: Partial<import("arad-web/state.js").State>, isTyping?: boolean) => void} */
  const keep = (changes, isTyping) => {
    // A change that is still on its way must not be written over a text that has since been replaced.
    if (held !== problemOf(state) || held === problemOf({ ...state, ...changes })) return;
    const goal = state["--to"];
    desk.edit(changes, isTyping);
    // With the option gone, the text's own goal and estimates hold again.
    held = editor === graphEditor && goal && !state["--to"] ? "" : problemOf(state);
  };
  mazeEditor.onEdit = (before, after) => keep(posingMaze(before, after, state));
  graphEditor.onEdit = (before, after) => {
    // A file in another format cannot hold a drawing, so it stays behind as a draft.
    if (!isOwnFormat(linesOf(state.source)) && /\s/.test(state.source.trim())) setAside(state, state);
    keep(posingGraph(before, after, state));
  };
  treeEditor.onEdit = (source, isTyping) => keep({ source }, isTyping);
  constraintEditor.onEdit = (source) => keep({ source, name: "problem.csp" });
  if (held === problemOf(state)) return;
  held = problemOf(state);
  if (offer.maze) mazeEditor.load(uncovered(offer.maze, state));
  if (offer.graph) graphEditor.load(asTyped(offer.graph, state.source));
  if (editor === constraintEditor) constraintEditor.load(state.source);
  if (editor === treeEditor) treeEditor.load(state.source, !offer.options.some((name) => name in optionsOf(state)));
}

/** @type {(desk: Desk) => Promise<import("arad-web/fields.js").View>} */
export async function editView(desk) {
  const using = searcherOf(desk);
  const editor = editorFor(desk);
  if (!editor) {
    held = "";
    return stepsOf(desk, [using]);
  }
  connect(desk, editor);
  if (!root.contains(editor.parts[0])) root.replaceChildren(...editor.parts, footer);
  toSteps.onclick = () => desk.goTo("steps");
  toSteps.disabled = Boolean(desk.offer.fault);
  /** @type {(found: { path: string[], sentence: string }) => void} */
  const show = ({ path, sentence }) => {
    editor.showPath?.(path);
    outcome.textContent = sentence;
  };
  async function search() {
    const needed = stillNeeded(desk);
    if (desk.offer.fault) return show({ path: [], sentence: needed });
    try {
      const { data } = await desk.ask("outcome", { using });
      show({ path: data.path, sentence: needed || data.sentence });
    } catch (error) {
      show({ path: [], sentence: "" });
      throw error;
    }
  }
  /** @param {KeyboardEvent} event */
  const hear = ({ key, target }) => {
    const isTyping = target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
    if (["Delete", "Backspace"].includes(key) && !isTyping && !root.closest("[inert]")) editor.deleteChosen?.();
  };
  return { stage: [root], ready: search, hear };
}
