// A game's board, for the page of "noughts play --web" and for an exported page. It holds no rules.

import { make } from "./dom.js";
import { listenToKeys } from "./keys.js";

/**
 * @typedef {{style: "marks" | "drops" | "discs", title: string, goal: string, rows: number,
 *   columns: number, moves: number, lettered: boolean}} Look
 * @typedef {{choose: (move: number) => void, start: () => void, undo: () => void}} Actions
 * @typedef {"x" | "o"} Mark
 * @typedef {{cell: number, notes?: HTMLElement[]}} Offer A move that can be made.
 * @typedef {{marks: (Mark | null)[], mover: Mark, offers: Offer[], last: number, line: number[]}} Picture
 */

const SIDE_NAMES = {
  marks: { x: "X", o: "O" },
  drops: { x: "red", o: "yellow" },
  discs: { x: "black", o: "white" },
};

export class Board {
  #element;
  #look;
  #firstNumber;
  #cells;
  /** @type {Offer[]} */
  #offers = [];
  /** The move that the pointer or the keyboard is on. */
  #aim = -1;

  /**
   * @param {HTMLElement} element
   * @param {Look} look
   * @param {number} firstNumber What moves count from, unless they are lettered.
   * @param {Actions} actions
   * @param {AbortSignal} [ended] For a page that will put another board in this one's place.
   */
  constructor(element, look, firstNumber, actions, ended) {
    this.#element = element;
    this.#look = look;
    this.#firstNumber = firstNumber;
    element.className = look.style;
    element.style.setProperty("--rows", `${look.rows}`);
    element.style.setProperty("--columns", `${look.columns}`);
    this.#cells = Array.from({ length: look.rows * look.columns }, (_, cell) => {
      const move = cell % look.moves;
      const button = make("button", "cell");
      button.style.setProperty("--row", `${Math.floor(cell / look.columns)}`);
      // Tab reaches the board once, and the arrow keys move within it.
      button.tabIndex = cell === 0 ? 0 : -1;
      button.addEventListener("click", () => actions.choose(move));
      button.addEventListener("pointerenter", () => this.#aimAt(move));
      button.addEventListener("pointerleave", () => this.#aimAt(-1));
      button.addEventListener("focus", () => {
        for (const other of this.#cells) other.tabIndex = other === button ? 0 : -1;
        if (button.matches(":focus-visible")) this.#aimAt(move);
      });
      button.addEventListener("blur", () => this.#aimAt(-1));
      return button;
    });
    element.replaceChildren(...this.#cells);
    listenToKeys(element, this.#cells, look, firstNumber, actions, ended);
  }

  /** @param {Mark} mark */
  sideName(mark) {
    return SIDE_NAMES[this.#look.style][mark];
  }

  /** @param {number} move */
  moveName(move) {
    const { lettered, columns } = this.#look;
    if (!lettered) return `${move + this.#firstNumber}`;
    return `${String.fromCharCode(97 + (move % columns))}${Math.floor(move / columns) + 1}`;
  }

  /** @param {Picture} picture */
  draw({ marks, mover, offers, last, line }) {
    const { moves, style } = this.#look;
    this.#offers = offers;
    this.#element.style.setProperty("--next-disc", `var(--${mover}-disc)`);
    this.#cells.forEach((button, cell) => {
      const mark = marks[cell];
      const offer = offers.find((candidate) => candidate.cell === cell);
      const name = this.moveName(cell % moves);
      const notes = offer?.notes ?? [];
      // A disc that stays is the same element, so that a flip can fade.
      const piece = button.querySelector(".mark") ?? make("span", "");
      if (mark) {
        piece.className = `mark ${mark}`;
        piece.textContent = mark.toUpperCase();
        if (!piece.isConnected) button.replaceChildren(piece);
      } else {
        button.replaceChildren(...notes, ...(offer ? [make("span", "number", name)] : []));
      }
      button.ariaLabel = [
        `${style === "drops" ? "Column" : "Cell"} ${name}`,
        ...(mark ? [this.sideName(mark)] : notes.map((note) => note.textContent)),
      ].join(", ");
      button.ariaDisabled = `${!offers.some((candidate) => candidate.cell % moves === cell % moves)}`;
      button.classList.toggle("line", line.includes(cell));
      button.classList.toggle("last", cell === last);
    });
    this.#aimAt(this.#aim);
  }

  /**
   * Marks the cell that a move would take, and all the cells that choose it.
   * @param {number} move
   */
  #aimAt(move) {
    this.#aim = move;
    const aimed = this.#offers.find(({ cell }) => cell % this.#look.moves === move);
    this.#cells.forEach((button, cell) => {
      button.classList.toggle("aimed", cell === aimed?.cell);
      button.classList.toggle("lane", aimed !== undefined && cell % this.#look.moves === move);
    });
  }
}
