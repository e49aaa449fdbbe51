// What the visitor can do to a game.
/** @import { Edit } from "./edits.js" */
/** @import { Mode, Square } from "./game.js" */
import { element } from "./dom.js";
import { placeKnight, togglePawn } from "./edits.js";
import { counted, editing, named, pawnOn, Refusal } from "./game.js";
import { dismiss, say } from "./message.js";
import { board, session } from "./page.js";
import { showControls } from "./panel.js";
import { sameGame } from "./text.js";

/**
 * Does what the visitor asked for, or says why not.
 * @param {() => void | Promise<void>} action
 */
export async function act(action) {
  dismiss();
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message, "refusal");
    showControls(session.position, Boolean(session.undone));
    if (error.span) {
      element("text").focus({ preventScroll: true });
      element("text").setSelectionRange(...error.span);
    }
  }
}

/** @param {Edit} change */
export function edit({ game, note, source = "" }) {
  const { game: old, played } = session.position;
  if (sameGame(game, old)) return note ? say(`${source} That is the game on the board.`.trim()) : undefined;
  session.replace(editing(game));
  const dropped = played.length > 0 ? `Dropped the ${counted(played.length, "capture")} played.` : "";
  if (note || dropped) say([source || note, dropped, "Undo takes this back."].filter(Boolean).join(" "));
}

/** @param {Edit} change */
export function editAndFrame(change) {
  edit(change);
  board.framePieces();
}

/** @type {(square: Square, knight: boolean) => void} */
export function pick(square, knight) {
  const { game, mode } = session.position;
  if (mode !== "edit") choose(square);
  else edit((knight || element("place-knight").checked ? placeKnight : togglePawn)(game, square));
}

/** @param {Square} square */
function choose(square) {
  const { game, mode, now, hopping } = session.scene;
  const pawn = pawnOn(game, square);
  if (mode !== "alice" && mode !== "bob") return say("To take pawns yourself, play Alice or Bob.");
  if (pawn < 0) return say(`There is no pawn on ${named(square)}. Zoom in, or use the list.`);
  if (!now.pawnsLeft.includes(pawn)) return say(`Pawn ${pawn} is already taken.`);
  if (mode !== now.toMove || hopping) return say("Wait for your turn.");
  session.capture(pawn);
}

/** @param {number} pawn */
export function chooseFromList(pawn) {
  const square = board.touch(session.position.game.pawns[pawn]);
  choose(square);
  board.reveal(session.scene.hopping ? session.scene.knight : square);
  element("left").scrollIntoView({ block: "nearest" });
}

/** @param {Mode} mode */
export function switchTo(mode) {
  const { played } = session.position;
  session.go({ ...session.position, mode });
  if (mode === "edit" && played.length > 0)
    say(`Play goes on after ${counted(played.length, "capture")}, unless you change the set-up.`);
}

export function restart() {
  const { game, mode, played } = session.position;
  if (played.length === 0) return;
  session.replace({ game, mode: mode === "watch" ? "paused" : mode, played: [] });
  say(`Took back ${counted(played.length, "capture")}. Undo returns to that game.`);
}

export function undo() {
  const { game } = session.position;
  session.undo();
  if (session.position.game !== game) board.framePieces();
}
