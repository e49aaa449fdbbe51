// The text box. It shows the game on the board, unless it holds a draft of another.
/** @import { Game } from "./game.js" */
import { element } from "./dom.js";
import { writeGame } from "./text.js";

export const box = element("text");
/** The box's buttons count as part of it, so that a draft lasts on the way to Load. */
const form = element("text-form");

/** The game on the board. */
let gameText = "";
/** The game that the box last showed. Any other text in it is a draft. */
let shownText = "";
/** Whether the visitor has written in the box since the page did. */
let isTyped = false;

box.addEventListener("input", () => (isTyped = true));
form.addEventListener("focusout", ({ relatedTarget }) => follow(/** @type {Node | null} */ (relatedTarget)));

/** @param {Game} game */
export function showText(game) {
  gameText = writeGame(game);
  follow(document.activeElement);
}

/**
 * A draft lasts until the game has changed and the visitor has left the box.
 * @param {Node | null} focus
 */
function follow(focus) {
  const isDrafting = box.value !== shownText && form.contains(focus);
  if (gameText !== shownText && !isDrafting) dropDraft();
}

export function dropDraft() {
  shownText = gameText;
  setText(gameText);
}

/** @param {string} text */
export function setText(text) {
  box.value = text;
  isTyped = false;
}

/** Whether a paste would leave some of what the visitor has written. */
export function keepsTyping() {
  const kept = box.value.slice(0, box.selectionStart ?? 0) + box.value.slice(box.selectionEnd ?? 0);
  return isTyped && kept.trim() !== "";
}

/** @type {(start: number, end: number) => void} */
export function select(start, end) {
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, end);
}
