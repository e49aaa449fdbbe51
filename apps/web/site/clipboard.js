// A game in from a text or a link, and out to the clipboard. The text box holds only what the visitor put there.
/** @import { Edit } from "./edits.js" */
/** @import { Reading } from "./text.js" */
import { act, edit, say } from "./actions.js";
import { element } from "./dom.js";
import { replace } from "./edits.js";
import { chosenGame, offerGames } from "./game-picker.js";
import { quoted, Refusal } from "./game.js";
import { state } from "./history.js";
import { findLink, readLink } from "./link.js";
import { refuse } from "./message.js";
import { excerpt, readGames, sameGame, writeGame } from "./text.js";

const box = element("text");

/** @type {WebAssembly.Module | undefined} It is fetched when it is first needed. */
let reader;
/** Counts the texts asked for. Reading takes time, and only the newest is answered. */
let requests = 0;

async function fetchReader() {
  try {
    const response = await fetch(new URL("reader.wasm", import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    throw new Refusal("Texts cannot be read: reader.wasm did not load. A site has it if site.js made the site.");
  }
}

/** @type {(text: string, index: number) => Promise<{ change: Edit, count: number }>} */
async function read(text, index) {
  const address = findLink(text) ?? "";
  const link = readLink(address);
  if (link) {
    const { game, ...play } = link.position;
    const around = text.replace(address, " ").trim();
    const rest = /\w/.test(around) ? `Read only the link, and passed over ${quoted(around)}.` : "";
    return { change: { ...replace(game), source: `${rest} ${link.warning}`.trim(), play }, count: 1 };
  }
  reader ??= await fetchReader();
  const reading = await readGames(reader, text, index);
  return { change: { ...replace(reading.game), source: describe(reading, index) }, count: reading.count };
}

/**
 * What was read, and the warnings, a line for each. A text that is only one game needs no words.
 * @type {(reading: Reading, index: number) => string}
 */
function describe({ entry, count, isPlain, warnings, moreWarnings }, index) {
  let source = isPlain ? "" : `Read ${entry}.`;
  if (count > 1) source = `Read game ${index + 1} of ${count}, at ${entry}. Pick another under the text box.`;
  const lines = [source, ...warnings.map((warning) => `Warning: ${warning}.`)];
  if (moreWarnings > 0) lines.push(`Warning: and ${moreWarnings} more.`);
  return lines.join("\n");
}

/**
 * Loads one of a text's games, or says why not.
 * @param {string} text
 * @param {number} index
 * @param {(refusal: Refusal) => void} [afterRefusal]
 */
async function load(text, index, afterRefusal) {
  const request = ++requests;
  const { game } = state;
  try {
    const { change, count } = await read(text, index);
    if (request !== requests) return;
    if (!sameGame(state.game, game)) throw new Refusal("The game changed while the text was being read. Load it again.");
    offerGames(text, index, count, change.game);
    act(() => edit(change));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (request !== requests) return;
    act(() => refuse(`${error.message} ${error.span ? excerpt(text, error.span) : ""}`.trim()));
    afterRefusal?.(error);
  }
}

export function pickGame() {
  const { text, index } = chosenGame();
  load(text, index);
}

export function loadBox() {
  const text = box.value;
  load(text, 0, ({ span }) => {
    if (!span || box.value !== text) return;
    box.focus({ preventScroll: true });
    box.setSelectionRange(...span);
  });
}

/**
 * A paste is read by itself, wherever it lands.
 * @param {ClipboardEvent} event
 */
export function paste(event) {
  // A text box ends its lines in this way, and a refusal's place must fit it.
  const text = (event.clipboardData?.getData("text") ?? "").replace(/\r\n?/g, "\n");
  const field = document.activeElement;
  if (field?.matches("[type=number]") && /^\d+$/.test(text.trim())) return;
  if (field === box) return pasteInBox(text);
  event.preventDefault();
  load(text, 0, () => {
    // An empty box takes the text, so that it can be mended there.
    if (box.value !== "") return;
    box.value = text;
    box.focus({ preventScroll: true });
  });
}

/**
 * This is the browser's own paste too. Its input would clear an answer that came first, so the answer waits.
 * @param {string} text
 */
function pasteInBox(text) {
  /** @param {Refusal} refusal */
  function offerLoad({ message }) {
    if (box.value.trim() === text.trim()) return;
    act(() => refuse(`Press Load to read the whole box. The paste by itself is no game: ${message}`));
  }
  setTimeout(() => load(text, 0, offerLoad));
}

export async function copy() {
  const text = writeGame(state.game);
  try {
    await navigator.clipboard.writeText(text);
    act(() => say("Copied the game."));
  } catch {
    // Browsers give the clipboard only to secure pages, and may still refuse.
    const words = "The browser would not copy the game. It is selected for you to copy:";
    act(() => say(words, text));
    const message = /** @type {Text} */ (element("message").firstChild);
    getSelection()?.setBaseAndExtent(message, words.length + 1, message, message.length);
  }
}
