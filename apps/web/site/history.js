// The page's state, and the steps that Undo can take back. Both are kept here, and the address only follows.
/** @import { Entry } from "./address.js" */
/** @import { Position } from "./game.js" */
import { followAddress, writeAddress } from "./address.js";
import { EXAMPLES, puzzle, setUp, takenBack } from "./game.js";
import { sameGame } from "./text.js";

const FIRST_GAME = setUp(EXAMPLES[1]);
/** What a bad link shows. It is no step to come back to. */
const NO_GAME = setUp(puzzle([0, 0]));

/** @type {Position} Each change makes a new object. */
export let state;
/** @type {Position[]} The state before each step, oldest first. */
let earlier = [];
/** @type {() => void} */
let onChange;

/**
 * Hiding the scores is no step, so it does not count.
 * @type {(position: Position) => boolean}
 */
const isOnShow = ({ game, mode, played }) =>
  sameGame(game, state.game) && mode === state.mode && String(played) === String(state.played);

/**
 * @param {() => void} changed Hears of every state.
 * @param {(entry: Entry) => void} arrived Then hears of each that the browser brought.
 */
export function startHistory(changed, arrived) {
  onChange = changed;
  followAddress((entry) => {
    arrive(entry);
    onChange();
    arrived(entry);
  });
}

/** @param {Entry} entry */
function arrive({ position, earlier: itsEarlier, refusal }) {
  const before = state;
  if (itsEarlier) earlier = itsEarlier;
  else if (before && before !== NO_GAME) earlier = [...earlier, before];
  state = refusal ? NO_GAME : (position ?? before ?? FIRST_GAME);
  // Back and Forward leave the scores hidden or shown. A new link has its own say.
  if (itsEarlier && before && !refusal) state = { ...state, hideScores: before.hideScores };
  // A bad link stays in the address bar, to be mended.
  writeAddress(refusal ? undefined : state, earlier, false);
}

/** @type {(change: Partial<Position>, isStep: boolean) => void} */
function apply(change, isStep) {
  state = { ...state, ...change };
  writeAddress(state, earlier, isStep);
  onChange();
}

/**
 * Makes a step, which Undo and Back take back.
 * @param {Partial<Position>} change
 */
export function push(change) {
  const isStep = !isOnShow({ ...state, ...change });
  if (isStep) earlier.push(state);
  apply(change, isStep);
}

/**
 * Changes the state within its step.
 * @param {Partial<Position>} change
 */
export function amend(change) {
  apply(change, false);
}

/** A step may have come to nothing, as when a size is put back. Undo passes over those. */
const lastStep = () => earlier.findLastIndex((position) => !isOnShow(position));

export const canUndo = () => lastStep() >= 0 || takenBack(state) !== undefined;

/** Takes back the last step, or with none left, the captures that the link came with. */
export function undo() {
  const step = lastStep();
  const position = step >= 0 ? earlier[step] : takenBack(state);
  if (!position) return;
  earlier.length = Math.max(step, 0);
  apply({ ...position, hideScores: state.hideScores }, true);
}
