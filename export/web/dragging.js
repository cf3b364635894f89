// Dragging a piece from one cell to another, with a mouse or a finger.

/** A pointer that moves less than this has tapped. */
const PIXELS_OF_A_TAP = 8;

/**
 * A piece can be dragged while its cell has the class "source".
 * @param {HTMLElement[]} cells
 * @param {{lift: (cell: number) => void, drop: (cell: number) => void}} actions
 */
export function listenToDrags(cells, { lift, drop }) {
  for (const [from, cell] of cells.entries()) {
    /** @type {PointerEvent | undefined} */
    let grip;
    let dragged = false;

    const letGo = () => {
      grip = undefined;
      cell.classList.remove("dragged");
    };
    cell.addEventListener("pointerdown", (event) => {
      dragged = false;
      if (event.button !== 0 || !cell.classList.contains("source")) return;
      grip = event;
      cell.setPointerCapture(event.pointerId);
    });
    cell.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (!grip) return;
      const [across, down] = [clientX - grip.clientX, clientY - grip.clientY];
      if (!dragged && Math.hypot(across, down) < PIXELS_OF_A_TAP) return;
      if (!dragged) lift(from);
      dragged = true;
      cell.classList.add("dragged");
      cell.style.setProperty("--drag", `${across}px ${down}px`);
    });
    cell.addEventListener("pointerup", ({ clientX, clientY }) => {
      const under = document.elementsFromPoint(clientX, clientY);
      const to = cells.findIndex((other) => under.includes(other));
      if (grip && dragged && to !== from) drop(to);
      letGo();
    });
    cell.addEventListener("pointercancel", letGo);
    // The browser ends a drag with a click. One from the keyboard has no `detail`.
    cell.addEventListener(
      "click",
      (event) => dragged && event.detail > 0 && event.stopImmediatePropagation(),
    );
  }
}
