// The list of runs, their curves, and the details of one.

import { byId, make, setText } from "../../export/web/dom.js";
import { chart, colourOf } from "./chart.js";
import { gradeTable, keptText, thousands, verdictText } from "./grade_view.js";
import { downloadButtons, opponentOf } from "./opponents.js";
import { KNOBS } from "./training.js";

/**
 * @typedef {import("./saved.js").Run} Run
 * @typedef {Record<"show" | "play" | "grade" | "remove", (run: Run) => void>} RunActions
 */

/** @type {Record<string, string>} By the first word of a figure's name. */
const FIGURES = {
  accuracy: "The share of its examples that the network gets right; 1 is all.",
  loss: "Its training error, not games lost: how far the network\u2019s answers are from its examples. Lower is better, but it can be right without reaching 0. A step is one correction.",
  strength:
    "Its strength against its untrained self, in Elo: +200 scores 76%, and +400 scores 91%.",
  mean: "How much the table\u2019s values still change; it falls as the table settles.",
  first: "The share of its games against itself that the first player wins.",
  second: "The share of its games against itself that the second player wins.",
  draws: "The share of its games against itself that are drawn.",
  exploration: "The share of its moves that it makes at random.",
};

/** @param {Run} run */
function settingsText({ knobs, options = {} }) {
  return Object.entries(knobs)
    .map(([key, value]) => `${KNOBS[key].label} ${thousands(value)}`)
    .concat(Object.entries(options).map((pair) => pair.join(" ")))
    .join(", ");
}

/**
 * @param {Run} run
 * @param {boolean} isShown
 * @param {RunActions} actions
 */
function row(run, isShown, actions) {
  const { label } = opponentOf(run);
  /**
   * @param {keyof RunActions} action
   * @param {string} text
   */
  const button = (action, text) =>
    Object.assign(make("button", `small ${action}`, text), {
      ariaLabel: `${text}: ${label}`,
      onclick: () => actions[action](run),
    });
  return make(
    "tr",
    isShown ? "shown" : "",
    make(
      "th",
      "",
      make("span", `swatch ${colourOf(run.number)}`),
      label,
      run.cutShort ? make("span", "aside cut", " (cut short)") : "",
    ),
    make("td", "aside settings", settingsText(run)),
    make("td", "result", verdictText(run.grade)),
    make("td", "kept", run.grade?.critical ? keptText(run.grade.critical) : ""),
    make(
      "td",
      "actions",
      run.grade ? button("show", "Details") : button("grade", "Grade"),
      button("play", "Play"),
      button("remove", "Remove"),
    ),
  );
}

/**
 * A run that was stopped at once has no points yet.
 * @param {Run} [run]
 */
const figuresOf = (run) =>
  Object.entries(run?.chart?.figures ?? {}).flatMap(([name, points]) =>
    points.length > 0 ? [name] : [],
  );

/**
 * @param {Run[]} runs
 * @param {Run} [shown] The chart goes to one of its figures, since networks and tables have none in
 *   common.
 */
function showCurves(runs, shown) {
  const menu = byId("figure", HTMLSelectElement);
  const names = new Set(runs.flatMap(figuresOf));
  const own = figuresOf(shown);
  const offered = own.length > 0 ? own : [...names];
  const figure = offered.includes(menu.value) ? menu.value : offered[0];
  byId("curves", HTMLElement).hidden = !figure;
  // Elsewhere on the page, a loss is a lost game.
  const label = (/** @type {string} */ name) => {
    const numbers = runs.filter((run) => figuresOf(run).includes(name)).map((run) => run.number);
    return `${name.replace(/^loss/, "error (loss)")}: run ${numbers.join(", ")}`;
  };
  menu.replaceChildren(
    ...[...names].map((name) => new Option(label(name), name, false, name === figure)),
  );
  menu.onchange = () => showCurves(runs);
  if (!figure) return;

  const lines = runs.flatMap(({ number, chart: its }) =>
    its?.figures[figure]?.length ? [{ ...its, number, points: its.figures[figure] }] : [],
  );
  const across = lines[0]?.counts === "episode" ? "games against itself" : "training steps";
  byId("chart", HTMLElement).replaceChildren(chart(lines, across, figure));
  const restarts = lines.some((line) => line.restarts.length > 0)
    ? " A dashed line marks where a run got stuck and began again."
    : "";
  const meaning = FIGURES[figure.split(/\W/)[0]];
  setText("figure-note", `${meaning} Each mark along the bottom is ten times the last.${restarts}`);
}

/**
 * @param {import("./api.js").Transport} transport
 * @param {Run[]} runs
 * @param {number | undefined} wanted The number of the run whose details to show.
 * @param {RunActions} actions
 */
export function showRuns(transport, runs, wanted, actions) {
  const shown = runs.find((run) => run.number === wanted) ?? runs.at(-1);
  byId("runs", HTMLElement).hidden = !shown;
  byId("unsaved", HTMLElement).hidden = !runs.some((run) => run.unsaved);
  byId("run-rows", HTMLElement).replaceChildren(
    ...runs.map((run) => row(run, run === shown, actions)),
  );
  showCurves(runs, shown);
  if (!shown) return;
  const opponent = opponentOf(shown);
  setText("run-title", opponent.label);
  setText("run-notes", shown.notes.join(" "));
  byId("run-grade", HTMLElement).replaceChildren(shown.grade ? gradeTable(shown.grade) : "");
  byId("run-downloads", HTMLElement).replaceChildren(...downloadButtons(transport, opponent));
}
