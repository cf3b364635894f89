// The form that trains a player.

import { byId, make, setText } from "../../export/web/dom.js";
import { isBuiltIn } from "../../export/web/look.js";

/**
 * `brief` shows from the start, and `about` when the knob has the focus.
 * @type {Record<string, {label: string, about: string, brief?: string, most?: number}>}
 */
export const KNOBS = {
  games: { label: "Games", about: "How many games it learns from." },
  rate: {
    label: "Learning rate",
    about: "How big each correction is. Too big, and it never settles.",
    brief: "It learns by small corrections, whose size is the rate.",
  },
  hidden: {
    label: "Hidden units",
    about: "The size of the network. A larger one can hold more.",
    brief: "Hidden units detect patterns.",
  },
  steps: {
    label: "Step limit",
    brief: "A step is one correction.",
    about:
      "A step is one correction of the network. It stops sooner if nothing is left to correct.",
  },
  explore: {
    label: "Exploration",
    about: "The share of moves that it tries at random, from 0 to 1.",
    brief: "Exploration is its share of random moves.",
    most: 1,
  },
  draw_reward: {
    label: "Draw reward",
    about: "What a draw is worth, from 0 (a loss) to 1 (a win). At 0 it has no reason to block.",
    brief: "A win\u2019s reward is 1.",
    most: 1,
  },
  seed: {
    label: "Seed",
    about: "Any number; none is better. The same one repeats the same random choices.",
    brief: "Any seed will do; the same one repeats a run.",
  },
  seconds: {
    label: "Time limit (s)",
    about: "The most seconds for the whole run, with its games and its grade.",
  },
};

/** @type {Record<string, string>} */
const METHODS = {
  retrograde:
    "Works back from the ends of random games to the best moves, and teaches them to a network.",
  imitate: "Teaches a network to copy the winners of random games, lucky moves included.",
  "fitted-q":
    "Teaches a network how good each move of the random games was, by its own view of what followed.",
  playout:
    "A network starts from random boards, finishes each game against itself, and learns what wins.",
  q: "Plays itself, and keeps a table of how good each move turned out.",
  td: "Plays itself, and keeps a table of how good each board turned out. It can learn from you too.",
};

const FRACTIONS = ["rate", "explore", "draw_reward"];

/**
 * @param {string} key
 * @param {number} value
 * @param {number} most
 */
function knob(key, value, most) {
  const { label, about } = KNOBS[key];
  const whole = !FRACTIONS.includes(key);
  const input = Object.assign(make("input", ""), {
    type: "number",
    name: key,
    required: true,
    min: whole && key !== "seed" ? 1 : 0,
    max: most,
    step: whole ? 1 : "any",
    value,
    onfocus: () => setText("knob-note", `${label}: ${about}`),
  });
  return Object.assign(make("label", "", label, input), { title: about });
}

/**
 * A further option of the verb, as text. Empty stands for the method's own value.
 * @param {string} name
 * @param {{form: string, help: string}} row
 */
function option(name, { form, help }) {
  const input = Object.assign(make("input", ""), {
    name,
    placeholder: form.replaceAll("|", ", "),
    onfocus: () => setText("knob-note", `${name}: ${help}`),
  });
  return Object.assign(make("label", "", name, input), { title: help });
}

/** @param {string} id Of a group of fields. */
function filledIn(id) {
  const inputs = [...byId(id, HTMLElement).querySelectorAll("input")];
  return inputs.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value);
}

/**
 * @param {import("./api.js").Setup} setup
 * @param {import("./saved.js").TabMemory} memory
 * @param {(method: string, knobs: Record<string, number>, options: Record<string, string>) => void} train
 */
export function setUpTraining({ game, look, methods, most }, memory, train) {
  const form = byId("training", HTMLFormElement);
  const menu = byId("method", HTMLSelectElement);
  // A form's properties give way to its fields, one of which is called hidden.
  form.toggleAttribute("hidden", methods.length === 0);
  byId("no-methods", HTMLElement).hidden = methods.length > 0;
  byId("opener", HTMLElement).hidden = !isBuiltIn(look);
  setText(
    "no-methods",
    isBuiltIn(look)
      ? "To train for this game, install noughts. This page can train for tic-tac-toe."
      : "For this game, use the commands noughts train and noughts grade.",
  );
  if (methods.length === 0) return;

  const knobs = () =>
    Object.fromEntries(filledIn("knobs").map(([key, value]) => [key, Number(value)]));

  function showKnobs() {
    const method = methods[menu.selectedIndex];
    const values = { ...method.knobs, ...memory.get(`knobs ${game} ${method.id}`) };
    /** @param {string} key */
    const limit = (key) => (key === "rate" ? method.most_rate : (KNOBS[key].most ?? most[key]));
    const keys = Object.keys(KNOBS).filter((key) => key in values);
    byId("knobs", HTMLElement).replaceChildren(
      ...keys.map((key) => knob(key, values[key], limit(key))),
    );
    byId("options", HTMLElement).replaceChildren(
      ...Object.entries(method.options).map(([name, row]) => option(name, row)),
    );
    setText("method-note", METHODS[method.id]);
    const briefs = keys.flatMap((key) => KNOBS[key].brief ?? []);
    setText("knob-note", [...briefs, "Click a setting for more."].join(" "));
    memory.set(`method ${game}`, method.id);
  }

  const chosen = memory.get(`method ${game}`);
  menu.replaceChildren(
    ...methods.map(({ id, label }) => new Option(label, id, false, id === chosen)),
  );
  menu.onchange = showKnobs;
  byId("knobs", HTMLElement).oninput = () => memory.set(`knobs ${game} ${menu.value}`, knobs());
  byId("reset-knobs", HTMLElement).onclick = () => {
    memory.set(`knobs ${game} ${menu.value}`, null);
    showKnobs();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    train(menu.value, knobs(), Object.fromEntries(filledIn("options")));
  };
  showKnobs();
}
