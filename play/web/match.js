// A game against the opponent, and the tally. Nothing is kept until a whole turn has been answered,
// so a slow or failed answer changes nothing.

import { withPlayer } from "./api.js";

/**
 * @typedef {import("./api.js").View} View
 * @typedef {import("./api.js").Why & {label: string, network?: import("./api.js").NetworkView}} Reason
 * @typedef {object} Round One game.
 * @property {number} number Of this tab's games.
 * @property {import("./api.js").Side} side The person's.
 * @property {View} view
 * @property {Record<number, Reason>} reasons For each of the opponent's moves, by its place.
 * @typedef {{won: number, lost: number, drawn: number}} Tally
 * @typedef {object} Table
 * @property {() => import("./opponents.js").Opponent} opponent
 * @property {() => number} explore
 * @property {() => string} starter
 * @property {(round: Round | undefined, thinking: boolean) => void} draw
 */

/**
 * @param {Round} round
 * @returns {keyof Tally | undefined}
 */
export function resultOf({ view: { outcome }, side }) {
  if (!outcome) return undefined;
  return outcome === "draw" ? "drawn" : outcome === side ? "won" : "lost";
}

/**
 * Whether the opponent with that label chose every one of the other side's moves itself.
 * @param {Round} round
 * @param {string} label
 */
export const wasPlayedBy = ({ view, side, reasons }, label) =>
  view.movers.every(
    (mover, place) =>
      mover === side || (reasons[place]?.label === label && !reasons[place].by_chance),
  );

export class Match {
  #transport;
  #memory;
  #game;
  #table;
  /** Counts the turns that were begun. An answer to any but the last is dropped. */
  #turn = 0;
  busy = false;
  /** @type {Round | undefined} */
  round;
  /** @type {Tally} Of the games before this one. */
  #earlier;

  /**
   * @param {import("./api.js").Transport} transport
   * @param {import("./saved.js").TabMemory} memory
   * @param {string} game
   * @param {Table} table
   */
  constructor(transport, memory, game, table) {
    this.#transport = transport;
    this.#memory = memory;
    this.#game = game;
    this.#table = table;
    const saved = memory.get(`match ${game}`);
    this.round = saved?.round;
    this.#earlier = saved?.earlier ?? { won: 0, lost: 0, drawn: 0 };
  }

  get tally() {
    const result = this.round && resultOf(this.round);
    return result ? { ...this.#earlier, [result]: this.#earlier[result] + 1 } : this.#earlier;
  }

  /** The number of moves before the person's last one, or -1. */
  get #beforeOwnMove() {
    return this.round ? this.round.view.movers.lastIndexOf(this.round.side) : -1;
  }

  get canUndo() {
    return this.#beforeOwnMove >= 0;
  }

  /** Drops the turn that is under way. */
  leave() {
    ++this.#turn;
  }

  newGame() {
    const starter = this.#table.starter();
    const starts = starter === "alternate" ? this.round?.side !== "first" : starter === "me";
    const number = (this.round?.number ?? 0) + 1;
    return this.#advance(
      { number, side: starts ? "first" : "second", reasons: {} },
      [],
      this.tally,
    );
  }

  /**
   * A new game that starts after `moves`.
   * @param {number[]} moves
   * @param {import("./api.js").Side} side The person's.
   */
  playOn(moves, side) {
    return this.#advance(
      { number: (this.round?.number ?? 0) + 1, side, reasons: {} },
      moves,
      this.tally,
    );
  }

  /** @param {number} move */
  async play(move) {
    const { round } = this;
    const option = round?.view.options.find((candidate) => candidate.move === move);
    if (this.busy || !round || !option) return;
    const moves = [...round.view.moves, move];
    const shown = option.after && {
      cells: option.after,
      turn: { moves: [move], before: round.view.cells },
    };
    const view = { ...round.view, ...shown, moves, options: [] };
    await this.#advance(round, moves, this.#earlier, { ...round, view });
  }

  /** Takes back the person's last move: the one that still waits for its answer, if there is one. */
  async undo() {
    const { round } = this;
    if (round && this.busy) {
      this.leave();
      this.#rest();
    } else if (round && this.canUndo) {
      await this.#advance(round, round.view.moves.slice(0, this.#beforeOwnMove), this.#earlier);
    }
  }

  /**
   * Goes to the position after `moves`, and lets the opponent move for as long as it is its turn.
   * @param {Omit<Round, "view">} from
   * @param {number[]} moves
   * @param {Tally} earlier
   * @param {Round} [meanwhile] What to show until there is an answer.
   */
  async #advance(from, moves, earlier, meanwhile = this.round) {
    const turn = ++this.#turn;
    const opponent = this.#table.opponent();
    const reasons = Object.fromEntries(
      Object.entries(from.reasons).filter(([place]) => Number(place) < moves.length),
    );
    this.busy = true;
    this.#table.draw(meanwhile, true);
    try {
      /** @type {View} */
      let view = await this.#transport.ask("position", { game: this.#game, moves });
      while (turn === this.#turn && view.to_move && view.to_move !== from.side) {
        this.#table.draw({ ...from, view, reasons }, true);
        const request = { moves: view.moves, explore: this.#table.explore() };
        const { why, network, ...next } = await withPlayer(this.#transport, opponent, (who) =>
          this.#transport.ask("reply", { ...who, ...request }),
        );
        reasons[view.moves.length] = { ...why, network, label: opponent.label };
        view = next;
      }
      if (turn !== this.#turn) return;
      this.round = { ...from, view, reasons };
      this.#earlier = earlier;
      this.#memory.set(`match ${this.#game}`, { round: this.round, earlier });
    } catch (error) {
      if (turn === this.#turn) throw error;
    } finally {
      if (turn === this.#turn) this.#rest();
    }
  }

  #rest() {
    this.busy = false;
    this.#table.draw(this.round, false);
  }
}
