// Going through a game: the one on the board, or one that is pasted.

import { byId, reporting, setText } from "../../export/web/dom.js";
import { moveName } from "../../export/web/look.js";
import { newJob } from "./api.js";
import { star } from "./board_view.js";
import { commentOn, courseOf, keyOf, moveItems, summaryOf } from "./review_view.js";

/**
 * @typedef {import("./api.js").Side} Side
 * @typedef {object} Subject The game that is being reviewed.
 * @property {number[]} moves
 * @property {Side} [side] The person's, if they played it.
 * @property {import("./api.js").Review} [review] Once it has come.
 * @property {AbortController} stop
 */

export class Reviewing {
  #transport;
  #setup;
  #boardView;
  #onLeave;
  /** @type {Subject | undefined} */
  #subject;
  /** So many moves have been made on the board. */
  #shown = 0;

  /**
   * @param {import("./api.js").Transport} transport
   * @param {import("./api.js").Setup} setup
   * @param {import("./board_view.js").BoardView} boardView
   * @param {(playOn?: {moves: number[], side: Side}) => void} onLeave
   * @param {AbortSignal} ended
   */
  constructor(transport, setup, boardView, onLeave, ended) {
    this.#transport = transport;
    this.#setup = setup;
    this.#boardView = boardView;
    this.#onLeave = onLeave;
    const text = byId("game-text", HTMLTextAreaElement);
    /** @type {Record<string, () => Promise<void>>} */
    const buttons = {
      "to-start": () => this.#goTo(0),
      back: () => this.#goTo(this.#shown - 1),
      forward: () => this.#goTo(this.#shown + 1),
      "to-end": () => this.#goTo(Infinity),
      "play-on": () => this.#playOn(),
      "end-review": async () => (this.end(), onLeave()),
      "copy-game": async () => (text.select(), await navigator.clipboard.writeText(text.value)),
      "read-game": async () =>
        this.begin((await transport.ask("paste", { game: setup.game, text: text.value })).moves),
    };
    for (const [id, work] of Object.entries(buttons))
      byId(id, HTMLElement).onclick = () => reporting(work);
    /** @param {KeyboardEvent} event */
    const step = ({ key, target }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const isFree = !(target instanceof Element && target.matches("textarea, input, select"));
      if (by && isFree && this.#subject) reporting(() => this.#goTo(this.#shown + by));
    };
    document.addEventListener("keydown", step, { signal: ended });
    ended.addEventListener("abort", () => this.end());
  }

  get isOpen() {
    return this.#subject !== undefined;
  }

  /**
   * @param {number[]} moves
   * @param {Side} [side] The person's, if they played it.
   */
  async begin(moves, side) {
    this.end();
    /** @type {Subject} */
    const subject = (this.#subject = { moves, side, stop: new AbortController() });
    this.#showPanel(true);
    const panel = byId("review", HTMLElement);
    panel.ariaBusy = "true";
    try {
      await this.#review(subject);
    } finally {
      if (subject === this.#subject) panel.ariaBusy = "false";
    }
  }

  /** @param {Subject} subject */
  async #review(subject) {
    const { moves } = subject;
    const { game, look } = this.#setup;
    // A button's name has _ where the page shows a space.
    byId("game-text", HTMLTextAreaElement).value = moves
      .map((move) => moveName(look, move).replaceAll(" ", "_"))
      .join(" ");
    setText(
      "summary",
      moves.length > 0 ? "" : "No move has been made. You can paste a game below.",
    );
    await this.#goTo(moves.length);
    if (moves.length === 0) return;

    /** @param {import("./api.js").Progress} progress */
    const tell = ({ share }) =>
      subject === this.#subject && setText("summary", `Reviewing: ${Math.round(100 * share)}%`);
    const review = await this.#transport
      .run("review", { game, moves, job: newJob() }, tell, subject.stop.signal)
      .catch((error) => {
        if (subject === this.#subject) throw error;
      });
    if (subject !== this.#subject) return;
    if (review.stopped) return setText("summary", "The review was stopped.");
    subject.review = review;
    setText("summary", summaryOf(review, this.#words));
    const turning = subject.review?.moves.find((move) => move.turning_point);
    await this.#goTo(this.#shown === moves.length && turning ? turning.number : this.#shown);
  }

  end() {
    this.#subject?.stop.abort();
    this.#subject = undefined;
    this.#showPanel(false);
  }

  /** @param {boolean} isOpen */
  #showPanel(isOpen) {
    byId("review", HTMLElement).hidden = !isOpen;
    for (const id of ["inside", "game-buttons", "legend", "keys", "goal"])
      byId(id, HTMLElement).hidden = isOpen;
  }

  /** @returns {import("./review_view.js").Words} */
  get #words() {
    const {
      moveName: name,
      sideName,
      markOf,
    } = this.#boardView.terms(this.#subject?.side ?? "first");
    return { moveName: name, sideName: (side) => sideName(markOf(side)) };
  }

  /**
   * @param {number} count Of moves.
   * @returns {Promise<import("./api.js").View>}
   */
  #viewAfter(count) {
    return this.#transport.ask("position", {
      game: this.#setup.game,
      moves: this.#subject?.moves.slice(0, count),
    });
  }

  /** @param {number} wanted */
  async #goTo(wanted) {
    const subject = this.#subject;
    if (!subject) return;
    const { moves, review, side = "first" } = subject;
    const shown = (this.#shown = Math.min(Math.max(wanted, 0), moves.length));
    const view = await this.#viewAfter(shown);
    if (subject !== this.#subject || shown !== this.#shown) return;

    const move = review?.moves[shown - 1];
    const better = move && move.verdict !== "best" ? [{ move: move.best, notes: [star()] }] : [];
    this.#boardView.drawPosition(view, side, better);
    byId("board", HTMLElement).ariaBusy = "false";
    setText("status", shown > 0 ? `Review: move ${shown} of ${moves.length}` : "Review: the start");
    setText("comment", review && move ? commentOn(review, move, this.#words) : "");
    setText("review-key", review ? keyOf(review) : "");
    const goTo = (/** @type {number} */ number) => reporting(() => this.#goTo(number));
    const names = moves.map((one) => moveName(this.#setup.look, one));
    const list = byId("move-list", HTMLElement);
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...moveItems(names, review, shown, goTo));
    if (hadFocus) list.querySelectorAll("button")[shown - 1]?.focus();
    byId("course", HTMLElement).replaceChildren(
      review ? courseOf(review, shown, this.#words, goTo) : "",
    );
    byId("play-on", HTMLButtonElement).disabled = view.outcome !== null;
  }

  /** In a game that was pasted, the person takes the side that is to move. */
  async #playOn() {
    const { moves, to_move: toMove } = await this.#viewAfter(this.#shown);
    const side = this.#subject?.side ?? toMove ?? "first";
    this.end();
    this.#onLeave({ moves, side });
  }
}
