// The text box and the clipboard.
import { act, editAndFrame } from "./actions.js";
import { element } from "./dom.js";
import { replace } from "./edits.js";
import { say } from "./message.js";
import { session } from "./page.js";
import { readGame, writeGame } from "./text.js";

/** A number or some pawns. Pasted into a field, they are an ordinary edit of it. */
const PIECE = /^(\d+|[ ,[]*\[\d+, *\d+\][\d ,[\]]*)$/;
const box = element("text");

export function load() {
  const game = readGame(box.value);
  editAndFrame(replace(game));
  box.value = writeGame(game);
  element("left").scrollIntoView({ block: "nearest" });
}

export async function copy() {
  box.value = writeGame(session.position.game);
  try {
    await navigator.clipboard.writeText(box.value);
    say("Copied the game.");
  } catch {
    // Browsers give the clipboard only to secure pages, and may still refuse.
    box.focus();
    box.select();
    say("The browser would not copy the game. It is selected for you to copy.");
  }
}

/** @param {ClipboardEvent} event */
export function paste(event) {
  const text = event.clipboardData?.getData("text").trim();
  if (!text || (PIECE.test(text) && document.activeElement?.matches("textarea, [type=number]"))) return;
  event.preventDefault();
  // The text goes through the box, so that a refusal can point into it.
  box.value = text;
  act(load);
}
