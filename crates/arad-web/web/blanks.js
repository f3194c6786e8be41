// The ways to begin a problem from nothing.

const MAZE_ROWS = ["............", ".S..........", ...Array(4).fill("............"), "..........G.", "............"];

/** @type {{ title: string, about: string, start: Partial<import("arad-web/state.js").State> }[]} */
export const BLANKS = [
  { title: "A new graph", about: "Put down nodes, and join them.", start: { source: "# My graph\n", using: "ucs" } },
  {
    title: "A new maze",
    about: "Paint walls and mud.",
    start: { source: `${MAZE_ROWS.join("\n")}\n`, using: "astar" },
  },
  {
    title: "A new game tree",
    about: "Grow branches, and fill in the leaves.",
    start: { source: "tree:[0, 0]", using: "alphabeta" },
  },
  {
    title: "A new constraint problem",
    about: "Add variables, and constraints between them.",
    start: { source: "# My constraints\n", name: "problem.csp", using: "backtracking" },
  },
];
