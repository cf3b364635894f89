import assert from "node:assert/strict";
import { textOf } from "../../browser.js";
import {
  cell,
  click,
  enter,
  hinted,
  marks,
  playToTheEnd,
  settled,
  textsOf,
  type,
  valueOf,
} from "./person.js";

const shows = (page, id, text) => page.waitForSelector(`#${id}::-p-text(${text})`);

/** Until then the panel grows, and a click may miss its button. */
const reviewed = (page) => page.waitForSelector('#review[aria-busy="false"]');

/** Pastes a Connect Four game that is longer than the one on the board. */
async function paste(page, text) {
  await page.click("#start-review");
  await reviewed(page);
  await type(page, "#game-text", text);
  await page.click("#read-game");
  await page.waitForSelector(`#move-list li:nth-child(${text.match(/\d/g).length})`);
  await reviewed(page);
  assert.match(await textOf(page, "#summary"), /turning point/);
}

export async function a_review(page) {
  await enter(page, "connect4", "Connect Four");
  await click(page, cell(0));
  const own = await marks(page);
  await paste(page, "4433225");
  await shows(page, "status", "move 4 of 7");
  assert.match(await textOf(page, "#summary"), /is move 4, where yellow played column 3/);
  assert.match(
    await textOf(page, "#comment"),
    /a blunder \(a proved loss\)\. \u2605 Best was .*about/,
  );
  assert.equal((await textsOf(page, "#move-list button"))[3], "4. 3??");
  assert.equal(await valueOf(page, "#game-text"), "4 4 3 3 2 2 5");
  assert.equal(await page.$eval("#course polyline", (line) => line.points.length), 8);

  for (const [button, status, discs] of [
    ["#forward", "move 5", 5],
    ["#to-start", "the start", 0],
    ["#move-list li:nth-child(3) button", "move 3", 3],
    ["#to-end", "move 7", 7],
  ]) {
    await page.click(button);
    await shows(page, "status", status);
    assert.equal((await marks(page)).replaceAll(".", "").length, discs);
  }
  assert.ok(await page.$("#play-on:disabled"));
  await click(page, "#end-review");
  assert.equal(await marks(page), own);

  // From after move 6 the person wins at once, which the opponent's earlier moves allowed.
  await paste(page, "4433225");
  await page.click("#move-list li:nth-child(6) button");
  await shows(page, "status", "move 6");
  await page.click("#play-on");
  await shows(page, "status", "Your move (red)");
  await click(page, cell(4));
  assert.equal(await textOf(page, "#status"), "You win!");
  assert.match(await textOf(page, "#legend"), /does not count against it/);
}

export async function following(page) {
  await page.select("#opponent", "skill-100");
  assert.equal(await playToTheEnd(page), "You lose.");
  assert.equal(
    await textOf(page, "#legend"),
    "The next game is a little easier (Skill 90: Very hard).",
  );
  for (let again = 0; again < 2; ++again) await click(page, "#new-game");
  assert.equal(await valueOf(page, "#opponent"), "skill-90");

  await page.select("#opponent", "skill-100");
  await page.click("#follow");
  await playToTheEnd(page);
  await click(page, "#new-game");
  assert.equal(await valueOf(page, "#opponent"), "skill-100");
  await page.select("#opponent", "given");
  assert.doesNotMatch(await textOf(page, "#about"), /never loses/i);
}

export async function passes_clicks_and_hints(page) {
  await enter(page, "othello", "Othello");
  assert.equal((await textsOf(page, ".coordinate")).join(""), "abcdefgh12345678");
  // After the shortest game in which black must pass, the person plays on as black.
  await click(page, cell(19));
  await page.click("#start-review");
  await reviewed(page);
  await page.evaluate(() => {
    const send = window.fetch;
    const moves = [19, 18, 17, 9, 37, 16, 0, 2];
    window.fetch = (address, options) =>
      send(
        address,
        address.endsWith("position")
          ? { ...options, body: JSON.stringify({ game: "othello", moves }) }
          : options,
      );
  });
  await page.click("#play-on");
  await shows(page, "status", "You had to pass. Your move (black)");
  await page.reload();
  await settled(page);

  await page.setViewport({ width: 360, height: 640 });
  await enter(page, "connect4", "Connect Four");
  await page.select("#opponent", "skill-20");
  const { x, y } = await (await page.$(cell(3))).boundingBox();
  await page.mouse.move(x + 9, y + 9);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
  assert.equal((await marks(page)).replaceAll(".", "").length, 2);
  await hinted(page);
  assert.match(await textOf(page, "#legend"), /No move has a hint.*might play another move/);

  await paste(page, "4 4 3 3");
  await page.click("#to-end");
  await shows(page, "status", "move 4");
  await page.click("#play-on");
  await page.waitForSelector(".cell:has(.star) .verdict");
  assert.match(await textOf(page, "#legend"), /No hint on a move: its result is not known yet/);
  const [hint, star] = await page.$$eval(".cell:has(.star) > :is(.verdict, .star)", (all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  assert.ok(star.top >= hint.bottom - 1, "the star does not cover the hint");
  const bottom = await page.$eval(
    "#game-buttons",
    (row) => row.getBoundingClientRect().bottom + window.scrollY,
  );
  assert.ok(bottom <= 680, `the board and its buttons end at ${bottom}`);
}
