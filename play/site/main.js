// The page with no server: its requests go to workers in the same file.

import { byId } from "../../export/web/dom.js";
import { Refusal } from "../web/api.js";
import { start } from "../web/page.js";

/** @param {string} id */
const embedded = (id) => byId(id, HTMLScriptElement).text;

async function startWorker() {
  const packed = await (await fetch(`data:;base64,${embedded("engine")}`)).blob();
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const source = new Blob([embedded("worker")], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(await new Response(unpacked).arrayBuffer());
  return worker;
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @param {(news: {progress?: import("../web/api.js").Progress, kept?: string}) => void} [onNews]
 * @returns {Promise<string>}
 */
function send(worker, message, onNews) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if (data.progress || data.kept) return onNews?.(data);
      port1.close();
      if (data.failure) reject(new Refusal(data.failure));
      else resolve(data.text);
    };
  });
}

const player = startWorker();
/** Hints can take long, and no reply should wait for them. */
const adviser = startWorker();
/** @type {Promise<Worker> | undefined} For long work, so that games go on meanwhile. */
let trainer;

/**
 * A busy worker gets no messages, and a page from a file may share no memory with it. So the worker
 * keeps sending its answer as it stands, and Stop ends the worker as soon as there is one.
 * @type {import("../web/api.js").Transport["run"]}
 */
async function run(route, request, onProgress, stop) {
  const worker = await (trainer ??= startWorker());
  let latest = "";
  let ended = false;
  const text = await new Promise((resolve, reject) => {
    const endIfAsked = () => {
      if (!stop.aborted || !latest) return;
      ended = true;
      worker.terminate();
      trainer = undefined;
      resolve(latest);
    };
    stop.onabort = endIfAsked;
    send(worker, { route, request }, ({ progress, kept }) => {
      if (ended) return; // A last message may be on its way.
      if (progress) onProgress(progress);
      latest = kept ?? latest;
      endIfAsked();
    }).then(resolve, reject);
  }).finally(() => (stop.onabort = null));
  return JSON.parse(text);
}

/** @type {import("../web/api.js").Transport["ask"]} */
async function ask(route, request) {
  // Both must know a player that the page hands over.
  if (route === "seat") send(await adviser, { route, request }).catch(() => {});
  return JSON.parse(await send(await (route === "hints" ? adviser : player), { route, request }));
}

start({
  ask,
  download: async (request) => new Blob([await send(await player, { route: "download", request })]),
  run,
  cancel: async () => {}, // A worker ends with its page.
});
