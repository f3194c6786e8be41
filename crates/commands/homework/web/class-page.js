// Finds a student's questions, keeps a draft of their answers, and saves those as a file.

import { element } from "arad-draw/dom.js";
import { Blank } from "arad-homework/blanks.js";

/** @typedef {{ html: string, asks: import("arad-homework/blanks.js").Ask[] }} Question */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const idBox = /** @type {HTMLInputElement} */ (byId("id"));

/** The key under which the page holds this student's questions. An ID's leading zeros do not count.
 * @type {(id: string) => Promise<string | undefined>} */
async function keyOf(id) {
  const plain = id.normalize().toLowerCase().trim().split(/\s+/).join(" ");
  for (const spelling of [plain.replace(/^0+(?=.)/, ""), plain]) {
    const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(document.body.dataset.salt + spelling));
    const key = btoa(String.fromCharCode(...new Uint8Array(hash)));
    if (document.getElementById(key)) return key;
  }
  return undefined;
}

/** @type {(key: string) => Promise<Question[]>} */
function questionsAt(key) {
  const packed = Uint8Array.from(atob(byId(key).textContent ?? ""), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @type {(key: string) => Record<string, import("arad-homework/blanks.js").Written>} */
function draftAt(key) {
  try {
    return JSON.parse(localStorage.getItem(`arad-answers-1 ${key}`) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {(key: string, draft: object) => void} */
function keepDraft(key, draft) {
  try {
    localStorage.setItem(`arad-answers-1 ${key}`, JSON.stringify(draft));
  } catch {
    byId("notice").textContent = "This browser keeps no draft, so save your answers before you leave the page.";
  }
}

/** @type {(id: string, blanks: Blank[]) => void} */
function save(id, blanks) {
  // The further lines of an answer are indented, so that none can be taken for another answer.
  const answers = blanks.map((blank) => `${blank.ask.tag}: ${blank.text().replaceAll("\n", "\n  ")}`);
  const file = new Blob([[`id: ${id}`, ...answers, ""].join("\n")], { type: "text/plain;charset=utf-8" });
  element("a", { href: URL.createObjectURL(file), download: "answers.txt" }).click();
  const tags = (/** @type {Blank[]} */ some) => some.map((blank) => blank.ask.tag).join(", ");
  const empty = tags(blanks.filter((blank) => !blank.text()));
  const doubted = tags(blanks.filter((blank) => blank.doubt()));
  const news = [
    "answers.txt is among your downloads. Now hand it in on the course site.",
    empty && `You have not answered ${empty}.`,
    doubted && `Look again at ${doubted}, which may not be understood.`,
  ];
  byId("saved").textContent = news.filter(Boolean).join(" ");
}

/** @param {string} id */
async function show(id) {
  const key = crypto.subtle && (await keyOf(id));
  const fault = crypto.subtle
    ? `There are no questions for “${id}”. Check it, or ask your lecturer.`
    : "Download this page, and open it from there.";
  byId("notice").textContent = key ? "" : fault;
  byId("sheet").hidden = !key;
  if (!key) return;
  const draft = draftAt(key);
  /** @type {Blank[]} */
  const blanks = [];
  const sections = (await questionsAt(key)).map(({ html, asks }) => {
    const own = asks.map(
      (ask) => new Blank(ask, (draft[ask.tag] ??= { typed: "", rows: [], notes: {} }), () => keepDraft(key, draft)),
    );
    blanks.push(...own);
    // arad wrote it, so its names are escaped.
    return element(
      "section",
      {},
      element("div", { className: "statement", innerHTML: html }),
      ...own.map((blank) => blank.root),
    );
  });
  byId("questions").replaceChildren(...sections);
  byId("save").onclick = () => save(id, blanks);
}

byId("who").onsubmit = (event) => {
  event.preventDefault();
  show(idBox.value.trim());
};
