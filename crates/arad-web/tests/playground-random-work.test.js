// Random edits, working, undos, Backs and reloads, held to a model in which nothing is ever lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nodeAt, sourceOf } from "./drawing.js";
import { drag, open, settled, typeInto } from "./playground.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ source: string, order: string }} Work */
/** @typedef {{ work: Work, tab: string }} Entry */

const ACTIONS = 45;

/** A whole number below `limit`, from Lehmer's generator. @type {(seed: number) => (limit: number) => number} */
const diceFrom = (seed) => (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;

/** @type {(number: number) => string} */
const graph = (number) => `# problem ${number}\nstart: S\ngoal: G\nS -> G 9 # direct\n`;

class Student {
  /** @type {Work[]} */
  works = [];
  /** The browser's history, up to the present. @type {Entry[]} */
  entries = [];
  /** @type {(Entry & { source: string })[]} */
  undos = [];
  count = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  get now() {
    return this.entries[this.entries.length - 1];
  }

  willChange() {
    this.undos.push({ ...this.now, source: this.now.work.source });
  }

  /** @param {string} tab */
  async goTo(tab) {
    if (this.now?.tab !== tab) this.entries.push({ ...this.now, tab });
    await this.page.click(`#tab-${tab}`);
    await settled(this.page);
  }

  async paste() {
    if (this.now) await this.goTo("edit");
    if (this.now) this.willChange();
    const work = { source: graph(this.works.length), order: "" };
    await this.page.focus("#source");
    await this.page.keyboard.press("Control+a");
    // A real paste begins with this event, which Firefox's protocol leaves out.
    await this.page.dispatchEvent("#source", "beforeinput");
    await this.page.keyboard.insertText(work.source);
    this.works.push(work);
    this.entries.push({ work, tab: "edit" });
  }

  /** A drag follows the typing, since typing that follows typing would be undone with it. */
  async edit() {
    await this.goTo("edit");
    this.willChange();
    const line = `S -> N${(this.count += 1)} 1\n`;
    await this.page.focus("#source");
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.insertText(line);
    this.now.work.source += line;
    await settled(this.page);
    await this.assertNothingIsLost();
    this.willChange();
    const [x, y] = await nodeAt(this.page, "G");
    await drag(this.page, [x, y], [x + 30, y - 20]);
    const drawn = await sourceOf(this.page);
    const withoutPlaces = (/** @type {string} */ source) => source.replace(/^place.*\n/gm, "");
    assert.notEqual(drawn, this.now.work.source);
    assert.equal(withoutPlaces(drawn), withoutPlaces(this.now.work.source));
    this.now.work.source = drawn;
  }

  async answer() {
    await this.goTo("check");
    this.now.work.order = `S N${(this.count += 1)}`;
    await typeInto(this.page, "[name=order]", this.now.work.order);
  }

  async undo() {
    await this.page.click("#undo-edit", { force: true });
    const last = this.undos.pop();
    if (!last) return;
    last.work.source = last.source;
    Object.assign(this.now, { work: last.work, tab: last.tab });
  }

  async back() {
    if (this.entries.length === 1) return;
    if (this.entries.at(-2)?.work !== this.now.work) this.willChange();
    this.entries.pop();
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(null), { once: true });
          history.back();
        }),
    );
  }

  async reload() {
    this.undos = [];
    await this.page.reload();
  }

  async assertNothingIsLost() {
    const { page } = this;
    const { work, tab } = this.now;
    assert.equal(await sourceOf(page), work.source);
    assert.equal(await page.getAttribute(`#tab-${tab}`, "aria-pressed"), "true");
    if (tab === "check") assert.equal(await page.inputValue("[name=order]"), work.order);
    await page.waitForFunction(({ source, order }) => {
      const address = new URLSearchParams(location.hash.slice(1));
      return address.get("source") === source && (address.get("answers") ?? "").includes(order);
    }, work);
    const stored = await page.evaluate(() => localStorage.getItem("arad-drafts") ?? "");
    const drafts = stored.split("\n").map((address) => new URLSearchParams(address.slice(1)));
    const kept = drafts.map((draft) => [
      draft.get("source"),
      JSON.parse(draft.get("answers") ?? "{}").boxes?.order ?? "",
    ]);
    assert.deepEqual(kept.sort(), this.works.map(({ source, order }) => [source, order]).sort());
  }
}

for (const seed of [20_011, 70_001]) {
  test(`the screen, the address and the drafts hold all the work, with seed ${seed}`, async () => {
    const roll = diceFrom(seed);
    const student = new Student(await open({ source: "romania", tab: "edit" }));
    // The first reload forgets the undo that would lead back to Romania.
    await student.paste();
    await student.reload();
    await settled(student.page);
    const actions = /** @type {const} */ ([
      "paste",
      "edit",
      "edit",
      "answer",
      "undo",
      "undo",
      "back",
      "back",
      "reload",
    ]);
    for (let done = 0; done < ACTIONS; done += 1) {
      await student[actions[roll(actions.length)]]();
      await settled(student.page);
      await student.assertNothingIsLost();
    }
  });
}
