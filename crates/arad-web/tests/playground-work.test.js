// A student's work in the playground is never lost, and nothing of one problem sticks to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "./browser.js";
import { nodeAt, sourceOf, stroke } from "./drawing.js";
import { PLAYGROUND, chooseExample, middleOf, open, pick, sees, settled, typeInto } from "./playground.js";

/** @typedef {import("playwright-core").Page} Page */

const GRAPH = "start: Home\ngoal: Away\nHome -> Away 7\n";

/** @type {(page: Page, source: string) => Promise<unknown>} */
const holds = (page, source) =>
  page.waitForFunction((source) => document.querySelector("textarea")?.value === source, source);

/** @type {() => Promise<Page>} */
async function withTypedGraph() {
  const page = await open({ source: "romania", tab: "edit" });
  await page.fill("#source", GRAPH);
  await sees(page, "#outcome", "costs 7");
  return page;
}

test("a graph that an example replaces comes back by undo, by Back and from the drafts", async () => {
  const page = await withTypedGraph();
  await chooseExample(page, "Queens");
  await page.click("#undo-edit");
  await holds(page, GRAPH);
  await page.keyboard.press("Control+Shift+Z");
  await holds(page, "queens:6");
  await page.evaluate(() => history.back());
  await holds(page, GRAPH);
  await chooseExample(page, "Maze");
  await pick(page, "examples", "Your latest draft");
  await holds(page, GRAPH);
});

test("the page opens on the draft, if the link names nothing", async () => {
  const page = await withTypedGraph();
  await chooseExample(page, "Queens");
  await page.goto(PLAYGROUND.href);
  await holds(page, GRAPH);
});

test("the dimmed maze cannot overwrite a pasted graph that has an error", async () => {
  const page = await open({ source: "S..\n..G\n", tab: "edit" });
  const cell = await middleOf(page, ".maze");
  await page.fill("#source", `${GRAPH}Away to Home\n`);
  await sees(page, "#error", "Line 4");
  await page.mouse.click(...cell);
  assert.equal(await page.inputValue("#source"), `${GRAPH}Away to Home\n`);
});

test("a file is opened in its own encoding, and its ending does not stick", async () => {
  const page = await open({ source: "queens:6", using: "backtracking", "--all": "on", step: "5" });
  const buffer = Buffer.from("\ufeffdigraph { Å -> G [label=3] }\r\n", "utf16le");
  await page.setInputFiles("#file", { name: "roads.dot", mimeType: "text/plain", buffer });
  await holds(page, "digraph { Å -> G [label=3] }\n");
  await typeInto(page, "#source", GRAPH);
  await sees(page, "#outcome", "costs 7");
  await page.waitForURL(/Home/);
  assert.doesNotMatch(page.url(), /roads|backtracking|all=/);
  await page.click("#tab-steps");
  await settled(page);
  assert.equal(await text(page, "#position"), "Step 0");
});

test("typing into a problem keeps its searcher and options", async () => {
  const page = await open({ source: GRAPH, tab: "edit", using: "ucs", "--ties": "lifo" });
  await page.focus("#source");
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("Home -> Inn 1\nInn -> Away 1\n");
  await sees(page, "#outcome", "Uniform-cost search finds a path that costs 2");
  assert.equal(await page.inputValue("#option-ties"), "lifo");
});

/** The previews of the drafts. @type {(page: Page) => Promise<string>} */
async function listed(page) {
  await page.click("#open-examples");
  const previews = await text(page, "#drafts span, #older-drafts span");
  await page.keyboard.press("Escape");
  return previews;
}

test("the draft follows an undo", async () => {
  const page = await withTypedGraph();
  await page.mouse.click(...(await nodeAt(page, "Away")));
  await page.click("#delete");
  assert.doesNotMatch(await sourceOf(page), /Away/);
  await page.click("#undo-edit");
  await page.goto(PLAYGROUND.href);
  await holds(page, GRAPH);
});

test("rounds of paint and undo take one draft", async () => {
  const page = await withTypedGraph();
  await chooseExample(page, "Maze");
  await page.click("#tab-edit");
  await settled(page);
  for (let round = 0; round < 7; round += 1) {
    await stroke(page, [round, 0], [round, 1]);
    await page.click("#undo-edit");
    await settled(page);
  }
  assert.match(await listed(page), /^[^|]*\|[^|]*\|[^|]*Home -> Away 7$/);
});

test("a graph that is backspaced away keeps its draft", async () => {
  const page = await withTypedGraph();
  await page.keyboard.press("Control+End");
  for (let left = GRAPH.length; left > 0; left -= 1) await page.keyboard.press("Backspace");
  await holds(page, "");
  await page.goto(PLAYGROUND.href);
  await holds(page, GRAPH);
});

test("two tabs that change one draft keep both changes", async () => {
  const page = await withTypedGraph();
  const opened = page.waitForEvent("popup");
  await page.evaluate((address) => void window.open(address), PLAYGROUND.href);
  const other = await opened;
  await holds(other, GRAPH);
  for (const [place, tab] of [page, other].entries()) {
    await tab.focus("#source");
    await tab.keyboard.press("Control+End");
    await tab.keyboard.insertText(`# tab ${place}`);
    await settled(tab);
  }
  assert.match(await listed(other), /tab 1.*tab 0/);
});

test("a draft of an earlier release opens", async () => {
  const page = await open({ source: "romania" });
  const draft = "#tab=edit&source=start%3A+Home%0Agoal%3A+Away%0AHome+-%3E+Away+7%0A&using=ucs&step=0";
  await page.evaluate((draft) => localStorage.setItem("arad-drafts", draft), draft);
  await pick(page, "examples", "Your latest draft");
  await sees(page, "#outcome", "costs 7");
});
