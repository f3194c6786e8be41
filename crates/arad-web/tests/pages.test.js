// The pages that `draw` and `play` write.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, PROJECTOR, arad, assertFitsAcross, folder, text, visit } from "./browser.js";
import { assertEveryStepIsInView } from "./step-view.js";

/** @type {(line: string, input?: string, viewport?: typeof PHONE) => ReturnType<typeof visit>} */
async function open(line, input = "", viewport = PHONE) {
  const path = join(folder, "page.html");
  arad([...line.split(" "), "-o", path], input);
  const page = await visit(pathToFileURL(path).href, viewport);
  await page.locator(".pane, .stone").first().waitFor();
  await assertFitsAcross(page);
  return page;
}

for (const line of [
  "romania --using astar",
  "romania --using ucs,astar",
  "romania --using ucs --view tree",
  "heaps:3,2,1 --using alphabeta",
  "tree:[[3,12,8],[2,4,6],[14,5,2]] --using alphabeta",
  "uniform:2,2 --using ids",
  "australia --using backtracking+forward",
]) {
  test(`${line} holds still and in view at every step, and in a lecture`, async () => {
    const page = await open(`draw ${line}`, "", PROJECTOR);
    const box = () => page.locator(".picture").first().boundingBox();
    const first = await box();
    assert.doesNotMatch(
      (await page.locator(":is(.picture text, .key li, .note p):visible").allTextContents()).join(),
      /pruned|solution|L = 2|costs 418/,
    );
    await assertEveryStepIsInView(page);
    assert.deepEqual(await box(), first);
    assert.notEqual(await text(page, ".verdict"), "");
    await page.click("#lecture");
    // A name is 15/13 of the small print, and so 20 px alone and 16 px beside another search.
    const isPair = line.endsWith("ucs,astar");
    await assertEveryStepIsInView(page, isPair ? { words: 20, picture: 13.9 } : { words: 24, picture: 17.4 });
  });
}

test("a step lights its line, and a lecture is driven by a clicker", async () => {
  const page = await open("draw romania --using astar", "", PROJECTOR);
  assert.match(await text(page, "h2, .about"), /^A\* search\|Expands/);
  assert.match(await text(page, "[aria-current]"), /^frontier ← a priority queue/);
  await page.keyboard.press("l");
  for (const key of ["PageDown", "ArrowDown", "Space", "PageUp"]) await page.keyboard.press(key);
  assert.equal(await text(page, "#position, [aria-current]"), "Step 2|for each child of node:");
  const score = page.locator(".picture text:visible", { hasText: "140+253=393" });
  const pixels = await score.evaluate((/** @type {SVGTextElement} */ one) => {
    return Number(one.getAttribute("font-size")) * (one.getScreenCTM()?.a ?? 0);
  });
  assert.ok(pixels >= 17.4, `${pixels} px`);
  await page.keyboard.press("Escape");
  await page.locator(".steps:not(.lecture)").waitFor();
});

test("a value is seen to go up, unless less motion is asked for, and the other steps can be skipped", async () => {
  const page = await open("draw tree:[[3,12],[2,4]] --using alphabeta", "", PROJECTOR);
  /** Takes a step, and gives what is rising. */
  const next = () =>
    page.evaluate(() => {
      document.querySelector(".rising")?.remove();
      document.getElementById("forward")?.click();
      return document.querySelector(".rising")?.textContent ?? null;
    });
  assert.deepEqual([await next(), await next(), await next()], [null, null, "3"]);
  await page.evaluate(() => {
    window.matchMedia = () => /** @type {MediaQueryList} */ ({ matches: true });
  });
  assert.deepEqual([await next(), await next()], [null, null]);
  await page.keyboard.press("Home");
  await page.check("#key-steps");
  await page.keyboard.press("ArrowRight");
  assert.match(await text(page, ".sentence"), /no move is left/);
});

test("a search with no answer says why, and not in the colour of success", async () => {
  const page = await open("draw puzzle:021/345/678 --using astar");
  assert.match(await text(page, ".sentence"), /no solution/i);
  assert.equal(await page.locator(".verdict.failure").count(), 1);
});

test("a tree of 2,000 nodes is folded, and its limit is always in view", async () => {
  const page = await open("draw uniform:4,6 --using ids --max-drawn 2000");
  await page.locator("#slider").fill("1000");
  assert.match(await text(page, ".counters"), /^Limit 5 /);
  const texts = await page.locator(".picture text:visible").allTextContents();
  assert.ok(texts.length < 60 && texts.includes("L = 4: 341 nodes") && texts.includes("+340"), `${texts}`);
});

test("a page that is cut short says so, and tells no false step", async () => {
  const page = await open("draw uniform:5,3 --using bfs --max-drawn 8");
  await page.keyboard.press("End");
  assert.match(await text(page, ".sentence"), /stops here/);
});

test("a maze with diagonals is stepped through to its goal", async () => {
  const rows = [`S${".".repeat(99)}`, ...Array(98).fill(".".repeat(100)), `${".".repeat(99)}G`];
  const page = await open("draw - --using ucs --diagonals", rows.join("\n"), PROJECTOR);
  await page.keyboard.press("End");
  assert.match(await text(page, ".verdict"), /99 moves that costs 140.01\b/);
});

test("the page of a maze of 120 a side is under 1.5 MB", async () => {
  const rows = [`S${".".repeat(119)}`, ...Array(118).fill(".".repeat(120)), `${".".repeat(119)}G`];
  const page = await open("draw - --using astar", rows.join("\n"), PROJECTOR);
  assert.ok(statSync(join(folder, "page.html")).size < 1_500_000);
  await page.keyboard.press("End");
  assert.match(await text(page, ".sentence"), /^Take \(119,119\)/);
  assert.match(await text(page, ".verdict"), /238 moves/);
});

test("two searches step to their ends by keyboard", async () => {
  const page = await open("draw romania --using astar,bfs");
  const shown = () => page.locator(".picture text:visible", { hasText: "418+0=418" }).count();
  assert.equal(await shown(), 0);
  await page.keyboard.press("ArrowRight");
  assert.match(await text(page, ".frontier"), /^Sibiu 140\+253=393/);
  while ((await page.getAttribute("#forward", "aria-disabled")) === "false") await page.keyboard.press("ArrowRight");
  assert.equal(await shown(), 1);
  assert.match(await text(page, ".verdict"), /costs 418.*\|.*costs 450/);
  assert.match(await text(page, ".counters"), /Generated 16 · expanded 5.*\|Generated 13/);
  await page.click("#back");
  assert.equal(await text(page, "#position"), "Step 5");
  await page.locator("#slider").fill("0");
  await page.click("#play");
  await page.locator("#position", { hasText: "Step 1" }).waitFor();
});

test("a name stays text", async () => {
  const page = await open("draw - --using bfs", 'start: "</script><img>"\ngoal: G\n"</script><img>" -> G');
  assert.match(await text(page, ".sentence"), /<\/script><img>/);
  assert.equal(await page.locator("img").count(), 0);
});

test("stones are taken from two heaps, refused, undone and restarted", async () => {
  const page = await open("play heaps:2,3");
  for (const stone of ["1-stone-1", "2-stone-1", "2-stone-2"]) await page.click(`#Heap-${stone}`);
  await page.click("#end");
  assert.match(await text(page, "#message"), /not allowed for heaps 1 and 2. You could take 1 from heap 1 and take 1/);
  await page.press("#Heap-1-stone-1", "ArrowRight");
  await page.keyboard.press("Space");
  await page.dblclick("#end");
  assert.equal(await text(page, "#reply, #message"), "Computer: take 1 from heap 2.|You win!");
  assert.equal(await page.locator(".taken").count(), 1);
  await page.click("#undo");
  assert.equal(await page.locator(".stone").count(), 5);
  await page.click("#restart");
  assert.equal(await text(page, "#message"), "Your turn.");
});

for (const [game, ending] of [
  ["heaps:7,5,3", /You win/],
  ["poker:3,4,5 --reserve 2", /You win/],
  ["imitation:5,3", /computer wins/],
]) {
  test(`following the hints plays ${game} to its end`, async () => {
    const page = await open(`play ${game}`);
    for (let turn = 0; turn < 20 && (await page.getAttribute("#end", "aria-disabled")) === "false"; turn += 1) {
      await page.click("#hint");
      await page.click("#end");
    }
    assert.match(await text(page, "#message"), new RegExp(ending));
  });
}
