// A maze that is being edited, and the text and options that pose it.

import { BLANK, ON, optionsOf } from "arad-web/state.js";

/** @typedef {import("arad-web/state.js").State} State */
/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {Cell & { letter: string }} End */
/** The ground is kept apart from the start and the goals, so they never destroy what they stand on.
 * @typedef {{ rows: string[], ends: End[], hasDiagonals: boolean }} Maze */

export const WALL = "#";
export const MUD = "9";
export const OPEN = ".";

/** @type {(maze: Maze, cell: Cell) => End | undefined} */
export const endAt = (maze, { x, y }) => maze.ends.find((end) => end.x === x && end.y === y);

/** Moves `end` to `cell`, if it can stand there. @type {(maze: Maze, end: End, cell: Cell) => void} */
export function moveEnd(maze, end, cell) {
  if (!endAt(maze, cell) && maze.rows[cell.y][cell.x] !== WALL) Object.assign(end, cell);
}

/** @type {(maze: Maze, cell: Cell, ground: string) => void} */
function lay({ rows }, { x, y }, ground) {
  rows[y] = rows[y].slice(0, x) + ground + rows[y].slice(x + 1);
}

/** New cells are open. An end that would be cut off moves to the nearest free cell.
 * @type {(maze: Maze, width: number, height: number) => void} */
export function resize(maze, width, height) {
  maze.rows = Array.from({ length: height }, (_, y) => (maze.rows[y] ?? "").slice(0, width).padEnd(width, OPEN));
  const cells = maze.rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  for (const end of maze.ends.filter(({ x, y }) => x >= width || y >= height)) {
    const distance = (/** @type {Cell} */ { x, y }) => Math.hypot(x - end.x, y - end.y);
    const free = cells.filter((cell) => !endAt(maze, cell));
    Object.assign(
      end,
      free.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best)),
    );
    lay(maze, end, OPEN);
  }
}

/** Lays `ground` on a line of cells, so that a quick stroke leaves no gaps.
 * @type {(maze: Maze, from: Cell, to: Cell, ground: string) => void} */
export function paint(maze, from, to, ground) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let along = 0; along <= length; along += 1) {
    const x = Math.round(from.x + ((to.x - from.x) * along) / length);
    const y = Math.round(from.y + ((to.y - from.y) * along) / length);
    if (ground === OPEN || !endAt(maze, { x, y })) lay(maze, { x, y }, ground);
  }
}

/** Whether a line is a title or a comment: it has a letter that marks no cell. @type {(line: string) => boolean} */
export const isWords = (line) => /[^\P{L}SGABPEFOTWsgabpefo]/u.test(line);

/** The titles and comments above a maze's rows, and those from there on. @type {(source: string) => string[][]} */
function wordsRound(source) {
  const lines = source.trimEnd().split(/\r?\n/);
  const first = lines.findIndex((line) => line.trim() && !isWords(line));
  // The heading of a Moving AI map, and the code round a list of rows, are not true of a drawn maze.
  /** @type {(line: string) => string[]} */
  const wordsIn = (line) => (/[[\]]|^(type|height|width|map)\b/.test(line) ? (line.match(/# .*/) ?? []) : [line]);
  if (first < 0) return [lines.flatMap((line) => line.match(/# .*/) ?? []).filter(isWords), []];
  return [lines.slice(0, first), lines.slice(first)].map((part) => part.flatMap(wordsIn).filter(isWords));
}

/** Puts back the mud that the text's letters hide. @type {(maze: Maze, state: State) => Maze} */
export function uncovered(maze, state) {
  for (const [, x, y, ground] of state.under.matchAll(/(\d+),(\d+),([2-9])/g)) {
    const end = endAt(maze, { x: Number(x), y: Number(y) });
    if (end) lay(maze, end, ground);
  }
  return maze;
}

/** The changes that make `state`, which poses `before`, pose `maze`.
 * @type {(before: Maze, maze: Maze, state: State) => Partial<State>} */
export function posing(before, maze, state) {
  /** @type {(cell: Cell) => string} */
  const nameOf = ({ x, y }) => `${x},${y}`;
  const muddy = maze.ends.filter(({ x, y }) => maze.rows[y][x] !== OPEN);
  // A letter's cell costs 1. So an end that an option has put on mud is left to that option until it moves.
  const [from, to] = [state["--from"], state["--to"]].map(
    (option) => maze.ends[before.ends.findIndex((end) => nameOf(end) === option?.match(/\d+/g)?.join())],
  );
  const unlettered = muddy.filter((end) => [from, to].includes(end) && endAt(before, end));
  const lettered = { ...maze, rows: [...maze.rows] };
  for (const end of maze.ends) if (!unlettered.includes(end)) lay(lettered, end, end.letter);
  const [above, below] = wordsRound(state.source);
  return {
    source: `${[...above, ...lettered.rows, ...below].join("\n")}\n`,
    under: muddy.map(({ x, y }) => [x, y, maze.rows[y][x]]).join(" "),
    name: BLANK.name,
    "--as": unlettered.length > 0 ? "maze" : "",
    "--from": unlettered.includes(from) ? nameOf(from) : "",
    "--to": to && (unlettered.includes(to) || maze.ends.length > 2) ? nameOf(to) : "",
    // A drawn maze has no diagonal moves unless it is given them, though other grids do.
    "--diagonals": maze.hasDiagonals && !optionsOf(state)["cut-corners"] ? ON : "",
    "--no-diagonals": "",
  };
}
