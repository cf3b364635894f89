// Journeys through an exported page: node solo_game.js BROWSER
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { serveJourneys, textOf } from "../browser.js";

const settled = (page) => page.waitForSelector('#board[aria-busy="false"]');
const cell = (name) => `.cell:is([aria-label="Cell ${name}"], [aria-label^="Cell ${name},"])`;
const piecesOf = (page) =>
  page.$$eval(".cell", (cells) =>
    cells.map((one) => one.querySelector(".mark")?.classList[1][0] ?? ".").join(""),
  );
const state = async (page) => [
  await piecesOf(page),
  await textOf(page, "#status"),
  await page.$$eval("select", (menus) => menus.map((menu) => menu.value)),
];

/** Presses the first thing that leads to a move until there is none, and returns the notes on the way. */
async function playToTheEnd() {
  const { document, setTimeout: wait } = globalThis;
  // Without the pauses that let a person follow the opponent's moves.
  globalThis.setTimeout = (work) => wait(work);
  for (const notes = []; ;) {
    while (document.querySelector("#board").ariaBusy === "true")
      await new Promise((go) => setTimeout(go));
    notes.push(document.querySelector("#note").textContent);
    const choices = [".target", ".cell", "#move-buttons button"];
    const found = choices
      .map((choice) => document.querySelector(`${choice}[aria-disabled="false"]`))
      .find(Boolean);
    if (!found) return notes;
    found.click();
  }
}

/** Firefox reports no navigation to a page that it has kept in memory, so goBack() would never end. */
async function leaveAndGoBack(page) {
  await page.goto("about:blank");
  await page.evaluate(() => setTimeout(() => globalThis.history.back()));
  while (!(await page.evaluate("document.title").catch(() => ""))) await sleep(20);
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

const JOURNEYS = {
  async whole_game(page, keys) {
    const start = await piecesOf(page);
    await page.focus("#new-game");
    await page.keyboard.type(`${keys}\n`);
    await settled(page);
    assert.match(await textOf(page, "#note"), /^It played \w/);
    if (await page.$("#skill")) await page.select("#skill", "80");
    const afterKeys = await state(page);

    await page.select("#side", "2");
    await settled(page);
    const swapped = await state(page);
    assert.notEqual(swapped[0], afterKeys[0]);
    for (const leaveAndReturn of [() => page.reload(), () => leaveAndGoBack(page)]) {
      await leaveAndReturn();
      await settled(page);
      assert.deepEqual(await state(page), swapped);
    }
    await page.click("#undo");
    assert.deepEqual(await state(page), afterKeys);
    while (await page.$("#undo:enabled")) await page.click("#undo");
    assert.equal(await piecesOf(page), start);

    await page.select("#side", "2");
    const notes = await page.evaluate(playToTheEnd);
    return {
      title: await page.title(),
      status: await textOf(page, "#status"),
      pieces: await piecesOf(page),
      line: await page.$$eval(".line .mark", (marks) => marks.map((mark) => mark.textContent)),
      notes,
    };
  },

  /** In tic-tac-toe, where the first free cell loses to an expert. Returns the notes and the skills. */
  async following(page) {
    const seen = [];
    for (const follows of [true, false]) {
      await page.select("#skill", "100");
      if (!follows) await page.click("#follow");
      const notes = await page.evaluate(playToTheEnd);
      await page.click("#new-game");
      await page.reload();
      seen.push([
        notes.at(-1).replace(/^It played \d\. ?/, ""),
        await page.$eval("#skill", (menu) => menu.value),
      ]);
    }
    return seen;
  },

  /** In Breakthrough. */
  async steps(page) {
    const names = (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.ariaLabel.slice(5, 7)));
    await page.click(cell("b7"));
    assert.deepEqual(await names(".target"), ["a6", "b6", "c6"]);
    await page.keyboard.press("Escape");
    assert.deepEqual(await names(".target"), []);

    // The page answers while the opponent's thread never does.
    await page.evaluate(() => (globalThis.Worker.prototype.postMessage = () => {}));
    for (const [target, reached] of [
      ["b4", []],
      ["c6", ["c6"]],
    ]) {
      await page.mouse.move(...(await centreOf(page, cell("b7"))));
      await page.mouse.down();
      await page.mouse.move(...(await centreOf(page, cell(target))), { steps: 3 });
      await page.mouse.up();
      assert.deepEqual(await names(".last"), reached);
    }
    assert.deepEqual(
      [await names(".left"), await textOf(page, "#status")],
      [["b7"], "Thinking\u2026"],
    );
    await page.click("#undo");
    await page.focus(cell("h7"));
    for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual(await names(".last"), ["h6"]);

    // The person plays both sides, up to a capture.
    for (const [index, move] of ["g2-g3", "h6h5", "g3-g4", "h5-g4"].entries()) {
      await page.select("#side", `${2 - (index % 2)}`);
      await page.keyboard.type(move);
    }
    assert.deepEqual(await names(".cell:has(.taken.o)"), ["g4"]);
  },

  /** Othello, from the shortest game in which black must pass. */
  async passes(page) {
    await page.evaluate(() => (globalThis.Worker.prototype.postMessage = () => {}));
    for (const [index, move] of ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"].entries()) {
      await page.select("#side", `${1 + (index % 2)}`);
      await page.keyboard.type(move);
    }
    assert.equal(await textOf(page, "#note"), "It has no move, and passes.");
    await page.setViewport({ width: 390, height: 844 });
    await page.select("#side", "1");
    await page.reload();
    await settled(page);
    assert.match(await textOf(page, "#note"), /^You had no move, and had to pass\. It played c1, /);
    assert.ok(await page.$eval("#note", (note) => note.scrollWidth <= note.clientWidth));
  },

  /** Returns what lies outside a phone's screen, held either way. */
  async phone(page) {
    const outside = [];
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [667, 375],
    ]) {
      await page.setViewport({ width, height });
      const found = await page.$$eval("button, select, #status", (all) =>
        all
          .filter((one) => {
            const { left, right, bottom } = one.getBoundingClientRect();
            return left < 0 || right > globalThis.innerWidth || bottom > globalThis.innerHeight;
          })
          .map((one) => one.ariaLabel ?? one.textContent),
      );
      outside.push(...found.map((name) => `${name} at ${width}`));
    }
    return outside;
  },

  /** On 19 x 19, with markup for a title. */
  async small_cells(page) {
    await page.setViewport({ width: 390, height: 844, hasTouch: true });
    await settled(page);
    for (const name of ["j10", "k10"]) await page.tap(cell(name));
    assert.ok(await page.$(`${cell("k10")}.waiting`));
    assert.equal(await page.$(".mark"), null);
    await page.tap(cell("k10"));
    assert.ok(await page.$(`${cell("k10")} .mark.x`));
    await settled(page);
    // Here n begins a name, and is not the key for a new game.
    await page.keyboard.type("n19");
    assert.ok(await page.$(`${cell("n19")} .mark`));
    return [await page.title(), await textOf(page, "h1"), await textOf(page, "header p")];
  },
};

await serveJourneys(process.argv[2], async (page, { scenario, keys }) => {
  await settled(page);
  const seen = await JOURNEYS[scenario](page, keys);
  assert.equal(await textOf(page, "#error"), "");
  return seen;
});
