// The parts of a board that cannot be pressed: its owners' edges, its blocks and its unused squares.

import { make, makeShape, setNumbers } from "./dom.js";
import { letterOf, ownerOf } from "./look.js";

/** @typedef {import("./look.js").Look} Look */
/** @typedef {import("./layout.js").Layout} Layout */

/**
 * A band along each edge that a side owns. It lies under the cells, whose outline it so follows.
 * @param {Look} look
 * @param {Layout} layout
 */
export function edgesOf({ edges, rows, columns }, { places, wide, high }) {
  if (!edges.some(Boolean)) return [];
  const corners = [0, columns - 1, rows * columns - 1, (rows - 1) * columns].map((cell) => [
    places[cell].left + 0.5,
    places[cell].top + 0.5,
  ]);
  const middle = [0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2);
  const growth = 1 + 1.7 / (Math.max(rows, columns) - 1);
  const outer = corners.map((corner) =>
    corner.map((at, axis) => middle[axis] + (at - middle[axis]) * growth),
  );
  const bands = edges.map((owner, edge) => {
    const next = (edge + 1) % 4;
    const points = [corners[edge], outer[edge], outer[next], corners[next]].join(" ");
    return makeShape("polygon", { class: ["nobody", "x", "o"][owner], points });
  });
  return [makeShape("svg", { class: "edges", viewBox: `0 0 ${wide} ${high}` }, ...bands)];
}

/**
 * Where only one colour of the squares is played on, those of the other.
 * @param {Look} look
 * @param {Layout} layout
 */
export function unusedSquaresOf({ style, names, columns }, { places }) {
  const colourOf = (/** @type {number} */ cell) =>
    (Math.floor(cell / columns) + (cell % columns)) % 2;
  const used = new Set([...names.keys()].filter((cell) => names[cell] !== "-").map(colourOf));
  if (style !== "squares" || used.size > 1) return [];
  return [...names.keys()]
    .filter((cell) => !used.has(colourOf(cell)))
    .map((cell) => setNumbers(make("span", "unused"), places[cell]));
}

/**
 * The cells of each block.
 * @param {Look} look
 */
export function blocksOf({ blocks: size, names, columns }) {
  /** @type {number[][]} */
  const blocks = [];
  for (const cell of size > 0 ? names.keys() : []) {
    const [row, column] = [cell / columns, cell % columns].map((at) => Math.floor(at / size));
    (blocks[(row * columns) / size + column] ??= []).push(cell);
  }
  return blocks;
}

/**
 * One large piece in place of a block that is full of it.
 * @param {Look} look
 * @param {Layout} layout
 * @param {number} corner The block's first cell.
 * @param {number} piece
 */
export function largePiece(look, { places }, corner, piece) {
  const kind = ["neutral", "x", "o"][ownerOf(look, piece)];
  const element = make("span", `block ${kind}`, letterOf(look, piece) || "\u2013");
  element.ariaHidden = "true";
  return setNumbers(element, { ...places[corner], span: look.blocks });
}
