// Compare's chart and tables, and what is left after Stop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, arad, assertFitsAcross, text } from "./browser.js";
import { open, saved, sees, settled } from "./playground.js";

/** @type {(page: import("playwright-core").Page, state: string) => Promise<unknown>} */
const goTo = (page, state) => page.evaluate((hash) => (location.hash = hash), state);

for (const viewport of [PROJECTOR, PHONE]) {
  test(`the chart can be read, and the counts need no scrolling across, at ${viewport.width} px`, async () => {
    for (const source of ["romania", "heaps:3,2,1", "queens:6", "puzzle:724/506/831"]) {
      const page = await open({ source, tab: "compare", "--max-nodes": "20000" }, viewport);
      const sizes = await page.$$eval("#chart text", (all) =>
        all.map((one) => {
          const scale = /** @type {SVGTextElement} */ (one).getScreenCTM()?.a ?? 0;
          return scale * Number(one.getAttribute("font-size"));
        }),
      );
      assert.ok(sizes.length > 3 && Math.min(...sizes) >= 14, `${source}: ${Math.min(...sizes)} px`);
      assert.match(await text(page, "th"), /^searcher\|generated\|expanded\|outcome/);
      const count = await page.locator("th").nth(1).boundingBox();
      assert.ok(count && count.x + count.width < viewport.width, source);
      await assertFitsAcross(page);
    }
  });
}

test("the chart and the table are saved, with the command's counts", async () => {
  const page = await open({ source: "romania", tab: "compare", compared: "bfs,ucs" });
  assert.match(await saved(page, "Save chart"), /^<svg.*>bfs<.*>cost 450<.*>ucs<.*>cost 418</s);
  /** @type {(csv: string) => string} */
  const untimed = (csv) => csv.replace(/,[^,\n]*$/gm, "");
  const expected = arad(["compare", "romania", "--using", "bfs,ucs", "--format", "csv"]);
  assert.equal(untimed(await saved(page, "Save table")), untimed(expected));
});

test("Stop leaves the counts so far, and a way to run again", async () => {
  const page = await open({ source: "romania" });
  await goTo(page, "source=uniform:10,14&tab=compare&compared=dls:2,ids&--max-seconds=600");
  for (let run = 0; run < 2; run++) {
    await sees(page, "#busy:not([hidden]) #progress", /,\d+,\d+ nodes/);
    await page.click("#stop");
    await settled(page);
    assert.match(await text(page, "#notice span"), /^Stopped, after at least [\d,]{9,} nodes/);
    assert.match(await text(page, "table:first-of-type td"), /^dls\|111\|11\|cutoff/);
    assert.match(await text(page, "#chart text"), /\|111\|Not finished: ids\.$/);
    if (run === 0) await page.click("#notice button");
  }
});

test("Overhead never shows the counts of other values than the sliders'", async () => {
  const page = await open({ source: "romania", tab: "overhead", b: "10", d: "2", "--max-seconds": "600" });
  const shown = page.locator("#stage .card > *").filter({ visible: true });
  assert.match((await shown.allTextContents()).join(), /generates 111 nodes/);
  await page.locator("#d").fill("8");
  assert.equal(await shown.count(), 0);
  await page.click("#stop");
  await sees(page, "#notice", "Stopped");
  assert.equal(await shown.count(), 0);
  await page.locator("#d").fill("3");
  await sees(page, ".bars > div", "generates 1,111 nodes");
  await goTo(page, "source=romania&tab=overhead&b=20&d=1");
  await sees(page, ".bars > div", "generates 13 nodes");
  assert.equal(await text(page, ".sliders strong"), "12|1");
});
