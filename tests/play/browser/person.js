// What a person does and sees in the page.
import { textOf } from "../../browser.js";

export const settled = (page) => page.waitForSelector('#board[aria-busy="false"]');
export const hinted = (page) => page.waitForSelector("#legend span");
export const textsOf = (page, selector) =>
  page.$$eval(selector, (found) => found.map((element) => element.textContent));
export const valueOf = (page, selector) => page.$eval(selector, (control) => control.value);

export const marks = (page) =>
  page.$$eval(".cell", (cells) =>
    cells.map((cell) => cell.querySelector(".mark")?.textContent ?? ".").join(""),
  );

/** Cells count from 0. */
export const cell = (number) => `.cell:nth-child(${number + 1})`;

export async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

export async function typeLine(page, keys) {
  await page.keyboard.type(keys);
  await settled(page);
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function enter(page, game, title) {
  await page.select("#game", game);
  await page.waitForSelector(`#title::-p-text(${title})`);
  await page.waitForSelector(".cell[aria-label]");
  await settled(page);
}

/** Makes the first legal move until the game is over, and returns the status. */
export async function playToTheEnd(page) {
  for (;;) {
    const status = await textOf(page, "#status");
    if (!status.includes("Your move")) return status;
    await page.$eval('.cell[aria-disabled="false"]', (first) => first.click());
    await settled(page);
  }
}

export async function type(page, selector, text) {
  await page.$eval(
    selector,
    (input, value) => {
      input.value = value;
      for (const name of ["input", "change"])
        input.dispatchEvent(new Event(name, { bubbles: true }));
    },
    text,
  );
}

export async function startTraining(page, method, knobs = {}) {
  await page.select("#method", method);
  for (const [name, value] of Object.entries(knobs)) await type(page, `[name=${name}]`, value);
  await page.click("#train");
}

export const runIsListed = (page, count) =>
  page.waitForSelector(`#run-rows tr:nth-child(${count})`);

export async function train(page, method, knobs) {
  const runs = (await page.$$("#run-rows tr")).length;
  await startTraining(page, method, knobs);
  await runIsListed(page, runs + 1);
}

/** Each row of the grade that is shown: its name, then its figure and its explanation. */
export async function gradeShown(page) {
  await page.waitForSelector("#run-grade table");
  const rows = await page.$$eval("#run-grade tr", (all) =>
    all.map((row) => [...row.cells].map((field) => field.textContent)),
  );
  return Object.fromEntries(rows.map(([name, ...rest]) => [name, rest]));
}

export async function drop(page, name, bytes) {
  await page.evaluate(
    (fileName, numbers) => {
      const dataTransfer = new window.DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(numbers)], fileName));
      const event = new Event("drop", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    },
    name,
    [...bytes],
  );
}

/** From now on, requests to the routes that match are answered ("pass"), kept waiting or failed. */
export function setNetwork(page, mode, routes = "") {
  return page.evaluate(
    (newMode, newRoutes) => {
      if (!window.network) {
        const send = window.fetch;
        window.network = { waiting: [] };
        window.fetch = async (address, options) => {
          const { network } = window;
          const matches = () => new RegExp(network.routes).test(address);
          while (network.mode === "hold" && matches())
            await new Promise((resolve) => network.waiting.push(resolve));
          if (network.mode === "fail" && matches()) throw new TypeError("no connection");
          return send(address, options);
        };
      }
      Object.assign(window.network, { mode: newMode, routes: newRoutes });
      window.network.waiting.splice(0).forEach((resume) => resume());
    },
    mode,
    routes,
  );
}
