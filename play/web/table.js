// One game's part of the page: its opponent, the board, the hints, the review and the lessons.

import { byId, reporting, setText } from "../../export/web/dom.js";
import { followingText, nextSkill } from "../../export/web/following.js";
import { withPlayer } from "./api.js";
import { BoardView } from "./board_view.js";
import { Match, resultOf, wasPlayedBy } from "./match.js";
import { downloadButtons, fillMenu, opponentOf, opponentsOf } from "./opponents.js";
import { showReason } from "./reason_view.js";
import { Reviewing } from "./reviewing.js";
import { changeRun } from "./saved.js";
import { teach } from "./teaching.js";

/**
 * @typedef {import("./saved.js").Run} Run
 * @typedef {object} Surroundings
 * @property {import("./api.js").Transport} transport
 * @property {import("./saved.js").TabMemory} memory
 * @property {() => Run[]} runs
 * @property {(run: Run, replaced?: Run) => void} keep
 */

export class Table {
  #around;
  #setup;
  #ended = new AbortController();
  #boardView;
  #match;
  #reviewing;
  /** @type {import("./opponents.js").Opponent} */
  #opponent;
  /** Counts the drawings. Hints that were asked for before the last one are dropped. */
  #drawings = 0;
  /** @type {[import("./match.js").Round | undefined, boolean] | undefined} */
  #drawn;

  /**
   * @param {import("./api.js").Setup} setup
   * @param {Surroundings} around
   */
  constructor(setup, around) {
    this.#around = around;
    this.#setup = setup;
    this.#match = new Match(around.transport, around.memory, setup.game, {
      opponent: () => this.#opponent,
      explore: () => byId("explore", HTMLInputElement).valueAsNumber,
      starter: () => byId("starter", HTMLSelectElement).value,
      draw: (round, thinking) => this.#draw(round, thinking),
    });
    const actions = {
      choose: (/** @type {number} */ move) => this.#play(move),
      start: () => this.newGame(),
      undo: () => this.#reviewing.isOpen || reporting(() => this.#match.undo()),
    };
    this.#boardView = new BoardView(setup, actions, this.#ended.signal);
    this.#reviewing = new Reviewing(
      around.transport,
      setup,
      this.#boardView,
      (from) => (from ? reporting(() => this.#match.playOn(from.moves, from.side)) : this.redraw()),
      this.#ended.signal,
    );
    byId("start-review", HTMLButtonElement).onclick = () => {
      const { round } = this.#match;
      ++this.#drawings;
      reporting(() => this.#reviewing.begin(round?.view.moves ?? [], round?.side));
    };
    byId("new-game", HTMLButtonElement).onclick = actions.start;
    byId("undo", HTMLButtonElement).onclick = actions.undo;
    byId("lesson", HTMLElement).replaceChildren();
    this.#opponent = this.#seat(around.memory.get(`opponent ${setup.game}`)?.key);
  }

  get game() {
    return this.#setup.game;
  }

  /** Shows the game that this tab was playing, or else starts one. */
  async begin() {
    if (this.#match.round) this.#draw(this.#match.round, false);
    else await this.#match.newGame();
  }

  end() {
    this.#ended.abort();
    this.#match.leave();
    ++this.#drawings;
  }

  newGame() {
    this.#reviewing.end();
    const { skill, result } = this.#following(this.#match.round);
    if (result) this.#opponent = this.#seat(`skill-${nextSkill(skill, result)}`);
    return reporting(() => this.#match.newGame());
  }

  redraw() {
    if (this.#drawn) this.#draw(...this.#drawn);
  }

  /** @param {string} [key] Without one, it only brings the menu up to date. */
  choose(key = this.#opponent.key) {
    this.#opponent = this.#seat(key);
    this.redraw();
  }

  /**
   * The opponent's skill and, if the next game's is to follow it, the result.
   * @param {import("./match.js").Round | undefined} round
   */
  #following(round) {
    const { group, key, label } = this.#opponent;
    const follows = group === "skill" && byId("follow", HTMLInputElement).checked;
    const result = follows && round && wasPlayedBy(round, label) ? resultOf(round) : undefined;
    return { skill: Number(key.split("-")[1]), result };
  }

  /**
   * What a finished game means for the next, or why it says nothing of the opponent.
   * @param {import("./match.js").Round} round
   */
  #afterword(round) {
    if (resultOf(round) === "won" && !wasPlayedBy(round, this.#opponent.label))
      return "This opponent did not choose all of its side\u2019s moves, so that game does not count against it.";
    const { skill, result } = this.#following(round);
    const nameOf = (/** @type {number} */ next) =>
      this.#setup.players.find(({ id }) => id === `skill-${next}`)?.label ?? "";
    return result ? followingText(skill, result, nameOf) : "";
  }

  /** @param {string | undefined} key */
  #seat(key) {
    const { transport, memory, runs } = this.#around;
    const opponents = opponentsOf(this.#setup, runs());
    const found = opponents.find((opponent) => opponent.key === key);
    const usual = opponents.filter((opponent) => opponent.key === this.#setup.opponent)[0];
    const opponent = found ?? usual;
    const gone = key && !found ? memory.get(`opponent ${this.game}`).label : "";
    memory.set(`opponent ${this.game}`, { key: opponent.key, label: opponent.label });

    const { run } = opponent;
    if (run?.draft && run.number !== memory.ownLesson) changeRun(run, { draft: false });

    fillMenu(opponents, opponent);
    setText("opponent-title", opponent.label);
    setText(
      "about",
      gone ? `${gone} is gone from your runs, so this one plays now.` : opponent.about,
    );
    byId("downloads", HTMLElement).replaceChildren(...downloadButtons(transport, opponent));
    byId("follow-knob", HTMLElement).hidden = opponent.group !== "skill";
    byId("teaching", HTMLElement).hidden = !opponent.player.learns;
    return opponent;
  }

  /** @param {number} move */
  #play(move) {
    if (this.#match.busy || this.#reviewing.isOpen) return;
    reporting(async () => {
      const before = this.#match.round;
      await this.#match.play(move);
      const { round } = this.#match;
      if (round !== before && round?.view.outcome) await this.#teach(round);
    });
  }

  /** @param {import("./match.js").Round} round */
  async #teach({ number, view }) {
    const { transport, memory, keep } = this.#around;
    const pupil = this.#opponent;
    if (!pupil.player.learns || !byId("learn", HTMLInputElement).checked) return;
    const lesson = byId("lesson", HTMLElement);
    const key = `taught ${this.game}`;
    const lastTaught = memory.get(key);
    if (lastTaught === number) {
      lesson.replaceChildren("It has learned from this game already. Start a new one.");
      return;
    }
    memory.set(key, number);
    const learned = await teach(transport, pupil, view.moves, memory.ownLesson).catch((error) => {
      memory.set(key, lastTaught);
      throw error;
    });
    if (!learned) {
      memory.set(key, lastTaught);
      return lesson.replaceChildren("That game changed none of its values, so it is as it was.");
    }
    const { run, replaced, report } = learned;
    memory.ownLesson = run.number;
    keep(run, replaced);
    if (this.#ended.signal.aborted) return;
    this.choose(this.#opponent.key === pupil.key ? opponentOf(run).key : undefined);
    lesson.replaceChildren(...report);
  }

  /**
   * @param {import("./match.js").Round | undefined} round
   * @param {boolean} thinking
   */
  #draw(round, thinking) {
    const drawing = ++this.#drawings;
    this.#drawn = [round, thinking];
    if (this.#reviewing.isOpen) return;
    if (!round) return this.#boardView.clear(thinking);
    this.#boardView.draw(round, thinking, this.#match.tally);
    showReason(round, this.#boardView.terms(round.side), this.#opponent.label);
    byId("undo", HTMLButtonElement).disabled = !thinking && !this.#match.canUndo;
    if (!thinking && round.view.outcome) setText("legend", this.#afterword(round));
    if (thinking || round.view.outcome || !byId("hints", HTMLInputElement).checked) return;

    const { transport } = this.#around;
    withPlayer(transport, this.#opponent, (who) =>
      transport.ask("hints", { ...who, moves: round.view.moves }),
    ).then(
      (hints) =>
        drawing === this.#drawings && this.#boardView.draw(round, false, this.#match.tally, hints),
      (error) => drawing === this.#drawings && setText("legend", `No hints: ${error.message}`),
    );
  }
}
