// The text box and the clipboard.
import { act, editAndFrame } from "./actions.js";
import { element } from "./dom.js";
import { replace } from "./edits.js";
import { Refusal } from "./game.js";
import { say } from "./message.js";
import { session } from "./page.js";
import { readGames, writeGame } from "./text.js";

/** A number or some pawns. Pasted into a field, they are an ordinary edit of it. */
const PIECE = /^(\d+|[ ,[]*\[\d+, *\d+\][\d ,[\]]*)$/;
const box = element("text");

/** @type {WebAssembly.Module | undefined} It is fetched when it is first needed. */
let reader;

async function fetchReader() {
  try {
    const response = await fetch(new URL("reader.wasm", import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    throw new Refusal("Texts cannot be read: reader.wasm did not load. A site has it if site.js made the site.");
  }
}

export async function load() {
  const text = box.value;
  reader ??= await fetchReader();
  const { game, entry, count, isPlain } = await readGames(reader, text);
  const source = count > 1 ? `Read the first of ${count} games, at ${entry}.` : isPlain ? "" : `Read ${entry}.`;
  editAndFrame({ ...replace(game), source });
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
