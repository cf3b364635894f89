// One move's way through a network that scores moves, stage by stage.

import { markUnits, signed, stage } from "./stage.js";

/** @type {Record<string, string>} */
const ENCODINGS = {
  raw: "Each cell becomes a number: 1 for who started, 2 for the other, 0 if empty.",
  signed: "Each cell becomes a number: +1 for its own mark, \u22121 for yours, 0 if empty.",
  stones: "Two maps of the board: where its own marks are, and where yours are.",
  planes: "Nine maps of the board: the marks, the playable cells and the nearly complete lines.",
};

/** By the numbers of game/symmetry.hpp. */
const TURNS = [
  "",
  "mirrored left to right",
  "mirrored top to bottom",
  "turned upside down",
  "mirrored along a diagonal",
  "turned anticlockwise",
  "turned clockwise",
  "mirrored along a diagonal",
];

/**
 * @param {number[]} values
 * @param {(value: number) => string} textOf
 */
function shadedUnits(values, textOf) {
  const largest = Math.max(1, ...values.map(Math.abs));
  return values.map((value) => ({
    text: textOf(value),
    strength: Math.abs(value) / largest,
    className: value < 0 ? "negative" : "",
  }));
}

/** @param {number} share */
function shareUnit(share) {
  return { text: `${Math.round(100 * share)}%`, strength: share };
}

/**
 * The inputs, with several planes laid out three abreast.
 * @param {import("./api.js").NetworkView} view
 * @param {import("../../export/web/look.js").Look} look
 */
function inputStage({ inputs, cells, encoding }, { rows, columns }) {
  const planes = inputs.length / cells.length;
  if (planes === 1) {
    const units = shadedUnits(inputs, encoding === "signed" ? signed : String);
    return stage("As numbers", ENCODINGS[encoding], columns, units);
  }
  const across = Math.min(planes, 3) * (columns + 1) - 1;
  const down = Math.ceil(planes / 3) * (rows + 1) - 1;
  /** @type {import("./stage.js").Unit[]} */
  const units = Array(across * down).fill({ className: "gap" });
  inputs.forEach((strength, input) => {
    const plane = Math.floor(input / cells.length);
    const row = Math.floor(plane / 3) * (rows + 1) + Math.floor((input % cells.length) / columns);
    units[row * across + (plane % 3) * (columns + 1) + (input % columns)] = { strength };
  });
  return stage("As numbers", ENCODINGS[encoding], across, units);
}

/**
 * @param {import("./api.js").NetworkView} view
 * @param {import("./api.js").Why} why
 * @param {import("./board_view.js").Terms} terms
 */
export function networkStages(view, why, terms) {
  const { columns } = terms.look;
  const turn = TURNS[view.orientation];
  const legal = view.probabilities.map((share, move) =>
    view.legal.includes(move)
      ? { ...shareUnit(share), className: move === why.move ? "played" : "" }
      : { className: "masked" },
  );
  const turnNote = `It knows each board one way round, so this is ${turn}.`;
  return [
    stage("The board", "What it saw before its move.", columns, markUnits(view.cells, terms)),
    ...(turn ? [stage("Turned", turnNote, columns, markUnits(view.turned_cells, terms))] : []),
    inputStage(view, terms.look),
    ...view.hidden.map((units) =>
      stage(
        "Hidden units",
        "Pattern detectors, not cells. Each learned its own pattern in the numbers. 0 means off.",
        Math.max(4, Math.ceil(Math.sqrt(units.length))),
        shadedUnits(units, (value) => value.toFixed(1)).map((unit) => ({
          ...unit,
          className: `${unit.className} round`,
        })),
      ),
    ),
    stage(
      "Its liking",
      `${turn ? "Your way round again. " : ""}The detectors\u2019 votes for moves, even illegal ones; not chances of winning.`,
      columns,
      view.unmasked.map(shareUnit),
    ),
    stage(
      "Its move",
      `Illegal moves are struck out, and the rest share their votes. It played ${why.by_chance ? "the outlined one, at random" : "the highest"}.`,
      columns,
      legal,
    ),
  ];
}
