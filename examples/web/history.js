// The page's state is its address, and its history is the browser's. To change the state is to
// write the address and then load it, as Back, Forward, a reload and a typed link do.
/** @import { Position } from "./game.js" */
import { EXAMPLES, playerOn, puzzle, Refusal, setUp, watching } from "./game.js";
import { readLink, writeLink } from "./link.js";

/**
 * What an entry of the history keeps beside its address.
 * @typedef {object} Step
 * @property {"link" | "edit" | "size" | "mode" | "capture"} kind What the visitor did.
 * @property {number} captures How many had been played then. Any after those are the computer's.
 * @property {boolean} isFirst Whether Back would leave the page.
 */

/** @typedef {Position & { step: Step }} State */

/** @type {State} */
export let state;
/** @type {(state: State) => void} */
let onLoad;
/** @type {State | undefined} The state before the step that the visitor has just made. */
let beforeStep;
/** Undo's presses wait their turn, as going back takes time. */
let undoing = Promise.resolve();

/**
 * @param {typeof onLoad} load Hears of every state.
 * @param {(fault: string, doubt: string) => void} arrive Then hears of each that the browser brought.
 */
export function followAddress(load, arrive) {
  onLoad = load;
  /** @param {State} [from] There is none when the page has just opened. */
  function follow(from) {
    const { position, fault, doubt } = readAddress();
    /** @type {Step} */
    const step = history.state ?? { kind: "link", captures: position.played.length, isFirst: !from };
    // Hiding the scores is no step, so going through the steps leaves them as they are.
    const { hideScores } = history.state && from ? from : position;
    // A bad link stays in the address bar, to be mended.
    const link = fault ? location.href : writeLink({ ...position, hideScores }, location.href);
    beforeStep = undefined;
    write("replaceState", step, link);
    arrive(fault, doubt);
  }
  addEventListener("popstate", () => follow(state));
  follow();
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

/** @type {(how: "pushState" | "replaceState", step: Step, link: string) => void} */
function write(how, step, link) {
  history[how](step, "", link);
  state = { ...readAddress().position, step };
  onLoad(state);
}

/**
 * Sizes that are tried in a row are one step, and so are modes.
 * @type {(kind: Step["kind"]) => boolean}
 */
const continues = (kind) =>
  beforeStep !== undefined && kind === state.step.kind && (kind === "size" || kind === "mode");

/**
 * The state that Undo would return to, after a step of this kind.
 * @type {(kind: Step["kind"]) => State}
 */
export const startOf = (kind) => (continues(kind) ? /** @type {State} */ (beforeStep) : state);

/**
 * Makes a step, which Back and Undo take back.
 * @type {(kind: Step["kind"], change: Partial<Position>) => void}
 */
export function push(kind, change) {
  const next = { ...state, ...change };
  const link = writeLink(next, location.href);
  if (link === location.href) return;
  const how = continues(kind) ? "replaceState" : "pushState";
  beforeStep = startOf(kind);
  write(how, { kind, captures: next.played.length, isFirst: false }, link);
}

/**
 * Changes the state within its step.
 * @param {Partial<Position>} change
 */
export function amend(change) {
  // What has been watched is worth coming back to, so the next mode must not take its entry.
  if (watching(state.mode)) beforeStep = undefined;
  write("replaceState", state.step, writeLink({ ...state, ...change }, location.href));
}

/** A browser forgets its oldest entries, which only the Navigation API tells. */
function canGoBack() {
  const { navigation } = /** @type {{ navigation?: { canGoBack: boolean } }} */ (globalThis);
  return !state.step.isFirst && (navigation?.canGoBack ?? true);
}

/**
 * The captures that have no entry of their own are those watched, and those of the first link.
 * @returns {Partial<Position> | undefined} The change that takes back the last of them.
 */
function takeBack() {
  const { game, mode, played, step } = state;
  const withEntries = canGoBack() ? step.captures : 0;
  const turn = played.findLastIndex((_, turn) => watching(mode) || playerOn(game, turn) === mode);
  if (turn < withEntries) return undefined;
  return { mode: watching(mode) ? "paused" : mode, played: played.slice(0, turn) };
}

export const canUndo = () => canGoBack() || takeBack() !== undefined;

export function undo() {
  undoing = undoing.then(async () => {
    const change = takeBack();
    if (change) amend(change);
    else if (canGoBack()) await goBack();
  });
}

/** @returns {Promise<unknown>} */
function goBack() {
  history.back();
  return new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
}
