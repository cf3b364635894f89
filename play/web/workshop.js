// Long work, one piece at a time: training a player, and grading a file.

import { byId, setText } from "../../export/web/dom.js";
import { newJob, Refusal } from "./api.js";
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

const BUSY = "a run is under way. Wait for it, or stop it.";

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

  /**
   * Takes up the work that was under way before a reload. A file must be opened again.
   * @param {Run[]} runs
   */
  async resume(runs) {
    const grading = this.#memory.get("grading");
    if (grading) {
      await this.#transport.cancel(grading.job);
      this.#memory.set("grading", null);
      const run = runs.find(({ number }) => number === grading.number);
      if (run) await this.grade(run);
    }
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
    const { player, text, notes, grade, chart, cut_short: cutShort, stopped } = result;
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
      cutShort,
    });
    this.#memory.set("order", null);
    await this.#announce(run);
    // The first Stop keeps what has been learned, and that is still graded. A second ends that too.
    if (stopped) await this.grade(run);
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
    const result = await this.#gradeFile(game, file);
    await this.#announce(await addRun({ ...result, kind: "file", title: name, knobs: {}, file }));
  }

  /** @param {Run} run One whose grading was cut short. */
  async grade(run) {
    const result = await this.#gradeFile(run.game, run.file, run.number);
    await this.#announce(await changeRun(run, { grade: result.grade }));
  }

  /**
   * @param {string} game
   * @param {Run["file"]} file
   * @param {number} [number] Of its run, if it has one.
   */
  async #gradeFile(game, file, number) {
    if (this.#busy) throw new Refusal({ error: BUSY });
    const job = newJob();
    this.#memory.set("grading", { job, number });
    const result = await this.#run("open", { game, ...file, job }).catch((error) => {
      if (error instanceof Refusal) this.#memory.set("grading", null);
      throw error;
    });
    this.#memory.set("grading", null);
    return result;
  }

  /**
   * @param {string} route
   * @param {{job: string} & Record<string, unknown>} request
   */
  async #run(route, request) {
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
    const banner = byId("error", HTMLElement);
    if (banner.textContent?.includes(BUSY)) banner.hidden = true;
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
