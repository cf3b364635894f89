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
 * @param {(progress: import("../web/api.js").Progress) => void} [onProgress]
 * @returns {Promise<string>}
 */
function send(worker, message, onProgress) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if (data.progress) return onProgress?.(data.progress);
      port1.close();
      if (data.failure) reject(new Refusal(data.failure));
      else resolve(data.text);
    };
  });
}

const player = startWorker();
/** @type {Promise<Worker> | undefined} A second worker, so that games go on during a run. */
let trainer;

start({
  ask: async (route, request) => JSON.parse(await send(await player, { route, request })),
  download: async (request) => new Blob([await send(await player, { route: "download", request })]),
  async run(route, request, onProgress, stop) {
    const worker = (trainer ??= startWorker());
    // A busy worker gets no messages, and a page from a file may share no memory with it.
    const ended = new Promise((_, reject) =>
      stop.addEventListener("abort", () => {
        trainer = undefined;
        worker.then((busy) => busy.terminate());
        reject(new Refusal({ error: "it was stopped." }));
      }),
    );
    const answer = worker.then((ready) =>
      send(ready, { route, request }, (progress) => {
        if (!stop.aborted) onProgress(progress); // A last report may be on its way.
      }),
    );
    return JSON.parse(await Promise.race([answer, ended]));
  },
});
