// A game against the computer. arad reads each move, says what it did, and whose turn it is.

import { button, element } from "arad-draw/dom.js";
import { HeapBoard, describeChanges } from "arad-pictures/heaps.js";
import { Board } from "arad-web/board.js";
import { Refusal, Stopped } from "arad-web/engine.js";

/** @typedef {{ place: number, byFirst: boolean, words: string }} Move */

/**
 * @typedef {object} Turn
 * @property {Move[]} moves
 * @property {boolean} isFirstsTurn
 * @property {string | null} verdict for the first player
 * @property {string} rules
 * @property {[string, string] | null} sides the first player's, and the other's
 * @property {string | null} board
 * @property {Record<string, string>} objections the rule that each barred place would break
 * @property {number[][] | null} heaps after each move
 * @property {{ position: string, moves: string[] } | null} listed for a game with neither a board nor stones to take
 * @property {string | null} hint if one was asked for
 * @property {boolean} mayAdd
 * @property {boolean} mustPass
 * @property {string} quickPlayer one who always moves in time
 */

/** Long enough to see one's own move before the reply. */
const PAUSE_MILLISECONDS = 450;
const MOST_STONES_SHOWN = 300;

/** @type {(who: string, moves: Move[]) => string} */
const told = (who, moves) => (moves.length > 0 ? `${who}: ${moves.map((move) => move.words).join("; then ")}.` : "");

class Match {
  #heaps = new HeapBoard();
  #board = new Board((name) => this.#play(name));
  #list = element("div", { className: "listed" });
  #own = element("p", { id: "own", className: "counters" });
  #reply = element("p", { id: "reply", className: "reply" });
  #message = element("p", { id: "message", className: "sentence" });
  #pass = button("Pass", () => this.#play("pass"), { id: "pass", className: "primary", hidden: true });
  #standIn = button("Let a quicker player move", () => this.#carryOn(this.turn.quickPlayer), {
    id: "stand-in",
    className: "primary",
    hidden: true,
  });

  /** @param {import("arad-web/fields.js").Desk} desk @param {Turn} turn */
  constructor(desk, turn) {
    this.desk = desk;
    this.turn = turn;
    this.youStart = desk.state.first !== "computer";
    const controls = element(
      "nav",
      { className: "controls", ariaLabel: "Game" },
      turn.heaps ? button("End turn", () => this.#endTurn(), { id: "end", className: "primary" }) : this.#pass,
      this.#standIn,
      button("Hint", () => this.#hint(), { id: "hint" }),
      button("Take back", () => this.#rewind(Math.max(0, this.#yourLast())), { id: "take-back" }),
      button("Restart", () => this.#rewind(0), { id: "restart" }),
    );
    const news = element("div", { className: "news", ariaLive: "polite" }, this.#own, this.#reply, this.#message);
    const how = turn.heaps ? "Click stones to take them, then end your turn." : "Click a move, or reach it with Tab.";
    this.root = element(
      "div",
      { className: "match" },
      element("h2", { id: "sides" }, this.#introduction()),
      turn.heaps ? this.#heaps.root : turn.listed ? this.#list : this.#board.root,
      element("div", { className: "talk" }, news, controls),
      element("p", { id: "game-rules" }, element("strong", {}, "Rules. "), `${turn.rules} ${how}`),
    );
  }

  #introduction() {
    const side = this.turn.sides?.[this.youStart ? 0 : 1];
    const order = this.youStart ? "You move first." : "The computer moves first.";
    return side ? `You are ${side}. ${order}` : order;
  }

  #isYours() {
    return this.turn.verdict === null && this.turn.isFirstsTurn === this.youStart;
  }

  /** The place among the moves of your latest. */
  #yourLast() {
    return this.turn.moves.map((move) => move.byFirst).lastIndexOf(this.youStart);
  }

  /** The first `count` moves, as the address holds them. @param {number} count */
  #played(count) {
    const places = this.turn.moves.map((move) => move.place);
    return places.slice(0, count).join(",");
  }

  /** @param {number} count */
  #rewind(count) {
    this.desk.change({ played: this.#played(count) });
  }

  /** @param {Record<string, string | true>} options @returns {Promise<Turn>} */
  async #ask(options) {
    return (await this.desk.ask("turn", { played: this.#played(Infinity), ...options })).data;
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#isYours()) return;
    this.desk.attempt(async () => {
      try {
        if (Object.hasOwn(this.turn.objections, move)) throw new Refusal(this.turn.objections[move]);
        this.turn = await this.#ask({ move });
        this.begin();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#message.textContent = `Not allowed: ${error.message}.`;
      }
    });
  }

  #endTurn() {
    const changes = this.#heaps.changes();
    if (changes.some(Boolean)) this.#play(describeChanges(changes).replaceAll("and take", "and"));
    else if (this.#isYours()) this.#message.textContent = "Your turn. Click the stones to take first.";
  }

  #hint() {
    if (!this.#isYours()) return;
    this.desk.attempt(async () => {
      this.#message.textContent = (await this.#ask({ hint: true })).hint;
    });
  }

  /** Shows the position, and has the computer move if the turn is its own. */
  begin() {
    this.#show();
    if (this.turn.verdict !== null || this.#isYours()) return;
    const { state, offer } = this.desk;
    setTimeout(
      () => this.#carryOn(state.opponent || offer.opponents?.[0][0] || this.turn.quickPlayer),
      PAUSE_MILLISECONDS,
    );
  }

  /** @param {string} chooser */
  async #carryOn(chooser) {
    if (!this.root.isConnected) return;
    this.#show();
    try {
      this.turn = await this.#ask({ chooser });
      if (this.root.isConnected) this.begin();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Stopped)) throw error;
      const why = error instanceof Stopped ? "it was stopped" : error.ranOut ? "it ran out of time" : error.message;
      this.#message.textContent = `The computer has not moved: ${why}. You can also choose another opponent.`;
      this.#standIn.hidden = false;
    }
  }

  #show() {
    const { moves, heaps, listed, board, objections, mayAdd, mustPass } = this.turn;
    const yourLast = this.#yourLast();
    this.desk.remember({ played: this.#played(Infinity) });
    if (heaps) this.#heaps.set(heaps[moves.length], heaps[yourLast + 1], () => mayAdd && this.#isYours());
    else if (listed) this.#showList(listed);
    else this.#board.show(board ?? "", (name) => this.#isYours() && !Object.hasOwn(objections, name));
    this.#own.textContent = told("You", moves.slice(Math.max(0, yourLast), yourLast + 1));
    this.#reply.textContent = told("Computer", moves.slice(yourLast + 1));
    this.#message.textContent = this.#status();
    // A button that goes must hand the keyboard on.
    if ([this.#pass, this.#standIn].some((one) => one === document.activeElement))
      (heaps ? document.getElementById("end") : this.#board.root)?.focus();
    this.#pass.hidden = !(mustPass && this.#isYours());
    this.#standIn.hidden = true;
  }

  /** @param {{ position: string, moves: string[] }} listed */
  #showList({ position, moves }) {
    const make = (/** @type {number} */ place) =>
      this.desk.attempt(async () => {
        this.turn = await this.#ask({ played: [this.#played(Infinity), `${place}`].filter(Boolean).join() });
        this.begin();
      });
    const choices = this.#isYours()
      ? moves.map((words, place) => button(words, () => make(place), { className: "target" }))
      : [];
    this.#list.replaceChildren(element("pre", {}, position), element("div", { className: "controls" }, ...choices));
  }

  #status() {
    const { verdict, moves, mustPass } = this.turn;
    if (verdict === "draw") return "It is a draw.";
    if (verdict !== null) return (verdict === "win") === this.youStart ? "You win!" : "The computer wins.";
    if (!this.#isYours()) return "The computer is thinking…";
    if (mustPass) return "You have no move, so you must pass.";
    return moves.at(-1)?.byFirst === this.youStart ? "Your turn again." : "Your turn.";
  }
}

/** @type {(desk: import("arad-web/fields.js").Desk) => Promise<import("arad-web/fields.js").View>} */
export async function playView(desk) {
  /** @type {Turn} */
  const turn = (await desk.ask("turn", { played: desk.state.played })).data;
  if ((turn.heaps?.[0] ?? []).reduce((sum, size) => sum + size, 0) > MOST_STONES_SHOWN)
    throw new Refusal(`at most ${MOST_STONES_SHOWN} stones can be laid out to play`);
  const match = new Match(desk, turn);
  return { stage: [match.root], ready: () => match.begin() };
}
