// A page in a headless browser, which must log no error and ask no other server for anything.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** For each browser, by the name of its Debian program: how to start it, and each visit to a page. */
const BROWSERS = {
  chromium: (downloadPath) => ({
    // Chromium's sandbox does not start as root, nor in most containers.
    start: {
      browser: "chrome",
      pipe: true,
      args: ["--no-sandbox", "--disable-gpu", "--disable-quic"],
    },
    context: { downloadBehavior: { policy: "allow", downloadPath } },
  }),
  // Firefox ESR 140 can be told where to save only through its preferences.
  "firefox-esr": (downloadPath) => ({
    start: {
      browser: "firefox",
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloadPath,
        "browser.download.alwaysOpenPanel": false,
      },
    },
    context: {},
  }),
};
/** Each running browser's `context` from above, and the folder of its `downloads`. */
const launched = new WeakMap();
/** Only so that a hang fails a test instead of stalling the run. */
const TIMEOUT_MILLISECONDS = 120_000;

export async function launch(program) {
  if (!Object.hasOwn(BROWSERS, program)) {
    throw new Error(`cannot drive ${program}. Use ${Object.keys(BROWSERS).join(" or ")}.`);
  }
  const executablePath = execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" });
  const downloads = mkdtempSync(join(tmpdir(), "noughts-downloads-"));
  process.on("exit", () => rmSync(downloads, { recursive: true, force: true }));
  const { start, context } = BROWSERS[program](downloads);
  const browser = await puppeteer.launch({
    ...start,
    defaultViewport: { width: 1280, height: 720 },
    executablePath: executablePath.trim(),
    timeout: TIMEOUT_MILLISECONDS,
  });
  launched.set(browser, { context, downloads });
  return browser;
}

/** A list that gains the page's errors, and its requests to any server but that of `url`. */
function watchForFaults(page, url) {
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (!["data:", "blob:"].includes(protocol) && origin !== new URL(url).origin)
      faults.push(request.url());
  });
  return faults;
}

/**
 * Opens `url` with no history or storage, and calls `use` with the page. Only Chromium can be given
 * a `colorScheme`, and Firefox ESR 140 takes no `viewport`.
 */
export async function visit(browser, url, use, options = {}) {
  const { viewport, colorScheme } = options;
  const context = await browser.createBrowserContext(launched.get(browser).context);
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    if (viewport) await page.setViewport(viewport);
    if (colorScheme) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: colorScheme }]);
    }
    const faults = watchForFaults(page, url);
    await page.goto(url);
    const result = await use(page);
    if (faults.length > 0) throw new Error(faults.join("\n"));
    return result;
  } finally {
    await context.close();
  }
}

/** The same in a browser of its own. */
export async function withPage(url, use, options = {}) {
  const browser = await launch(process.env.NOUGHTS_BROWSER || "chromium");
  try {
    await visit(browser, url, use, options);
  } finally {
    await browser.close();
  }
}

/**
 * A browser is slow to start, so one serves many journeys. Each line of standard input is JSON with
 * a `url`, a `folder` and more for `journey`, and gets a line with its result or its fault.
 */
export async function serveJourneys(program, journey) {
  const browser = await launch(program);
  for await (const line of createInterface({ input: process.stdin })) {
    const order = JSON.parse(line);
    process.chdir(order.folder);
    const answer = await visit(browser, order.url, async (page) => ({
      result: await journey(page, order),
    })).catch((error) => ({ fault: error.stack }));
    console.log(JSON.stringify(answer));
  }
  await browser.close();
}

/** The text of the first element that matches `selector`, once there is one. */
export async function textOf(page, selector) {
  const element = await page.waitForSelector(selector);
  return element.evaluate((found) => found.textContent);
}

/** Clicks a link, moves the file that it saves to the current folder, and returns its text. */
export async function download(page, selector) {
  const { downloads } = launched.get(page.browser());
  // A locator needs eval, and Firefox ESR 140 holds it to the page's Content-Security-Policy.
  await (await page.waitForSelector(selector)).click();
  for (const start = Date.now(); Date.now() - start < TIMEOUT_MILLISECONDS; await sleep(50)) {
    const [name, ...others] = readdirSync(downloads);
    // A browser writes under a temporary name, and Firefox holds the final one with an empty file.
    if (!name || others.length > 0 || /^\.|\.(crdownload|part)$/.test(name)) continue;
    const text = readFileSync(join(downloads, name), "utf8");
    if (!text) continue;
    writeFileSync(name, text);
    rmSync(join(downloads, name));
    return text;
  }
  throw new Error(`a click on ${selector} saved no file`);
}
