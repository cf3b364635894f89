// A page in a headless browser, which must log no error and ask no other server for anything.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** How to start each browser, by the name of its Debian program. */
const BROWSERS = {
  // Chromium's sandbox does not start as root, nor in most containers.
  chromium: {
    browser: "chrome",
    pipe: true,
    args: ["--no-sandbox", "--disable-gpu", "--disable-quic"],
  },
  "firefox-esr": { browser: "firefox" },
};
/** Only so that a hang fails a test instead of stalling the run. */
const TIMEOUT_MILLISECONDS = 120_000;

export function launch(program) {
  if (!Object.hasOwn(BROWSERS, program)) {
    throw new Error(`cannot drive ${program}. Use ${Object.keys(BROWSERS).join(" or ")}.`);
  }
  const executablePath = execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" });
  return puppeteer.launch({
    ...BROWSERS[program],
    executablePath: executablePath.trim(),
    timeout: TIMEOUT_MILLISECONDS,
  });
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
 * a `colorScheme`.
 */
export async function visit(browser, url, use, options = {}) {
  const { viewport = { width: 1280, height: 720 }, colorScheme } = options;
  const downloadBehavior = { policy: "allow", downloadPath: process.cwd() };
  const context = await browser.createBrowserContext({ downloadBehavior });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    await page.setViewport(viewport);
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
  const browser = await launch(options.program ?? (process.env.NOUGHTS_BROWSER || "chromium"));
  try {
    await visit(browser, url, use, options);
  } finally {
    await browser.close();
  }
}

/** The text of the first element that matches `selector`, once there is one. */
export async function textOf(page, selector) {
  const element = await page.waitForSelector(selector);
  return element.evaluate((found) => found.textContent);
}

/** Clicks a link, and returns the text of the file that it saves in the current folder. */
export async function download(page, selector) {
  const before = new Set(readdirSync("."));
  await page.locator(selector).click();
  for (const start = Date.now(); Date.now() - start < TIMEOUT_MILLISECONDS; await sleep(50)) {
    const added = readdirSync(".").filter((name) => !before.has(name));
    // A browser writes under a temporary name, and Firefox holds the final one with an empty file.
    if (added.length !== 1 || /^\.|\.(crdownload|part)$/.test(added[0])) continue;
    const text = readFileSync(added[0], "utf8");
    if (text) return text;
  }
  throw new Error(`a click on ${selector} saved no file`);
}
