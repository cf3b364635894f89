// Uses the page as a person would: node run.js BROWSER
import { serveJourneys } from "../../browser.js";
import { settled } from "./person.js";
import * as playing from "./playing.js";
import * as reviewing from "./reviewing.js";
import * as training from "./training.js";

await serveJourneys(process.argv[2], async (page, { scenario }) => {
  await settled(page);
  return { ...playing, ...reviewing, ...training }[scenario](page);
});
