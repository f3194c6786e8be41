// How the tests work the editors.

import { IS_FIREFOX } from "./browser.js";
import { drag, middleOf, settled } from "./playground.js";

/** @typedef {import("playwright-core").Page} Page */

export const BY_TOUCH = { skip: IS_FIREFOX && "only Chromium's protocol can move a finger" };

/** @type {(page: Page, x: number, y: number) => Promise<[number, number]>} */
export const cell = (page, x, y) =>
  page.$eval(
    ".maze",
    (maze, [x, y]) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(
        /** @type {SVGSVGElement} */ (maze).getScreenCTM() ?? {},
      );
      return [point.x, point.y];
    },
    [x, y],
  );

/** @type {(page: Page, from: [number, number], to: [number, number]) => Promise<void>} */
export const stroke = async (page, from, to) => drag(page, await cell(page, ...from), await cell(page, ...to));

/** Each finger goes from its first point to its second. @type {(page: Page, fingers: number[][][]) => Promise<void>} */
export async function swipe(page, fingers) {
  const session = await page.context().newCDPSession(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + (toX - x) * share,
      y: y + (toY - y) * share,
    }));
    await session.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

/** @type {(page: Page, name: string) => Promise<[number, number]>} */
export const nodeAt = (page, name) => middleOf(page, `[aria-label^="Node ${name}"] rect`);

/** @type {(page: Page, name: string) => Promise<void>} */
export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await settled(page);
}

/** @type {(page: Page) => Promise<string>} */
export const sourceOf = (page) => page.inputValue("#source");
