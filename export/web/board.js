// A game's board, for the page of "noughts play --web" and for an exported page. It holds no rules.

import { byId, make, setNumbers } from "./dom.js";
import { listenToDrags } from "./dragging.js";
import { listenToKeys } from "./keys.js";
import { tracesOf } from "./last_turn.js";
import { layOut } from "./layout.js";
import { isBuiltIn, isCrowned, letterOf, moveName, ownerOf, partsOf, pieceName } from "./look.js";
import { blocksOf, edgesOf, largePiece, unusedSquaresOf } from "./scenery.js";

/**
 * @typedef {{choose: (move: number) => void, start: () => void, undo: () => void}} Actions
 * @typedef {object} Offer A move that can be made.
 * @property {number} move
 * @property {number[]} [after] The pieces after it, which show what a button does.
 * @property {HTMLElement[]} [notes]
 * @typedef {{pieces: number[], mover: number, offers: Offer[], turn?: import("./last_turn.js").Turn}} Picture
 */

/** A finger often misses a smaller cell. So there the first tap only shows where the piece would go. */
const PIXELS_OF_A_FINGER = 28;
const MILLISECONDS_TO_SLIDE = 250;

export class Board {
  #element;
  #look;
  #layout;
  #actions;
  #cells;
  #buttons;
  /** @type {Picture} */
  #picture = { pieces: [], mover: 1, offers: [] };
  /** @type {(Offer & import("./look.js").Parts)[]} */
  #offers = [];
  /** The cell whose piece has been picked up, or that has had the first of two taps. */
  #held = -1;
  /** The cell or the button that the pointer or the keyboard is on. The buttons follow the cells. */
  #aim = -1;
  #byFinger = false;
  /** The cell or the button whose click has just made a move. */
  #clicked = -1;
  /** The step that the person has just dragged, which need not slide there again. */
  #dragged = -1;

  /**
   * Fills the elements #board and #move-buttons.
   * @param {import("./look.js").Look} look
   * @param {Actions} actions
   * @param {AbortSignal} [ended] For a page that will put another board in this one's place.
   */
  constructor(look, actions, ended) {
    this.#element = byId("board", HTMLElement);
    this.#look = look;
    this.#layout = layOut(look);
    this.#actions = actions;
    const { wide, high, labels } = this.#layout;
    this.#element.className = `${look.style} ${isBuiltIn(look) ? "" : "stones"}`;
    setNumbers(this.#element, { wide, high, rows: look.rows });

    this.#cells = look.names.map((_, cell) => this.#makeCell(cell));
    this.#buttons = look.buttons.map(() => make("button", ""));
    const pressable = [...this.#cells, ...this.#buttons];
    listenToDrags(this.#cells, {
      lift: (cell) => this.#hold(cell),
      drop: (cell) => this.#drop(cell),
    });
    for (const [index, element] of pressable.entries()) this.#listen(element, index);
    listenToKeys(
      this.#element,
      pressable,
      look,
      { ...actions, cancel: () => this.#hold(-1) },
      ended,
    );

    const coordinates = labels.map(({ text, ...place }) => {
      const label = Object.assign(make("span", "coordinate", text), { ariaHidden: "true" });
      setNumbers(label, place);
      return label;
    });
    const scenery = [...edgesOf(look, this.#layout), ...unusedSquaresOf(look, this.#layout)];
    this.#element.replaceChildren(...this.#cells, ...coordinates, ...scenery);
    byId("move-buttons", HTMLElement).replaceChildren(...this.#buttons);
  }

  /** @param {number} cell */
  #makeCell(cell) {
    const { names, columns } = this.#look;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const exists = (/** @type {number} */ other) => Number((names[other] ?? "-") !== "-");
    const element = make("button", (row + column) % 2 ? "cell odd" : "cell");
    element.hidden = !exists(cell);
    for (const [one, other] of this.#look.borders) {
      if (one === cell)
        element.classList.add(other === cell + columns ? "border-below" : "border-right");
    }
    setNumbers(element, {
      ...this.#layout.places[cell],
      row,
      north: exists(cell - columns),
      south: exists(cell + columns),
      west: column > 0 ? exists(cell - 1) : 0,
      east: column < columns - 1 ? exists(cell + 1) : 0,
    });
    // Tab reaches the board once, and the arrow keys move within it.
    element.tabIndex = cell === names.findIndex((name) => name !== "-") ? 0 : -1;
    element.addEventListener("focus", () => {
      for (const other of this.#cells) other.tabIndex = other === element ? 0 : -1;
    });
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {number} index
   */
  #listen(element, index) {
    element.addEventListener(
      "pointerdown",
      (event) => (this.#byFinger = event.pointerType === "touch"),
    );
    element.addEventListener("click", (event) => {
      // The second half of a double click is no new move, though the opponent may have answered.
      if (event.detail > 1 && this.#clicked === index) return;
      const isUnsure =
        this.#byFinger && event.detail > 0 && element.offsetWidth < PIXELS_OF_A_FINGER;
      this.#clicked = this.#press(index, isUnsure) ? index : -1;
    });
    element.addEventListener("pointerenter", () => this.#aimAt(index));
    element.addEventListener(
      "focus",
      () => element.matches(":focus-visible") && this.#aimAt(index),
    );
    for (const leaving of ["pointerleave", "blur"])
      element.addEventListener(leaving, () => this.#aimAt(-1));
  }

  /** The cell that the next step comes from: the one that is held, or the only one that can move. */
  get #source() {
    const sources = new Set(this.#offers.map(({ from }) => from).filter((from) => from >= 0));
    if (sources.has(this.#held)) return this.#held;
    const mustStep = this.#offers.every(({ from, button }) => from >= 0 || button >= 0);
    return sources.size === 1 && mustStep ? [...sources][0] : -1;
  }

  /**
   * The move that pressing a cell or a button would make now.
   * @param {number} index
   * @param {number} source
   */
  #offerAt(index, source = this.#source) {
    const { names, columns, style } = this.#look;
    if (index >= names.length)
      return this.#offers.find(({ button }) => button === index - names.length);
    const reaching = this.#offers.filter(({ to }) =>
      style === "drops" ? to % columns === index % columns : to === index && to >= 0,
    );
    // A cell's own move needs empty hands, or a second press where the first picks a piece up.
    const isPlain =
      index === source || (source < 0 && !this.#offers.some(({ from }) => from === index));
    return (
      reaching.find(({ from }) => from === source && from >= 0) ??
      reaching.find(({ from }) => from < 0 && isPlain)
    );
  }

  /**
   * Returns whether that made a move.
   * @param {number} index
   * @param {boolean} isUnsure
   */
  #press(index, isUnsure) {
    const offer = this.#offerAt(index);
    const moves = offer !== undefined && (!isUnsure || offer.from >= 0 || this.#held === index);
    if (moves) this.#actions.choose(offer.move);
    else this.#hold(index === this.#held ? -1 : index);
    return moves;
  }

  /** @param {number} cell */
  #drop(cell) {
    const offer = this.#offers.find(
      ({ from, to }) => from >= 0 && from === this.#held && to === cell,
    );
    if (offer) this.#actions.choose((this.#dragged = offer.move));
  }

  /** @param {number} cell */
  #hold(cell) {
    this.#held = cell;
    this.#showOffers();
  }

  /** @param {number} index */
  #aimAt(index) {
    this.#aim = index;
    this.#showAim();
  }

  /** @param {Picture} picture */
  draw(picture) {
    const look = this.#look;
    const { pieces, mover, offers, turn = { moves: [], before: [] } } = picture;
    const isNew =
      `${pieces} ${turn.moves}` !== `${this.#picture.pieces} ${this.#picture.turn?.moves}`;
    if (isNew) this.#held = -1;
    this.#picture = picture;
    this.#offers = offers.map((offer) => {
      const parts = partsOf(look, offer.move);
      while (look.style === "drops" && pieces[parts.to + look.columns] === 0)
        parts.to += look.columns;
      return { ...offer, ...parts };
    });
    this.#element.style.setProperty("--next-disc", `var(--${mover === 1 ? "x" : "o"}-disc)`);

    const { last, left, taken } = tracesOf(look, turn, pieces);
    const won = look.lines
      .filter((line) => line.every((cell) => pieces[cell] && pieces[cell] === pieces[line[0]]))
      .flat();
    this.#cells.forEach((element, cell) => {
      this.#showPiece(element, "mark", pieces[cell]);
      this.#showPiece(element, "taken", taken.get(cell));
      element.classList.toggle("line", won.includes(cell));
      element.classList.toggle("last", last.includes(cell));
      element.classList.toggle("left", left.includes(cell));
    });
    this.#showFullBlocks(pieces);
    const move = turn.moves.at(-1);
    if (isNew && move !== undefined && move !== this.#dragged) this.#slide(partsOf(look, move));
    if (isNew) this.#dragged = -1;
    this.#showOffers();
  }

  /** @param {number[]} pieces */
  #showFullBlocks(pieces) {
    for (const old of this.#element.querySelectorAll(".block")) old.remove();
    for (const cells of blocksOf(this.#look)) {
      const piece = pieces[cells[0]];
      const isFull = piece > 0 && cells.every((cell) => pieces[cell] === piece);
      for (const cell of cells) this.#cells[cell].classList.toggle("covered", isFull);
      if (isFull) this.#element.append(largePiece(this.#look, this.#layout, cells[0], piece));
    }
  }

  /**
   * A piece that stays is the same element, so that a flip can fade and nothing is played twice.
   * @param {HTMLElement} cell
   * @param {string} role
   * @param {number} [piece]
   */
  #showPiece(cell, role, piece) {
    const shown = cell.querySelector(`.${role}`);
    if (!piece) return shown?.remove();
    const element = shown ?? cell.appendChild(make("span", ""));
    const kind = ["neutral", "x", "o"][ownerOf(this.#look, piece)];
    element.className = `${role} ${kind}`;
    element.classList.toggle("crowned", isCrowned(this.#look, piece));
    element.textContent = isBuiltIn(this.#look) ? kind.toUpperCase() : letterOf(this.#look, piece);
  }

  /** @param {import("./look.js").Parts} parts */
  #slide({ from, to }) {
    if (from < 0 || matchMedia("(prefers-reduced-motion)").matches) return;
    const [start, end] = [from, to].map((cell) => this.#cells[cell].getBoundingClientRect());
    const translate = [`${start.left - end.left}px ${start.top - end.top}px`, "0 0"];
    this.#cells[to]
      .querySelector(".mark")
      ?.animate({ translate }, { duration: MILLISECONDS_TO_SLIDE, easing: "ease-out" });
  }

  #showOffers() {
    const look = this.#look;
    const source = this.#source;
    const open = new Set(this.#offers.map(({ from, to }) => (from < 0 ? to : -1)));
    // Where every empty cell is a move, that needs no saying.
    const allAreOpen = look.names.every(
      (name, cell) => name === "-" || this.#picture.pieces[cell] || open.has(cell),
    );
    const namesAll = !isBuiltIn(look) && this.#layout.labels.length === 0;
    this.#cells.forEach((element, cell) => {
      const piece = this.#picture.pieces[cell];
      const offer = this.#offerAt(cell, source);
      const steps = this.#offers.filter(({ from }) => from === cell);
      const landing = offer?.to === cell ? [offer] : [];
      const notes = [...landing, ...(cell === source ? [] : steps)].flatMap(
        (one) => one.notes ?? [],
      );
      const isNamed = namesAll || (landing.length > 0 && this.#layout.labels.length === 0);
      for (const old of element.querySelectorAll(":scope > :not(.mark, .taken)")) old.remove();
      element.append(...notes, ...(isNamed ? [make("span", "number", look.names[cell])] : []));
      element.ariaLabel = [
        `${look.style === "drops" ? "Column" : "Cell"} ${look.names[cell]}`,
        ...(piece ? [pieceName(look, piece)] : []),
        ...(cell === source ? ["picked up"] : []),
        ...notes.map((note) => note.textContent),
      ].join(", ");
      element.ariaDisabled = `${!offer && steps.length === 0}`;
      element.classList.toggle("source", steps.length > 0);
      element.classList.toggle("held", cell === source);
      element.classList.toggle(
        "target",
        landing.length > 0 && (landing[0].from >= 0 || piece > 0 || !allAreOpen),
      );
    });
    this.#buttons.forEach((element, index) => {
      const offer = this.#offerAt(look.names.length + index, source);
      const move = (look.names.length + 1) * look.names.length + index;
      element.replaceChildren(moveName(look, move), ...(offer?.notes ?? []));
      element.ariaDisabled = `${!offer}`;
    });
    this.#showAim();
  }

  /** Marks the cell that a move would take, all the cells that choose it, or what a button would do. */
  #showAim() {
    const { columns, style } = this.#look;
    const isWaiting = this.#held >= 0 && this.#held !== this.#source;
    const offer = this.#offerAt(isWaiting && this.#byFinger ? this.#held : this.#aim);
    const after = offer && offer.button >= 0 ? offer.after : undefined;
    this.#cells.forEach((element, cell) => {
      element.classList.toggle("aimed", cell === offer?.to);
      element.classList.toggle("waiting", cell === offer?.to && cell === this.#held && isWaiting);
      element.classList.toggle(
        "lane",
        style === "drops" && cell % columns === (offer?.to ?? NaN) % columns,
      );
      const changes = after !== undefined && after[cell] !== this.#picture.pieces[cell];
      element.classList.toggle("changing", changes);
      this.#showPiece(element, "coming", changes ? after[cell] : 0);
    });
  }
}
