// The box that holds the problem's text, with its line numbers, and the files that are opened into it.

import { element } from "arad-draw/dom.js";
import { byId } from "arad-web/parts.js";

const sourceBox = /** @type {HTMLTextAreaElement} */ (byId("source"));
const fileBox = /** @type {HTMLInputElement} */ (byId("file"));
sourceBox.onscroll = () => (byId("gutter").scrollTop = sourceBox.scrollTop);

/** The text that the page knows of. */
let shown = "";
/** Whether the student is typing in it. To scroll then would take the caret out of sight. */
let isTypedIn = false;
sourceBox.onkeydown = () => (isTypedIn = true);
for (const end of ["paste", "blur"]) sourceBox.addEventListener(end, () => (isTypedIn = false));

/** `onType` is told whether the text is another problem: one that has taken the place of all the last.
 * @type {(onType: (source: string, isAnother: boolean) => void, onFile: (file: File) => void) => void} */
export function watchSource(onType, onFile) {
  let replacesAll = false;
  sourceBox.onbeforeinput = () => {
    const { value, selectionStart, selectionEnd } = sourceBox;
    replacesAll = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === "";
  };
  sourceBox.oninput = () => {
    // A phone's keyboard pastes with an event for each line, and all but the first find nothing new.
    if (sourceBox.value !== shown) onType(sourceBox.value, replacesAll);
    replacesAll = false;
  };
  byId("open").onclick = () => fileBox.click();
  fileBox.onchange = () => {
    for (const file of fileBox.files ?? []) onFile(file);
    // Otherwise the same file could not be opened twice.
    fileBox.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFile(event.dataTransfer.files[0]);
  };
}

/** Shows `source`, and brings the line that `fault` names into view. @type {(source: string, fault?: string) => void} */
export function showSource(source, fault = "") {
  if (sourceBox.value !== source) sourceBox.value = source;
  shown = sourceBox.value;
  const wrong = Number(/\bline ([\d,]*\d)/.exec(fault)?.[1].replaceAll(",", "") ?? 0);
  const numbers = source.split("\n").map((_, place) => `${place + 1}\n`);
  const mark = element("mark", {}, numbers[wrong - 1] ?? "");
  const marked = [numbers.slice(0, wrong - 1).join(""), mark, numbers.slice(wrong).join("")];
  byId("gutter").replaceChildren(...(wrong ? marked : [numbers.join("")]));
  sourceBox.ariaInvalid = `${Boolean(fault)}`;
  if (wrong && !isTypedIn) {
    const lineHeight = Number.parseFloat(getComputedStyle(sourceBox).lineHeight);
    sourceBox.scrollTop = wrong * lineHeight - sourceBox.clientHeight / 2;
  }
  byId("gutter").scrollTop = sourceBox.scrollTop;
}
