// The text box. It shows the game on the board, unless it holds a draft of another.
/** @import { Game } from "./game.js" */
import { element } from "./dom.js";
import { writeGame } from "./text.js";

/**
 * @typedef {object} Draft
 * @property {boolean} isTyped Whether the visitor wrote it in the box.
 * @property {boolean} isOld Whether a game was set up after it. It then goes when the visitor leaves the box.
 */

export const box = element("text");
/** @type {Draft | undefined} Each change of the text makes a new one. */
export let draft;
/** The game on the board. */
let gameText = "";

/** The box's buttons count as part of it, so that a draft lasts on the way to Load. */
const form = element("text-form");
box.addEventListener("input", () => (draft = { isTyped: true, isOld: false }));
form.addEventListener("focusout", ({ relatedTarget }) => update(/** @type {Node | null} */ (relatedTarget)));

/** @param {Game} game */
export function showText(game) {
  if (writeGame(game) !== gameText) outdateDraft();
  gameText = writeGame(game);
  update(document.activeElement);
}

/** @param {Node | null} focus */
function update(focus) {
  if (draft?.isOld && !form.contains(focus)) dropDraft();
  if (!draft && box.value !== gameText) box.value = gameText;
}

/** @param {string} text */
export function setDraft(text) {
  box.value = text;
  draft = { isTyped: false, isOld: false };
}

export function outdateDraft() {
  if (draft) draft = { ...draft, isOld: true };
}

export function dropDraft() {
  draft = undefined;
}

/** @type {(start: number, end: number) => void} */
export function select(start, end) {
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, end);
}
