// Plays from a solved table. It knows no rules: a move is legal if the table lists it.

/** A move is the next position, then pairs of a heap (largest first) and the change in it. */
/** @typedef {{ moves: number[][], best: number | null, wins: boolean, status: string | null }} Position */
/** @typedef {{ position: number, sizes: number[] }} Turn */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{ sizes: number[], computerStarts: boolean, positions: Position[] }} */
const game = JSON.parse(byId("data").textContent ?? "{}");
/** @type {Turn} */
let now = { position: 0, sizes: game.sizes };
/** @type {Turn[]} */
let earlier = [];
/** The stones marked to be taken, by heap. @type {Set<number>[]} */
let marked = [];
/** The stones to be added, by heap. @type {number[]} */
let added = [];

const here = () => game.positions[now.position];

/** What a move does to each heap as it lies on the table. @type {(move: number[]) => number[]} */
function changes(move) {
  const places = [...now.sizes.keys()].sort((one, other) => now.sizes[other] - now.sizes[one]);
  const all = now.sizes.map(() => 0);
  for (let at = 1; at < move.length; at += 2) all[places[move[at]]] = move[at + 1];
  return all;
}

/** @type {(move: number[]) => string} */
function describe(move) {
  const parts = changes(move).map((change, heap) => (change > 0 ? `add ${change} to heap ${heap + 1}` : change < 0 ? `take ${-change} from heap ${heap + 1}` : ""));
  return parts.filter(Boolean).join(" and ");
}

/** @type {(move: number[]) => void} */
function make(move) {
  now = { position: move[0], sizes: changes(move).map((change, heap) => now.sizes[heap] + change) };
}

/** @type {(label: string, text: string, classes: string, act: () => void) => HTMLButtonElement} */
function button(label, text, classes, act) {
  const element = Object.assign(document.createElement("button"), { type: "button", id: label.replaceAll(" ", "-"), textContent: text, className: classes });
  element.setAttribute("aria-label", label);
  element.addEventListener("click", () => {
    act();
    draw();
    document.getElementById(element.id)?.focus();
  });
  return element;
}

/** @type {(size: number, heap: number) => HTMLElement} */
function drawHeap(size, heap) {
  const row = Object.assign(document.createElement("div"), { className: "heap" });
  row.append(Object.assign(document.createElement("span"), { textContent: `Heap ${heap + 1}` }));
  for (let stone = 0; stone < size; stone += 1) {
    const isMarked = marked[heap].has(stone);
    const element = button(`Heap ${heap + 1} stone ${stone + 1}`, isMarked ? "×" : "", "stone", () => marked[heap].delete(stone) || marked[heap].add(stone));
    element.setAttribute("aria-pressed", String(isMarked));
    row.append(element);
  }
  for (let stone = 0; stone < added[heap]; stone += 1) {
    row.append(button(`Heap ${heap + 1} added stone ${stone + 1}`, "+", "stone added", () => (added[heap] -= 1)));
  }
  if (here().moves.some((move) => changes(move)[heap] > added[heap])) {
    row.append(button(`Add to heap ${heap + 1}`, "Add", "", () => (added[heap] += 1)));
  }
  return row;
}

function draw() {
  byId("heaps").replaceChildren(...now.sizes.map(drawHeap));
  byId("status").textContent = here().moves.length > 0 ? here().status : "";
  for (const id of ["end", "hint"]) byId(id).setAttribute("aria-disabled", String(here().moves.length === 0));
}

/** Begins the player's turn, or shows the end. @type {(message: string) => void} */
function offer(message) {
  marked = now.sizes.map(() => new Set());
  added = now.sizes.map(() => 0);
  byId("message").textContent = message;
  draw();
}

function reply() {
  const { moves, best, wins } = here();
  if (best === null) return offer(wins ? "The computer wins." : "You win!");
  const deed = `Computer: ${describe(moves[best])}.`;
  make(moves[best]);
  if (here().moves.length > 0) return offer(`${deed} Your turn.`);
  return offer(`${deed} ${here().wins ? "You win!" : "The computer wins."}`);
}

function endTurn() {
  if (here().moves.length === 0) return;
  const wanted = marked.map((stones, heap) => added[heap] - stones.size);
  const move = here().moves.find((candidate) => changes(candidate).every((change, heap) => change === wanted[heap]));
  if (!move) {
    byId("message").textContent = wanted.some(Boolean) ? "The rules above do not allow that move. Click a stone again to put it back." : "Click the stones to take first.";
    return;
  }
  earlier.push(now);
  make(move);
  reply();
}

function hint() {
  const { moves, best, wins } = here();
  if (best === null) return;
  const all = changes(moves[best]);
  offer(`${wins ? "You can win" : "You lose against perfect play, but last longest"}: ${describe(moves[best])}.`);
  marked = all.map((change, heap) => new Set(Array.from({ length: Math.max(0, -change) }, (_, taken) => now.sizes[heap] - 1 - taken)));
  added = all.map((change) => Math.max(0, change));
  draw();
}

function undo() {
  const previous = earlier.pop();
  now = previous ?? now;
  offer(previous ? "Your move is taken back." : "There is nothing to undo.");
}

function restart() {
  now = { position: 0, sizes: game.sizes };
  earlier = [];
  if (game.computerStarts) reply();
  else offer(here().moves.length > 0 ? "Your turn." : "There is no move to make.");
}

for (const [id, act] of Object.entries({ end: endTurn, hint, undo, restart })) byId(id).addEventListener("click", act);
restart();
