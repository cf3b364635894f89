// A TD table learns from the games that it plays against the person.

import { byId, make } from "../../export/web/dom.js";
import { withPlayer } from "./api.js";
import { countText, thousands, verdictText } from "./grade_view.js";
import { addRun, deleteDraft } from "./saved.js";

/** @typedef {import("./api.js").Grade} Grade */

/**
 * @param {Grade} before
 * @param {Grade} after
 */
function comparison(before, after) {
  /** @type {[string, (grade: Grade) => string][]} */
  const figures = [
    ["Verdict", verdictText],
    [
      `Right moves, in the ${thousands(after.critical.positions)} positions where it matters`,
      (grade) => thousands(grade.critical.keeps_result),
    ],
    ["Positions where it misses a block", (grade) => countText(grade.missed_blocks)],
  ];
  const head = ["Its grade", "Before", "After"].map((text) => make("th", "", text));
  const rows = figures.map(([name, of]) =>
    make("tr", "", ...[name, of(before), of(after)].map((text) => make("td", "", text))),
  );
  return make("table", "", make("tbody", "", make("tr", "", ...head), ...rows));
}

/**
 * What is learned goes into a new run, so the opponent of another tab stays as it is. Nothing
 * if the game changed none of its values.
 * @param {import("./api.js").Transport} transport
 * @param {import("./opponents.js").Opponent} pupil
 * @param {number[]} moves
 * @param {number | null} ownRun That of this tab's last lesson, which gives way to the new one
 *   unless another tab has played it.
 */
export async function teach(transport, pupil, moves, ownRun) {
  const reward = byId("draw-reward", HTMLInputElement).valueAsNumber;
  if (!(reward >= 0 && reward <= 1)) throw new Error("the Draw reward must be from 0 to 1.");
  const learned = await withPlayer(transport, pupil, (who) =>
    transport.ask("learn", { ...who, moves, draw_reward: reward }),
  );
  if (!learned.changed) return undefined;
  const { player, text, before, grade, moves_changed: changes } = learned;
  const earlier = pupil.run?.kind === "taught" ? pupil.run : undefined;
  const games = (earlier?.knobs.games ?? 0) + 1;
  const run = await addRun({
    game: pupil.game,
    kind: "taught",
    title: "TD, taught by you",
    knobs: { games, draw_reward: reward },
    player,
    file: { name: "taught.json", text },
    notes: earlier?.notes ?? [`It began as ${pupil.label}, and then learned from your games.`],
    grade,
    draft: true,
  });
  // A stored run never gives way to one that the browser did not store.
  const mayGo = earlier?.number === ownRun && (earlier.unsaved || !run.unsaved);
  const replaced = mayGo && (await deleteDraft(earlier)) ? earlier : undefined;
  const effect =
    changes > 0
      ? `and so its move in ${thousands(changes)} ${changes === 1 ? "position" : "positions"}`
      : "but not enough to change any of its moves";
  const report = [
    make("p", "", `That game changed some of its values, ${effect}. It is now Run ${run.number}.`),
    comparison(before, grade),
  ];
  return { run, replaced, report };
}
