// Replays recorded steps. Each shape says for which steps it is shown, so there is no search here.

/** @typedef {{ sentence: string, frontier: string, counters: string }} Frame */
/** @typedef {{ frames: Frame[], verdict: string }} Recording */

const MILLISECONDS_PER_STEP = 1100;
/** Below this scale the labels are too small to read, so the picture scrolls instead. */
const SMALLEST_SCALE = 0.6;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {Recording[]} */
const recordings = JSON.parse(find("#data").textContent ?? "[]");
const panes = [...document.querySelectorAll("section")];
const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const last = Math.max(1, ...recordings.map((recording) => recording.frames.length)) - 1;
let timer = 0;

/** @type {(pane: HTMLElement, recording: Recording, wanted: number) => void} */
function showPane(pane, { frames, verdict }, wanted) {
  const step = Math.min(wanted, frames.length - 1);
  const picture = find(".picture", pane);
  for (const shape of /** @type {NodeListOf<SVGElement>} */ (pane.querySelectorAll("[data-from]"))) {
    const [from, to] = [Number(shape.dataset.from), Number(shape.dataset.to)];
    shape.style.display = from <= step && step < to ? "" : "none";
  }
  const ring = pane.querySelector(`[data-from="${step}"][data-to="${step + 1}"][fill="none"]`);
  if (ring) {
    const [inner, outer] = [ring.getBoundingClientRect(), picture.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right) picture.scrollLeft += inner.left - outer.left - outer.width / 2;
    if (inner.top < outer.top || inner.bottom > outer.bottom) picture.scrollTop += inner.top - outer.top - outer.height / 2;
  }
  for (const part of /** @type {const} */ (["sentence", "frontier", "counters"])) {
    find(`.${part}`, pane).textContent = frames[step]?.[part] ?? "";
  }
  find(".verdict", pane).textContent = step === frames.length - 1 ? verdict : "";
}

/** @type {(wanted: number) => void} */
function show(wanted) {
  const step = Math.max(0, Math.min(wanted, last));
  slider.value = String(step);
  find("#position").textContent = `${step + 1} of ${last + 1}`;
  find("#back").setAttribute("aria-disabled", String(step === 0));
  find("#forward").setAttribute("aria-disabled", String(step === last));
  recordings.forEach((recording, place) => showPane(panes[place], recording, step));
  if (step === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  find("#play").textContent = "Play";
}

function play() {
  if (slider.valueAsNumber === last) show(0);
  timer = window.setInterval(() => show(slider.valueAsNumber + 1), MILLISECONDS_PER_STEP);
  find("#play").textContent = "Pause";
}

/** @type {(step: number) => void} */
function jump(step) {
  pause();
  show(step);
}

for (const svg of document.querySelectorAll("svg")) {
  svg.style.minWidth = `${SMALLEST_SCALE * Number(svg.getAttribute("width"))}px`;
}
slider.max = String(last);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
find("#back").addEventListener("click", () => jump(slider.valueAsNumber - 1));
find("#forward").addEventListener("click", () => jump(slider.valueAsNumber + 1));
find("#play").addEventListener("click", () => (timer ? pause() : play()));
document.addEventListener("keydown", (event) => {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: slider.valueAsNumber - 1, ArrowRight: slider.valueAsNumber + 1, Home: 0, End: last };
  if (event.key in steps && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    jump(steps[event.key]);
  }
});
show(0);
