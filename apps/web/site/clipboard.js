// A game in from a text or a link, and out to the clipboard.
/** @import { Edit } from "./edits.js" */
/** @import { Reading } from "./text.js" */
import { act, edit, say } from "./actions.js";
import { replace } from "./edits.js";
import { Refusal } from "./game.js";
import { state } from "./history.js";
import { findLink, readLink } from "./link.js";
import { refuse } from "./message.js";
import { box, keepsTyping, select, setText } from "./text-box.js";
import { readGames, writeGame } from "./text.js";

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

/** @type {(text: string) => Promise<Edit>} */
async function read(text) {
  const link = readLink(findLink(text) ?? "");
  if (link) {
    const { game, ...play } = link.position;
    const { note } = replace(game);
    return { game, note: `${note} ${link.doubt}`.trim(), play };
  }
  reader ??= await fetchReader();
  const reading = await readGames(reader, text);
  return { ...replace(reading.game), source: describe(reading) };
}

/**
 * What was read, and the warnings, a line for each. A text that is only one game needs no words.
 * @type {(reading: Reading) => string}
 */
function describe({ entry, count, isPlain, warnings, moreWarnings }) {
  const source = count > 1 ? `Read the first of ${count} games, at ${entry}.` : isPlain ? "" : `Read ${entry}.`;
  const lines = [source, ...warnings.map((warning) => `Warning: ${warning}.`)];
  if (moreWarnings > 0) lines.push(`Warning: and ${moreWarnings} more.`);
  return lines.join("\n");
}

/**
 * Loads a text, unless the box has come to hold another by the time that it is read.
 * @type {(text: string, onRefusal: (refusal: Refusal) => void) => Promise<void>}
 */
async function load(text, onRefusal) {
  const asked = box.value;
  try {
    const change = await read(text);
    if (box.value === asked) act(() => edit(change));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (box.value === asked) onRefusal(error);
  }
}

/** @param {Refusal} refusal */
function pointAt({ message, span }) {
  act(() => refuse(message));
  if (span) select(...span);
}

export const loadBox = () => load(box.value, pointAt);

/** @param {ClipboardEvent} event */
export function paste(event) {
  const text = event.clipboardData?.getData("text").trim();
  const field = document.activeElement;
  if (!text || (field?.matches("[type=number]") && /^\d+$/.test(text))) return;
  if (field === box) return pasteInBox(text);
  event.preventDefault();
  // The text goes through the box, so that a refusal can point into it.
  setText(text);
  loadBox();
}

/**
 * This is the browser's own paste. But a whole game is loaded too, if no typing is lost by that.
 * @param {string} text
 */
function pasteInBox(text) {
  if (!keepsTyping()) box.addEventListener("input", () => load(text, () => {}), { once: true });
}

export async function copy() {
  const text = writeGame(state.game);
  try {
    await navigator.clipboard.writeText(text);
    act(() => say("Copied the game."));
  } catch {
    // Browsers give the clipboard only to secure pages, and may still refuse.
    setText(text);
    select(0, text.length);
    act(() => say("The browser would not copy the game. It is selected for you to copy."));
  }
}
