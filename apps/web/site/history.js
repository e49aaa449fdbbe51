// The page's state, and the steps that Undo can take back. Both are kept here, and the address only follows.
/** @import { Entry } from "./address.js" */
/** @import { Position } from "./game.js" */
import { followAddress, writeAddress } from "./address.js";
import { takenBack } from "./game.js";
import { sameGame } from "./text.js";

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
    // Back and Forward leave the scores hidden or shown. A new link has its own say.
    const { hideScores } = entry.earlier && state ? state : entry.position;
    earlier = entry.earlier ?? (state ? [...earlier, state] : []);
    state = { ...entry.position, hideScores };
    // A bad link stays in the address bar, to be mended.
    if (!entry.refusal) writeAddress(state, earlier, false);
    onChange();
    arrived(entry);
  });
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
