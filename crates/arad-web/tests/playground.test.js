// The playground, opened from disk: its examples, links, controls and saved files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, arad, assertFitsAcross, assertReadable, text } from "./browser.js";
import { PLAYGROUND, chooseExample, examples, open, pick, saved, sees, settled, typeInto } from "./playground.js";

for (const viewport of [PROJECTOR, PHONE]) {
  test(`every example says what it is, and opens at its start, at ${viewport.width} px`, async () => {
    const page = await open({}, viewport);
    for (const name of await examples(page)) {
      await chooseExample(page, name);
      await page.locator("#stage :is(svg, .stone)").first().waitFor();
      assert.equal(await text(page, "#error, #notice"), "|");
      assert.equal(await text(page, "#problem-title"), name);
      assert.match(await text(page, "#about"), /^[A-Z].{30,}[.?]$/);
      assert.ok(await page.evaluate(() => document.querySelector("#back")?.ariaDisabled !== "false"), name);
      await assertFitsAcross(page);
      if (viewport === PROJECTOR) await assertReadable(page);
    }
  });
}

test("the view has the whole width, and five sixths of the height", async () => {
  const stage = await (await open({})).locator("#stage").boundingBox();
  assert.ok(stage && stage.width > 0.97 * PROJECTOR.width && stage.height > (5 / 6) * PROJECTOR.height);
});

for (const [source, using, convention] of [
  ["romania", "ucs", "aima3"],
  ["heaps:3,2,1", "alphabeta", "standard"],
  ["puzzle:724/506/831", "astar", "cs188"],
  ["queens:6", "backtracking+forward", "standard"],
]) {
  test(`${using} on ${source} has the command's counts`, async () => {
    const { generated, expanded } = JSON.parse(
      arad(["search", source, "--using", using, "--convention", convention, "--json"]),
    );
    const page = await open({ source, using, convention });
    assert.deepEqual((await text(page, ".pane .counters")).replaceAll(",", "").match(/\d+/g)?.slice(0, 2).map(Number), [
      generated,
      expanded,
    ]);
  });
}

test("a released link keeps its problem, and its typed options move into the controls", async () => {
  const page = await open({ source: "romania", using: "bfs", typed: "--using ucs --to 'Rimnicu Vilcea' --ties=lifo" });
  await sees(page, ".verdict", "220");
  await sees(page, "#open-using", "Uniform-cost search");
  assert.equal(await page.inputValue("#option-to"), "Rimnicu Vilcea");
  assert.equal(await page.inputValue("#option-ties"), "lifo");
  assert.match(await saved(page, "Save trace"), /^ucs.*lifo/);
});

test("a searcher is chosen by its name, and has controls for what it takes", async () => {
  const page = await open({ source: "queens:6", using: "bfs" });
  await pick(page, "using", /^Backtracking.*one variable at a time/);
  await page.click("#toggle-options");
  await page.check("#using-forward");
  await page.waitForURL(/using=backtracking%2Bforward/);
  assert.equal(await page.locator("#option-ties, #using-limit").count(), 0);
});

test("an option that the next searcher would refuse is left behind", async () => {
  const page = await open({ source: "romania", using: "wastar", "--weight": "3" });
  await pick(page, "using", /^Uniform-cost/);
  await sees(page, ".verdict, #position", /418|Step 0/);
  assert.equal(await text(page, "#notice"), "");
});

test("Compare runs the searchers that are ticked", async () => {
  const page = await open({ source: "romania", tab: "compare", compared: "bfs,ucs" });
  await page.uncheck("#tick-bfs");
  await page.check("#tick-wastar");
  await sees(page, "td", "wastar");
  assert.equal(await text(page, "table:first-of-type td:first-child"), "ucs|wastar");
  assert.doesNotMatch(await text(page, "#options"), /--[a-z]/);
});

test("an error names the page's own control, and leads to it", async () => {
  const page = await open({ source: "from,to,cost\nA,B,2\n", name: "roads.csv", "--to": "B" });
  assert.match(await text(page, "#error span"), /^The text names no start; give one with “Start”\.$/);
  await page.click("#error button");
  await page.keyboard.type("A\n");
  await sees(page, "#position", "Step");
});

test("an error's line is brought into view, and a name stays text", async () => {
  const graph = 'start: "<img>"\ngoal: G\n"<img>" -> G 2\n';
  const page = await open({ source: graph, using: "ucs" });
  assert.match(await text(page, ".verdict"), /<img> → G/);
  await page.click("#tab-edit");
  await sees(page, ".node", "<img>");
  await page.fill("#source", `${graph}${"# a comment\n".repeat(80)}S -> G 4 <img>\n${"# more\n".repeat(80)}`);
  await sees(page, "#gutter mark", "84");
  const [mark, box] = [await page.locator("#gutter mark").boundingBox(), await page.locator("#source").boundingBox()];
  assert.ok(mark && box && mark.y > box.y && mark.y < box.y + box.height);
  assert.equal(await page.locator("img").count(), 0);
});

test("what is saved is the step that is shown, for both searchers", async () => {
  const page = await open({ source: "romania", using: "ucs", beside: "astar", step: "2" });
  const picture = await saved(page, "Save picture");
  assert.equal(picture.match(/, step 2</g)?.length, 2);
  const shown = await page.locator(".picture svg text").filter({ visible: true }).count();
  assert.equal(picture.match(/<text/g)?.length, shown + 2);
  assert.match(await saved(page, "Save trace"), /^ucs.*^astar/ms);
  assert.match(await saved(page, "Save page"), /^<!doctype html>/);
});

test("the saved trace ends as the search that is shown did, and has only its steps", async () => {
  const page = await open({ source: "uniform:10,14", using: "ids", "--max-seconds": "0.3" });
  const trace = await saved(page, "Save trace");
  const [, generated] = /([\d,]+) nodes generated/.exec(trace) ?? [];
  assert.ok((await text(page, ".pane")).includes(generated), generated);
  assert.match(trace, /out of time.*The table stops after/s);
  assert.ok(trace.length < 100_000);
});

test("the keys step after a dropdown is used, and ↑ and ↓ still choose in it", async () => {
  const page = await open({ source: "romania", using: "astar", view: "tree", step: "0" });
  const views = await page.locator("#view option").allTextContents();
  await page.focus("#view");
  await page.keyboard.press(views[0] === "tree" ? "ArrowDown" : "ArrowUp");
  await page.waitForURL(/view=map/);
  await settled(page);
  for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await text(page, "#position"), "Step 2");
  assert.equal(await page.inputValue("#view:focus"), "map");
  await page.keyboard.press(views[0] === "tree" ? "ArrowUp" : "ArrowDown");
  await page.waitForURL(/view=tree/);
});

test("Overhead shows the textbook's 11%, and obeys the time limit", async () => {
  const page = await open({ source: "romania", tab: "overhead", b: "2" });
  await page.locator("#b").fill("10");
  await sees(page, "tr", /111,111.*123,456/s);
  const [once, again] = await page
    .locator(".tally-bar:last-child span")
    .evaluateAll((all) => all.slice(1).map((one) => one.getBoundingClientRect().width));
  assert.equal((again / once).toFixed(2), "0.11");
  await page.click("#toggle-options");
  await typeInto(page, "#option-max-seconds", "0");
  await page.keyboard.press("Enter");
  await sees(page, "#stage", "out of time");
});

test("an embedded view has nothing round it", async () => {
  const page = await open({ source: "romania", using: "astar", step: "0", embed: "1" });
  assert.equal(await page.locator("button:not(#stage *), select, textarea").filter({ visible: true }).count(), 0);
  await page.click("#forward");
  await sees(page, "#position", "Step 1");
});

test("a hopeless search is stopped, a very deep one ends in a message, and the page lives on", async () => {
  const page = await open({ source: "romania", using: "ids" });
  await page.evaluate(() => (location.hash = "source=uniform:10,14&using=ids&--max-seconds=600"));
  await sees(page, "#progress", "nodes");
  await page.click("#stop");
  await sees(page, "#notice", "Stopped");
  await settled(page);
  await page.goto(`${PLAYGROUND.href}#source=uniform:1,1000000&using=dls:1000000`);
  await sees(page, "#notice", /too deep|budget/);
  await chooseExample(page, "Romania");
  await page.keyboard.press("End");
  await sees(page, ".verdict", "418");
});
