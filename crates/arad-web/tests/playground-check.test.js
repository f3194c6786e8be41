// Check in the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, text } from "./browser.js";
import { open, sees, settled, typeInto } from "./playground.js";

const GRAPH = "start: S\ngoal: G\nS -> A 1\nS -> B 4\nA -> C 9\nB -> G 1\nC -> G 1\n";
const TREE = "tree:[[3,12,8],[2,4,6]]";

test("the first slip is marked without its answer, and can be mended", async () => {
  const page = await open({ source: GRAPH, using: "ucs", tab: "check" });
  await typeInto(page, "[name=order]", "S A Q");
  await sees(page, ".unreadable", /Q.*cannot be read/);
  await typeInto(page, "[name=order]", "S A C G");
  await page.click("#check");
  await sees(page, "#findings", "Not right yet");
  assert.equal(await text(page, "[data-slip]"), "C");
  assert.doesNotMatch(await text(page, "#findings"), /\bB\b/);
  await sees(page, ".caption", "before your step 3");
  await page.click("#why");
  await sees(page, "#findings", "B was waiting at 4");
  await typeInto(page, "[name=order]", "S A B G");
  await page.keyboard.press("Enter");
  await sees(page, "#findings h2", /^Right, for/);
  assert.equal(await page.locator("[data-slip]").count(), 0);
});

test("a slip in a table is marked on its row, and the link keeps the table", async () => {
  const page = await open({ source: GRAPH, using: "ucs", tab: "check" });
  await page.getByRole("button", { name: "Table" }).click();
  const rows = [
    ["S", "A(1), B(4)"],
    ["A", "B(4), C(9)"],
    ["B", "G(5), C(9)"],
    ["G", ""],
  ];
  for (const [place, [node, frontier]] of rows.entries()) {
    await typeInto(page, `[aria-label="Node taken, row ${place + 1}"]`, node);
    await typeInto(page, `[aria-label="Frontier after it, row ${place + 1}"]`, frontier);
  }
  await page.waitForFunction(() => location.hash.includes("%22G%22"));
  await page.reload();
  await settled(page);
  await page.click("#only-first");
  await page.click("#check");
  await sees(page, "#findings li", /9 beside C.*10/);
  assert.equal(await text(page, "tr[data-slip] th"), "2");
});

test("pasted working is read", async () => {
  const page = await open({ source: GRAPH, using: "bfs", tab: "check" });
  await page.getByRole("button", { name: "Paste working" }).click();
  await typeInto(page, "[name=working]", "| node | frontier |\n|---|---|\n| S | A, B |\n| A | B, C |\n| B | C, G |");
  await page.click("#check");
  await sees(page, "#findings h2", /^Right/);
});

test("on a phone, a tree is written on and its branches are struck out", async () => {
  const page = await open({ source: TREE, using: "alphabeta", tab: "check" }, PHONE, process.env.BROWSER !== "firefox");
  const press = (/** @type {string} */ selector) =>
    process.env.BROWSER === "firefox" ? page.click(selector) : page.tap(selector);
  for (const [node, value] of Object.entries({ 1: "3", 2: "2", root: "3" }))
    await typeInto(page, `[aria-label="value at ${node}"]`, value);
  await press("#check");
  await sees(page, "#findings", "whether there is a cut");
  await press('[aria-label="Prune 2.2"]');
  await press('[aria-label="Prune 2.3"]');
  await press("#check");
  await sees(page, "#findings h2", /^Right, for/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
});
