// The playground in a frame of a course's page.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PROJECTOR, folder, visit } from "./browser.js";
import { PLAYGROUND } from "./playground.js";

copyFileSync(PLAYGROUND, join(folder, "playground.html"));

for (const isOpen of [false, true]) {
  test(`an embed has its picture after being hidden ${isOpen ? "for a while" : "from the start"}`, async () => {
    const source = "playground.html#source=romania&using=astar&step=1&embed=1";
    const course = join(folder, "course.html");
    // Some browsers still lay out what a closed <details> holds, so the style makes it the same in all.
    writeFileSync(
      course,
      `<!doctype html><style>details:not([open]) iframe { display: none }</style>
      <details ${isOpen ? "open" : ""}><summary>A*</summary><iframe src="${source}" width="100%" height="600"></iframe></details>`,
    );
    const page = await visit(pathToFileURL(course).href, PROJECTOR);
    const frame = page.frameLocator("iframe");
    await frame.locator('body[aria-busy="false"]').waitFor({ state: "attached" });
    if (isOpen) {
      await page.click("summary");
      await frame.locator("#forward").evaluate((next) => /** @type {HTMLElement} */ (next).click());
    }
    await page.click("summary");
    await frame.locator("#forward").click();
    const box = await frame.locator(".picture").boundingBox();
    const label = await frame
      .locator(".picture text", { hasText: "Sibiu" })
      .filter({ visible: true })
      .first()
      .boundingBox();
    assert.doesNotMatch(`${await frame.locator(".picture > svg").getAttribute("viewBox")}`, /NaN/);
    assert.ok(box && label && label.height > 10, "a label can be read");
    assert.ok(label.x > box.x && label.x < box.x + box.width && label.y > box.y && label.y < box.y + box.height);
  });
}
