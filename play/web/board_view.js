// The board with its status line, tally and hints.

import { Board } from "../../export/web/board.js";
import { byId, make, setText } from "../../export/web/dom.js";
import { keysText } from "../../export/web/keys.js";
import { isBuiltIn, moveName, partsOf, sideName } from "../../export/web/look.js";
import { resultOf } from "./match.js";

/**
 * How the page speaks of the game that it shows.
 * @typedef {object} Terms
 * @property {import("../../export/web/look.js").Look} look
 * @property {(cell: number) => import("./api.js").Mark} markOf For a cell that holds 1 or 2.
 * @property {(mark: import("./api.js").Mark) => string} sideName
 * @property {(move: number) => string} moveName Such as "column 4".
 */

/** @type {Record<string, string>} */
const MARKS = {
  drops: "A dot marks the last move.",
  discs: "A red dot is the last move.",
};
const ENDINGS = { won: "You win!", lost: "You lose.", drawn: "A draw." };

/** @typedef {import("./api.js").View} Hints */

export const star = () => make("span", "star", "\u2605");

/** @param {import("./api.js").Option} option */
function verdictNotes({ result, prospect }) {
  if (!result || !prospect) return [];
  const detail = prospect.slice(result.length).trim();
  return [make("span", `verdict ${result}`, make("b", "", result), " ", make("small", "", detail))];
}

/**
 * Whether the person may choose their mark. Elsewhere the rules give each side its pieces.
 * @param {import("../../export/web/look.js").Look} look
 */
const hasFreeMarks = ({ style }) => style === "marks" || style === "drops";

export class BoardView {
  #setup;
  #board;

  /**
   * @param {import("./api.js").Setup} setup
   * @param {import("../../export/web/board.js").Actions} actions
   * @param {AbortSignal} ended
   */
  constructor(setup, actions, ended) {
    const { look } = setup;
    this.#setup = setup;
    this.#board = new Board(look, actions, ended);
    document.title = `${look.title} \u2013 noughts`;
    setText("title", look.title);
    setText("goal", look.goal);
    this.clear(true);
    setText("keys", keysText(look));
    byId("mark-knob", HTMLElement).hidden = !hasFreeMarks(look);
    for (const option of byId("mark", HTMLSelectElement).options)
      option.text = sideName(look, option.value === "x" ? 1 : 2);
  }

  /**
   * For when there is no game to draw.
   * @param {boolean} waiting
   */
  clear(waiting) {
    this.#board.draw({ pieces: [], mover: 1, offers: [] });
    byId("board", HTMLElement).ariaBusy = `${waiting}`;
    setText("status", waiting ? "" : "Press New game to try again");
    for (const id of ["tally", "marks", "legend", "reason", "stages"]) setText(id, "");
  }

  /**
   * @param {import("./api.js").Side} side The person's.
   * @returns {Terms}
   */
  terms(side) {
    const { look, move_noun: noun } = this.#setup;
    const ownCell = side === "first" ? 1 : 2;
    const chosen = byId("mark", HTMLSelectElement).value;
    const cellOfX = !hasFreeMarks(look) ? 1 : chosen === "x" ? ownCell : 3 - ownCell;
    return {
      look,
      markOf: (cell) => (cell === cellOfX ? "x" : "o"),
      sideName: (mark) => sideName(look, mark === "x" ? 1 : 2),
      moveName: (move) => `${noun} ${moveName(look, move)}`.trim(),
    };
  }

  /**
   * @param {import("./api.js").View} view
   * @param {import("./api.js").Side} side The person's.
   * @param {import("../../export/web/board.js").Offer[]} offers
   */
  drawPosition(view, side, offers) {
    const { look, markOf, sideName } = this.terms(side);
    const marked = (/** @type {number[]} */ cells) =>
      markOf(1) === "x" ? cells : cells.map((cell) => cell && 3 - cell);
    this.#board.draw({
      pieces: marked(view.cells),
      mover: this.markOfSide(side, side) === "x" ? 1 : 2,
      turn: view.turn && { ...view.turn, before: marked(view.turn.before) },
      offers,
    });
    /** @param {number} owner */
    const discs = (owner) =>
      `${sideName(markOf(owner))} ${view.cells.filter((cell) => cell === owner).length}`;
    const count = look.style === "discs" ? `Discs: ${discs(1)}, ${discs(2)}. ` : "";
    setText("marks", count + (MARKS[look.style] ?? ""));
  }

  /**
   * @param {import("./api.js").Side} side
   * @param {import("./api.js").Side} persons
   */
  markOfSide(side, persons) {
    const { look, markOf } = this.terms(persons);
    return markOf(side === "first" ? look.starter : 3 - look.starter);
  }

  /**
   * @param {import("./match.js").Round} round
   * @param {boolean} thinking
   * @param {import("./match.js").Tally} tally
   * @param {Hints} [hints]
   */
  draw(round, thinking, { won, lost, drawn }, hints) {
    const { view, side } = round;
    const offers = (thinking ? [] : (hints ?? view).options).map((option) => ({
      ...option,
      notes: [...verdictNotes(option), ...(option.move === hints?.preferred ? [star()] : [])],
    }));
    this.drawPosition(view, side, offers);
    byId("board", HTMLElement).ariaBusy = `${thinking}`;
    setText("status", thinking ? "Thinking\u2026" : this.#status(round));
    setText("tally", `You: won ${won}, lost ${lost}, drawn ${drawn}`);
    byId("legend", HTMLElement).replaceChildren(...(hints ? this.#legend(hints, side) : []));
  }

  /** @param {import("./match.js").Round} round */
  #status(round) {
    const { view, side } = round;
    const { look, sideName } = this.terms(side);
    const result = resultOf(round);
    if (result) return ENDINGS[result];
    const yours = `Your move (${sideName(this.markOfSide(side, side))})`;
    const passes = look.style === "discs";
    if (view.movers.at(-1) === side) return `${yours}: ${passes ? "it must pass" : "go on"}`;
    const pressed = view.turn?.moves.find((move) => partsOf(look, move).button >= 0);
    if (pressed !== undefined) return `It chose ${moveName(look, pressed)}. ${yours}`;
    return passes && (view.turn?.moves.length ?? 0) > 1 ? `You had to pass. ${yours}` : yours;
  }

  /**
   * @param {Hints} hints
   * @param {import("./api.js").Side} side
   */
  #legend({ options, preferred, may_stray: mayStray }, side) {
    const { look, moveName } = this.terms(side);
    const example =
      look.style === "discs"
        ? "\u201cWin by 2\u201d: you end with 2 more discs."
        : "\u201cLoss in 2\u201d: you move, then it wins.";
    const known = options.filter((option) => option.result).length;
    const others = known < options.length ? " No hint on a move: its result is not known yet." : "";
    const verdicts = known
      ? `Your result if both play perfectly. ${example}${others}`
      : "No move has a hint: it is too early to know.";
    const lines = isBuiltIn(look) ? [make("span", "", verdicts)] : [];
    if (preferred === undefined) return lines;
    const starred = mayStray
      ? `The opponent likes ${moveName(preferred)} here, though it might play another move.`
      : `In your place, the opponent would choose ${moveName(preferred)}.`;
    return [...lines, make("span", "", `\u2605 ${starred}`)];
  }
}
