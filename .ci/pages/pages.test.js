// Opens the generated pages in headless Chromium. ARAD names the binary, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "arad-pages-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
/** @type {Error[]} */
const errors = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(errors, []);
});

/** Opens the page that a command makes, on a phone's screen. @type {(line: string, input?: string) => Promise<Page>} */
async function open(line, input = "") {
  const path = join(folder, "page.html");
  execFileSync(process.env.ARAD ?? "arad", [...line.split(" "), "-o", path], { input });
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(pathToFileURL(path).href);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "fits the screen");
  return page;
}

/** @type {(page: Page, selector: string) => Promise<string>} */
const text = async (page, selector) => (await page.locator(selector).allTextContents()).join("|");

test("two searches step to their ends by keyboard", async () => {
  const page = await open("draw romania --using astar,bfs");
  const shown = () => page.locator("svg text:visible", { hasText: "Bucharest" }).count();
  assert.equal(await shown(), 0);
  await page.keyboard.press("ArrowRight");
  assert.match(await text(page, ".frontier"), /^Frontier: Sibiu \(140\+253=393\)/);
  while ((await page.getAttribute("#forward", "aria-disabled")) === "false") await page.keyboard.press("ArrowRight");
  assert.equal(await shown(), 3);
  assert.match(await text(page, ".verdict"), /costs 418.*\|.*costs 450/);
  assert.match(await text(page, ".counters"), /Generated 16 · expanded 5.*\|Generated 13/);
  await page.click("#back");
  assert.equal(await text(page, "#position"), "6 of 7");
  await page.locator("#slider").fill("0");
  await page.click("#play");
  await page.locator("#position", { hasText: "2 of 7" }).waitFor();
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
  assert.match(await text(page, "#message"), /do not allow/);
  await page.press("#Heap-1-stone-2", "Space");
  await page.click("#end");
  assert.equal(await text(page, "#message"), "Computer: take 1 from heap 2. You win!");
  await page.click("#undo");
  assert.equal(await page.locator(".stone").count(), 5);
  await page.click("#restart");
  assert.equal(await text(page, "#message"), "Your turn.");
});

for (const [game, ending] of [["heaps:7,5,3", /You win/], ["poker:3,4,5 --reserve 2", /You win/], ["imitation:5,3", /computer wins/]]) {
  test(`following the hints plays ${game} to its end`, async () => {
    const page = await open(`play ${game}`);
    for (let turn = 0; turn < 20 && (await page.getAttribute("#end", "aria-disabled")) === "false"; turn += 1) {
      await page.click("#hint");
      await page.click("#end");
    }
    assert.match(await text(page, "#message"), new RegExp(ending));
  });
}
