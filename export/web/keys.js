// Typing a move plays it, the arrows move between the cells, N starts a game and U takes a move back.

/** How long a digit that could begin a longer number waits for the next one. */
const MILLISECONDS_FOR_A_DIGIT = 900;

/**
 * @param {HTMLElement} board It holds the cells.
 * @param {HTMLButtonElement[]} cells
 * @param {import("./board.js").Look} look
 * @param {number} firstNumber
 * @param {import("./board.js").Actions} actions
 * @param {AbortSignal} [ended]
 */
export function listenToKeys(
  board,
  cells,
  { columns, moves, lettered },
  firstNumber,
  actions,
  ended,
) {
  const highest = moves - 1 + firstNumber;
  let column = -1;
  let typed = 0;
  let timer = 0;

  function forget() {
    clearTimeout(timer);
    typed = 0;
  }

  function play() {
    actions.choose(typed - firstNumber);
    forget();
  }

  /** @param {number} digit */
  function type(digit) {
    if (lettered) {
      if (column >= 0 && column < columns) actions.choose((digit - 1) * columns + column);
      column = -1;
      return;
    }
    clearTimeout(timer);
    typed = 10 * typed + digit;
    if (typed === 0 || 10 * typed > highest) play();
    else timer = window.setTimeout(play, MILLISECONDS_FOR_A_DIGIT);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const typing = event.target instanceof Element && event.target.matches("[type=number]");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const focused = cells.findIndex((cell) => cell === event.target);
    if (step && focused >= 0) {
      event.preventDefault();
      cells[focused + step]?.focus();
    }
    if (event.key === "Enter" && event.target === board && typed > 0) play();
    if (!(lettered ? /^[\da-hnu]$/i : /^[\dnu]$/i).test(event.key)) return;
    event.preventDefault(); // Or a menu that has the focus would jump to that letter.
    // People press Enter after they type, and that must not press whatever had the focus before.
    board.focus({ preventScroll: true });
    const key = event.key.toLowerCase();
    if (!/\d/.test(key)) forget();
    if (key === "n") actions.start();
    else if (key === "u") actions.undo();
    else if (/\d/.test(key)) type(Number(key));
    else column = key.charCodeAt(0) - 97;
  }

  board.tabIndex = -1;
  document.addEventListener("keydown", press, { signal: ended });
  ended?.addEventListener("abort", forget);
}
