// The student's problems and working, kept in the browser from one visit to the next.

import { fromAddress, toAddress, workOf } from "arad-web/state.js";

/** @typedef {import("arad-web/state.js").State} State */

const KEY = "arad-drafts";
const MOST_DRAFTS = 30;

/** Two documents may hold the same work for a while, and each has its own copy to replace. @type {() => State[]} */
function copies() {
  try {
    return (localStorage.getItem(KEY) ?? "").split("\n").filter(Boolean).map(fromAddress);
  } catch {
    return [];
  }
}

/** @type {(states: State[]) => State[]} */
function distinct(states) {
  const works = states.map(workOf);
  return states.filter((_, place) => works.indexOf(works[place]) === place);
}

/** The latest first. @type {() => State[]} */
export const drafts = () => distinct(copies());

/** @type {(state: State) => boolean} */
export const hasDraft = (state) => copies().map(workOf).includes(workOf(state));

/** Keeps `state`, in place of the draft of `earlier`. If another tab has changed that one, both are kept.
 * @type {(state: State, earlier?: State) => void} */
export function keepDraft(state, earlier) {
  if (state.embed) return;
  const kept = copies();
  const replaced = earlier ? kept.map(workOf).indexOf(workOf(earlier)) : -1;
  const all = [state, ...kept.filter((_, place) => place !== replaced)].filter(({ source }) => source.trim());
  const wanted = (all.length > MOST_DRAFTS ? distinct(all) : all).slice(0, MOST_DRAFTS).map(toAddress);
  // Storage may be full, and then the oldest drafts make room. If it is forbidden, none is kept.
  do {
    try {
      return localStorage.setItem(KEY, wanted.join("\n"));
    } catch {
      wanted.pop();
    }
  } while (wanted.length > 0);
}

/** Keeps `state` as a draft of its own, which the next change to `present` will not replace.
 * @type {(state: State, present: State) => void} */
export function setAside(state, present) {
  keepDraft(present, present);
  keepDraft(state);
}
