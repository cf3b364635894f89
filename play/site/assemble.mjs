// Puts the page, its worker and the WebAssembly into one file: node assemble.mjs ENGINE_FOLDER OUTPUT
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const [engineFolder, output] = process.argv.slice(2);

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @param {...string} words */
const esbuild = (...words) => execFileSync("esbuild", words, { encoding: "utf8" });

const wasm = gzipSync(readFileSync(join(engineFolder, "engine.wasm")), { level: 9 });
const worker = esbuild("--minify", join(engineFolder, "engine.js")) + esbuild(here("worker.js"));
const scripts = `<script id="engine" type="application/gzip">${wasm.toString("base64")}</script>
<script id="worker" type="text/plain">${worker}</script>
<script type="module">${esbuild("--bundle", "--format=esm", here("main.js"))}</script>
</body>`;

const page = readFileSync(here("../web/index.html"), "utf8")
  .replace(
    /<link rel="stylesheet".*/,
    () => `<style>${esbuild("--bundle", here("../web/page.css"))}</style>`,
  )
  .replace(/<script.*/, "")
  .replace("</body>", () => scripts);
writeFileSync(output, page);
console.log(`Wrote ${output}, ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB.`);
