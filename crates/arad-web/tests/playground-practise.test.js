// Practise in the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX, PHONE, text } from "./browser.js";
import { chooseExample, open, sees, settled } from "./playground.js";

/** @type {(page: import("playwright-core").Page, name: string) => import("playwright-core").Locator} */
const choice = (page, name) => page.locator("#answers").getByRole("button", { name, exact: true });

test("the rules come first, a wrong node gets its mistake, and the next exercise is on that", async () => {
  const source = "start: S\ngoal: G\nS -> A 1\nS -> B 4\nA -> G 2\nh(A) = 2\nh(B) = 1\n";
  const page = await open({ source, using: "astar", tab: "practise" });
  await sees(page, "#rules li", "the oldest entry leaves first");
  await choice(page, "S").click();
  await page.click('.target[aria-label="B"]');
  await sees(page, "#feedback", /Perhaps.*ignores-g.*by h alone/);
  await choice(page, "A").click();
  assert.equal(await text(page, "#feedback"), "");
  assert.equal(await text(page, "#trail li"), "S|A");
  await page.click("#next-exercise");
  await sees(page, "#aim", "ignores-g");
  await sees(page, "#open-using", "A*");
  await sees(page, "#prompt", "Step 1");
});

test("a wrong answer is not marked in green", async () => {
  const page = await open({ source: "romania", using: "ucs", tab: "practise", answered: "1" });
  const node = page.locator('.target[aria-label="Sibiu"]').filter({ visible: true }).first();
  await node.click();
  await sees(page, "#feedback", "Not “Sibiu”");
  assert.equal(await node.evaluate((one) => getComputedStyle(one).fill), "rgba(0, 114, 178, 0.2)");
  await choice(page, "Timisoara").press("Enter");
  await sees(page, "#feedback", "Not “Timisoara”");
  assert.equal(await page.$eval("#answers :focus", (one) => getComputedStyle(one).outlineColor), "rgb(0, 104, 163)");
});

const FORK = "start: S\ngoal: G\nS -> A\nS -> B\nA -> G\n";

/** @param {import("playwright-core").Page} page */
async function testTheGoalLate(page) {
  for (const name of ["S", "A", "Go on"]) await choice(page, name).click();
  await sees(page, "#feedback", "late-goal-test");
  await choice(page, "Stop").click();
}

test("a late goal test is caught, kept in the record over a reload, and advised", async () => {
  const page = await open({ source: FORK, using: "bfs", tab: "practise" });
  await testTheGoalLate(page);
  await sees(page, "#record", /bfs: 2 right, 1 wrong.*late-goal-test: suspected 1/);
  await page.waitForURL(/answered=3/);
  await page.reload();
  await sees(page, "#advice", /practise bfs.*goes on after a goal is generated/);
  await page.click("#advised");
  await sees(page, "#aim", "late-goal-test");
  await page.evaluate(() => localStorage.clear());
});

test("a browser that refuses storage keeps the record for the visit", async () => {
  const page = await open({ source: FORK, using: "bfs", tab: "practise" });
  await page.evaluate(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await testTheGoalLate(page);
  await sees(page, "#record", "bfs: 2 right, 1 wrong");
});

test("AC-3 asks which arcs go back, and its next exercise is on AC-3", async () => {
  const page = await open({ source: "A, B, C in 1..3\nA < B\nB < C\n", using: "ac3", tab: "practise", answered: "3" });
  await sees(page, "#prompt", "Which arcs go back");
  await choice(page, "none").click();
  await sees(page, "#feedback", "no-requeue");
  await page.click("#next-exercise");
  await sees(page, "#aim", "no-requeue");
  await sees(page, "#open-using", "AC-3");
});

test("on a phone the question is on the first screen, and a tap answers it", async () => {
  const searches = { romania: "astar", "tree:[[3,12,8],[2,4,6]]": "alphabeta", australia: "backtracking+forward" };
  for (const [source, using] of Object.entries(searches)) {
    const page = await open({ source, using, tab: "practise" }, PHONE, !IS_FIREFOX);
    const first = page.locator("#answers button").first();
    assert.ok(await first.evaluate((found) => found.getBoundingClientRect().bottom <= innerHeight), using);
    await (IS_FIREFOX ? first.click() : first.tap());
    await page.locator("#trail li, #feedback p").first().waitFor();
  }
});

test("a double click answers one question", async () => {
  const page = await open({ source: "tree:[[3,12,8],[2,4,6]]", using: "alphabeta", tab: "practise" });
  await choice(page, "Go on").dblclick();
  assert.equal(await page.locator("#trail li").count(), 1);
});

test("a tree prints no f, and the end says that a long search goes on", async () => {
  const page = await open({ source: "puzzle:724/506/831", using: "astar", tab: "practise", answered: "3" });
  assert.match(await text(page, ".picture text"), /\d\+\d/);
  assert.doesNotMatch(await text(page, ".picture text"), /=/);
  await page.evaluate(() => (location.hash = location.hash.replace("answered=3", "answered=999")));
  await sees(page, "#prompt", /The questions stop here.*expands [\d,]+ nodes/);
});

test("each kind of exercise opens with a question", async () => {
  const page = await open({ source: "romania", using: "bfs", tab: "practise" });
  const kinds = { "New map to colour": "Which assignment", "New game tree": "ringed", "New graph": "which state" };
  for (const [kind, words] of Object.entries(kinds)) {
    await page.getByRole("button", { name: kind }).click();
    await sees(page, "#prompt", words);
    await settled(page);
  }
});

test("an example that is chosen here opens on its first question, and boards are offered as boards", async () => {
  const page = await open({ source: "romania", using: "astar", tab: "practise", answered: "3" });
  await chooseExample(page, "8-puzzle");
  await sees(page, "#prompt", "Step 1");
  await choice(page, "142/635/708").locator("svg").waitFor();
  await choice(page, "142/635/708").click();
  await sees(page, "#prompt", "Step 2");
});
