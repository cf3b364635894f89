// What an exported page remembers, also after a reload: the game, the skill, and all that Undo needs.

/** @typedef {{moves: number[], person: number}} Moment A game so far, and the side that the person has. */

const MOST_UNDOS = 200;

export class SoloHistory {
  #key;
  /** @type {Moment} */
  now;
  /** @type {Moment[]} As things were before each of the person's actions. */
  #earlier = [];
  /** @type {{skill?: string, follows?: boolean}} */
  settings = {};

  /**
   * @param {string} key Tells this game from the others that share the browser's storage.
   * @param {Moment} start
   * @param {(moment: Moment) => boolean} isPlayable The rules may have changed since it was stored.
   */
  constructor(key, start, isPlayable) {
    this.#key = key;
    this.now = start;
    try {
      // A tab keeps its own game. A new one goes on with the last that was played.
      const { now, earlier, settings } = JSON.parse(
        history.state?.[key] ?? localStorage.getItem(key),
      );
      this.settings = settings ?? {};
      if (!isPlayable(now)) return;
      this.#earlier = earlier.filter(isPlayable);
      this.now = now;
    } catch {
      // Nothing is stored, or the browser refuses storage.
    }
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Partial<Moment>} changes Those of the person, which can be undone. */
  act(changes) {
    const next = { ...this.now, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    this.#earlier = [...this.#earlier, this.now].slice(-MOST_UNDOS);
    this.now = next;
  }

  undo() {
    this.now = this.#earlier.pop() ?? this.now;
  }

  save() {
    const text = JSON.stringify({ now: this.now, earlier: this.#earlier, settings: this.settings });
    try {
      history.replaceState({ [this.#key]: text }, "");
      localStorage.setItem(this.#key, text);
    } catch {
      // The game goes on without it.
    }
  }
}
