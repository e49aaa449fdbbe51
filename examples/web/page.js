// Keeps the board, the panel and the address in step with the session.
/** @import { Position } from "./game.js" */
/** @import { Scene } from "./session.js" */
import { Board } from "./board.js";
import { element } from "./dom.js";
import { editing, EXAMPLES, puzzle, Refusal } from "./game.js";
import { readLink, writeLink } from "./link.js";
import { say } from "./message.js";
import { showControls, showScene } from "./panel.js";
import { Session } from "./session.js";
import { sameGame, writeGame } from "./text.js";

const NO_GAME = editing(puzzle([0, 0]));
export const session = new Session(NO_GAME, { move: moved, progress: show });
export const board = new Board(session.scene);
/** While the page follows the address, it adds nothing to the browser's history. */
let following = false;

export function show() {
  const { scene } = session;
  const scoring = element("show-scores").checked && scene.mode !== "watch";
  /** @type {Scene} */
  const visible = scoring ? scene : { ...scene, now: { ...scene.now, scores: [] } };
  board.draw(visible);
  showScene(visible, scoring);
}

/** @param {Position} from */
function moved(from) {
  const { game, mode } = session.position;
  // Back returns to each set-up, and a game in play takes one entry.
  if (!following) record(game !== from.game || (mode === "edit") !== (from.mode === "edit"));
  // What the visitor has typed stays.
  const box = element("text");
  if (game !== from.game && ["", writeGame(from.game)].includes(box.value)) box.value = writeGame(game);
  showControls(session.position, Boolean(session.undone));
  show();
}

export function record(newEntry = false) {
  const link = writeLink(session.position, !element("show-scores").checked);
  if (link !== location.href) history[newEntry ? "pushState" : "replaceState"](null, "", link);
}

export function followLink() {
  let next = NO_GAME;
  try {
    const link = readLink(location);
    next = link?.position ?? editing(EXAMPLES[1]);
    if (link?.hideScores) element("show-scores").checked = false;
    say("");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(`This link is not a game. ${error.message}`, "refusal");
  }
  const { position } = session;
  following = true;
  if (sameGame(next.game, position.game)) session.go({ ...next, game: position.game });
  else if (position.game === NO_GAME.game) session.go(next);
  else session.replace(next);
  following = false;
  // A bad link stays in the address bar, to be mended.
  if (next !== NO_GAME) record();
  board.framePieces();
}
