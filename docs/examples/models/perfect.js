// A player for tictactoe, written by noughts export. It has no dependency.
// You may use, change and sell this file freely, on the terms of the MIT licence.
// Copyright (c) 2026 The noughts developers
//
// A board is 9 cells, row by row from the top: 0 is empty, 1 is the player who started, and 2
// (or -1) is the other. A move is a cell, from 0. A bad board throws a RangeError.

/** @typedef {ArrayLike<number>} Board */

/**
 * @param {Board} board
 * @returns {number[]}
 */
function cellsOf(board) {
  const cells = Array.from(board, (cell) => (cell === -1 ? 2 : cell));
  if (cells.length !== 9 || !cells.every((cell) => cell === 0 || cell === 1 || cell === 2)) {
    throw new RangeError("a board is 9 numbers, each 0, 1 or 2");
  }
  return cells;
}

// ---- The rules: the first side with 3 in a row wins ----

// The cells of each line.
const LINES = Uint8Array.from([
  0, 1, 2,
  3, 4, 5,
  6, 7, 8,
  0, 3, 6,
  1, 4, 7,
  2, 5, 8,
  0, 4, 8,
  2, 4, 6,
]);

/**
 * The cells of the lines that one side has filled.
 * @param {number[]} cells
 */
function winningCells(cells) {
  const won = [];
  for (let at = 0; at < LINES.length; at += 3) {
    const line = LINES.subarray(at, at + 3);
    if (line.every((cell) => cells[cell] !== 0 && cells[cell] === cells[line[0]])) won.push(...line);
  }
  return won;
}

/**
 * 0 while the game goes on, 1 or 2 if that player has won, and 3 for a draw.
 * @param {Board} board
 * @returns {number}
 */
function noughts_result(board) {
  const cells = cellsOf(board);
  const won = winningCells(cells);
  if (won.length > 0) return cells[won[0]];
  return cells.includes(0) ? 0 : 3;
}

// ---- A 9-9-9 network that chooses moves ----
//
// The side with fewer marks is to move; with equal counts, player 1.

// Where each cell goes, for each way to turn or mirror the board.
const TURNS = inRows(9, [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
  2, 1, 0, 5, 4, 3, 8, 7, 6,
  6, 7, 8, 3, 4, 5, 0, 1, 2,
  8, 7, 6, 5, 4, 3, 2, 1, 0,
  0, 3, 6, 1, 4, 7, 2, 5, 8,
  6, 3, 0, 7, 4, 1, 8, 5, 2,
  2, 5, 8, 1, 4, 7, 0, 3, 6,
  8, 5, 2, 7, 4, 1, 6, 3, 0,
]);

// A row of weights and a bias for each unit.
const LAYERS = [
  {
    weights: [
      -2.0029027, 1.9343636, -2.6144748, 1.1953696, 3.7758875, 0.29057696, -4.808122, 1.2675073,
      -2.563502,
      2.390164, 0.75928605, -4.2822046, 1.0707401, -1.2396764, 2.2192054, 4.195934, 2.1172931,
      -0.3594098,
      2.7396762, 4.8934503, 4.771001, 0.5805017, 0.2637476, 0.18316893, -0.9418882, 1.8478165,
      1.4535351,
      -0.9943091, -0.6600223, -1.5231266, 4.140327, 4.1496825, 5.3930864, -0.44333035, 1.6401513,
      1.6749934,
      -4.01721, -1.3545625, -0.5288919, -1.7021607, -4.52031, -1.1450695, 0.6779905, 1.7613246,
      0.104031585,
      -0.5857338, -3.3057442, -0.1492682, -1.3601766, -3.0915015, 1.7278892, 0.4565016, -3.0092235,
      3.8637655,
      -1.617152, -1.9951115, -1.1644342, -0.42352012, 3.2824275, -0.2657735, 4.648329, -1.7984513,
      -1.221648,
      4.818613, -0.3938966, 0.14859591, -2.27646, 0.72489643, -0.50317794, -1.6944406, 1.7734265,
      1.1792189,
      -0.97853297, 0.9414027, -2.1632373, -3.3110125, 3.6533055, -1.4580132, 4.545913, 0.3435792,
      3.1263626,
    ],
    biases: [
      -3.104184, -0.22826385, -3.0195885, -4.2411723, 1.1698697, -2.9279091, -0.26076084,
      -2.9071286, -2.435564,
    ],
  },
  {
    weights: [
      -5.282854, 1.5642784, 4.0435877, -0.6576163, 1.2133373, -4.2872796, -1.6916544, 2.294656,
      -6.476778,
      -2.139259, -4.015533, 3.4069815, -0.87421787, 1.7875997, 4.231029, -1.347455, 2.2131243,
      -2.0172849,
      0.3168492, 3.4537692, 4.88179, -2.0947056, -3.3154743, -4.239754, -1.2600788, 0.45667946,
      4.186475,
      -0.9280083, 3.662029, -1.477984, 3.6646264, -4.26967, 1.4897922, 2.9038124, 0.052272845,
      -3.0094192,
      4.67555, -3.3129241, -1.1917533, 3.410643, 6.619386, 4.7535367, 2.307828, 0.46871993,
      -0.8077543,
      1.9964442, 0.88951075, 0.1512056, 6.6502433, 0.8669297, -0.38086236, -0.22330108, -1.8039922,
      2.0616548,
      -0.96272707, 1.0249387, -3.281976, -6.860493, -2.097405, -2.6238065, 2.4858198, -3.8729196,
      -0.79479176,
      4.1553116, -3.1682038, -1.0386531, -2.4325473, -0.6672896, 3.8183265, -3.5362704, -0.7953704,
      4.4060287,
      -0.28979596, -2.6025157, -1.6800686, 0.93741786, -2.379137, -2.2924993, 1.37599, 2.681263,
      2.0629256,
    ],
    biases: [
      2.958729, -0.15232915, -1.283442, -3.5353792, -2.3863504, -3.1749172, 3.608782, 2.239149,
      -1.1012162,
    ],
  },
];

/**
 * @param {number} length
 * @param {number[]} numbers
 */
function inRows(length, numbers) {
  const count = numbers.length / length;
  return Array.from({ length: count }, (_, row) => numbers.slice(row * length, (row + 1) * length));
}

/** @param {Board} board */
function legalMoves(board) {
  if (noughts_result(board) !== 0) return [];
  return [...Array(9).keys()].filter((move) => board[move] === 0);
}

/**
 * The network's inputs.
 * @param {number[]} cells
 * @returns {number[]}
 */
function encode(cells) {
  const lead = cells.reduce((sum, cell) => sum + [0, 1, -1][cell], 0);
  const [mover, opponent] = lead > 0 ? [2, 1] : [1, 2];
  return cells.map((cell) => Number(cell === mover) - Number(cell === opponent));
}

/**
 * The last layer's outputs.
 * @param {number[]} inputs
 */
function forward(inputs) {
  return LAYERS.reduce((values, { weights, biases }, index) => {
    const sums = biases.map((bias, unit) =>
      values.reduce((sum, value, i) => sum + weights[unit * values.length + i] * value, bias),
    );
    return index < LAYERS.length - 1 ? sums.map((sum) => 1 / (1 + Math.exp(-sum))) : sums;
  }, inputs);
}

/**
 * A score for each move.
 * @param {Board} board
 */
function scoresOf(board) {
  // The network knows each position in one orientation: the first with the smallest key.
  const inputs = encode(cellsOf(board));
  const keys = TURNS.map((turn) => inputs.reduce((key, x, cell) => key + x * 3 ** turn[cell], 0));
  const turn = TURNS[keys.indexOf(Math.min(...keys))];
  const outputs = forward(inputs.map((_, cell) => inputs[turn.indexOf(cell)]));
  return outputs.map((_, move) => outputs[turn[move]]);
}

/**
 * The network's probability for each cell: 0 where it is illegal, and so for all once the game is
 * over. As in C, an array that is passed in gets filled.
 * @param {Board} board
 * @param {number[]} [probabilities]
 * @returns {number[]}
 */
function noughts_probabilities(board, probabilities = Array(9)) {
  const legal = legalMoves(board);
  const scores = scoresOf(board);
  const highest = Math.max(...legal.map((move) => scores[move]));
  const sum = legal.reduce((total, move) => total + Math.exp(scores[move] - highest), 0);
  scores.forEach((score, move) => {
    probabilities[move] = legal.includes(move) ? Math.exp(score - highest) / sum : 0;
  });
  return probabilities;
}

/**
 * The best cell, from 0, or -1 if the game is over.
 * @param {Board} board
 * @returns {number}
 */
function noughts_move(board) {
  const probabilities = noughts_probabilities(board);
  const highest = Math.max(...probabilities);
  return highest > 0 ? probabilities.indexOf(highest) : -1;
}

/**
 * An easier opponent. It plays the best move `level` times in 100, and otherwise any legal one.
 * @param {Board} board
 * @param {number} level
 * @param {number} [random] A new random whole number of at least 15 bits, or Math.random().
 * @returns {number}
 */
function noughts_move_at(board, level, random = Math.random()) {
  const legal = legalMoves(board);
  const whole = Math.floor(random < 1 ? random * 2 ** 32 : random);
  if (legal.length === 0 || whole % 100 < level) return noughts_move(board);
  return legal[Math.floor(whole / 100) % legal.length];
}

export {
  noughts_move,
  noughts_move_at,
  noughts_probabilities,
  noughts_result,
};
