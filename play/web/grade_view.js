// A grade in words.

import { make } from "../../export/web/dom.js";

/** @typedef {import("./api.js").Grade} Grade */

/** @type {Record<string, string>} */
const VERDICTS = {
  perfect: "It makes a best move in every position.",
  "never loses": "Nobody can beat it, though it does not always make a best move.",
  "no loss seen": "It lost none of the test games, which does not prove that it cannot lose.",
  "can be beaten": "There is at least one game that it loses.",
  error: "It could not be graded in full.",
};

const INCOMPLETE = "The file lacks some boards. The .csv download of any opponent lists them all.";

/** @param {number} count */
export const thousands = (count) => count.toLocaleString("en", { maximumFractionDigits: 6 });

/** @param {number | null} count Null if no position of the grade could show it. */
export const countText = (count) =>
  count === null ? "Not measured" : thousands(Math.round(count));

/**
 * Only all is 100%, and only none is 0%.
 * @param {number} share
 */
function percent(share) {
  if (share === 0 || share === 1) return `${100 * share}%`;
  return `${Math.min(99.9, Math.max(0.1, 100 * share)).toFixed(1)}%`;
}

/** @param {import("./api.js").Tally} tally */
export function keptText({ positions, keeps_result: kept, keeps_result_interval: interval }) {
  if (positions === 0) return countText(null);
  const range = interval ? `, likely ${interval.map(percent).join(" to ")}` : "";
  return `${thousands(Math.round(kept))} of ${thousands(positions)} (${percent(kept / positions)}${range})`;
}

/** @param {Grade | null} grade */
export function verdictText(grade) {
  if (!grade) return "Not graded";
  if (grade.missing > 0) return "Incomplete";
  return grade.verdict[0].toUpperCase() + grade.verdict.slice(1);
}

/**
 * @param {Grade} grade
 * @returns {(string | false)[][]} A name, a figure or else false, and what the figure means.
 */
export function gradeRows(grade) {
  const { critical, first, second, sample, positions, discs_lost: discsLost } = grade;
  const trouble = grade.missing > 0 ? INCOMPLETE : grade.error;
  const verdict = ["Verdict", verdictText(grade), trouble ?? VERDICTS[grade.verdict]];
  if (!critical) return [verdict];
  /** @param {import("./api.js").Odds} odds */
  const against = ({ p_win: win, p_loss: loss }) => `wins ${percent(win)}, loses ${percent(loss)}`;
  const odds = first.games ? `From ${thousands(first.games)} games` : "The exact chances";
  const all = sample
    ? "A sample of positions from late in the game. \u201cLikely\u201d is the 95% interval: the range in which the true share for such positions should lie."
    : "Every position of the game.";
  return [
    verdict,
    [
      "Right when it matters",
      keptText(critical),
      "A right move throws away no win or draw. These are the critical positions: those where a mistake is possible.",
    ],
    ["Right in all positions", keptText(grade), `${all} In some, every move is right.`],
    [
      "Best move",
      `${countText(grade.quickest)} of ${thousands(positions)}`,
      "Stricter than right: it also wins fastest or loses slowest (in Othello: gets the most discs).",
    ],
    [
      "Missed wins",
      discsLost === undefined && countText(grade.missed_wins),
      "Positions where it could have won at once, and did not.",
    ],
    [
      "Missed blocks",
      discsLost === undefined && countText(grade.missed_blocks),
      "Positions where it failed to stop a win on the next move.",
    ],
    [
      "Discs lost",
      discsLost !== undefined && discsLost.toFixed(1),
      "How many discs worse than the best move its own is, on average.",
    ],
    [
      "Missing boards",
      grade.missing > 0 && countText(grade.missing),
      "Boards that the file has no move for.",
    ],
    ["Moving first", against(first), `${odds} against a random player. The rest are draws.`],
    ["Moving second", against(second), "The same when the random player starts."],
  ];
}

/** @param {Grade} grade */
export function gradeTable(grade) {
  const rows = gradeRows(grade)
    .filter(([, figure]) => figure)
    .map(([name, figure, meaning]) =>
      make(
        "tr",
        "",
        make("th", "", `${name}`),
        make("td", "", `${figure}`),
        make("td", "aside", `${meaning}`),
      ),
    );
  return make("table", "grade", make("tbody", "", ...rows));
}
