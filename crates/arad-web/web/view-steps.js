// One search or two, to step through and to save.

import { Steps } from "arad-draw/steps.js";
import { steppedOf, viewOf } from "arad-web/chosen.js";
import { pictureCard } from "arad-web/fields.js";
import { download, sideBySide } from "arad-web/saving.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** @typedef {import("arad-web/fields.js").View} View */

const STEPPING_KEYS = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown"];

/** @type {(steps: Steps | null, stills: HTMLElement[]) => void} */
function savePicture(steps, stills) {
  const stepped = (steps?.panes ?? []).map(({ svg, camera, recording }) => {
    const step = Math.min(steps?.step ?? 0, recording.frames.at(-1)?.number ?? 0);
    return { svg, whole: camera.whole, caption: `${recording.name}, step ${step}` };
  });
  const shown = stills.flatMap((card) => (card.matches(".waiting") ? [] : [...card.querySelectorAll("svg")]));
  const still = shown.map((svg) => ({ svg, whole: svg.viewBox.baseVal, caption: "" }));
  download("search.svg", sideBySide([...stepped, ...still]));
}

/** @type {(desk: Desk, searchers: string[], view: string) => Promise<void>} */
async function savePage(desk, searchers, view) {
  // The step view passes over a layout that does not apply, which a command would refuse.
  const isGraph = view === "map" && !desk.offer.maze;
  const layout = { "left-to-right": (isGraph && desk.state["--left-to-right"]) || "" };
  const { written } = await desk.ask("draw", { using: searchers.join(), view, output: "steps.html", ...layout });
  if (written) download("steps.html", written);
}

/** A dropdown or a tick box keeps the focus once it is used. It can spare the keys that step, as ↑ and ↓ choose.
 * @type {(event: KeyboardEvent, steps: Steps) => void} */
function passKey(event, steps) {
  const isOnAChoice = event.target instanceof Element && event.target.matches("select, [type=checkbox]");
  if (!isOnAChoice || !STEPPING_KEYS.includes(event.key)) return steps.hear(event);
  // The copy has no target, so it is not taken for typing.
  const copy = new KeyboardEvent(event.type, event);
  steps.hear(copy);
  if (copy.defaultPrevented) event.preventDefault();
}

/** @type {(desk: Desk, searchers: string[]) => Promise<View>} */
export async function stepsOf(desk, searchers) {
  const { state } = desk;
  const { data } = await desk.ask("steps", { view: viewOf(desk), using: searchers.join() });
  /** @type {HTMLElement[]} */
  const stills = data.stills.map(pictureCard);
  /** @type {(step: number) => void} */
  const onStep = (step) => {
    // A view that has been replaced may still be playing, and its step is no longer the page's.
    if (steps?.root.isConnected) desk.remember({ step: step === steps.last ? "" : `${step}` });
    // They show the answer, so they wait for the last step.
    for (const card of stills) card.classList.toggle("waiting", step !== steps?.last);
  };
  /** @type {Steps | null} */
  const steps = data.panes.length > 0 ? new Steps(data.panes, onStep) : null;
  steps?.panesBox.append(...stills);

  const saves = [{ title: "Save picture", about: "This step, as SVG.", act: () => savePicture(steps, stills) }];
  if (data.traces.length > 0) {
    const act = () => download("trace.txt", data.traces.join("\n"));
    saves.push({ title: "Save trace", about: "These steps, as text.", act });
  }
  if (steps?.panes.length === searchers.length) {
    const act = () => desk.attempt(() => savePage(desk, searchers, data.view));
    saves.push({ title: "Save page", about: "A small page that steps through it.", act });
  }
  return {
    stage: steps ? [steps.root] : stills,
    saves,
    ready: () => steps?.jump(state.step === "" ? steps.last : Number(state.step) || 0),
    hear: (event) => steps && passKey(event, steps),
  };
}

/** @type {(desk: Desk) => Promise<View>} */
export const stepsView = (desk) => stepsOf(desk, steppedOf(desk));
