// Goes through every step of the step view on a page, and finds what a reader could not see.

import assert from "node:assert/strict";

/** The least sizes of text in pixels: outside the picture, and in it. @typedef {{ words: number, picture: number }} Sizes */

/** Runs in the page, and so uses nothing outside itself. @param {Sizes} least */
async function faultsOfEveryStep(least) {
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - 1.5 &&
    inner.right <= outer.right + 1.5 &&
    inner.top >= outer.top - 1.5 &&
    inner.bottom <= outer.bottom + 1.5;
  /** @type {(element: Element) => DOMRect} */
  const box = (element) => element.getBoundingClientRect();
  /** @type {(root: Element, selector: string) => Element[]} */
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((one) => one.getClientRects().length);

  /** @param {Element} pane */
  function* faultsOfText(pane) {
    if (pane.scrollHeight > pane.clientHeight + 1 || pane.scrollWidth > pane.clientWidth + 1) yield "the pane scrolls";
    for (const one of shown(pane, "h2, h3, p, li")) {
      const isList = one.matches(".pseudocode li, .frontier li");
      if (one.scrollWidth > one.clientWidth + 1) yield `too wide: ${one.textContent}`;
      if (!isList && !isWithin(box(one), box(pane))) yield `cut off: ${one.textContent}`;
      if (Number.parseFloat(getComputedStyle(one).fontSize) < least.words) yield `small: ${one.textContent}`;
    }
    for (const one of shown(pane, ".pseudocode [aria-current], .frontier li")) {
      if (!isWithin(box(one), box(one.closest(".pseudocode, .room") ?? pane))) yield `hidden: ${one.textContent}`;
    }
  }

  /** @param {SVGTextElement[]} texts */
  function* overlaps(texts) {
    // A text's box has room above and below its letters.
    const letters = texts
      .map(box)
      .map(({ x, y, width, height }) => new DOMRect(x + 1, y + 0.2 * height, width - 2, 0.6 * height));
    for (const [place, one] of letters.entries()) {
      const under = letters.findIndex(
        (other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom,
      );
      if (under >= 0 && under < place) yield `${texts[place].textContent} hides ${texts[under].textContent}`;
    }
  }

  /** Where each pane's picture was at the first step, and at which scale. @type {Map<Element, number[]>} */
  const firstPlaces = new Map();

  /** @param {Element} pane */
  function* faultsOfPicture(pane) {
    const [picture] = shown(pane, ".picture");
    const [sentence] = shown(pane, ".sentence");
    // On a phone a second search is below the first, and the reader scrolls to it.
    const top = scrollY;
    if (innerWidth < 700 && pane.previousElementSibling) sentence.scrollIntoView({ block: "start" });
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    if (![sentence, picture].every((one) => isWithin(box(one), screen))) yield "the picture is off the screen";
    scrollTo(0, top);
    const { a: scale, e, f } = /** @type {SVGSVGElement} */ (picture.firstChild).getScreenCTM() ?? new DOMMatrix();
    const place = [1000 * scale, e - box(pane).x, f - box(pane).y];
    const first = firstPlaces.get(pane) ?? place;
    firstPlaces.set(pane, first);
    const moved = Math.max(...place.map((number, at) => Math.abs(number - first[at])));
    if (moved > 1) yield `the picture has moved by ${moved}`;
    const texts = /** @type {SVGTextElement[]} */ ([...picture.querySelectorAll(':not([style*="none"]) > text')]);
    for (const text of texts) {
      const pixels = scale * Number(text.getAttribute("font-size"));
      if (pixels < least.picture) yield `${text.textContent} is ${pixels} px`;
    }
    if (
      ![...texts, ...shown(picture, ".ring")].every((one) => box(one).width === 0 || isWithin(box(one), box(picture)))
    )
      yield "it is cropped";
    yield* overlaps(texts);
  }

  const faults = [];
  const forward = /** @type {HTMLElement} */ (document.getElementById("forward"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (;;) {
    for (const pane of document.querySelectorAll(".pane")) {
      const found = [...faultsOfText(pane), ...faultsOfPicture(pane)];
      faults.push(...found.map((fault) => `${document.getElementById("position")?.textContent}: ${fault}`));
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    if (forward.ariaDisabled === "true" || faults.length > 0) return faults;
    forward.click();
    document.getAnimations().forEach((animation) => animation.cancel());
    document.querySelectorAll(".rising").forEach((token) => token.remove());
  }
}

/** From the first step to the last, the picture is whole and keeps still, and all text can be read.
 * @param {import("playwright-core").Page} page @param {Sizes} least */
export async function assertEveryStepIsInView(page, least = { words: 14, picture: 12 }) {
  await page.locator(".pane").first().waitFor();
  await page.keyboard.press("Home");
  assert.equal(await page.getAttribute("#back", "aria-disabled"), "true");
  assert.deepEqual((await page.evaluate(faultsOfEveryStep, least)).slice(0, 5), []);
}
