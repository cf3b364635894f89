// What outlasts a reload. A tab's games and settings are its own; the runs are shared by all tabs.

/**
 * A player that was trained, taught or opened in the page.
 * @typedef {object} Run
 * @property {number} number
 * @property {string} game
 * @property {string} kind A method's id, "taught" or "file".
 * @property {string} title
 * @property {Record<string, number>} knobs
 * @property {import("./api.js").Player} player
 * @property {{name: string, text: string}} file
 * @property {string[]} notes
 * @property {import("./api.js").Grade | null} grade
 * @property {import("./api.js").Chart} [chart]
 */

export class TabMemory {
  #prefix;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** @param {string} key */
  get(key) {
    return JSON.parse(sessionStorage.getItem(this.#prefix + key) ?? "null");
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    sessionStorage.setItem(this.#prefix + key, JSON.stringify(value));
  }
}

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("noughts", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("runs", { keyPath: "number", autoIncrement: true });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/**
 * @param {(runs: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>}
 */
async function withRuns(work) {
  const transaction = (await database).transaction("runs", "readwrite");
  const request = work(transaction.objectStore("runs"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Run[]>} */
export const loadRuns = () => withRuns((runs) => runs.getAll());

/**
 * Gives a new run its number, which is never used again.
 * @param {Omit<Run, "number">} run
 * @returns {Promise<Run>}
 */
export async function saveRun(run) {
  return { ...run, number: await withRuns((runs) => runs.put(run)) };
}

/** @param {Run} run */
export const deleteRun = (run) => withRuns((runs) => runs.delete(run.number));
