// The whole page: its settings, the choice of game, and the runs.

import { byId, reporting, setText } from "../../export/web/dom.js";
import { opponentOf } from "./opponents.js";
import { showRuns } from "./runs_view.js";
import { deleteRun, loadRuns, TabMemory } from "./saved.js";
import { Table } from "./table.js";
import { setUpTraining } from "./training.js";
import { Workshop } from "./workshop.js";

/** @typedef {import("./saved.js").Run} Run */

/**
 * Gives each control its value from before a reload, or else `usual`, and keeps what it is set to.
 * @param {TabMemory} memory
 * @param {Record<string, string | number | boolean>} usual By the controls' ids.
 */
function rememberControls(memory, usual) {
  for (const [id, value] of Object.entries(usual)) {
    const control = byId(id, HTMLElement);
    const property = typeof value === "boolean" ? "checked" : "value";
    Reflect.set(control, property, memory.get(id) ?? value);
    control.addEventListener("change", () => memory.set(id, Reflect.get(control, property)));
  }
}

function showExplore() {
  setText("explore-shown", `${Math.round(100 * byId("explore", HTMLInputElement).valueAsNumber)}%`);
}

class Page {
  #transport;
  #memory;
  #first;
  #runs;
  #workshop;
  /** @type {Table | undefined} */
  #table;

  /**
   * @param {import("./api.js").Transport} transport
   * @param {import("./api.js").Setup} first
   * @param {Run[]} runs
   */
  constructor(transport, first, runs) {
    const { game, players, opponent, follows, explore, mark, starter } = first;
    this.#transport = transport;
    this.#first = first;
    this.#runs = runs;
    // A server that was started with other flags gets a fresh page.
    const given = players.find((player) => player.id === "given")?.label;
    this.#memory = new TabMemory(
      JSON.stringify([game, given, opponent, follows, explore, mark, starter]),
    );
    this.#workshop = new Workshop(transport, this.#memory, (run) => this.#arrive(run));
    rememberControls(this.#memory, {
      explore,
      mark,
      starter,
      follow: follows,
      hints: true,
      learn: false,
      "draw-reward": 0.5,
    });
    showExplore();
    this.#listen();
  }

  async begin() {
    await this.#enter(this.#memory.get("game") ?? this.#first.game);
    await this.#workshop.resume(this.#runs);
  }

  #listen() {
    const games = byId("game", HTMLSelectElement);
    const opponents = byId("opponent", HTMLSelectElement);
    const chooser = byId("file", HTMLInputElement);
    games.onchange = () => reporting(() => this.#enter(games.value));
    opponents.onchange = () => this.#table?.choose(opponents.value);
    byId("explore", HTMLElement).oninput = showExplore;
    byId("starter", HTMLElement).onchange = () => this.#table?.newGame();
    for (const id of ["mark", "hints", "follow"])
      byId(id, HTMLElement).onchange = () => this.#table?.redraw();
    chooser.onchange = () => {
      this.#open([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    window.onbeforeunload = (event) => {
      if (this.#runs.some((run) => run.unsaved)) event.preventDefault();
    };
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      this.#open([...(event.dataTransfer?.files ?? [])]);
    };
  }

  /** @param {string} game */
  async #enter(game) {
    const menu = byId("game", HTMLSelectElement);
    this.#listGames(game);
    const setup = await this.#transport.ask("setup", { game }).catch((error) => {
      if (this.#table && menu.value === game) menu.value = this.#table.game;
      throw error;
    });
    if (menu.value !== game) return;
    this.#memory.set("game", game);
    this.#table?.end();
    setText("work-note", "");
    this.#table = new Table(setup, {
      transport: this.#transport,
      memory: this.#memory,
      runs: () => this.#runs,
      keep: (run, replaced) => this.#keep(run, replaced),
    });
    setUpTraining(setup, this.#memory, (method, knobs, options) =>
      reporting(() => this.#workshop.train(game, method, knobs, options)),
    );
    this.#showRuns();
    await this.#table.begin();
  }

  /** @param {string} chosen */
  #listGames(chosen) {
    const names = new Set([
      ...Object.keys(this.#first.games),
      ...this.#runs.map((run) => run.game),
      chosen,
    ]);
    byId("game", HTMLSelectElement).replaceChildren(
      ...[...names].map(
        (name) => new Option(this.#first.games[name] ?? name, name, false, name === chosen),
      ),
    );
  }

  /** @param {File[]} files One that cannot be opened costs the others nothing. */
  #open(files) {
    const game = this.#table?.game ?? this.#first.game;
    reporting(async () => {
      /** @type {string[]} */
      const faults = [];
      for (const file of files)
        await this.#workshop.open(game, file).catch((error) => faults.push(error.message));
      if (faults.length > 0) throw new Error(faults.join(" "));
    });
  }

  /** @param {Run} run */
  async #arrive(run) {
    this.#keep(run);
    if (run.kind === "file" && run.game !== this.#table?.game) await this.#enter(run.game);
    else this.#table?.choose();
  }

  /**
   * @param {Run} run
   * @param {Run} [replaced]
   */
  #keep(run, replaced = run) {
    this.#runs = [...this.#runs.filter(({ number }) => number !== replaced.number), run];
    this.#runs.sort((a, b) => a.number - b.number);
    this.#showRuns(run.number);
  }

  /** @param {Run} run */
  async #remove(run) {
    if (!confirm(`Remove run ${run.number} for good?`)) return;
    await deleteRun(run);
    this.#runs = this.#runs.filter((other) => other !== run);
    this.#showRuns();
    this.#table?.choose();
  }

  /** @param {number} [wanted] */
  #showRuns(wanted) {
    const runs = this.#runs.filter((run) => run.game === this.#table?.game);
    showRuns(this.#transport, runs, wanted, {
      show: (run) => {
        this.#showRuns(run.number);
        byId("run-title", HTMLElement).focus();
      },
      play: (run) => {
        this.#table?.choose(opponentOf(run).key);
        this.#table?.newGame();
        byId("play", HTMLElement).scrollIntoView({ block: "nearest" });
      },
      grade: (run) => reporting(() => this.#workshop.grade(run)),
      remove: (run) => reporting(() => this.#remove(run)),
    });
  }
}

/** @param {import("./api.js").Transport} transport */
export function start(transport) {
  reporting(async () => {
    await new Page(transport, await transport.ask("setup", {}), await loadRuns()).begin();
  });
}
