// Plays a whole game in an exported page, and prints what it saw: node solo_game.js URL BROWSER KEYS
import { textOf, withPage } from "../browser.js";

const [url, program, keys] = process.argv.slice(2);
const settled = (page) => page.waitForSelector('#board[aria-busy="false"]');
const countMarks = (page) => page.$$eval(".mark", (marks) => marks.length);

async function play(page) {
  await settled(page);
  const seen = { title: await page.title(), start: await countMarks(page) };
  await page.focus("#new-game");
  await page.keyboard.type(`${keys}\n`);
  await settled(page);
  seen.afterKeys = await countMarks(page);
  await page.keyboard.press("u");
  seen.afterUndo = await countMarks(page);

  await page.select("#side", "2");
  if (await page.$("#level")) await page.select("#level", "4");
  await settled(page);
  seen.asSecond = await countMarks(page);
  for (let free; (free = await page.$('.cell[aria-disabled="false"]')); await settled(page)) {
    await free.click();
  }
  seen.status = await textOf(page, "#status");
  seen.marks = await page.$$eval(".cell", (cells) =>
    cells.map((cell) => cell.querySelector(".mark")?.textContent ?? ".").join(""),
  );
  seen.line = await page.$$eval(".line .mark", (marks) => marks.map((mark) => mark.textContent));
  seen.error = await textOf(page, "#error");
  console.log(JSON.stringify(seen));
}

await withPage(url, play, { program });
