// Takes the first free cell three times on the example page, and prints what it then shows.
import { withPage } from "../browser.js";

await withPage(process.argv[2], async (page) => {
  for (let turn = 0; turn < 3; ++turn) await page.locator("button:empty").first().click();
  console.log(await page.textContent("#status"));
});
