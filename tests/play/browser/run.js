// Uses the page as a person would, and fails if it goes wrong: node run.js BROWSER SCENARIO URL
import { withPage } from "../../browser.js";
import { settled } from "./person.js";
import * as playing from "./playing.js";
import * as training from "./training.js";

const [program, scenario, url] = process.argv.slice(2);
const use = async (page) => {
  await settled(page);
  await { ...playing, ...training }[scenario](page);
};
await withPage(url, use, { program });
