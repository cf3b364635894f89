// A review in words, as a list and as a graph.

import { make, makeShape as shape } from "../../export/web/dom.js";
import { signed } from "./stage.js";

/**
 * @typedef {import("./api.js").Review} Review
 * @typedef {object} Words
 * @property {(move: number) => string} moveName Such as "column 4".
 * @property {(side: number) => string} sideName
 */

/** @type {Record<string, string>} As in books on chess. */
const SIGNS = { mistake: "?", blunder: "??" };
/** @type {Record<string, string>} */
const VERDICTS = {
  best: "the best move",
  good: "a good move",
  mistake: "a mistake",
  blunder: "a blunder",
};
const COURSE = { left: 34, right: 392, top: 18, bottom: 112, width: 400, height: 130 };

/** @type {(review: Review, value: number, isProved: boolean) => string} */
function worthText({ in_discs: inDiscs }, value, isProved) {
  if (!isProved) return `about ${inDiscs ? `${signed(value)} discs` : signed(value, 2)}`;
  if (value === 0) return "a proved draw";
  return `a proved ${value > 0 ? "win" : "loss"}${inDiscs ? ` by ${Math.abs(value)}` : ""}`;
}

/** @type {(review: Review, move: import("./api.js").ReviewedMove, words: Words) => string} */
export function commentOn(review, move, { moveName, sideName }) {
  const played = `Move ${move.number}: ${sideName(move.side)} played ${moveName(move.move)}, ${VERDICTS[move.verdict]} (${worthText(review, move.value, move.value_proved)}).`;
  if (move.verdict === "best") return played;
  return `${played} \u2605 Best was ${moveName(move.best)} (${worthText(review, move.best_value, move.best_proved)}).`;
}

/** @type {(review: Review, words: Words) => string} */
export function summaryOf({ moves }, { moveName, sideName }) {
  const turning = moves.find((move) => move.turning_point);
  if (!turning) return "There is no turning point: no one move decided the game.";
  return `The turning point is move ${turning.number}, where ${sideName(turning.side)} played ${moveName(turning.move)}.`;
}

/** @param {Review} review */
export const keyOf = ({ in_discs: inDiscs }) =>
  `? is a mistake, and ?? a blunder. Values are for the side that moves, ${inDiscs ? "in discs at the end" : "from \u22121, a loss, to +1, a win"}. \u201cAbout\u201d marks an estimate.`;

/**
 * @param {string[]} names Of the moves.
 * @param {Review | undefined} review
 * @param {number} shown The move that is being looked at, from 1.
 * @param {(number: number) => void} goTo
 */
export function moveItems(names, review, shown, goTo) {
  return names.map((name, place) => {
    const verdict = review?.moves[place].verdict ?? "";
    const button = make(
      "button",
      `small ${verdict}`,
      make("small", "", `${place + 1}. `),
      name,
      SIGNS[verdict] ?? "",
    );
    button.ariaCurrent = `${place + 1 === shown}`;
    button.onclick = () => goTo(place + 1);
    return make("li", "", button);
  });
}

/**
 * The value for side 1 after each move. A click goes to the nearest move.
 * @param {Review} review
 * @param {number} shown
 * @param {Words} words
 * @param {(number: number) => void} goTo
 */
export function courseOf({ moves, in_discs: inDiscs }, shown, { sideName }, goTo) {
  const { left, right, top, bottom, width, height } = COURSE;
  const forFirst = (/** @type {number} */ side, /** @type {number} */ value) =>
    side === 1 ? value : -value;
  const values = [
    forFirst(moves[0].side, moves[0].best_value),
    ...moves.map(({ side, value }) => forFirst(side, value)),
  ];
  const most = inDiscs ? 8 * Math.ceil(Math.max(1, ...values.map(Math.abs)) / 8) : 1;
  const x = (/** @type {number} */ number) => left + ((right - left) * number) / moves.length;
  const y = (/** @type {number} */ value) =>
    (top + bottom) / 2 - ((bottom - top) * value) / (2 * most);
  const graph = shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The course of the game" },
    ...[most, 0, -most].flatMap((tick) => [
      shape("path", { class: "rule", d: `M${left} ${y(tick)}H${right}` }),
      shape("text", { x: left - 5, y: y(tick) + 4, "text-anchor": "end" }, signed(tick)),
    ]),
    shape("text", { x: left, y: top - 6 }, `Good for ${sideName(1)}`),
    shape("text", { x: left, y: bottom + 15 }, `Good for ${sideName(2)}`),
    shape("path", { class: "shown", d: `M${x(shown)} ${top}V${bottom}` }),
    shape("polyline", { points: values.map((value, number) => [x(number), y(value)]).join(" ") }),
    ...moves
      .filter(({ verdict }) => SIGNS[verdict])
      .map(({ number, verdict }) =>
        shape("circle", { class: verdict, cx: x(number), cy: y(values[number]), r: 4 }),
      ),
  );
  graph.addEventListener("click", (event) => {
    const box = graph.getBoundingClientRect();
    const at = ((event.clientX - box.left) / box.width) * width;
    goTo(Math.round(((at - left) / (right - left)) * moves.length));
  });
  return graph;
}
