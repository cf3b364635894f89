// Does what game_consumer.c does, with the module that its argument names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { Game } = await import(pathToFileURL(process.argv[2]));

for (const line of readFileSync(0, "utf8").split("\n").slice(0, -1)) {
  const game = new Game();
  const played = [];
  for (const word of line.split(" ").filter(Boolean)) {
    const move = game.moves().find((one) => [`#${one}`, game.moveName(one)].includes(word));
    // Neither a copy's move nor a refused one changes the game.
    game.copy().play(game.moves()[0]);
    assert.throws(() => game.play(-1), RangeError);
    game.play(move);
    played.push(move);
  }
  assert.deepEqual(game.copy().history(), played);
  const { side, result, cells } = game;
  const best = [1, 2, 3].map((depth) => game.search(depth));
  const name = result ? "" : game.moveName(best[0]);
  const [thought, level] = [game.think(2000), game.skillMove(15, 12345)];
  console.log(
    JSON.stringify({ side, result, name, cells, moves: game.moves(), best, thought, level }),
  );
}
