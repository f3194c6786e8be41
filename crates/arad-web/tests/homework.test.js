// A class's week: from the page that is posted, to the gradebooks of Canvas and Moodle.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, arad, assertFitsAcross, folder, text, visit } from "./browser.js";
import { sees, typeInto } from "./playground.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(name: string, content: string) => string} */
function file(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

file("g.txt", "start: S\ngoal: G\nS -> A 1\nS -> B 4\nA -> G 9\nB -> G 1\n");
const WEEK = `title = "Week 3"
[[question]]
problem = "g.txt"
using = "ucs"
ask = ["working", "cost"]
[[question]]
problem = "tree:[[3,12],[2,4]]"
using = "alphabeta"
ask = ["working"]
`;
const CLASS = "Name,Student ID,Email\nStudent One,0471001,one@example.edu\nStudent Two,0471002,two@example.edu\n";
const homework = join(folder, "hw");
arad(["assign", file("week.toml", WEEK), "--students", file("class.csv", CLASS), "-o", homework]);
const posted = join(homework, "class.html");

/** @type {(page: Page, id: string) => Promise<void>} */
async function signIn(page, id) {
  await typeInto(page, "#id", id);
  await page.keyboard.press("Enter");
}

/** The file that a student saves, who is right in all but perhaps the `cost`.
 * @type {(id: string, cost: string) => Promise<string>} */
async function answer(id, cost) {
  const page = await visit(pathToFileURL(posted).href, PHONE);
  await signIn(page, id);
  const frontiers = { S: "A(1), B(4)", A: "B(4), G(10)", B: "G(5)", G: "" };
  for (const [place, [node, frontier]] of Object.entries(frontiers).entries()) {
    await typeInto(page, `[aria-label="Node taken, row ${place + 1}"]`, node);
    await typeInto(page, `[aria-label="Frontier after it, row ${place + 1}"]`, frontier);
  }
  await typeInto(page, '[name="1b"]', cost);
  for (const [node, value] of Object.entries({ 1: "3", 2: "2", root: "3" }))
    await typeInto(page, `[aria-label="value at ${node}"]`, value);
  await page.click('[aria-label="Prune 2.2"]');
  await assertFitsAcross(page);

  await page.reload();
  await signIn(page, id);
  const saved = await page.evaluateHandle(() => ({
    text: new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        resolve(/** @type {Blob} */ (blob).text());
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};
    }),
  }));
  await page.click("#save");
  return saved.evaluate(({ text }) => text);
}

test("the page has no name or ID, and says at once what it doubts", async () => {
  assert.doesNotMatch(readFileSync(posted, "utf8"), /47100\d|Student One|example\.edu/);
  const page = await visit(pathToFileURL(posted).href, PHONE);
  await signIn(page, "471003");
  await sees(page, "#notice", "no questions");
  await signIn(page, "471001");
  await typeInto(page, '[aria-label="Node taken, row 1"]', "Start");
  await typeInto(page, '[name="1b"]', "about five");
  assert.match(await text(page, ".part .unreadable"), /start.*Use A, B, G, S.*about five/);
});

test("what two students save, after a reload, reaches both gradebooks", async () => {
  const [one, two] = [await answer("0471001", "5"), await answer("471002", "10")];
  file("canvas/onestudent_11_501_answers.txt", one);
  file("canvas/twostudent_LATE_12_502_answers.txt", two);
  file("moodle/Student One_21_assignsubmission_file/answers.txt", one);
  file("moodle/Student Two_22_assignsubmission_file/answers.txt", two);
  const books = {
    canvas: `Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"One, Student",11,0471001,one@example.edu,A
"Two, Student",12,0471002,two@example.edu,A
`,
    moodle: `Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 21,Student One,one@example.edu,Submitted for grading,,9.00,Yes,
Participant 22,Student Two,two@example.edu,Submitted for grading,,9.00,Yes,
`,
  };
  for (const [site, book] of Object.entries(books)) {
    arad(["mark", homework, join(folder, site), "--gradebook", file(`${site}.csv`, book), "--afresh"]);
    const filled = readFileSync(join(homework, "marks", "gradebook.csv"), "utf8");
    assert.match(filled, /one@example\.edu,[\w ]+,9\b[^]*two@example\.edu,[\w ]+,8\b/, site);
    assert.ok(readdirSync(join(homework, "marks")).includes(`feedback-${site}.zip`));
  }
});
