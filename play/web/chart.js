// The learning curves of several runs, on one chart.

import { makeShape as shape } from "../../export/web/dom.js";
import { thousands } from "./grade_view.js";

/** @typedef {{number: number, points: number[][], restarts: number[]}} Line */

const BOX = { left: 58, right: 405, top: 12, bottom: 205, width: 470, height: 250 };
const COLOURS = 6;
const LINE_OF_TEXT = 17;

/** @param {number} number A run's. */
export const colourOf = (number) => `run-${number % COLOURS}`;

/**
 * Round ticks that cover 0 and all `values`, and where a value falls between `from` and `to`.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function axis(values, from, to) {
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), low + 1e-6);
  const rough = (high - low) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    /** @param {number} value */
    place: (value) => from + ((to - from) * (value / step - first)) / (last - first),
  };
}

/**
 * The same for counts from 1, with each tick ten times the last, so that a run of 200 steps can be
 * seen beside one of 20,000.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function tenfoldAxis(values, from, to) {
  const first = Math.floor(
    Math.log10(
      Math.max(
        1,
        values.reduce((a, b) => Math.min(a, b)),
      ),
    ),
  );
  const last = Math.max(first + 1, Math.log10(values.reduce((a, b) => Math.max(a, b))));
  return {
    ticks: Array.from({ length: Math.floor(last) - first + 1 }, (_, i) => 10 ** (first + i)),
    /** @param {number} value */
    place: (value) =>
      from + ((to - from) * Math.max(0, Math.log10(value) - first)) / (last - first),
  };
}

/**
 * Heights for labels, as near to those `wanted` as they can be with a line of text between any two.
 * @param {number[]} wanted
 */
function spreadOut(wanted) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  let free = -Infinity;
  for (const index of order)
    free = (heights[index] = Math.max(heights[index], free)) + LINE_OF_TEXT;
  free = Math.max(BOX.bottom, BOX.top + LINE_OF_TEXT * (wanted.length - 1));
  for (const index of order.reverse())
    free = (heights[index] = Math.min(heights[index], free)) - LINE_OF_TEXT;
  return heights;
}

/**
 * @param {Line[]} lines
 * @param {string} across What the x axis counts.
 * @param {string} up
 */
export function chart(lines, across, up) {
  const { left, right, top, bottom, width, height } = BOX;
  const points = lines.flatMap((line) => line.points);
  const x = tenfoldAxis(
    points.map((point) => point[0]),
    left,
    right,
  );
  const y = axis(
    points.map((point) => point[1]),
    bottom,
    top,
  );
  const heights = spreadOut(lines.map((line) => y.place(line.points[line.points.length - 1][1])));
  const curves = lines.map(({ number, points: own, restarts }, index) => {
    const placed = own.map(([a, b]) => [x.place(a), y.place(b)]);
    return shape(
      "g",
      { class: colourOf(number) },
      ...restarts.map((at) =>
        shape("path", { class: "restart", d: `M${x.place(at)} ${top}V${bottom}` }),
      ),
      shape("polyline", { points: placed.join(" ") }),
      shape("text", { x: right + 6, y: heights[index] + 4 }, `Run ${number}`),
    );
  });
  return shape(
    "svg",
    {
      viewBox: `0 0 ${width} ${Math.max(height, ...heights.map((at) => at + LINE_OF_TEXT))}`,
      role: "img",
      "aria-label": `The ${up} of each run`,
    },
    ...y.ticks.flatMap((tick) => [
      shape("path", { class: "rule", d: `M${left} ${y.place(tick)}H${right}` }),
      shape("text", { x: left - 6, y: y.place(tick) + 4, "text-anchor": "end" }, thousands(tick)),
    ]),
    ...x.ticks.map((tick) =>
      shape(
        "text",
        { x: x.place(tick), y: bottom + 18, "text-anchor": "middle" },
        tick < 1e4 ? thousands(tick) : tick < 1e6 ? `${tick / 1e3} k` : `${tick / 1e6} M`,
      ),
    ),
    shape("text", { x: (left + right) / 2, y: height - 6, "text-anchor": "middle" }, across),
    ...curves,
  );
}
