// The views, each with its pickers and the options that it obeys.

import { comparedOf, searcherOf, steppedOf } from "arad-web/chosen.js";
import { besidePicker, comparedPicker, playersPicker, searcherPicker, viewPicker } from "arad-web/pickers.js";
import { checkView } from "arad-web/view-check.js";
import { compareView } from "arad-web/view-compare.js";
import { editView } from "arad-web/view-edit.js";
import { overheadView } from "arad-web/view-overhead.js";
import { playView } from "arad-web/view-play.js";
import { practiceView } from "arad-web/view-practice.js";
import { stepsView } from "arad-web/view-steps.js";

/** @typedef {import("arad-web/fields.js").Desk} Desk */
/** @typedef {import("arad-web/options.js").Scope} Scope */

/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {import("arad-web/pickers.js").Picker[]} pickers
 * @property {import("arad-web/pickers.js").Picker} [list] a picker that needs a row of its own
 * @property {(desk: Desk) => Scope} scope
 * @property {(desk: Desk) => Promise<import("arad-web/fields.js").View>} make
 */

/** @type {Scope["groups"]} */
const OF_A_SEARCH = ["searcher", "problem", "rules", "budget"];
/** @type {Scope["groups"]} */
const OF_A_PICTURE = ["searcher", "problem", "rules", "picture", "budget"];

/** @type {(groups: Scope["groups"]) => Scope} */
export const withoutSearchers = (groups) => ({ searchers: [], keys: [], groups });

/** @type {(desk: Desk) => Scope} */
const ofOneSearcher = (desk) => ({ searchers: [searcherOf(desk)], keys: ["using"], groups: OF_A_PICTURE });

/** @type {Record<string, Tab>} */
export const TABS = {
  steps: {
    label: "Steps",
    pickers: [searcherPicker, besidePicker, viewPicker],
    scope: (desk) => ({ searchers: steppedOf(desk), keys: ["using", "beside"], groups: OF_A_PICTURE }),
    make: stepsView,
  },
  edit: { label: "Edit", pickers: [searcherPicker], scope: ofOneSearcher, make: editView },
  check: { label: "Check", pickers: [searcherPicker, viewPicker], scope: ofOneSearcher, make: checkView },
  practise: { label: "Practise", pickers: [searcherPicker, viewPicker], scope: ofOneSearcher, make: practiceView },
  compare: {
    label: "Compare",
    pickers: [],
    list: comparedPicker,
    scope: (desk) => ({ searchers: comparedOf(desk), keys: [], groups: OF_A_SEARCH }),
    make: compareView,
  },
  play: {
    label: "Play",
    pickers: [playersPicker],
    scope: () => withoutSearchers(["problem", "budget"]),
    make: playView,
  },
  overhead: { label: "Overhead", pickers: [], scope: () => withoutSearchers(["budget"]), make: overheadView },
};
