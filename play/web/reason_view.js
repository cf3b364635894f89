// Why the opponent made its last move.

import { byId, setText } from "../../export/web/dom.js";
import { networkStages } from "./network_view.js";
import { patternStages } from "./pattern_view.js";

/**
 * @param {import("./match.js").Reason} reason
 * @param {import("./board_view.js").Terms} terms
 * @param {string} seated The label of the opponent that plays now.
 */
function summary({ label, move, by_chance: byChance, preferred, depth }, { moveName }, seated) {
  const played = `${label === seated ? "It" : `The earlier opponent, ${label},`} played ${moveName(move)}`;
  if (byChance && preferred === undefined) return `${played} at random.`;
  if (byChance && preferred !== undefined)
    return `${played} at random. Its own choice was ${moveName(preferred)}.`;
  if (!depth) return `${played}.`;
  return `${played}, after looking ${depth} ${depth === 1 ? "move ahead" : "moves ahead, counting yours"}.`;
}

/**
 * @param {import("./match.js").Round} round
 * @param {import("./board_view.js").Terms} terms
 * @param {string} seated The label of the opponent that plays now.
 */
export function showReason({ reasons }, terms, seated) {
  const reason = Object.values(reasons).at(-1);
  setText("reason", reason ? summary(reason, terms, seated) : "It has not moved yet.");
  const stages = [
    ...(reason?.network ? networkStages(reason.network, reason, terms) : []),
    ...(reason?.patterns ? patternStages(reason.patterns, terms) : []),
  ];
  byId("stages", HTMLElement).replaceChildren(...stages);
}
