// What a board shows of the turn that led to it.

import { isBuiltIn, ownerOf, partsOf } from "./look.js";

/** @typedef {{moves: number[], before: number[]}} Turn One side's last moves, and the pieces before them. */

/**
 * The cells that the turn went to, those that it left, and the piece that it took from each cell.
 * @param {import("./look.js").Look} look
 * @param {Turn} turn
 * @param {number[]} pieces
 */
export function tracesOf(look, { moves, before }, pieces) {
  const parts = moves.map((move) => partsOf(look, move));
  const changed = [...before.keys()].filter((cell) => before[cell] !== pieces[cell]);
  /** @type {Map<number, number>} */
  const taken = new Map();
  // A button can move any piece anywhere, and a dropped disc does not stay where it was put.
  if (look.style === "drops" || parts.some(({ button }) => button >= 0)) {
    return {
      last: changed.filter((cell) => pieces[cell]),
      left: changed.filter((cell) => !pieces[cell]),
      taken,
    };
  }
  const left = parts.map(({ from }) => from);
  for (const cell of isBuiltIn(look) ? [] : changed) {
    const stays = pieces[cell] && ownerOf(look, pieces[cell]) === ownerOf(look, before[cell]);
    if (before[cell] && !stays && !left.includes(cell)) taken.set(cell, before[cell]);
  }
  return { last: parts.map(({ to }) => to), left, taken };
}
