// Uses the page as a person would: node run.js BROWSER
// A browser is slow to start, so one serves many scenarios. Each line of standard input is JSON that
// names a scenario, a URL and a folder, and gets a line with the scenario's result or its fault.
import { createInterface } from "node:readline";
import { launch, visit } from "../../browser.js";
import { settled } from "./person.js";
import * as playing from "./playing.js";
import * as reviewing from "./reviewing.js";
import * as training from "./training.js";

const browser = await launch(process.argv[2]);
for await (const line of createInterface({ input: process.stdin })) {
  const { scenario, url, folder } = JSON.parse(line);
  process.chdir(folder);
  const answer = await visit(browser, url, async (page) => {
    await settled(page);
    return { result: await { ...playing, ...reviewing, ...training }[scenario](page) };
  }).catch((error) => ({ fault: error.stack }));
  console.log(JSON.stringify(answer));
}
await browser.close();
