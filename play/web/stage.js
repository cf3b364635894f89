// A small grid with a title and a note: one step of an explanation.

import { make } from "../../export/web/dom.js";

/** @typedef {{text?: string, strength?: number, className?: string}} Unit */

/**
 * @param {string} title
 * @param {string} note
 * @param {number} columns
 * @param {Unit[]} units
 */
export function stage(title, note, columns, units) {
  const grid = make("div", columns <= 4 ? "units" : "units fine");
  grid.style.setProperty("--columns", `${columns}`);
  for (const { text = "", strength = 0, className = "" } of units) {
    const unit = make("span", className, text);
    unit.style.setProperty("--strength", `${strength}`);
    unit.title = text;
    grid.append(unit);
  }
  return make("li", "", make("h4", "", title), grid, make("p", "aside", note));
}

/**
 * @param {number[]} cells
 * @param {import("./board_view.js").Terms} terms
 * @returns {Unit[]}
 */
export function markUnits(cells, { look, markOf }) {
  return cells.map((cell) => {
    if (!cell) return {};
    const mark = markOf(cell);
    if (look.style === "marks") return { text: mark.toUpperCase(), className: `piece ${mark}` };
    return { className: `piece ${look.style} ${mark}` };
  });
}

/**
 * With its sign, and a minus that is as wide as the plus.
 * @param {number} value
 * @param {number} [decimals]
 */
export function signed(value, decimals = 0) {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : (value < 0 ? "\u2212" : "+") + size;
}
