// Every step of every example in the playground, on a projector and on a phone.

import { test } from "node:test";
import { GALLERY } from "../web/gallery.js";
import { PHONE, PROJECTOR, visit } from "./browser.js";
import { assertEveryStepIsInView } from "./step-view.js";

const PLAYGROUND = new URL("../../../target/playground.html", import.meta.url);

for (const [name, example] of Object.entries(GALLERY)) {
  const address = `${PLAYGROUND.href}#${new URLSearchParams({ ...example, tab: "steps" })}`;
  for (const viewport of [PROJECTOR, PHONE]) {
    test(`every step of ${name} is in view at ${viewport.width} px`, async () => {
      await assertEveryStepIsInView(await visit(address, viewport), {
        words: 14,
        picture: viewport === PHONE ? 8.5 : 12,
      });
    });
  }
}
