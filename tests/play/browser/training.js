import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { download, textOf } from "../../browser.js";
import {
  cell,
  click,
  drop,
  enter,
  gradeShown,
  marks,
  playToTheEnd,
  reload,
  runIsListed,
  setNetwork,
  settled,
  startTraining,
  textsOf,
  train,
  type,
  valueOf,
} from "./person.js";

/** It never gets all its examples right, so it goes on for many minutes. */
const LONG_RUN = ["imitate", { steps: "10000000", hidden: "128", seconds: "1800" }];
const underWay = (page) => page.waitForFunction("document.querySelector('#progress').value > 0");
const asksBeforeClosing = (page) =>
  page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
const runsListed = async (page) =>
  (await textsOf(page, "#run-rows th")).map((label) => Number(label.match(/\d+/)));

/** With `duplicate`, it begins with a copy of the first tab's session, as browsers make one. */
async function anotherTab(page, { duplicate = false } = {}) {
  const other = await page.browserContext().newPage();
  if (duplicate) {
    await other.evaluateOnNewDocument(
      (items) => sessionStorage.length === 0 && Object.assign(sessionStorage, items),
      await page.evaluate(() => ({ ...sessionStorage })),
    );
  }
  await other.goto(page.url());
  await settled(other);
  return other;
}

async function removeFirstRun(page) {
  page.once("dialog", (question) => question.accept());
  await page.click("#run-rows .remove");
}

/** Plays a game, from which the opponent learns and becomes that run. */
async function nextLesson(page, run) {
  await page.bringToFront();
  await click(page, "#new-game");
  await playToTheEnd(page);
  await page.waitForSelector(`#opponent [value="run ${run}"]:checked`);
}

async function teachTd(page) {
  await page.bringToFront();
  await page.select("#opponent", "td");
  await page.click("#learn");
  await type(page, "#draw-reward", "0.25");
  await nextLesson(page, 1);
}

/** Returns the first run's grade, for the caller to compare with that of its download. */
export async function runs_side_by_side(page) {
  await train(page, "retrograde");
  const grade = await gradeShown(page);
  assert.equal(grade.Verdict[0], "Perfect");
  assert.ok(Object.values(grade).every(([figure, meaning]) => figure && meaning.length > 20));
  await download(page, '#run-downloads [data-format="json"]');

  await train(page, "retrograde", { games: "50", hidden: "1", boost: "0.2" });
  assert.match(await textOf(page, "#run-notes"), /Raise Games.*more Hidden units/);
  assert.doesNotMatch(await textOf(page, "#runs"), /--|noughts \w+ /);
  await reload(page);
  assert.deepEqual(await textsOf(page, "#run-rows .result"), ["Perfect", "Can be beaten"]);
  assert.match((await textsOf(page, ".settings"))[1], /Games 50, .*Hidden units 1,.*boost 0.2/);
  assert.equal((await page.$$("#chart polyline")).length, 2);
  assert.ok(await page.$("#chart .run-2 .restart"));
  const second = JSON.parse(await download(page, '#run-downloads [data-format="json"]'));
  assert.equal(second.layers[0].outputs, 1);
  assert.deepEqual(
    readdirSync(".").filter((name) => name.startsWith("tictactoe")),
    ["tictactoe-run1-retrograde.json", "tictactoe-run2-retrograde.json"],
  );

  await click(page, "#run-rows .play");
  assert.equal(await playToTheEnd(page), "You lose.");
  for (const method of await page.$$eval("#method option", (all) => all.map((one) => one.value))) {
    await page.select("#method", method);
    assert.match(await textOf(page, "#method-note"), /\w+ \w+/);
  }
  await page.click("summary");
  await page.select("#opponent", "skill-40");
  assert.equal(await textOf(page, '#downloads [data-format="h"]'), ".h all skills in C");
  assert.match(await download(page, '#downloads [data-format="h"]'), /noughts_move/);
  return grade;
}

export async function a_long_run(page) {
  await startTraining(page, ...LONG_RUN);
  await underWay(page);
  await reload(page);
  await underWay(page);
  await click(page, cell(4)); // Games go on meanwhile.
  if (page.url().startsWith("http:")) {
    await setNetwork(page, "fail", "job");
    await page.waitForSelector("#work-note::-p-text(Trying again)");
    await setNetwork(page, "pass");
  }
  await page.waitForSelector("#work-note::-p-text(Training)");
  await page.click("#stop");
  await runIsListed(page, 1);
  assert.match(await textOf(page, "#run-notes"), /It was stopped early/);
  assert.match(await textOf(page, "#run-rows th"), /cut short/);
  const grade = await gradeShown(page);
  await download(page, '#run-downloads [data-format="json"]');

  await startTraining(page, "q", { games: "1000000", seconds: "1800" });
  await page.click("#stop");
  await runIsListed(page, 2);
  assert.match(await textOf(page, "#run-notes"), /games against itself\. It was stopped early/);
  await page.waitForSelector("#run-rows tr:nth-child(2) .show");

  await train(page, "td", { games: "3000" });
  assert.match(await textOf(page, "#run-notes"), /from 3,000 games against itself\.$/);
  return grade;
}

/** Returns the file of a run that was trained without any storage. */
export async function no_storage(page) {
  await page.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
  });
  await reload(page);
  await click(page, cell(0));
  assert.equal(await marks(page), "X...O....");
  assert.equal(await asksBeforeClosing(page), false);
  await train(page, "td", { games: "10" });
  assert.match(await textOf(page, "#unsaved:not([hidden])"), /Download yours/);
  assert.equal(await asksBeforeClosing(page), true);
  const file = await download(page, '#run-downloads [data-format="json"]');
  await removeFirstRun(page);
  await page.waitForSelector("#runs[hidden]");
  return JSON.parse(file);
}

export async function full_storage(page) {
  await teachTd(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = Storage.prototype.setItem = () => {
      throw new DOMException("There is no room.", "QuotaExceededError");
    };
  });
  await nextLesson(page, 2);
  await nextLesson(page, 3);
  assert.deepEqual(await runsListed(page), [1, 3]);
  assert.equal(await asksBeforeClosing(page), true);
  const other = await anotherTab(page);
  assert.deepEqual(await runsListed(other), [1]);
}

export async function teaching(page) {
  await teachTd(page);
  assert.match(await textOf(page, "#lesson table"), /Before.*After.*misses a block\d+/);
  assert.ok(await page.$eval("#lesson", (lesson) => lesson.getBoundingClientRect().bottom <= 720));
  await click(page, "#undo");
  await playToTheEnd(page);
  await page.waitForSelector("#lesson::-p-text(already)");
  assert.deepEqual(await textsOf(page, ".settings"), ["Games 1, Draw reward 0.25"]);

  await reload(page);
  await nextLesson(page, 2);
  assert.deepEqual(await textsOf(page, ".settings"), ["Games 2, Draw reward 0.25"]);
  const taught = await download(page, '#run-downloads [data-format="json"]');
  assert.equal(JSON.parse(taught).draw_reward, 0.25);

  // No lesson replaces a run that another tab plays.
  const other = await anotherTab(page);
  await other.select("#opponent", "run 2");
  await reload(other);
  await nextLesson(page, 3);
  await anotherTab(page, { duplicate: true });
  await nextLesson(page, 4);
  await nextLesson(page, 5);
  await other.bringToFront();
  await reload(other);
  assert.deepEqual(await runsListed(other), [2, 3, 5]);
  await other.click("summary");
  assert.equal(await download(other, '#downloads [data-format="json"]'), taught);

  await page.bringToFront();
  await removeFirstRun(page);
  await page.waitForFunction(() => document.querySelectorAll("#run-rows tr").length === 2);
  await other.bringToFront();
  await reload(other);
  assert.match(await textOf(other, "#about"), /Run 2.* is gone/);
}

/** Needs moves.csv and model.json in the current folder, and returns their grades. */
export async function dropped_files(page) {
  const grades = [];
  const asFromExcel = `\ufeff${readFileSync("moves.csv", "utf8").replaceAll("\n", "\r\n")}`;
  await drop(page, "<b>moves.csv", Buffer.from(asFromExcel, "utf16le"));
  await runIsListed(page, 1);
  assert.equal(await textOf(page, "#run-title"), "Run 1: <b>moves.csv");
  grades.push(await gradeShown(page));
  await drop(page, "model.json", readFileSync("model.json"));
  await runIsListed(page, 2);
  grades.push(await gradeShown(page));

  await drop(page, "few.csv", Buffer.from("board,move\n\u00d7\u200b........,4\n"));
  await runIsListed(page, 3);
  assert.equal((await gradeShown(page))["Missing boards"][0], "4,519");
  return grades;
}

export async function a_refused_file(page) {
  await drop(page, "cut.json", Buffer.from('{"kind": "noughts-net'));
  assert.match(await textOf(page, "#error:not([hidden])"), /^Sorry: cut\.json: .*JSON/);
  assert.deepEqual(await textsOf(page, "#run-rows tr"), []);
}

export async function curves_and_knobs(page) {
  for (const seed of ["1", "2"]) await train(page, "retrograde", { seed });
  const boxes = await page.$$eval("#chart g text", (labels) =>
    labels.map((label) => label.getBoundingClientRect().toJSON()),
  );
  boxes.sort((a, b) => a.top - b.top);
  assert.ok(boxes[0].bottom <= boxes[1].top + 2, "both end at 1, and their labels do not overlap");

  await train(page, "q", { games: "2000" });
  assert.deepEqual(await textsOf(page, "#chart g text"), ["Run 3"]);
  assert.match(await textOf(page, "#figure"), /accuracy: run 1, 2.*: run 3/);

  // As if it had been stopped before the first point of its curves.
  await page.evaluate(() => {
    const send = window.fetch;
    const withoutPoints = (key, value) =>
      key === "figures" ? Object.fromEntries(Object.keys(value).map((name) => [name, []])) : value;
    window.fetch = async (...request) =>
      Response.json(JSON.parse(await (await send(...request)).text(), withoutPoints));
  });
  await train(page, "td", { games: "10" });
  assert.equal(await textOf(page, "#run-title"), "Run 4: td");
  assert.doesNotMatch(await textOf(page, "#figure"), /4/);
  await page.select("#method", "q");

  await page.click("#reset-knobs");
  await reload(page);
  assert.equal(await valueOf(page, "[name=games]"), "200000");
}

/** Needs slow.json, a model of a game whose test positions take long to solve. */
export async function stopping_a_grade(page) {
  const model = readFileSync("slow.json");
  const solving = () => page.waitForSelector("#work-note::-p-text(Solving)");
  await drop(page, "slow.json", model);
  await solving();
  await drop(page, "slow.json", model);
  assert.match(await textOf(page, "#error:not([hidden])"), /under way/);
  await page.click("#stop");
  await page.waitForSelector("#run-rows .grade");
  assert.ok(await page.$("#error[hidden]"));

  // After a reload the grading goes on, and once it is stopped the tab can train.
  await page.click("#run-rows .grade");
  await solving();
  await reload(page);
  await solving();
  await page.click("#stop");
  await page.waitForSelector("#working[hidden]");
  await enter(page, "tictactoe", "Tic-tac-toe");
  await train(page, "td", { games: "10" });
}
