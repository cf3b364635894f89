// A grade in words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gradeRows } from "../../../play/web/grade_view.js";

const SAMPLE = {
  positions: 500,
  keeps_result: 400,
  keeps_result_interval: [0.763, 0.833],
  quickest: 300,
  critical: { positions: 4000, keeps_result: 3999 },
  missed_wins: null,
  missed_blocks: 0,
  missing: 0,
  first: { p_win: 1, p_loss: 0, games: 1000 },
  second: { p_win: 0.9, p_loss: 0.1, games: 1000 },
  sample: true,
  verdict: "can be beaten",
};
const figures = (changes) => Object.fromEntries(gradeRows({ ...SAMPLE, ...changes }));

test("a figure that no position could test is not measured, and a zero is a zero", () => {
  assert.equal(figures()["Missed wins"], "Not measured");
  assert.equal(figures()["Missed blocks"], "0");
  assert.equal(figures({ missed_blocks: null })["Missed blocks"], "Not measured");
  const none = { critical: { positions: 0, keeps_result: 0 } };
  assert.equal(figures(none)["Right when it matters"], "Not measured");
});

test("in Othello, discs lost take the place of missed wins and blocks", () => {
  const shown = figures({ missed_blocks: null, discs_lost: 2.34 });
  assert.deepEqual(
    [shown["Missed wins"], shown["Missed blocks"], shown["Discs lost"]],
    [false, false, "2.3"],
  );
});

test("a sample has its interval, and only all is 100%", () => {
  assert.equal(figures()["Right in all positions"], "400 of 500 (80.0%, likely 76.3% to 83.3%)");
  assert.equal(figures()["Right when it matters"], "3,999 of 4,000 (99.9%)");
});
