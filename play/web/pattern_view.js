// What a network that judges positions made of a move, and which parts of the board decided that.

import { make } from "../../export/web/dom.js";
import { markUnits, signed, stage } from "./stage.js";

/**
 * @param {import("./api.js").PatternView} view
 * @param {import("./board_view.js").Terms} terms
 */
export function patternStages({ cells, value, windows }, terms) {
  const { columns, style } = terms.look;
  const part = style === "discs" ? "region" : "line";
  const units = markUnits(cells, terms);
  const opinion = make(
    "li",
    "wide",
    make("h4", "", `Its score for the board: ${signed(100 * value)}`),
    make(
      "p",
      "aside",
      "That is its network\u2019s first impression after the move, from \u2212100 (it will lose) " +
        `through 0 (even) to +100 (it will win). The network looks at many small ${part}s. Below ` +
        "are those that this move changed most, for better or worse. The rest count too, so " +
        "these do not add up to the score.",
    ),
  );
  const parts = windows.map(({ cells: members, change }) =>
    stage(
      signed(100 * change, 1),
      `The outlined ${part} got that much ${change < 0 ? "worse" : "better"} for it.`,
      columns,
      units.map((unit, cell) => ({
        ...unit,
        className: `${unit.className ?? ""} ${members.includes(cell) ? "member" : ""}`,
      })),
    ),
  );
  return [opinion, ...parts];
}
