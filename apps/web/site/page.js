// Shows the state. Every part of the page is drawn from one scene.
/** @import { Entry } from "./address.js" */
import { Board } from "./board.js";
import { showPicker } from "./game-picker.js";
import { amend, canUndo, startHistory, state } from "./history.js";
import { forget, note, refuse, showMessage } from "./message.js";
import { showPanel } from "./panel.js";
import { Session } from "./session.js";

/** @type {Session} */
export let session;
/** @type {Board} */
export let board;

export function show() {
  const { scene } = session;
  board.show(scene);
  showPanel(scene, canUndo());
  showMessage(scene);
  showPicker(scene.game);
}

/** @param {number} pawn */
const capture = (pawn) => amend({ played: [...state.played, pawn] });

function load() {
  session ??= new Session(state, { progress: show, capture });
  board ??= new Board(session.scene);
  session.load(state);
  show();
}

/** @param {Entry} entry */
function arrive({ earlier, refusal, warning }) {
  const isNewLink = earlier === undefined;
  forget();
  if (refusal) refuse(`This link is not a game. ${refusal}`);
  if (warning && isNewLink) note(warning, () => true);
  if (isNewLink) board.frame();
  show();
}

export const start = () => startHistory(load, arrive);
