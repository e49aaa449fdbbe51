// What the visitor can do to a game.
/** @import { Edit } from "./edits.js" */
/** @import { Mode, Square } from "./game.js" */
import { element } from "./dom.js";
import { placeKnight, resize, togglePawn } from "./edits.js";
import { counted, named, pawnOn, Refusal, setUp, watching } from "./game.js";
import { amend, push, startOf, state } from "./history.js";
import { forgetUnlessKept, note, refuse } from "./message.js";
import { session, show } from "./page.js";
import { outdateDraft } from "./text-box.js";
import { sameGame } from "./text.js";

/**
 * Does what the visitor asked for, or says why not.
 * @param {() => void} action
 */
export function act(action) {
  forgetUnlessKept();
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(error.message);
  }
  show();
}

/**
 * Says something of the position, until a capture changes that.
 * @param {string[]} sentences
 */
export function say(...sentences) {
  const { length } = session.scene.turns;
  note(sentences.filter(Boolean).join(" "), ({ turns }) => turns.length === length);
}

/** @type {(change: Edit, kind?: "edit" | "size") => void} */
export function edit({ game, note, source = "", play }, kind = "edit") {
  const from = startOf(kind);
  const isSameGame = sameGame(game, from.game);
  const { mode, played } = play ?? (isSameGame ? from : setUp(game));
  outdateDraft();
  push(kind, { game, mode, played, ...play });

  const isSamePlay = isSameGame && String(played) === String(from.played);
  const lost = isSamePlay ? 0 : from.played.length;
  const dropped = lost > 0 ? `Dropped the ${counted(lost, "capture")} played.` : "";
  if (!note && !dropped) return;
  if (isSamePlay) say(source, "That is the game on the board.");
  else say(source || note, dropped, "Undo takes this back.");
}

/**
 * Each size is tried on the game as it was before the first, so one that is passed through costs no pawn.
 * @type {(width: number, height: number) => void}
 */
export const setSize = (width, height) => edit(resize(startOf("size").game, width, height), "size");

/** @type {(square: Square, knight: boolean) => void} */
export function pick(square, knight) {
  if (state.mode !== "edit") capture(square);
  else edit((knight || element("place-knight").checked ? placeKnight : togglePawn)(state.game, square));
}

/** @param {Square} square */
export function capture(square) {
  const { game, mode, played, isBusy } = session.scene;
  const pawn = pawnOn(game, square);
  if (mode !== "alice" && mode !== "bob") throw new Refusal("To take pawns yourself, play Alice or Bob.");
  if (isBusy) return note("Wait for your turn.", (scene) => scene.isBusy);
  if (pawn < 0) throw new Refusal(`There is no pawn on ${named(square)}. Zoom in, or use the list.`);
  if (played.includes(pawn)) throw new Refusal(`Pawn ${pawn} is already taken.`);
  push("capture", { played: [...played, pawn] });
}

/** @param {Mode} mode */
export function switchTo(mode) {
  if (watching(mode) && watching(state.mode)) amend({ mode });
  else push(mode === "edit" ? "edit" : "mode", { mode });
}

export function step() {
  if (state.played.length === state.game.pawns.length) return;
  switchTo("paused");
  session.step();
}

export function restart() {
  const { mode, played } = state;
  if (played.length === 0) return;
  push("edit", { mode: mode === "watch" ? "paused" : mode, played: [] });
  say(`Took back ${counted(played.length, "capture")}. Undo returns to that game.`);
}
