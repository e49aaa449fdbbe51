// The square that a click, a tap or a key means.
/** @import { Board } from "./board.js" */
/** @import { Square } from "./game.js" */
import { element } from "./dom.js";

/** @typedef {(square: Square, isKnight: boolean) => void} Pick */

/** How many pixels a press may wander before it is a drag. */
const SLOP = { mouse: 4, finger: 12 };
/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {(board: Board, pick: Pick) => void} */
export function listenToBoard(board, pick) {
  listenToPointer(board, pick);
  listenToKeys(board, pick);
}

/** @type {(board: Board, pick: Pick) => void} */
function listenToPointer(board, pick) {
  const viewport = element("viewport");
  /** @type {{ event: PointerEvent, square: Square | undefined } | undefined} */
  let press;
  // The square is the one that was pressed: by the click, a size that the press ended may have moved the board.
  viewport.addEventListener("pointerdown", (event) => {
    press = { event, square: board.tapped(event) };
  });
  viewport.addEventListener("pointermove", (event) => {
    if (press && isDrag(press.event, event)) press = undefined;
    board.hover(board.squareAt(event));
  });
  viewport.addEventListener("pointerleave", () => board.hover(undefined));
  viewport.addEventListener("click", () => {
    if (press?.square) pick(board.touch(press.square), false);
    press = undefined;
  });
}

/** @type {(press: PointerEvent, now: PointerEvent) => boolean} */
function isDrag(press, now) {
  const distance = Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY);
  return distance > (press.pointerType === "mouse" ? SLOP.mouse : SLOP.finger);
}

/** @type {(board: Board, pick: Pick) => void} */
function listenToKeys(board, pick) {
  element("board").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const isKnight = event.key.toLowerCase() === "k";
    if (!arrow && !isKnight && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const far = event.shiftKey ? 5 : 1;
    if (arrow) board.moveCursor(far * arrow[0], far * arrow[1]);
    // A key that is held would fill the history with one pawn, placed and removed.
    else if (!event.repeat) pick(board.moveCursor(0, 0), isKnight);
  });
}
