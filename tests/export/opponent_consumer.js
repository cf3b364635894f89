// Does what opponent_consumer.c does, with the module that its argument names. Where a function
// throws a RangeError, it prints what C would return.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const player = await import(pathToFileURL(process.argv[2]));

function call(name, failure, ...values) {
  try {
    return player[`noughts_${name}`](...values);
  } catch (error) {
    if (error instanceof RangeError) return failure;
    throw error;
  }
}

function ask(board, side, deepest) {
  const moves = Array.from({ length: player.NOUGHTS_MOVES + 2 }, (_, index) => index - 1);
  const legal = moves.filter((move) => call("legal", false, board, side, move));
  const best = Array.from({ length: deepest }, (_, at) => call("search", -1, board, side, at + 1));
  return [call("result", -1, board), legal, ...best];
}

function play(board, side, move) {
  return [call("play", -1, board, side, move), board.map((cell) => "m012"[cell + 1]).join("")];
}

function level(board, side, number) {
  const moves = Array.from({ length: 20 }, (_, random) =>
    player.noughts_level_move(board, side, number, random),
  );
  return [...new Set(moves)].sort((a, b) => a - b);
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [verb, cells, ...numbers] = line.split(" ");
  const board =
    cells === "-"
      ? player.noughts_start()
      : [...cells].map((cell) => (cell === "m" ? -1 : Number(cell)));
  console.log(JSON.stringify({ ask, play, level }[verb](board, ...numbers.map(Number))));
}
