// Games against the computer in the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, text } from "./browser.js";
import { open, sees } from "./playground.js";

for (const source of ["tictactoe", "connect4", "kalah", "othello:6"]) {
  test(`the computer answers a move of ${source}`, async () => {
    const page = await open({ source, tab: "play", opponent: "alphabeta:2" });
    await page.locator(".target").first().click();
    await sees(page, "#reply", "Computer: ");
  });
}

test("the heaps game refuses a move with the reason, and is won", async () => {
  const page = await open({ source: "heaps:2,3", tab: "play", opponent: "perfect" });
  for (const stone of ["1-stone-1", "2-stone-1", "2-stone-2"]) await page.click(`#Heap-${stone}`);
  await page.click("#end");
  await sees(page, "#message", /Not allowed: .*same/);
  await page.click("#Heap-1-stone-2");
  await page.click("#end");
  await sees(page, "#message", "You win!");
});

test("Othello says whose side is whose, why a square is barred, and what a move turned over", async () => {
  const page = await open({ source: "othello:8", tab: "play", opponent: "alphabeta:2" });
  assert.match(await text(page, "#sides, #game-rules"), /^You are Black.*traps a line/);
  await page.click('[aria-label="a1"]');
  await sees(page, "#message", "Not allowed: a disc must trap a line");
  await page.focus('[aria-label="d3"]');
  await page.keyboard.press("Enter");
  await sees(page, "#reply", /Computer: \w\d, which turns 1 disc over/);
  assert.equal(await page.locator('.board [stroke="#B01E8E"], .board [fill="#B01E8E"]').count(), 2);
  assert.equal(await page.evaluate(() => document.activeElement?.getAttribute("aria-label")), "d3");
});

test("an extra turn in Kalah is announced", async () => {
  const page = await open({ source: "kalah", tab: "play" });
  await page.click('.target[aria-label="pit 3"]');
  await sees(page, "#own", "earns another turn");
  assert.equal(await text(page, "#message"), "Your turn again.");
});

test("the computer's reply does not get in the way of another view", async () => {
  const page = await open({ source: "connect4", tab: "play", compared: "minimax" });
  await page.locator(".target").first().click();
  await sees(page, "#message", "thinking");
  await page.click("#tab-compare");
  await sees(page, "td", "out of time");
});

test("the usual opponent moves in a game that is too large for minimax", async () => {
  await sees(await open({ source: "heaps:3,5,7", tab: "play", first: "computer" }), "#reply", "Computer: take");
});

test("a slow opponent is stopped from a phone's screen, and a quicker one stands in", async () => {
  const slow = { opponent: "minimax", first: "computer", "--max-seconds": "600" };
  const page = await open({ source: "heaps:7,8,9", tab: "play", ...slow }, PHONE);
  await page.locator("#stop").waitFor();
  const stop = await page.locator("#stop").boundingBox();
  assert.ok(stop && stop.y + stop.height < PHONE.height);
  await page.click("#stop");
  await sees(page, "#message", "it was stopped");
  await page.click("#stand-in");
  await sees(page, "#reply", "Computer: take");
});

const GAMES = ["heaps:2,1", "nim:1,2", "wythoff:1,2", "imitation:1,2", "poker:1,1", "grundy:7"];
for (const source of [...GAMES, "tictactoe", "connect4", "kalah:2,1", "othello:4"]) {
  test(`${source} is played to its end`, async () => {
    const page = await open({ source, tab: "play", opponent: "alphabeta:2" });
    for (;;) {
      await sees(page, "#message", /^Your turn|must pass|wins?[.!]$|a draw/);
      const before = await text(page, "#own, #reply, #message");
      if (/wins?[.!]$|a draw/.test(before)) break;
      const stones = page.locator(".stone");
      // The first that the rules allow: Imitation Nim forbids some.
      for (let place = 0; place < (await stones.count()); place += 1) {
        await stones.nth(place).click();
        await page.click("#end");
        await page.locator("#message", { hasNotText: /^Your turn/ }).waitFor();
        if (!(await text(page, "#message")).startsWith("Not allowed")) break;
        await stones.nth(place).click();
      }
      if ((await page.locator(".heaps").count()) > 0) continue;
      const address = page.url();
      await page.locator(".target, #pass:visible").first().click();
      await page.waitForFunction((old) => location.href !== old, address);
    }
    const hasLine = ["tictactoe", "connect4"].includes(source) && !(await text(page, "#message")).includes("draw");
    assert.equal((await page.locator('.board [stroke-width="7"]').count()) > 0, hasLine);
  });
}

test("the header and the box for misère both say what is in force", async () => {
  const page = await open({ source: "heaps:3,2", tab: "play" });
  await page.click("#toggle-options");
  assert.ok(await page.isChecked("#option-misere"));
  await sees(page, "#about", /last stone loses/);
  await page.click("#option-misere");
  await sees(page, "#about", /last stone wins/);
  await sees(await open({ source: "nim:3,2", tab: "play", "--misere": "on" }), "#about", /last stone loses/);
});

test("three heaps get the rule, and a hint in a lost position says that it is lost", async () => {
  const page = await open({ source: "heaps:2,1,1", tab: "play" });
  await page.click("#hint");
  await sees(page, "#message", "every move loses");
  for (const heap of [1, 2, 3]) await page.click(`#Heap-${heap}-stone-1`);
  await page.click("#end");
  await sees(page, "#message", "one heap or two, never more");
});
