// A scene in words.
/** @import { Scene } from "./session.js" */
import { counted, lastOwnTurn, NAMES } from "./game.js";

/** @typedef {Scene["turns"][number]} Turn */

const HINTS = {
  edit: "Tap a square to place a piece, or a pawn to remove it. Keys: arrows, Enter, and K for the knight.",
  watch: "Both sides play their best.",
  paused: "Paused. Step through the captures, or resume.",
  alice: "You are Alice: make the total as high as you can. Pick a pawn on the board or in the list.",
  bob: "You are Bob: keep the total as low as you can. Pick a pawn on the board or in the list.",
};

/** @param {Scene} scene */
export function total({ game, played, turns, now, ahead, isThinking }) {
  if (game.pawns.length === 0) return "Place some pawns, or paste a game.";
  const bounds = now.lower === now.upper ? now.lower : `${now.lower} to ${now.upper}`;
  if (!now.solved) return `Thinking: the total is ${bounds}.`;
  if (now.pawnsLeft.length > 0) {
    const parts = turns.length > 0 ? `: ${now.moves} made and ${now.lower - now.moves} to come` : "";
    let next = isThinking ? "Thinking…" : `${NAMES[now.toMove]} to move.`;
    if (ahead.length > 0) next = `${NAMES[now.toMove]} is taking pawn ${played.at(-1)}.`;
    return `Best play totals ${counted(now.lower, "move")}${parts}. ${next}`;
  }
  const over = `Game over: ${counted(now.moves, "move")}`;
  if (isThinking) return `${over}. Thinking about best play.`;
  const best = turns[0].before.lower;
  const gap = now.moves - best;
  if (gap === 0) return `${over}, the same as best play.`;
  return `${over}, ${Math.abs(gap)} ${gap > 0 ? "more" : "fewer"} than best play's ${best}.`;
}

/**
 * The moves that a capture lost against the best one. It is 0 until that is known.
 * @type {(turn: Turn) => number}
 */
export const cost = ({ before, after }) => (before.solved && after.solved ? Math.abs(after.lower - before.lower) : 0);

/** @param {Turn} turn */
export function told(turn) {
  const { pawn, before, after } = turn;
  const capture = `${NAMES[before.toMove]} took pawn ${pawn} in ${counted(after.route.length, "move")}.`;
  if (cost(turn) === 0) return capture;
  return `${capture} A mistake: it cost ${counted(cost(turn), "move")}, and pawn ${before.bestPawn} was best.`;
}

/**
 * The last capture of the visitor's side and the reply to it; or else the last capture, and what to do.
 * @param {Scene} scene
 */
export function commentary(scene) {
  const { mode, played, turns, now } = scene;
  if (mode === "edit" && played.length > 0)
    return `Play goes on after ${counted(played.length, "capture")}, unless you change the set-up.`;
  const own = lastOwnTurn(scene, turns);
  if (own >= 0) return turns.slice(own).map(told).join(" ");
  const last = turns.at(-1);
  if (!last) return HINTS[mode];
  return `${told(last)} ${now.pawnsLeft.length > 0 ? HINTS[mode] : "Restart plays this game again."}`;
}
