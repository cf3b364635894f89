import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { download, textOf } from "../../browser.js";
import {
  cell,
  click,
  drop,
  enter,
  gradeShown,
  playToTheEnd,
  reload,
  runIsListed,
  setNetwork,
  settled,
  startTraining,
  textsOf,
  train,
  type,
} from "./person.js";

/** It never gets all its examples right, so it goes on for many minutes. */
const LONG_RUN = ["imitate", { steps: "10000000", hidden: "128", seconds: "1800" }];
const underWay = (page) => page.waitForFunction("document.querySelector('#progress').value > 0");

/** Returns the first run's grade, for the caller to compare with that of its download. */
export async function runs_side_by_side(page) {
  await train(page, "retrograde");
  const grade = await gradeShown(page);
  assert.equal(grade.Verdict[0], "Perfect");
  assert.ok(Object.values(grade).every(([figure, meaning]) => figure && meaning.length > 20));
  await download(page, '#run-downloads [data-format="json"]');

  await train(page, "retrograde", { games: "50", hidden: "1" });
  assert.match(await textOf(page, "#run-notes"), /Raise Games.*more Hidden units/);
  assert.doesNotMatch(await textOf(page, "#runs"), /--|noughts \w+ /);
  await reload(page);
  assert.deepEqual(await textsOf(page, "#run-rows .result"), ["Perfect", "Can be beaten"]);
  assert.match((await textsOf(page, ".settings"))[1], /Games 50, .*Hidden units 1,/);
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
  await page.select("#opponent", "level-2");
  assert.match(await download(page, '#downloads [data-format="h"]'), /noughts_move/);
  return grade;
}

export async function a_long_run(page) {
  await startTraining(page, ...LONG_RUN);
  await underWay(page);
  await reload(page);
  await underWay(page);
  await click(page, cell(4)); // Games go on meanwhile.
  await page.click("#stop");
  await page.waitForSelector("#train:enabled");
  if (page.url().startsWith("file:")) {
    assert.equal(await textOf(page, "#work-note"), "Stopped. Nothing was kept.");
  } else {
    await runIsListed(page, 1);
    assert.match(await textOf(page, "#run-notes"), /It was stopped early/);
  }
  await train(page, "td", { games: "10" });
}

export async function a_lost_connection(page) {
  await setNetwork(page, "fail", "job");
  await startTraining(page, ...LONG_RUN);
  await page.waitForSelector("#work-note::-p-text(Trying again)");
  await setNetwork(page, "pass");
  await page.waitForSelector("#work-note::-p-text(Training)");
  await page.click("#stop");
  await runIsListed(page, 1);
}

export async function teaching(page) {
  const other = await page.browserContext().newPage();
  await other.goto(page.url());
  await settled(other);
  await other.select("#opponent", "td");
  await other.click("summary");
  const untaught = await download(other, '#downloads [data-format="json"]');

  rmSync("tictactoe-td-table.json");

  await page.bringToFront();
  await page.select("#opponent", "td");
  await page.click("#learn");
  await type(page, "#draw-reward", "0.25");
  await playToTheEnd(page);
  assert.match(await textOf(page, "#lesson table"), /Before.*After.*misses a block\d+/);
  assert.ok(await page.$eval("#lesson", (lesson) => lesson.getBoundingClientRect().bottom <= 720));
  await click(page, "#undo");
  await playToTheEnd(page);
  await page.waitForSelector("#lesson::-p-text(already)");
  assert.deepEqual(await textsOf(page, ".settings"), ["Games 1, Draw reward 0.25"]);

  await reload(page);
  await click(page, "#new-game");
  await playToTheEnd(page);
  await page.waitForSelector("#lesson table");
  assert.deepEqual(await textsOf(page, ".settings"), ["Games 2, Draw reward 0.25"]);
  const taught = await download(page, '#run-downloads [data-format="json"]');
  assert.equal(JSON.parse(taught).draw_reward, 0.25);

  await other.bringToFront();
  assert.equal(await download(other, '#downloads [data-format="json"]'), untaught);
  await other.reload();
  await other.waitForSelector('#opponent [value="run 2"]');
  await other.select("#opponent", "run 2");
  await page.bringToFront();
  page.once("dialog", (question) => question.accept());
  await page.click("#run-rows .remove");
  await page.waitForSelector("#runs[hidden]");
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

export async function refused_files(page) {
  for (const [name, text, cause] of [
    ["model.pt", "PK\x03\x04", /model\.pt is neither/],
    ["cut.json", '{"kind": "noughts-net', /cut\.json: /],
    ["empty.csv", "\n", /^[^']*empty\.csv[^']*$/],
    ["essay.csv", "Dear teacher,\nthe dog ate it.\n", /essay\.csv/],
  ]) {
    await drop(page, name, Buffer.from(text));
    assert.match(await textOf(page, "#error:not([hidden])"), cause);
  }
  assert.deepEqual(await textsOf(page, "#run-rows tr"), []);
}

export async function playouts(page) {
  await enter(page, "othello", "Othello");
  await train(page, "playout", { games: "100", steps: "2", hidden: "16" });
  const grade = await gradeShown(page);
  assert.match(grade["Right when it matters"][0], /^\d+ of \d+ \([\d.]+%, likely [\d.]+% to /);
  await download(page, '#run-downloads [data-format="json"]');
  return grade;
}
