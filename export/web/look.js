// How a page speaks of a game's pieces and moves. It holds no rules.

/**
 * @typedef {object} Look
 * @property {"marks" | "drops" | "discs" | "squares" | "points" | "hexagons" | "crosses"} style
 *   The first three are those of k in a row and Othello.
 * @property {string} title
 * @property {string} goal
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} names Of the move that each cell stands for. "-" is not part of the board.
 * @property {string[]} buttons
 * @property {string} pieces A symbol for each, from 1.
 * @property {number} pairs So many pairs of them belong to the sides, and the rest to nobody.
 * @property {string} crowned The symbols of those that wear a crown.
 * @property {number[]} edges The sides that own the top, right, bottom and left edge, or 0.
 * @property {number} blocks The board is made of squares of so many cells each way, or this is 0.
 * @property {number} starter The side that moves first.
 * @property {number[][]} borders Each lies between a cell and the one to its right, or below it.
 * @property {number[][]} lines Each wins for a side that fills it.
 *
 * @typedef {{from: number, to: number, button: number}} Parts What a move lacks is -1.
 */

/** @param {Look} look */
export const isBuiltIn = ({ style }) => ["marks", "drops", "discs"].includes(style);

/**
 * 1, 2, or 0 for an empty cell and for nobody's piece.
 * @type {(look: Look, piece: number) => number}
 */
export const ownerOf = ({ pairs }, piece) =>
  piece > 0 && piece <= 2 * pairs ? 2 - (piece % 2) : 0;

/** @type {(look: Look, side: number) => string} */
export function sideName({ style }, side) {
  const names =
    style === "marks" || style === "crosses"
      ? ["X", "O"]
      : style === "drops"
        ? ["red", "yellow"]
        : ["black", "white"];
  return names[side - 1];
}

/**
 * What is written on a piece. Plain stones need nothing.
 * @type {(look: Look, piece: number) => string}
 */
export function letterOf(look, piece) {
  const { pieces, style } = look;
  if (style === "crosses") return ["", "X", "O"][ownerOf(look, piece)];
  return (piece <= 2 && pieces.startsWith("xo")) || isCrowned(look, piece) ? "" : pieces[piece - 1];
}

/** @type {(look: Look, piece: number) => boolean} */
export const isCrowned = ({ pieces, crowned }, piece) => crowned.includes(pieces[piece - 1]);

/** @type {(look: Look, piece: number) => string} */
export function pieceName(look, piece) {
  const owner = ownerOf(look, piece);
  if (look.style === "crosses") return owner ? sideName(look, owner) : "nobody\u2019s";
  const kind = isCrowned(look, piece) ? "king" : letterOf(look, piece);
  return `${owner ? sideName(look, owner) : ""} ${kind}`.trim();
}

/**
 * Where discs are dropped, `to` is the top of the column.
 * @type {(look: Look, move: number) => Parts}
 */
export function partsOf({ names: { length: cells } }, move) {
  const button = move - (cells + 1) * cells;
  if (button >= 0) return { from: -1, to: -1, button };
  return { from: Math.floor(move / cells) - 1, to: move % cells, button: -1 };
}

/** @type {(look: Look, move: number) => string} */
export function moveName(look, move) {
  const { from, to, button } = partsOf(look, move);
  if (button >= 0) return look.buttons[button].replaceAll("_", " ");
  return from < 0 ? look.names[to] : `${look.names[from]}-${look.names[to]}`;
}
