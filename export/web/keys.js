// Typing the name of a cell or a button presses it, the arrows move between the cells, N starts a
// game and U takes a move back.

/** How long a name that could begin a longer one waits for more. */
const MILLISECONDS_FOR_A_KEY = 900;

/**
 * The letters among N and U that start no name, and so are free for their commands.
 * @param {import("./look.js").Look} look
 */
function freeLetters({ names, buttons }) {
  return ["n", "u"].filter(
    (key) => ![...names, ...buttons].some((name) => name.toLowerCase().startsWith(key)),
  );
}

/** @param {import("./look.js").Look} look */
export function keysText(look) {
  const names = look.names.filter((name) => name !== "-");
  const typed =
    look.style === "marks" || look.style === "drops"
      ? `${names[0]}\u2013${names.at(-1)} plays`
      : `type a cell such as ${names[names.length >> 1]}`;
  const commands = freeLetters(look).map((key) => (key === "n" ? "N is a new game" : "U is undo"));
  return `Keys: ${typed}, or Tab, arrows and Enter. ${commands.join(", ")}${commands.length > 0 ? "." : ""}`;
}

/**
 * @param {HTMLElement} board It holds the cells.
 * @param {HTMLButtonElement[]} pressable The cells, and then the buttons.
 * @param {import("./look.js").Look} look
 * @param {{start: () => void, undo: () => void, cancel: () => void}} actions
 * @param {AbortSignal} [ended]
 */
export function listenToKeys(board, pressable, look, actions, ended) {
  const {
    columns,
    names: { length: cells },
  } = look;
  const names = [...look.names, ...look.buttons].map((name) => name.toLowerCase());
  const begunBy = (/** @type {string} */ text) =>
    new Set(names.filter((name) => name.startsWith(text)));
  let typed = "";
  let timer = 0;

  function forget() {
    clearTimeout(timer);
    typed = "";
  }

  function pressTyped() {
    pressable[names.indexOf(typed)]?.click();
    forget();
  }

  /** @param {string} key */
  function type(key) {
    clearTimeout(timer);
    const goesOn = begunBy(typed + key).size > 0;
    if (!goesOn && freeLetters(look).includes(key)) {
      forget();
      return key === "n" ? actions.start() : actions.undo();
    }
    // A name that a letter cannot go on with is complete, as "a1" is in "a1b2". "a20" is a slip.
    if (!goesOn && /\d/.test(key)) return forget();
    if (!goesOn) pressTyped();
    typed += key;
    if (!names.includes(typed)) return;
    if (begunBy(typed).size === 1) pressTyped();
    else timer = window.setTimeout(pressTyped, MILLISECONDS_FOR_A_KEY);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const typing =
      event.target instanceof Element &&
      event.target.matches("textarea, input:not([type=checkbox], [type=range], [type=file])");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const focused = pressable.findIndex((cell) => cell === event.target);
    if (step && focused >= 0 && focused < cells) {
      event.preventDefault();
      let next = focused + step;
      while (names[next] === "-") next += step;
      if (next < cells) pressable[next]?.focus();
    }
    if (event.key === "Escape") (forget(), actions.cancel());
    if (event.key === "Enter" && event.target === board) pressTyped();
    const key = event.key.toLowerCase();
    if (!/^[\w-]$/.test(key)) return;
    if (begunBy(typed + key).size + begunBy(key).size === 0 && !/[nu\d-]/.test(key)) return;
    event.preventDefault(); // Or a menu that has the focus would jump to that letter.
    // People press Enter after they type, and that must not press whatever had the focus before.
    board.focus({ preventScroll: true });
    if (key === "-") pressTyped();
    else type(key);
  }

  board.tabIndex = -1;
  document.addEventListener("keydown", press, { signal: ended });
  ended?.addEventListener("abort", forget);
}
