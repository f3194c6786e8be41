// Each kind of problem is built from nothing, by mouse and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX, PHONE, PROJECTOR, assertFitsAcross, text } from "./browser.js";
import { cell, nodeAt, press, sourceOf } from "./drawing.js";
import { middleOf, open, pick, sees, settled, typeInto } from "./playground.js";

/** @typedef {import("playwright-core").Page} Page */

for (const isTouch of [false, true]) {
  const way = isTouch ? "by touch" : "by mouse";

  /** @type {(kind: string) => Promise<Page>} */
  async function begin(kind) {
    const page = await open({ source: "queens:4" }, isTouch ? PHONE : PROJECTOR, isTouch);
    await pick(page, "examples", "A new problem");
    assert.equal(await text(page, "#error"), "");
    await page.locator("#blanks button", { hasText: `A new ${kind}` }).click();
    await settled(page);
    assert.equal(await text(page, "#error"), "");
    await assertFitsAcross(page);
    return page;
  }

  /** @type {(page: Page, point: [number, number]) => Promise<void>} */
  async function tap(page, point) {
    // Firefox's protocol delivers no tap, so there the mouse works the phone's layout.
    await (isTouch && !IS_FIREFOX ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    await settled(page);
  }

  test(`a graph is built ${way}, and each node lands where it was put`, async () => {
    const page = await begin("graph");
    const [x, y] = await middleOf(page, ".graph");
    const places = Object.entries({ S: [x - 120, y], A: [x, y - 80], B: [x + 120, y + 40] });
    for (const [, [x, y]] of places) await tap(page, [x, y]);
    for (const [name, [x, y]] of places) {
      const [foundX, foundY] = await nodeAt(page, name);
      assert.ok(Math.hypot(foundX - x, foundY - y) < 10, `${name} is at ${foundX}, ${foundY}, and not ${x}, ${y}`);
    }
    await page.reload();
    await sees(page, "#outcome", "tick Goal");
    await press(page, "Join");
    for (const name of ["S", "A", "A", "B"]) await tap(page, await nodeAt(page, name));
    await press(page, "Move");
    await tap(page, await nodeAt(page, "B"));
    await page.check("#node-goal");
    await sees(page, "#outcome", "costs 2");
    await tap(page, await nodeAt(page, "S"));
    await (isTouch ? tap(page, await middleOf(page, "#delete")) : page.keyboard.press("Delete"));
    await sees(page, "#outcome", "tick Start");
    assert.match(await sourceOf(page), /^# My graph\ngoal: B\nA -> B 1\nplace\(A\).*\nplace\(B\).*\n$/);
  });

  test(`a maze is built ${way}`, async () => {
    const page = await begin("maze");
    await tap(page, await cell(page, 2, 1));
    for (const box of ["#maze-width", "#maze-height"]) await typeInto(page, box, "4");
    await page.keyboard.press("Enter");
    await sees(page, "#outcome", "costs 4");
    assert.equal(await sourceOf(page), "....\n.S#.\n....\n...G\n");
  });

  test(`a game tree is built ${way}`, async () => {
    const page = await begin("game tree");
    await press(page, "Add child");
    await tap(page, await middleOf(page, "#leaf-1"));
    for (const name of ["Add child", "Add child"]) await press(page, name);
    for (const [place, value] of ["3", "12", "2"].entries()) await typeInto(page, `#leaf-${place + 1}`, value);
    await tap(page, await middleOf(page, "#leaf-4"));
    await press(page, "Delete");
    assert.equal(await sourceOf(page), "tree:[[3, 12], 2]");
    await sees(page, "#outcome", "value is 3");
  });

  test(`a constraint problem is built ${way}`, async () => {
    const page = await begin("constraint problem");
    for (const name of ["Add variable", "Add variable"]) await press(page, name);
    await page.selectOption("#constraint-relation", ">");
    await press(page, "Add constraint");
    assert.equal(await sourceOf(page), "# My constraints\nA in {1, 2, 3}\nB in {1, 2, 3}\nA > B\n");
    await sees(page, "#outcome", /A ?= ?2.*B ?= ?1/);
    await press(page, "Delete");
    assert.equal(await sourceOf(page), "# My constraints\nB in {1, 2, 3}\n");
  });
}
