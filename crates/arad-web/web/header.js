// The top of the page: the examples and drafts, what the problem is, and the ways to save and share.

import { element } from "arad-draw/dom.js";
import { BLANKS } from "arad-web/blanks.js";
import { capitalised } from "arad-web/controls.js";
import { drafts } from "arad-web/drafts.js";
import { GALLERY } from "arad-web/gallery.js";
import { menu, menuItems } from "arad-web/menu.js";
import { byId } from "arad-web/parts.js";
import { optionsOf, toAddress } from "arad-web/state.js";

/** @typedef {import("arad-web/menu.js").Item} Item */
/** @typedef {import("arad-web/state.js").State} State */

const LONGEST_PREVIEW = 70;
/** Older drafts are listed after the examples. */
const DRAFTS_ON_TOP = 3;
const LONGEST_TITLE = 14;
/** Whoever is in one of these stays there when they choose another example. */
const VIEWS_OF_ANY_PROBLEM = ["practise", "compare"];
/** That view has a tree of its own, whatever the problem is. */
const ABOUT_OVERHEAD = "Iterative deepening generates the top of a tree again in every pass. How much does that add?";

/** The example that `state` still poses. An option may have made it another problem.
 * @type {(state: State, problemOptions: string[]) => string | undefined} */
function exampleOf(state, problemOptions) {
  const set = optionsOf(state);
  return Object.keys(GALLERY).find((name) => {
    const example = GALLERY[name];
    return example.source === state.source && problemOptions.every((one) => set[one] === example[`--${one}`]);
  });
}

/** The state in which an example opens. @type {(name: string) => Partial<State>} */
export const startOf = (name) => Object.fromEntries(Object.entries(GALLERY[name]).filter(([key]) => key !== "about"));

/** @type {(session: import("arad-web/session.js").Session) => Item[]} */
export const blankItems = (session) =>
  BLANKS.map(({ title, about, start }) => ({ title, about, act: () => session.open({ tab: "edit", ...start }) }));

/** @type {(session: import("arad-web/session.js").Session) => HTMLElement[]} */
function problemItems(session) {
  const { tab } = session.state;
  const stay = VIEWS_OF_ANY_PROBLEM.includes(tab) && { tab };
  const examples = Object.entries(GALLERY).map(([title, { about, source }]) => ({
    title,
    about,
    isChosen: source === session.state.source,
    act: () => session.open({ ...startOf(title), ...stay }),
  }));
  const own = drafts().map((draft, place) => ({
    title: (place === 0 ? "Your latest draft" : "An earlier draft") + (draft.answers && ", with working"),
    about: draft.source.trim().replaceAll("\n", " · ").slice(0, LONGEST_PREVIEW),
    act: () => session.openDraft(draft),
  }));
  const blank = {
    title: "A new problem",
    about: "Draw a graph, a maze, a game tree or constraints. Or type, paste or open one.",
    act: () => session.open({ tab: "edit" }),
  };
  return [
    element("div", { id: "drafts" }, ...menuItems([blank, ...own.slice(0, DRAFTS_ON_TOP)])),
    element("div", { id: "gallery" }, ...menuItems(examples)),
    element("div", { id: "older-drafts" }, ...menuItems(own.slice(DRAFTS_ON_TOP))),
  ];
}

/** @type {(state: State, say: (sentence: string) => void) => Item[]} */
function shareItems(state, say) {
  /** @type {(changes: Partial<State>) => string} */
  const link = (changes) => location.href.split("#")[0] + toAddress({ ...state, ...changes });
  /** @type {(text: string, what: string) => Promise<void>} */
  const copy = async (text, what) => {
    try {
      await navigator.clipboard.writeText(text);
      say(`The ${what} is copied.`);
    } catch {
      window.prompt(`This page may not use the clipboard, so copy the ${what} from here.`, text);
    }
  };
  const frame = element("iframe", { title: "arad playground", width: "100%", height: "600", allow: "fullscreen" });
  frame.setAttribute("src", link({ embed: "1" }));
  return [
    { title: "Copy link", about: "It opens this problem, view and step.", act: () => copy(link({}), "link") },
    {
      title: "Copy code to embed",
      about: "It puts this view alone in a course page.",
      act: () => copy(frame.outerHTML, "code"),
    },
  ];
}

/** `saves` gives the present view's ways to be saved.
 * @type {(session: import("arad-web/session.js").Session, saves: () => Item[], say: (sentence: string) => void) => void} */
export function setUpHeader(session, saves, say) {
  const title = element("strong", { id: "problem-title" });
  byId("problems").append(menu("examples", [element("span", {}, "Examples "), title], () => problemItems(session)));
  byId("tools").append(menu("share", ["Share"], () => menuItems([...saves(), ...shareItems(session.state, say)])));
  byId("undo-edit").onclick = () => session.undo();
  byId("redo-edit").onclick = () => session.redo();
}

/** @type {(session: import("arad-web/session.js").Session) => void} */
export function showUndo({ edits }) {
  byId("undo-edit").ariaDisabled = `${!edits.canUndo}`;
  byId("redo-edit").ariaDisabled = `${!edits.canRedo}`;
}

/** @type {(state: State, offer: import("arad-web/fields.js").Offer) => void} */
export function showProblem(state, offer) {
  const example = exampleOf(state, offer.options);
  const isBrief = /^.+$/.test(state.source) && state.source.length <= LONGEST_TITLE;
  const title = example ?? (isBrief ? state.source : "Your problem");
  byId("problem-title").textContent = title;
  const about = example ? GALLERY[example].about : offer.about && `${capitalised(offer.about)}.`;
  byId("about").textContent = state.tab === "overhead" ? ABOUT_OVERHEAD : about;
  document.title = `${title} · arad playground`;
}
