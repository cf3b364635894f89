// Where a board's cells and coordinates lie, in widths of a cell.

/**
 * @typedef {{left: number, top: number}} Place The corner of a square of that width.
 * @typedef {{wide: number, high: number, places: Place[], labels: (Place & {text: string})[]}} Layout
 */

/** Hexagons fit into the row above. */
const ROW_OF_HEXAGONS = Math.sqrt(3) / 2;

/**
 * The first cell of each column, with its letter, and of each row, with its number. Nothing unless
 * all the names are made of those.
 * @param {import("./look.js").Look} look
 */
function coordinatesOf({ names, columns }) {
  /** @type {Map<number, {cell: number, text: string}>[]} */
  const axes = [new Map(), new Map()];
  for (const [cell, name] of names.entries()) {
    if (name === "-") continue;
    const texts = /^([a-z]{1,2})(\d{1,2})$/i.exec(name)?.slice(1) ?? [];
    for (const [axis, line] of [cell % columns, Math.floor(cell / columns)].entries()) {
      if (!axes[axis].has(line)) axes[axis].set(line, { cell, text: texts[axis] });
      if (!texts[axis] || axes[axis].get(line)?.text !== texts[axis]) return [];
    }
  }
  return axes.map((axis) => [...axis.values()]);
}

/**
 * @param {import("./look.js").Look} look
 * @returns {Layout}
 */
export function layOut(look) {
  const { style, rows, columns, names } = look;
  const [shift, step] = style === "hexagons" ? [0.5, ROW_OF_HEXAGONS] : [0, 1];
  const places = names.map((_, cell) => {
    const row = Math.floor(cell / columns);
    return { left: (cell % columns) + row * shift, top: row * step };
  });
  const [letters = [], numbers = []] = coordinatesOf(look);
  // The margins grow with the board, so that they take about the same share of it.
  const band = look.edges.some(Boolean) ? 0.4 : 0;
  const edge = style === "marks" ? 0 : Math.max(rows, columns) * 0.012 + (1 - step) / 2 + band;
  const margin = letters.length > 0 ? Math.max(rows, columns) * 0.04 + 0.1 : 0;
  const away = (1 + margin + edge + band) / 2;
  const labels = [
    ...letters.map(({ cell, text }) => ({
      text,
      left: places[cell].left - shift * away,
      top: places[cell].top - away,
    })),
    ...numbers.map(({ cell, text }) => ({
      text,
      left: places[cell].left - away,
      top: places[cell].top,
    })),
  ];

  const shown = places.filter((_, cell) => names[cell] !== "-");
  const [wide, high] = /** @type {const} */ (["left", "top"]).map((axis) => {
    const numbersOnAxis = shown.map((place) => place[axis]);
    const least = Math.min(...numbersOnAxis) - margin - edge;
    for (const place of [...places, ...labels]) place[axis] -= least;
    // The band of a slanting board ends in a sharp corner.
    const corner = axis === "left" ? shift * band : 0;
    return Math.max(...numbersOnAxis) - least + 1 + edge + corner;
  });
  return { wide, high, places, labels };
}
