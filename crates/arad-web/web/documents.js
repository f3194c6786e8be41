// The latest state of each problem that this tab has had open. An entry in the browser's history only
// names one of them, so neither Back nor a reload can bring back an older text.

import { fromAddress, toAddress, workOf } from "arad-web/state.js";

/** @typedef {import("arad-web/state.js").State} State */

const PREFIX = "arad-document-";

/** Their addresses. These serve alone where storage is full or forbidden. @type {Map<string, string>} */
const latest = new Map(stored());

/** @type {() => [string, string][]} */
function stored() {
  try {
    return Object.entries(sessionStorage).filter(([id]) => id.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export const newId = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(id: string) => State | undefined} */
export function documentWith(id) {
  const address = latest.get(id);
  return address === undefined ? undefined : fromAddress(address);
}

/** The document that holds the same work as `state`, if one does. @type {(state: State) => string | undefined} */
export function idOf(state) {
  const work = workOf(state);
  return [...latest].findLast(([, address]) => workOf(fromAddress(address)) === work)?.[0];
}

/** @type {(id: string, state: State) => void} */
export function keepDocument(id, state) {
  const address = toAddress(state);
  latest.set(id, address);
  try {
    // If there is no room for the new state, the old one must not pass for it.
    sessionStorage.removeItem(id);
    sessionStorage.setItem(id, address);
  } catch {
    // After a reload, the address has to serve.
  }
}
