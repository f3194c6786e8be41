// Painting a maze, drawing a graph and setting a tree's leaves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX, PHONE } from "./browser.js";
import { BY_TOUCH, cell, nodeAt, press, sourceOf, stroke, swipe } from "./drawing.js";
import { drag, middleOf, open, sees, settled, typeInto } from "./playground.js";

test("a stroke that starts on a wall paints walls, and is undone as one", async () => {
  const page = await open({ source: "S...G\n.#...\n.....\n", tab: "edit" });
  await stroke(page, [1, 1], [4, 1]);
  assert.equal(await page.inputValue("#source"), "S...G\n.####\n.....\n");
  await page.click("#undo-edit");
  assert.equal(await page.inputValue("#source"), "S...G\n.#...\n.....\n");
});

test("an end on mud stays in the text, and leaves the mud behind, even after a reload", async () => {
  const page = await open({ source: "# my maze\nS.9.G\n#####\n", tab: "edit", using: "ucs" });
  await stroke(page, [0, 0], [2, 0]);
  assert.equal(await sourceOf(page), "# my maze\n..S.G\n#####\n");
  await page.reload();
  await sees(page, "#outcome", "costs 2");
  await stroke(page, [2, 0], [1, 0]);
  assert.equal(await sourceOf(page), "# my maze\n.S9.G\n#####\n");
});

test("mud is brown, in either theme", async () => {
  const page = await open({ source: "S.9.G\n#####\n", tab: "edit" });
  assert.equal(await page.$eval(".mud", (mud) => getComputedStyle(mud).fill), "rgb(194, 163, 131)");
  // Playwright cannot change the theme of Firefox's ESR.
  if (IS_FIREFOX) return;
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await page.$eval(".mud", (mud) => getComputedStyle(mud).fill), "rgb(107, 81, 56)");
});

test("a goal that a released link put on mud keeps its cost", async () => {
  const ends = { "--as": "maze", "--from": "0,0", "--to": "2,0" };
  const page = await open({ source: "..9..\n#####\n", tab: "edit", using: "ucs", ...ends });
  await stroke(page, [4, 0], [4, 1]);
  assert.equal(await sourceOf(page), "S.9.#\n#####\n");
  await sees(page, "#outcome", "costs 10");
});

test("strokes across a large maze are whole", async () => {
  const rows = Array.from({ length: 41 }, () => ".".repeat(61));
  const page = await open({ source: `S${rows.join("\n").slice(1, -1)}G\n`, tab: "edit", using: "ucs" });
  await stroke(page, [0, 10], [59, 10]);
  await stroke(page, [60, 20], [1, 20]);
  const painted = (await page.inputValue("#source")).split("\n");
  assert.deepEqual([painted[10], painted[20]], [`${"#".repeat(60)}.`, `.${"#".repeat(60)}`]);
});

test("a grid of 0 and 1 keeps its diagonals", async () => {
  const page = await open({
    source: "0000\n0000\n0000\n0001\n",
    tab: "edit",
    using: "ucs",
    typed: "--from 0,0 --to 2,2",
  });
  await sees(page, "#outcome", "costs 2.83");
  await stroke(page, [3, 0], [3, 1]);
  assert.match(await page.inputValue("#source"), /^S\.\.#/);
  await sees(page, "#outcome", "costs 2.83");
});

test("on a phone a tap paints, and a scroll or a pinch does not", BY_TOUCH, async () => {
  const source = "S....\n.....\n.....\n....G\n";
  const page = await open({ source, tab: "edit" }, PHONE, true);
  await page.touchscreen.tap(...(await cell(page, 2, 0)));
  await settled(page);
  const tapped = source.replace("S....", "S.#..");
  assert.equal(await page.inputValue("#source"), tapped);
  await swipe(page, [[await cell(page, 1, 3), await cell(page, 1, 1)]]);
  await page.check("#paint-by-finger");
  const left = [await cell(page, 1, 1), await cell(page, 0, 1)];
  await swipe(page, [left, [await cell(page, 3, 1), await cell(page, 4, 1)]]);
  assert.equal(await page.inputValue("#source"), tapped);
});

test("a graph is drawn with the mouse, and its text keeps in step", async () => {
  const page = await open({ source: "# mine\nstart: S\ngoal: G\nS -> G 9\n", tab: "edit", using: "ucs" });
  const [x, y] = await middleOf(page, ".graph");
  await page.getByRole("button", { name: "Add node" }).click();
  await page.mouse.click(x, y + 150);
  await typeInto(page, "#node-name", "Room 4");
  await typeInto(page, "#node-estimate", "2");
  await page.getByRole("button", { name: "Join" }).click();
  await drag(page, await nodeAt(page, "S"), await nodeAt(page, "Room 4"));
  await typeInto(page, "#edge-cost", "3");
  await page.keyboard.press("Enter");
  for (const name of ["Room 4", "G"]) await page.mouse.click(...(await nodeAt(page, name)));
  await sees(page, "#outcome", "costs 4");
  const drawn = await page.inputValue("#source");
  assert.match(drawn, /^# mine\nstart: S\ngoal: G\nS -> G 9\nS -> "Room 4" 3\n"Room 4" -> G 1\nh\("Room 4"\) = 2\n/);

  await page.getByRole("button", { name: "Move" }).click();
  await drag(page, await nodeAt(page, "S"), [x, y - 200]);
  assert.notEqual((await page.inputValue("#source")).match(/place\(S\).*/)?.[0], drawn.match(/place\(S\).*/)?.[0]);
  await page.mouse.click(...(await nodeAt(page, "Room 4")));
  await page.click("#delete");
  await sees(page, "#outcome", "costs 9");
});

test("a finger drags a node", BY_TOUCH, async () => {
  const source = "start: S\ngoal: G\nS -> G 9\nplace(S) = 0, 0\nplace(G) = 200, 0\n";
  const page = await open({ source, tab: "edit" }, PHONE, true);
  const [x, y] = await middleOf(page, '[aria-label^="Node G"] rect');
  await swipe(page, [
    [
      [x, y],
      [x, y - 90],
    ],
  ]);
  assert.match(await page.inputValue("#source"), /place\(G\) = 200, [1-9]/);
});

test("a typed leaf replaces the whole of the old one", async () => {
  const page = await open({ source: "[[.5,12], # left\n [-1/3,1e1]]", using: "alphabeta", tab: "edit" });
  await typeInto(page, "#leaf-1", "4");
  await typeInto(page, "#leaf-4", "-2");
  assert.equal(await sourceOf(page), "[[4,12], # left\n [-1/3,-2]]");
  await sees(page, "#outcome", /value is 4\b/);
});

const ANNOTATED = `# homework
start: S
goal: G  # the "far" one

# roads
S → A: 2 # toll
G <- A (3)
h(S) = 4  # a guess
h(A) = 3
place(S) = 0, 0
place(A) = 140, 0 # middle
place(G) = 280, 0
`;

test("a drawing changes only its own line, and a typed goal wins over the option", async () => {
  const page = await open({ source: ANNOTATED, tab: "edit", using: "ucs", "--to": "A" });
  const [x, y] = await nodeAt(page, "A");
  await drag(page, [x, y], [x, y - 100]);
  assert.match(await sourceOf(page), /place\(A\) = 140, [1-9]\d+ # middle/);
  assert.equal((await sourceOf(page)).replace(/140, \d+/, "140, 0"), ANNOTATED);
  await sees(page, "#outcome", "costs 2");
  await page.focus("#source");
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("G -> H 1\ngoal: H\n");
  await sees(page, "#outcome", "costs 5");
  await page.mouse.click(...(await nodeAt(page, "A")));
  await page.keyboard.press("Delete");
  assert.match(await sourceOf(page), /one\n\n# roads\n# toll\nh\(S\) = 4 {2}# a guess\n.*\n# middle\n/);
});

test("a drawing keeps the comments of another format, and the file as a draft", async () => {
  const source = "// roads\ndigraph {\n  S -> A [label=2] // toll\n  A -> G [label=3]\n}\n";
  const page = await open({ source, tab: "edit", using: "ucs", "--from": "S", "--to": "G" });
  const [x, y] = await nodeAt(page, "A");
  await drag(page, [x, y], [x, y - 100]);
  assert.match(await sourceOf(page), /^# roads\nstart: S\ngoal: G\nS -> A 2 # toll\nA -> G 3\n/);
  await sees(page, "#outcome", "costs 5");
  await page.click("#open-examples");
  await sees(page, "#drafts", "digraph");
});

test("a finger joins two nodes straight after a cost is typed", BY_TOUCH, async () => {
  const source = "start: S\ngoal: G\nnode: A, G, S\nplace(S) = 0, 0\nplace(A) = 100, 120\nplace(G) = 200, 0\n";
  const page = await open({ source, tab: "edit", using: "ucs" }, PHONE, true);
  await press(page, "Join");
  await swipe(page, [[await nodeAt(page, "S"), await nodeAt(page, "A")]]);
  await typeInto(page, "#edge-cost", "7");
  await swipe(page, [[await nodeAt(page, "A"), await nodeAt(page, "G")]]);
  await sees(page, "#outcome", "costs 8");
});
