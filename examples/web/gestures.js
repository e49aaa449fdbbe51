// The square that a click, a tap or a key means.
/** @import { Board } from "./board.js" */
/** @import { Square } from "./game.js" */
import { element } from "./dom.js";

/** @typedef {(square: Square, knight: boolean) => void} Pick */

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
  /** @type {PointerEvent | undefined} A click's own place is rounded, which matters on small squares. */
  let press;
  viewport.addEventListener("pointerdown", (event) => (press = event));
  viewport.addEventListener("pointermove", (event) => {
    if (press && isDrag(press, event)) press = undefined;
    board.hover(board.squareAt(event));
  });
  viewport.addEventListener("pointerleave", () => board.hover(undefined));
  viewport.addEventListener("click", () => {
    const square = press && (board.pawnNear(press) ?? board.squareAt(press));
    press = undefined;
    if (square) pick(board.touch(square), false);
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
    const far = event.shiftKey ? 5 : 1;
    if (arrow) board.moveCursor(far * arrow[0], far * arrow[1]);
    else if (/^(Enter| |k)$/i.test(event.key)) pick(board.moveCursor(0, 0), /k/i.test(event.key));
    else return;
    event.preventDefault();
  });
}
