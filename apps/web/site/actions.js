// What the visitor can do to a game.
/** @import { Edit } from "./edits.js" */
/** @import { Mode, Position, Square } from "./game.js" */
import { element } from "./dom.js";
import { placeKnight, resize, togglePawn } from "./edits.js";
import { counted, isOver, named, pawnOn, playing, Refusal, same, takenBack, watching } from "./game.js";
import { amend, push, state } from "./history.js";
import { forgetUnlessKept, note, refuse } from "./message.js";
import { board, session, show } from "./page.js";
import { sameGame } from "./text.js";

/** @type {{ from: Position, to: Position } | undefined} The last run of changes to the size. */
let resizing;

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

/**
 * @param {Edit} change
 * @param {Position} from What Undo will return to. If that is not the state, the edit continues a step.
 */
export function edit({ game, note, source = "", play, isNew }, from = state) {
  const isSameGame = sameGame(game, from.game);
  /** @type {Position} */
  const edited = isSameGame ? from : { ...from, game, mode: "edit", played: [] };
  const record = from === state ? push : amend;
  record({ ...edited, ...play });
  if (isNew) board.frame();

  const isSamePlay = isSameGame && String(state.played) === String(from.played);
  const lost = isSamePlay ? 0 : from.played.length;
  const dropped = lost > 0 ? `Dropped the ${counted(lost, "capture")} played.` : "";
  if (!note && !dropped) return;
  if (isSamePlay) say(source, "That is the game on the board.");
  else say(source || note, dropped, "Undo takes this back.");
}

/**
 * Sizes in a row are one step. Each is tried on the game as it was before the first, so a size
 * that is only passed through costs no pawn.
 * @type {(width: number, height: number) => void}
 */
export function setSize(width, height) {
  if (width === state.game.width && height === state.game.height) return;
  const from = resizing?.to === state ? resizing.from : state;
  edit(resize(from.game, width, height), from);
  resizing = { from, to: state };
}

/** @type {(square: Square, isKnight: boolean) => void} */
export function pick(square, isKnight) {
  if (state.mode !== "edit") capture(square);
  else if (isKnight || element("place-knight").checked) edit(placeKnight(state.game, square));
  else edit(togglePawn(state.game, square));
}

/** @param {Square} square */
export function capture(square) {
  const { game, mode, played, knight, isBusy } = session.scene;
  const pawn = pawnOn(game, square);
  if (!playing(mode)) return say("To take pawns yourself, play Alice or Bob.");
  if (isBusy) return note("Wait for your turn.", (scene) => scene.isBusy);
  if (pawn < 0 && same(square, knight)) throw new Refusal(`That is the knight, on ${named(square)}. Pick a pawn.`);
  if (pawn < 0) throw new Refusal(`There is no pawn on ${named(square)}. Zoom in, or use the list.`);
  if (played.includes(pawn)) throw new Refusal(`Pawn ${pawn} is already taken.`);
  push({ played: [...played, pawn] });
}

/**
 * A watched game is one step, however often it is paused. To play a game that is over is to play it again.
 * @param {Mode} mode
 */
export function switchTo(mode) {
  if (watching(mode) && watching(state.mode)) amend({ mode });
  else if (playing(mode) && isOver(state)) push({ mode, played: [] });
  else push({ mode });
}

export function pauseOrResume() {
  if (!isOver(state)) switchTo(state.mode === "paused" ? "watch" : "paused");
}

export function stepForward() {
  if (isOver(state)) return;
  amend({ mode: "paused" });
  session.step();
}

export function stepBack() {
  const earlier = takenBack(state);
  if (earlier) amend(earlier);
}

export function restart() {
  const { mode, played } = state;
  if (played.length === 0) return;
  push({ mode: mode === "watch" ? "paused" : mode, played: [] });
  say(`Took back ${counted(played.length, "capture")}. Undo returns to that game.`);
}
