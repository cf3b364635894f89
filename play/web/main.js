// The page of "noughts play --web": its requests go to the server.

import { Refusal } from "./api.js";
import { start } from "./page.js";

const MILLISECONDS_BEFORE_A_RETRY = 1000;

/**
 * @param {string} route
 * @param {Record<string, any>} request
 */
async function send(route, request) {
  const asking = ["setup", "download"].includes(route)
    ? fetch(`api/${route}?${new URLSearchParams(request)}`)
    : fetch(`api/${route}`, { method: "POST", body: JSON.stringify(request) });
  const response = await asking.catch(() => {
    throw new Error("the server does not answer. Is noughts play --web still running?");
  });
  if (response.ok) return response;
  const status = { error: `the server answered "${response.statusText}".` };
  throw new Refusal(await response.json().catch(() => status));
}

/** @type {import("./api.js").Transport["ask"]} */
const ask = async (route, request) => (await send(route, request)).json();

start({
  ask,
  download: async (request) => (await send("download", request)).blob(),
  async run(route, request, onProgress, stop) {
    // The server holds back each answer for a moment, which paces this loop.
    let state = await ask(route, request);
    while (!state.result) {
      onProgress(state);
      state = await ask("job", { job: request.job, stop: stop.aborted }).catch(async (error) => {
        if (error instanceof Refusal || stop.aborted) throw error;
        await new Promise((resume) => setTimeout(resume, MILLISECONDS_BEFORE_A_RETRY));
        return { share: state.share, words: "The server does not answer. Trying again." };
      });
    }
    return state.result;
  },
  async cancel(job) {
    // A job that has failed, or that the server has forgotten, is over too.
    const isOver = async () =>
      (await ask("job", { job, stop: true }).catch(() => ({ result: true }))).result;
    while (!(await isOver()));
  },
});
