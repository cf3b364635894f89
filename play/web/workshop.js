// Long work, one piece at a time: training a player, and grading a file.

import { byId, setText } from "../../export/web/dom.js";
import { Refusal } from "./api.js";
import { keptText, verdictText } from "./grade_view.js";
import { addRun, changeRun } from "./saved.js";

/** @typedef {import("./saved.js").Run} Run */

const MOST_FILE_BYTES = 8_000_000;

/**
 * FileReader, unlike File.text(), knows the UTF-16 that spreadsheets save.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
}

const newJob = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Workshop {
  #transport;
  #memory;
  #onRun;
  #busy = false;

  /**
   * @param {import("./api.js").Transport} transport
   * @param {import("./saved.js").TabMemory} memory
   * @param {(run: Run) => Promise<void>} onRun
   */
  constructor(transport, memory, onRun) {
    this.#transport = transport;
    this.#memory = memory;
    this.#onRun = onRun;
  }

  /** Takes up the run that was under way before a reload. */
  async resume() {
    const order = this.#memory.get("order");
    if (order) await this.train(order.game, order.method, order.knobs, order.options, order.job);
  }

  /**
   * @param {string} game
   * @param {string} method
   * @param {Record<string, number>} knobs
   * @param {Record<string, string>} options
   */
  async train(game, method, knobs, options, job = newJob()) {
    if (this.#busy) return;
    this.#memory.set("order", { game, method, knobs, options, job });
    const request = { game, method, ...knobs, options, job };
    const result = await this.#run("train", request).catch((error) => {
      // Without an answer, as when the page is being left, the run may well go on.
      if (error instanceof Refusal) this.#memory.set("order", null);
      throw error;
    });
    const { player, text, notes, grade, chart } = result;
    const file = { name: `${method}.json`, text };
    const run = await addRun({
      game,
      kind: method,
      title: method,
      knobs,
      options,
      player,
      file,
      notes,
      grade,
      chart,
    });
    this.#memory.set("order", null);
    await this.#announce(run);
  }

  /**
   * @param {string} game For a file that does not name its own.
   * @param {File} chosen
   */
  async open(game, chosen) {
    const { name, size } = chosen;
    if (size > MOST_FILE_BYTES)
      throw new Error(`${name} is larger than ${MOST_FILE_BYTES / 1e6} MB, the limit of the page.`);
    const file = { name, text: await textOf(chosen) };
    const result = await this.#run("open", { game, ...file, job: newJob() });
    await this.#announce(await addRun({ ...result, kind: "file", title: name, knobs: {}, file }));
  }

  /** @param {Run} run One whose grading was cut short. */
  async grade(run) {
    const result = await this.#run("open", { game: run.game, ...run.file, job: newJob() });
    await this.#announce(await changeRun(run, { grade: result.grade }));
  }

  /**
   * @param {string} route
   * @param {{job: string} & Record<string, unknown>} request
   */
  async #run(route, request) {
    if (this.#busy) throw new Refusal({ error: "a run is under way. Wait for it, or stop it." });
    const stop = new AbortController();
    /** @param {import("./api.js").Progress} progress */
    const show = ({ share, words }) => {
      byId("progress", HTMLProgressElement).value = share;
      setText("work-note", words);
    };
    byId("stop", HTMLButtonElement).onclick = () => stop.abort();
    this.#setBusy(true);
    show({ share: 0, words: "Starting" });
    try {
      return await this.#transport.run(route, request, show, stop.signal);
    } catch (error) {
      setText("work-note", "");
      throw error;
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    byId("train", HTMLButtonElement).disabled = busy;
    byId("working", HTMLElement).hidden = !busy;
  }

  /** @param {Run} run */
  async #announce(run) {
    await this.#onRun(run);
    const kept = run.grade?.critical
      ? ` Boards where it could go wrong and did not: ${keptText(run.grade.critical)}.`
      : "";
    setText(
      "work-note",
      `Run ${run.number} (${run.game}): ${verdictText(run.grade)}.${kept} More is under Your runs.`,
    );
  }
}
