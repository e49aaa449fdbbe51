// The page's state is its address, and its history is the browser's. To change the state is to
// write the address and then load it, as Back, Forward, a reload and a typed link do.
/** @import { Position } from "./game.js" */
import { EXAMPLES, puzzle, Refusal, setUp } from "./game.js";
import { readLink, writeLink } from "./link.js";

/**
 * All that an entry of the history keeps beside its address. One that the page has not seen has none.
 * @typedef {{ isFirst: boolean }} Entry
 */

/** @type {Position} Each load makes a new object. */
export let state;
/** @type {() => void} */
let onLoad;
/** Presses of Undo wait their turn, as going back takes time. */
let undoing = Promise.resolve();

/**
 * @param {() => void} load Hears of every state.
 * @param {(fault: string, doubt: string) => void} arrive Then hears of each that the browser brought.
 */
export function followAddress(load, arrive) {
  onLoad = load;
  /** @param {boolean} isOpening */
  function follow(isOpening) {
    const { position, fault, doubt } = readAddress();
    // Hiding the scores is no step, so going through the steps leaves them as they are.
    if (history.state && !isOpening) position.hideScores = state.hideScores;
    // A bad link stays in the address bar, to be mended.
    const link = fault ? location.href : writeLink(position, location.href);
    write("replaceState", history.state ?? { isFirst: isOpening }, link);
    arrive(fault, doubt);
  }
  addEventListener("popstate", () => follow(false));
  follow(true);
}

/** @returns {{ position: Position, fault: string, doubt: string }} */
function readAddress() {
  try {
    return { position: setUp(EXAMPLES[1]), doubt: "", ...readLink(location.href), fault: "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { position: setUp(puzzle([0, 0])), doubt: "", fault: error.message };
  }
}

/** @type {(how: "pushState" | "replaceState", entry: Entry, link: string) => void} */
function write(how, entry, link) {
  history[how](entry, "", link);
  state = readAddress().position;
  onLoad();
}

/**
 * Makes a step, which Back and Undo take back.
 * @param {Partial<Position>} change
 */
export function push(change) {
  const link = writeLink({ ...state, ...change }, location.href);
  if (link !== location.href) write("pushState", { isFirst: false }, link);
}

/**
 * Changes the state within its step.
 * @param {Partial<Position>} change
 */
export function amend(change) {
  write("replaceState", history.state, writeLink({ ...state, ...change }, location.href));
}

/** Whether Back stays on the page. A browser forgets its oldest entries, which only the Navigation API tells. */
export function canGoBack() {
  const { navigation } = /** @type {{ navigation?: { canGoBack: boolean } }} */ (globalThis);
  return !history.state?.isFirst && (navigation?.canGoBack ?? true);
}

/** @param {() => void} atFirstEntry What to do where Back would leave the page. */
export function undo(atFirstEntry) {
  undoing = undoing.then(async () => {
    if (!canGoBack()) return atFirstEntry();
    history.back();
    await new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
  });
}
