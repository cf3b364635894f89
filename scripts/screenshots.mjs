// Photographs each game of the page, at three sizes, light and dark:
// node scripts/screenshots.mjs URL FOLDER [SIZE...]
import { withPage } from "../tests/browser.js";

const VIEWPORTS = {
  phone: { width: 375, height: 700 },
  laptop: { width: 1280, height: 720 },
  projector: { width: 1920, height: 1080 },
};
const [url, folder, ...sizes] = process.argv.slice(2);

/** @type {(page: import("puppeteer-core").Page, selector: string) => Promise<void>} */
const clickOnBoard = (page, selector) =>
  page.locator(`#board[aria-busy="false"] ${selector}`).click();

/** @type {Record<string, (page: import("puppeteer-core").Page) => Promise<void>>} */
const SCENES = {
  async tictactoe(page) {
    for (const cell of [3, 8]) await clickOnBoard(page, `.cell:nth-child(${cell})`);
    for (const method of ["imitate", "retrograde"]) {
      await page.select("#method", method);
      await page.click("#train");
      await page.waitForSelector("#train:enabled");
    }
    await page.waitForSelector("#run-rows tr:nth-child(2)");
  },
  async connect4(page) {
    for (const column of [4, 3, 5]) await clickOnBoard(page, `.cell:nth-child(${column})`);
  },
  async othello(page) {
    for (let move = 0; move < 6; ++move) await clickOnBoard(page, '.cell[aria-disabled="false"]');
  },
};

for (const [size, viewport] of Object.entries(VIEWPORTS)) {
  if (sizes.length > 0 && !sizes.includes(size)) continue;
  for (const colorScheme of ["light", "dark"]) {
    const photograph = async (page) => {
      for (const [game, play] of Object.entries(SCENES)) {
        await page.waitForSelector(".star");
        await page.select("#game", game);
        await page.waitForFunction(
          '!document.querySelector(".mark") || document.querySelector(".discs")',
        );
        await play(page);
        await page.waitForSelector(".star");
        await page.waitForFunction("document.getAnimations().length === 0");
        const path = `${folder}/${game}-${size}-${colorScheme}.png`;
        await page.screenshot({ path, fullPage: true });
      }
    };
    await withPage(url, photograph, { viewport, colorScheme });
  }
}
