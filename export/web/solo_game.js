// An exported page: a person against the player in its script #engine.

import { Board } from "./board.js";
import { byId, reporting, setText } from "./dom.js";
import { followingText, nextSkill } from "./following.js";
import { keysText } from "./keys.js";
import { moveName, partsOf, sideName } from "./look.js";
import { SoloHistory } from "./solo_history.js";

/**
 * @typedef {{cells: number[], side: number, result: number, moves: () => number[],
 *   play: (move: number) => void, copy: () => Game}} Game
 */

/** So that the person sees each move land before the next one does. */
const LEAST_MILLISECONDS_TO_ANSWER = 350;

/** @type {{Game: new () => Game}} */
const engine = Reflect.get(globalThis, "player");
/** @type {import("./look.js").Look} */
const look = JSON.parse(byId("look", HTMLScriptElement).text);
const sideMenu = byId("side", HTMLSelectElement);
/** A player that does not search has neither. @type {HTMLSelectElement | null} */
const skillMenu = document.querySelector("select#skill");
/** @type {HTMLInputElement | null} */
const followBox = document.querySelector("input#follow");
const board = new Board(look, { choose, start, undo });
const memory = new SoloHistory(
  `noughts ${location.pathname} ${look.title}`,
  { moves: [], person: look.starter },
  isPlayable,
);
/** Counts the changes to the game, so that a late answer cannot land in a newer one. */
let version = 0;

// The engine thinks in a thread of its own, so that the page goes on answering.
const workerText = `${byId("engine", HTMLScriptElement).text}
  onmessage = ({ data, ports }) => ports[0].postMessage(player.move(...data));`;
const worker = new Worker(URL.createObjectURL(new Blob([workerText], { type: "text/javascript" })));
/** @type {Promise<never>} */
const workerFails = new Promise((_, reject) => {
  worker.onerror = ({ message }) => reject(new Error(message ?? "the opponent could not start."));
});

/** @param {import("./solo_history.js").Moment} moment */
function isPlayable({ moves }) {
  const game = new engine.Game();
  try {
    for (const move of moves) game.play(move);
    return true;
  } catch {
    return false;
  }
}

/** The game as it stands, and its last turn. */
function replay() {
  const game = new engine.Game();
  let turn = { side: 0, moves: /** @type {number[]} */ ([]), before: game };
  for (const move of memory.now.moves) {
    if (game.side !== turn.side) turn = { side: game.side, moves: [], before: game.copy() };
    turn.moves.push(move);
    game.play(move);
  }
  return { game, turn: { ...turn, before: turn.before.cells } };
}

/** @returns {Promise<number>} */
function enginesMove() {
  const channel = new MessageChannel();
  worker.postMessage([memory.now.moves, Number(skillMenu?.value)], [channel.port2]);
  return new Promise((resolve) => (channel.port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {Game} game */
function statusText({ side, result }) {
  const { person } = memory.now;
  if (result) return result === 3 ? "A draw." : result === person ? "You win!" : "You lose.";
  return side === person ? `Your move, as ${sideName(look, side)}` : "Thinking\u2026";
}

/**
 * The result that the next game's skill follows, if there is one.
 * @param {Game} game
 */
function resultToFollow({ result }) {
  if (!followBox?.checked || !result || result === 3) return undefined;
  return result === memory.now.person ? "won" : "lost";
}

/** @param {number} skill */
const nameOfSkill = (skill) => skillMenu?.querySelector(`[value="${skill}"]`)?.textContent ?? "";

/** For when a game makes way for the next. */
function followResult() {
  if (!skillMenu) return;
  skillMenu.value = `${nextSkill(Number(skillMenu.value), resultToFollow(replay().game))}`;
  memory.settings.skill = skillMenu.value;
}

/**
 * What has happened since the person's last move. So it stays until their next one.
 * @param {ReturnType<typeof replay>} state
 */
function noteText({ game, turn }) {
  const goesOn = !game.result && game.side === turn.side;
  const passes = look.style === "discs";
  if (turn.moves.length === 0) return "";
  if (turn.side === memory.now.person) {
    if (!goesOn) return "";
    if (passes) return "It has no move, and passes.";
    return game.moves().every((move) => partsOf(look, move).button >= 0)
      ? "Now press a button."
      : "Your turn goes on.";
  }
  const played = `It played ${turn.moves.map((move) => moveName(look, move)).join(", ")}.`;
  return passes && (goesOn || turn.moves.length > 1)
    ? `You had no move, and had to pass. ${played}`
    : played;
}

/** @type {(game: Game, move: number) => import("./board.js").Offer} */
function offerOf(game, move) {
  if (partsOf(look, move).button < 0) return { move };
  const next = game.copy();
  next.play(move);
  return { move, after: next.cells };
}

/** Stores and shows the game, and lets the opponent move if it is its turn. */
function update() {
  const current = ++version;
  const { game, turn } = replay();
  const { person } = memory.now;
  const { cells } = game;
  const thinks = !game.result && game.side !== person;
  memory.save();
  board.draw({
    pieces: cells,
    mover: person,
    offers: thinks ? [] : game.moves().map((move) => offerOf(game, move)),
    turn,
  });
  byId("board", HTMLElement).ariaBusy = `${thinks}`;
  byId("undo", HTMLButtonElement).disabled = !memory.canUndo;
  sideMenu.value = `${person}`;
  setText("status", statusText(game));
  const following = followingText(Number(skillMenu?.value ?? 0), resultToFollow(game), nameOfSkill);
  setText("note", `${noteText({ game, turn })} ${following}`.trim());
  if (look.style === "discs") {
    const count = (/** @type {number} */ owner) => cells.filter((mark) => mark === owner).length;
    setText("count", `Black ${count(1)}, white ${count(2)}`);
  }
  if (!thinks) return;
  reporting(async () => {
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_MILLISECONDS_TO_ANSWER));
    const [move] = await Promise.race([Promise.all([enginesMove(), pause]), workerFails]);
    if (current !== version) return;
    memory.now = { person, moves: [...memory.now.moves, move] };
    update();
  });
}

/** @param {number} move */
function choose(move) {
  memory.act({ moves: [...memory.now.moves, move] });
  update();
}

function start() {
  followResult();
  memory.act({ moves: [] });
  update();
}

function undo() {
  memory.undo();
  update();
}

/** The game goes on with the sides swapped. After one that is over, a new one starts. */
function changeSide() {
  followResult();
  memory.act({
    person: Number(sideMenu.value),
    moves: replay().game.result ? [] : memory.now.moves,
  });
  update();
}

for (const [side, order] of /** @type {const} */ ([
  [look.starter, "first"],
  [3 - look.starter, "second"],
])) {
  const name = sideName(look, side);
  sideMenu.add(new Option(`${name[0].toUpperCase()}${name.slice(1)}, ${order}`, `${side}`));
}
if (skillMenu && followBox) {
  skillMenu.value = memory.settings.skill ?? skillMenu.value;
  followBox.checked = memory.settings.follows ?? true;
  skillMenu.onchange = followBox.onchange = () => {
    memory.settings = { skill: skillMenu.value, follows: followBox.checked };
    if (replay().game.result) update();
    else memory.save();
  };
}
setText("keys", keysText(look));
sideMenu.addEventListener("change", changeSide);
byId("new-game", HTMLElement).addEventListener("click", start);
byId("undo", HTMLElement).addEventListener("click", undo);
update();
