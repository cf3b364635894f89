// What becomes of a game when answers are slow or fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as allDone } from "node:timers/promises";
import { Match } from "../../../play/web/match.js";

const SIDES = ["first", "second"];

/** Of a game in which the sides take free numbers, and the fourth move wins. */
function viewAfter(moves) {
  const free = [0, 1, 2, 3, 4].filter((move) => !moves.includes(move));
  const over = moves.length === 4;
  return {
    moves,
    movers: moves.map((_, place) => SIDES[place % 2]),
    outcome: over ? "second" : null,
    to_move: over ? null : SIDES[moves.length % 2],
    options: over ? [] : free.map((move) => ({ move, after: [] })),
  };
}

/** Its opponent takes the lowest free number. `before(route)` runs before each answer. */
async function begin(starter = "me") {
  const network = { before: async () => {} };
  const transport = {
    async ask(route, { moves }) {
      await network.before(route);
      const view = viewAfter(moves);
      return route === "reply" ? viewAfter([...moves, view.options[0].move]) : view;
    },
  };
  const memory = new Map();
  const table = {
    opponent: () => ({ player: {} }),
    explore: () => 0,
    starter: () => starter,
    draw() {},
  };
  const reload = () => new Match(transport, memory, "numbers", table);
  const match = reload();
  await match.newGame();
  return { match, network, reload };
}

/** Holds back the opponent's replies, until the function that it returns is called. */
function holdReplies(network) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  network.before = (route) => route === "reply" && held;
  return () => (release(), allDone());
}

const failing = (routes) => (route) =>
  routes.includes(route) && Promise.reject(new Error("no answer"));
const state = (match) => [match.round.view.moves, match.round.side, match.tally.lost, match.busy];

test("moves made while the opponent thinks are ignored", async () => {
  const { match, network } = await begin();
  const release = holdReplies(network);
  for (const move of [2, 3, 4]) match.play(move);
  await release();
  assert.deepEqual(state(match), [[2, 0], "first", 0, false]);
});

for (const action of ["newGame", "undo"]) {
  test(`a reply that comes after ${action} belongs to no game`, async () => {
    const { match, network } = await begin();
    const release = holdReplies(network);
    match.play(2);
    await allDone();
    await match[action]();
    await release();
    assert.deepEqual(state(match), [[], "first", 0, false]);
  });
}

test("a failed answer changes neither the game, the tally nor who starts next", async () => {
  const { match, network, reload } = await begin("alternate");
  for (const move of [2, 3]) await match.play(move);
  network.before = failing(["position", "reply"]);
  for (const action of ["newGame", "undo", "undo", "newGame"]) {
    await assert.rejects(match[action](), /no answer/);
    for (const seen of [match, reload()])
      assert.deepEqual(state(seen), [[2, 0, 3, 1], "first", 1, false]);
  }
  network.before = failing([]);
  await match.newGame();
  assert.deepEqual(state(match), [[0], "second", 1, false]);
});

test("undo takes a loss off the tally, and a move without a reply is taken back", async () => {
  const { match, network } = await begin();
  for (const move of [2, 3]) await match.play(move);
  network.before = failing(["reply"]);
  await match.undo();
  assert.deepEqual(state(match), [[2, 0], "first", 0, false]);
  await assert.rejects(match.play(4), /no answer/);
  assert.deepEqual(state(match), [[2, 0], "first", 0, false]);
});
