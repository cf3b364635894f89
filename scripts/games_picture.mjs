// Photographs a game under way on each exported page, side by side:
// node scripts/games_picture.mjs FILE.png
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, visit } from "../tests/browser.js";

/** How many moves each game shows. */
const LENGTHS = { connect4: 16, othello: 26, gomoku: 16, hex: 30, ultimate: 40, checkers: 20 };

/** @type {(...words: string[]) => string} */
const noughts = (...words) => execFileSync("noughts", words, { encoding: "utf8" });

/**
 * The moves of two players of medium skill, and the side that is then to move.
 * @param {string} game
 * @param {number} length
 */
function opening(game, length) {
  const [moves, names] = [[], []];
  for (;;) {
    const seed = String(moves.length);
    const asked = ["--rules", game, "--seed", seed, "--json", "--moves", names.join(" ")];
    const answer = JSON.parse(noughts("infer", "bundled@skill=70", ...asked));
    if (moves.length === length) return { moves, person: answer.to_move === "x" ? 1 : 2 };
    moves.push(answer.move);
    names.push(answer.name ?? answer.move);
  }
}

/** @param {object} now Put in place of the game that the page has stored. */
function storeGame(now) {
  const [key] = Object.keys(globalThis.history.state);
  globalThis.history.replaceState({ [key]: JSON.stringify({ now, earlier: [] }) }, "");
}

const folder = mkdtempSync(join(tmpdir(), "noughts-games-"));
const browser = await launch("chromium");
const boards = [];
for (const [game, length] of Object.entries(LENGTHS)) {
  const path = join(folder, `${game}.html`);
  noughts("export", "bundled", "--rules", game, "-o", path);
  await visit(browser, `file://${path}`, async (page) => {
    await page.waitForSelector('#board[aria-busy="false"]');
    await page.evaluate(storeGame, opening(game, length));
    await page.reload();
    const board = await page.waitForSelector('#board[aria-busy="false"]');
    await page.waitForFunction("document.getAnimations().length === 0");
    const picture = await board.screenshot({ encoding: "base64" });
    boards.push(`<img src="data:image/png;base64,${picture}">`);
  });
}
const style = "img { width: 280px; height: 250px; margin: 8px; object-fit: contain }";
await visit(
  browser,
  "about:blank",
  async (page) => {
    await page.setContent(`<style>${style}</style>${boards.join("")}`);
    await page.screenshot({ path: process.argv[2] });
  },
  { viewport: { width: 904, height: 556 } },
);
await browser.close();
rmSync(folder, { recursive: true });
