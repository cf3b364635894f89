// A page in headless Chromium, which must log no error and ask no other server for anything.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export async function withPage(url, use, options = {}) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  const browser = await chromium.launch({
    executablePath: executablePath.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
    });
    await page.goto(url);
    await use(page);
    if (faults.length > 0) throw new Error(faults.join("\n"));
  } finally {
    await browser.close();
  }
}
