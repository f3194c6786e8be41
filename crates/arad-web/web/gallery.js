// The examples. The page opens on the first.

const MAZE = `....................
..........#.........
..........#...999...
..........#...999...
..S.......#...999.G.
..........#...999...
.....######...999...
....................
....................
`;

const GRAPH = `start: S
goal: G
S -> A 1
S -> B 4
A -> B 2
A -> C 5
B -> C 2
C -> G 3
place(S) = 0, 80
place(A) = 140, 160
place(B) = 140, 0
place(C) = 280, 80
place(G) = 420, 80
`;

/** Each says what its problem is, and the state in which it opens.
 * @type {Record<string, Partial<import("arad-web/state.js").State> & { about: string }>} */
export const GALLERY = {
  Romania: {
    about: "Drive from Arad to Bucharest by the shortest road. h is the distance in a straight line.",
    source: "romania",
    using: "astar",
  },
  Maze: {
    about: "Get from S to G at the least cost. A step costs 1, or 9 into mud.",
    source: MAZE,
    using: "ucs",
    beside: "astar",
  },
  "Your graph": {
    about: "Find the cheapest way from S to G. Under Edit, make the graph your own.",
    source: GRAPH,
    using: "ucs",
  },
  "8-puzzle": {
    about: "Slide tiles into the gap until they are in order, with the gap first.",
    source: "puzzle:142/635/708",
    using: "astar",
  },
  "DLS and IDS": {
    about: "Every node has two children, and the goal is the last one at depth 3. What does deepening repeat?",
    source: "uniform:2,3",
    using: "dls:3",
    beside: "ids",
  },
  "Alpha-beta": {
    about: "MAX moves, MIN replies, and MAX is paid the leaf. Which move is best, and which leaves never matter?",
    source: "tree:[[3,12,8],[2,4,6],[14,5,2]]",
    using: "alphabeta",
  },
  "Arc consistency": {
    about: "Colour Australia so that neighbours differ. Can that be done with WA red and Q green?",
    source: "australia",
    using: "ac3",
    "--from": "WA=red,Q=green",
  },
  Queens: {
    about: "Place six queens so that no two share a row, a column or a diagonal.",
    source: "queens:6",
    using: "backtracking+forward",
  },
  Heaps: {
    about: "Take stones from heaps of 5, 3 and 2, against a perfect player.",
    tab: "play",
    source: "heaps:5,3,2",
    using: "alphabeta",
    opponent: "perfect",
  },
  Marienbad: {
    about: "Take matches from one row of 1, 3, 5 or 7. Whoever takes the last one loses.",
    tab: "play",
    source: "nim:1,3,5,7",
    using: "alphabeta:2",
    opponent: "perfect",
    "--misere": "on",
  },
  "Tic-tac-toe": {
    about: "Get three in a row before the computer does.",
    tab: "play",
    source: "tictactoe",
    using: "alphabeta",
    opponent: "perfect",
  },
  "Connect Four": {
    about: "Drop discs into the columns, and get four in a row.",
    tab: "play",
    source: "connect4",
    using: "alphabeta:2",
    opponent: "alphabeta:6",
  },
  Kalah: {
    about: "Sow seeds round the pits, and gather the most in your store.",
    tab: "play",
    source: "kalah",
    using: "alphabeta:2",
    opponent: "alphabeta:6",
  },
  Othello: {
    about: "Trap the other side's discs to flip them, and end with the most.",
    tab: "play",
    source: "othello:8",
    using: "alphabeta:2",
    opponent: "alphabeta:2",
  },
};
