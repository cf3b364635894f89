// What outlasts a reload. A tab's games and settings are its own; the runs are shared by all tabs.
// A browser may refuse its storage, or have none left. All this then lasts as long as the page does.

/**
 * A player that was trained, taught or opened in the page.
 * @typedef {object} Run
 * @property {number} number
 * @property {string} game
 * @property {string} kind A method's id, "taught" or "file".
 * @property {string} title
 * @property {Record<string, number>} knobs
 * @property {Record<string, string>} [options]
 * @property {import("./api.js").Player} player
 * @property {{name: string, text: string}} file
 * @property {string[]} notes
 * @property {import("./api.js").Grade | null} grade
 * @property {import("./api.js").Chart} [chart]
 * @property {boolean} [cutShort] Stop or its time limit ended its training.
 * @property {boolean} [draft] A lesson that only its own tab has played, so the next may replace it.
 * @property {boolean} [unsaved] The browser did not store it.
 */

export class TabMemory {
  #prefix;
  /** @type {Map<string, string>} */
  #texts = new Map();
  /** @type {number | null} The number of the draft that this tab made last. */
  ownLesson;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
    // A duplicated tab gets a copy of the storage, so this is there only between two loads.
    this.ownLesson = this.get("own lesson");
    this.set("own lesson", null);
    addEventListener("pagehide", () => this.set("own lesson", this.ownLesson));
    addEventListener("pageshow", () => this.set("own lesson", null));
  }

  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(
        this.#texts.get(key) ?? sessionStorage.getItem(this.#prefix + key) ?? "null",
      );
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    const text = JSON.stringify(value);
    this.#texts.set(key, text);
    try {
      sessionStorage.setItem(this.#prefix + key, text);
    } catch {
      // The page goes on with its own copy.
    }
  }
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let highestNumber = 0;
/** From then on, new runs get their numbers here, and the store may give the same to another tab. */
let refused = false;

/**
 * @param {(runs: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>}
 */
async function withRuns(work) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("noughts", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("runs", { keyPath: "number", autoIncrement: true });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("runs", "readwrite");
  const request = work(transaction.objectStore("runs"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function loadRuns() {
  /** @type {Run[]} */
  const runs = await withRuns((store) => store.getAll()).catch(() => []);
  highestNumber = runs.at(-1)?.number ?? 0;
  return runs;
}

/**
 * Gives a new run its number, which is never used again.
 * @param {Omit<Run, "number">} run
 * @returns {Promise<Run>}
 */
export async function addRun(run) {
  const number = refused ? 0 : await withRuns((runs) => runs.add(run)).catch(() => 0);
  refused = number === 0;
  highestNumber = number || highestNumber + 1;
  return { ...run, number: highestNumber, unsaved: refused };
}

/**
 * Changes a run, here and in the store. If the store refuses, it still has the run as it was.
 * @param {Run} run
 * @param {Partial<Run>} changes
 */
export async function changeRun(run, changes) {
  Object.assign(run, changes);
  if (!run.unsaved) await withRuns((runs) => runs.put(run)).catch(() => {});
  return run;
}

/** @param {Run} run */
export async function deleteRun(run) {
  if (!run.unsaved) await withRuns((runs) => runs.delete(run.number));
}

/**
 * Deletes a draft, unless another tab has begun to play it. Returns whether it is gone.
 * @param {Run} run
 */
export async function deleteDraft({ number, unsaved }) {
  if (unsaved) return true;
  const stored = await withRuns((runs) => {
    const reading = runs.get(number);
    reading.onsuccess = () => reading.result?.draft && runs.delete(number);
    return reading;
  }).catch(() => ({ draft: false }));
  return !stored || Boolean(stored.draft);
}
