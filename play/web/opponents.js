// The menu of opponents, what the page says of each, and its downloads.

import { byId, make, reporting } from "../../export/web/dom.js";
import { withPlayer } from "./api.js";

/**
 * @typedef {import("./api.js").Seated & {key: string, label: string, group: string, about: string,
 *   stem: string, run?: import("./saved.js").Run}} Opponent
 */

/** @type {Record<string, string>} */
const GROUPS = {
  given: "From the command line",
  bundled: "Network",
  skill: "Skill, from easiest to hardest",
  classic: "Classic players",
  trained: "Your runs",
};

/** @type {Record<string, string>} By id, or else by group. */
const ABOUT = {
  given: "The player that was named when the server was started.",
  bundled: "A small neural network that learned from random games.",
  skill: "A lower skill looks less far ahead, and overlooks more.",
  random: "It picks any legal move, each as likely as the others.",
  heuristic: "It follows rules of thumb: win if it can, else block, else take a good cell.",
  minimax: "It tries out every way that the game could go on, as far as time allows.",
  "minimax:2": "It tries out every way that the next two moves could go.",
  "minimax:4": "It tries out every way that the next four moves could go.",
  q: "A table with a value for every move, learned by playing itself.",
  td: "A table with a value for every board, learned by playing itself.",
};

/** @type {Record<string, string>} */
const FORMATS = {
  json: "a noughts model",
  h: "C code",
  js: "JavaScript",
  html: "a game page",
  onnx: "ONNX",
  pt: "PyTorch",
  csv: "all its moves",
};

/** @type {Record<string, string>} What the downloads of a skill hold. */
const FORMATS_OF_SKILLS = {
  json: "its network, with no skill",
  h: "all skills in C",
  js: "all skills in JavaScript",
  html: "a game page with all skills",
  onnx: "its network in ONNX, with no skill",
  pt: "its network for PyTorch, with no skill",
  csv: "this skill\u2019s moves",
};

/** @param {string} game A name, or the path of a rules file. */
const stemOf = (game) => game.replace(/^.*\/|\.c$/gi, "");

/** @param {import("./saved.js").Run} run */
export function opponentOf(run) {
  const { number, game, kind, title, player, file } = run;
  const label = `Run ${number}: ${title}`;
  const stem = `${game}-run${number}-${kind}`;
  return {
    key: `run ${number}`,
    label,
    group: "trained",
    about: "",
    stem,
    game,
    player,
    file,
    run,
  };
}

/**
 * @param {import("./api.js").Setup} setup
 * @param {import("./saved.js").Run[]} runs
 * @returns {Opponent[]}
 */
export function opponentsOf({ game, players }, runs) {
  const stem = stemOf(game);
  return [
    ...players.map((player) => ({
      key: player.id,
      label: player.label,
      group: player.group,
      about: ABOUT[player.group === "classic" ? player.label : player.group] ?? ABOUT[player.id],
      stem: `${stem}-${player.label.toLowerCase().replace(/\W+/g, "-")}`,
      game,
      player,
    })),
    ...runs.filter((run) => run.game === game).map(opponentOf),
  ];
}

/**
 * @param {Opponent[]} opponents
 * @param {Opponent} chosen
 */
export function fillMenu(opponents, chosen) {
  const groups = Object.entries(GROUPS).map(([group, title]) => {
    const members = opponents.filter((opponent) => opponent.group === group);
    const options = members.map(
      ({ label, key }) => new Option(label, key, false, key === chosen.key),
    );
    return Object.assign(make("optgroup", "", ...options), { label: title });
  });
  byId("opponent", HTMLSelectElement).replaceChildren(
    ...groups.filter((group) => group.firstChild),
  );
}

/**
 * @param {import("./api.js").Transport} transport
 * @param {Opponent} opponent
 */
export function downloadButtons(transport, opponent) {
  const isSkill = opponent.group === "skill";
  const buttons = opponent.player.formats.map((format) => {
    const holds = (isSkill ? FORMATS_OF_SKILLS : FORMATS)[format];
    const button = make("button", "small", make("b", "", `.${format}`), ` ${holds}`);
    button.dataset.format = format;
    button.onclick = () =>
      reporting(async () => {
        const file = await withPlayer(transport, opponent, (who) =>
          transport.download({ ...who, format }),
        );
        const stem =
          isSkill && format !== "csv" ? `${stemOf(opponent.game)}-opponent` : opponent.stem;
        const link = { href: URL.createObjectURL(file), download: `${stem}.${format}` };
        Object.assign(make("a", ""), link).click();
      });
    return button;
  });
  return buttons.length > 0 ? buttons : ["This player is code alone, so it has no file."];
}
