// The browser's address and history. Browsers limit how many entries they keep and how often those are
// written, so the page never waits for a write or depends on one.
/** @import { Position } from "./game.js" */
import { Refusal } from "./game.js";
import { readLink, writeLink } from "./link.js";

/**
 * What an entry of the browser's history holds.
 * @typedef {object} Entry
 * @property {Position} [position] There is none if its link is bad, or is not meant as a game.
 * @property {Position[] | undefined} earlier The steps before it, if the page has been there before.
 * @property {string} refusal Why its link is not a game.
 * @property {string} warning What was passed over in its link.
 */

/** How many steps an entry keeps, so that Undo still has them after Back or a reload. */
const KEPT_STEPS = 100;
const RETRY_MS = 1000;

/** @type {{ position: Position | undefined, earlier: Position[], isNewEntry: boolean } | undefined} */
let unwritten;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @param {(entry: Entry) => void} arrive Hears of the first address, and of each that the browser goes to. */
export function followAddress(arrive) {
  addEventListener("popstate", () => {
    unwritten = undefined;
    arrive(readEntry());
  });
  arrive(readEntry());
}

/** @returns {Entry} */
function readEntry() {
  /** @type {string[] | undefined} */
  const links = history.state?.earlier;
  const earlier = links?.flatMap((link) => readLink(link)?.position ?? []);
  try {
    return { warning: "", ...readLink(location.href), earlier, refusal: "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { warning: "", earlier, refusal: error.message };
  }
}

/**
 * Writes now, or else once the browser allows it. By then only the newest position is left to write.
 * With no position, the link stays as it is.
 * @type {(position: Position | undefined, earlier: Position[], isNewEntry: boolean) => void}
 */
export function writeAddress(position, earlier, isNewEntry) {
  unwritten = { position, earlier, isNewEntry: isNewEntry || Boolean(unwritten?.isNewEntry) };
  if (retry === undefined) flush();
}

function flush() {
  retry = undefined;
  if (!unwritten) return;
  const { position, earlier, isNewEntry } = unwritten;
  const link = position ? writeLink(position, location.href) : location.href;
  const entry = { earlier: earlier.slice(-KEPT_STEPS).map((step) => writeLink(step, location.href)) };
  try {
    history[isNewEntry ? "pushState" : "replaceState"](entry, "", link);
  } catch {
    // WebKit and Firefox refuse by throwing, and Chromium by doing nothing. The address shows both.
  }
  if (location.href === link) unwritten = undefined;
  else retry = setTimeout(flush, RETRY_MS);
}
