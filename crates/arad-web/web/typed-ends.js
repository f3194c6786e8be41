// An option overrules the text's start or goal only until another is typed.

import { linesOf } from "arad-web/graph-lines.js";
import { isWords } from "arad-web/maze.js";

/** What a graph's text or a maze's gives as one end. @type {(source: string, kind: string, letter: string) => string} */
function endIn(source, kind, letter) {
  const lines = linesOf(source).filter((line) => line.kind);
  if (lines.length > 0) return lines.flatMap((line) => (line.kind === kind ? line.names : [])).join();
  const rows = source.split("\n").filter((line) => !isWords(line));
  return rows
    .flatMap((row, y) => (/^[#%@.\d\sSG]+$/.test(row) && row.includes(letter) ? [row.indexOf(letter), y] : []))
    .join();
}

/** The changes that typing makes. @type {(state: import("arad-web/state.js").State, source: string) => Partial<typeof state>} */
export function typing(state, source) {
  /** @type {(kind: string, letter: string) => boolean} */
  const isRetyped = (kind, letter) => !["", endIn(state.source, kind, letter)].includes(endIn(source, kind, letter));
  return {
    source,
    ...(state["--from"] && isRetyped("start", "S") && { "--from": "" }),
    ...(state["--to"] && isRetyped("goal", "G") && { "--to": "" }),
  };
}
