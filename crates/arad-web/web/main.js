// Shows the state: asks what suits its problem, sets out the controls, and has the view drawn.

import { button, element } from "arad-draw/dom.js";
import { drafts } from "arad-web/drafts.js";
import { Engine, Refusal, Stopped } from "arad-web/engine.js";
import { GALLERY } from "arad-web/gallery.js";
import { completed } from "arad-web/graph-text.js";
import { blankItems, setUpHeader, showProblem, showUndo, startOf } from "arad-web/header.js";
import { menuItems } from "arad-web/menu.js";
import { Notices, openOptions } from "arad-web/notices.js";
import { controlsInForce, optionFields } from "arad-web/options.js";
import { byId, fill, refill } from "arad-web/parts.js";
import { commandJob, offerJob, rulesOf } from "arad-web/requests.js";
import { Session } from "arad-web/session.js";
import { showSource, watchSource } from "arad-web/source.js";
import { AFRESH, BLANK, inPlaceOfTyped, optionsOf } from "arad-web/state.js";
import { TABS, withoutSearchers } from "arad-web/tabs.js";
import { typing } from "arad-web/typed-ends.js";
import { editorFor, stillNeeded } from "arad-web/view-edit.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** @typedef {import("arad-web/fields.js").Offer} Offer */

/** Quicker work shows no Stop button, which would only flicker. */
const MILLISECONDS_BEFORE_BUSY = 300;
const LARGEST_FILE = 1 << 20;
const RAN_OUT = "a search ran out of its budget; to go further, raise --max-seconds or --max-memory";
const NOTHING_YET = "type a problem's name, such as romania or queens:8, or the lines of a graph, such as S -> A 4";

/** @type {import("arad-web/fields.js").View} */
let view = { stage: [] };
let busyTimer = 0;
let isDrawing = false;
let isOutdated = false;
/** The desk of the view that is shown. Null from when the state changes until the next is made. @type {Desk | null} */
let deskInUse = null;

const engine = new Engine((generated) => {
  byId("progress").textContent = generated ? `${generated.toLocaleString("en")} nodes…` : "Working…";
  if (generated) return;
  clearTimeout(busyTimer);
  const showBusy = () => (isOutdated ? engine.stop() : (byId("busy").hidden = false));
  if (generated === null) byId("busy").hidden = true;
  else busyTimer = window.setTimeout(showBusy, MILLISECONDS_BEFORE_BUSY);
});
/** @type {import("arad-web/controls.js").Control[]} */
const controls = (await engine.run({ command: "controls" })).data;
const session = new Session(usualState, redraw);
const { state } = session;
const notices = new Notices(state, controls);

function usualState() {
  return drafts()[0] ?? { ...BLANK, ...AFRESH, ...startOf(Object.keys(GALLERY)[0]) };
}

/** A quick search may finish before the next begins, which saves starting a new worker. */
async function redraw() {
  deskInUse = null;
  showSource(state.source);
  showUndo(session);
  isOutdated = isDrawing;
  if (!isDrawing || !byId("busy").hidden) engine.stop();
  if (isDrawing) return;
  isDrawing = true;
  document.body.ariaBusy = "true";
  try {
    do {
      isOutdated = false;
      await attempt(draw);
    } while (isOutdated);
  } finally {
    isDrawing = false;
    document.body.ariaBusy = "false";
  }
}

/** @type {Desk["attempt"]} */
async function attempt(work) {
  notices.say("notice", "");
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) notices.say("notice", error.message);
    else if (!(error instanceof Stopped)) throw error;
  }
}

/** @type {(offer: Offer) => Desk} */
const deskFor = (offer) => ({
  state,
  offer,
  attempt,
  change: (changes) => session.change(changes),
  edit: (changes, isTyping) => session.edit(changes, isTyping),
  open: (start) => session.open(start),
  goTo: (tab) => session.goTo(tab),
  rules: () => rulesOf(state, controls),
  remember: (changes) => session.remember(changes),
  async ask(command, options = {}, source) {
    // A late request, such as the computer's move, must not stop the work on the next view.
    if (this !== deskInUse) throw new Stopped();
    const reply = await engine.run(commandJob({ state, offer }, controls, command, options, source));
    if (source === undefined) notices.list(reply.notes);
    if (reply.ranOut) notices.say("notice", RAN_OUT);
    return reply;
  },
});

/** @returns {Promise<Offer>} */
async function askWhatSuits() {
  if (state.typed) session.remember(inPlaceOfTyped(state, (await engine.run({ typed: state.typed })).data));
  const nothing = { about: "", options: [], searchers: [], usual: [], specs: {}, views: [] };
  const unloaded = { ...nothing, maze: null, graph: null, opponents: null };
  if (!state.source.trim()) return { ...unloaded, fault: NOTHING_YET };
  try {
    const offer = { ...unloaded, ...(await engine.run(offerJob(state, controls))).data };
    // A graph can be drawn before it has a start.
    const source = offer.fault && state.tab === "edit" && state.name === BLANK.name && completed(state);
    if (!source) return offer;
    const { data } = await engine.run(offerJob({ ...state, source }, controls));
    return data.graph ? { ...offer, about: "a graph", graph: data.graph } : offer;
  } catch (error) {
    if (error instanceof Refusal) return { ...unloaded, fault: error.message };
    throw error;
  }
}

/** @type {(desk: Desk, fault: string) => void} */
function drawControls(desk, fault) {
  const tab = TABS[state.tab];
  const tabs = Object.entries(TABS).filter(([name]) => name !== "play" || desk.offer.opponents);
  const tabButtons = tabs.map(([name, { label }]) =>
    button(label, () => session.goTo(name), { id: `tab-${name}`, ariaPressed: `${name === state.tab}` }),
  );
  const scope = fault ? withoutSearchers(["problem"]) : tab.scope(desk);
  const set = { ...optionsOf(state), ...(state.convention && { convention: state.convention }) };
  const count = controlsInForce(desk, controls, scope).filter(({ name }) => name in set).length;
  refill("tabs", tabButtons);
  refill("pickers", fault ? [] : tab.pickers.flatMap((picker) => picker(desk)));
  refill("list", fault ? [] : (tab.list?.(desk) ?? []));
  refill("options", optionFields(desk, controls, scope));
  byId("toggle-options").textContent = count > 0 ? `Options (${count})` : "Options";
  byId("editor").hidden = Boolean(state.embed) || (state.tab !== "edit" && !fault);
  document.body.classList.toggle("embedded", Boolean(state.embed));
}

async function draw() {
  const offer = await askWhatSuits();
  if (isOutdated) return;
  const lacksPlay = state.tab === "play" && !offer.opponents && !offer.fault;
  if (lacksPlay || !Object.hasOwn(TABS, state.tab)) session.remember({ tab: BLANK.tab });
  // Overhead has trees of its own.
  const fault = state.tab === "overhead" ? "" : (offer.fault ?? "");
  const desk = (deskInUse = deskFor(offer));
  showProblem(state, offer);
  drawControls(desk, fault);
  const isEditing = state.tab === "edit";
  const isBlank = isEditing && !state.source.trim() && !state.embed;
  const slip = isBlank || (isEditing && stillNeeded(desk)) ? "" : fault;
  notices.say(state.embed ? "notice" : "error", slip);
  showSource(state.source, slip);
  if (!fault) return drawView(desk);
  notices.list([]);
  if (isEditing && !isBlank && editorFor(desk)) return drawView(desk);
  // While a slip is put right, the last good picture stays, but it cannot be edited.
  byId("stage").inert = !isBlank;
  const blanks = () => [element("div", { id: "blanks", className: "card" }, ...menuItems(blankItems(session)))];
  const last = view.stage.filter((part) => part !== byId("blanks"));
  view = { stage: isBlank ? blanks() : isEditing ? last : [] };
  fill("stage", view.stage);
}

/** @param {Desk} desk */
async function drawView(desk) {
  const dimmer = setTimeout(() => (byId("stage").inert = true), MILLISECONDS_BEFORE_BUSY);
  try {
    view = await TABS[state.tab].make(desk);
  } catch (error) {
    view = { stage: [] };
    throw error;
  } finally {
    clearTimeout(dimmer);
    byId("stage").inert = false;
    fill("stage", view.stage);
  }
  await view.ready?.();
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > LARGEST_FILE)
    throw new Refusal(`${file.name} is over 1 MiB, which is too large for an address; use the arad command`);
  const { written } = await engine.run({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  session.openOwn({ source: written, name: file.name.includes(".") ? file.name : BLANK.name });
}

/** @param {KeyboardEvent} event */
function hear(event) {
  const letter = event.key.toLowerCase();
  // Any box but the problem's has the browser's own undo.
  const isInOwnBox =
    event.target instanceof Element &&
    event.target.matches("input:not([type=checkbox], [type=range]), textarea:not(#source)");
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(letter) || isInOwnBox) return view.hear?.(event);
  event.preventDefault();
  return letter === "y" || event.shiftKey ? session.redo() : session.undo();
}

setUpHeader(
  session,
  () => view.saves ?? [],
  (sentence) => notices.say("notice", sentence),
);
watchSource(
  (source, isAnother) =>
    isAnother ? session.openOwn({ source }) : session.edit({ ...typing(state, source), tab: "edit" }, true),
  (file) => attempt(() => openFile(file)),
);
byId("toggle-options").onclick = () => openOptions(byId("options").hidden);
byId("stop").onclick = () => {
  engine.stop(true);
  notices.sayStopped(engine.generated, redraw);
};
document.onkeydown = hear;
redraw();
