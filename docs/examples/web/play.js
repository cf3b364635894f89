import { noughts_move, noughts_result } from "../models/perfect.js";

const MESSAGES = [
  "Your move",
  "You win! Click to go again",
  "You lose. Click to go again",
  "A draw. Click to go again",
];
const board = Array(9).fill(0);
const buttons = board.map((_, cell) => {
  const button = document.createElement("button");
  button.addEventListener("click", () => choose(cell));
  return button;
});

/** @param {number} cell */
function choose(cell) {
  if (noughts_result(board) !== 0) {
    board.fill(0);
  } else if (board[cell] === 0) {
    board[cell] = 1;
    const reply = noughts_move(board);
    if (reply >= 0) board[reply] = 2;
  }
  draw();
}

function draw() {
  buttons.forEach((button, cell) => button.replaceChildren(["", "X", "O"][board[cell]]));
  document.getElementById("status")?.replaceChildren(MESSAGES[noughts_result(board)]);
}

document.getElementById("board")?.append(...buttons);
draw();
