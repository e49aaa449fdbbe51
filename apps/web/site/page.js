// Shows the state. Every part of the page is drawn from one scene.
import { Board } from "./board.js";
import { takenBack } from "./game.js";
import { amend, canGoBack, followAddress, state } from "./history.js";
import { forget, note, refuse, showMessage } from "./message.js";
import { showPanel } from "./panel.js";
import { Session } from "./session.js";
import { showText } from "./text-box.js";

/** @type {Session} */
export let session;
/** @type {Board} */
export let board;

export function show() {
  const { scene } = session;
  board.show(scene);
  showPanel(scene, canGoBack() || takenBack(state) !== undefined);
  showMessage(scene);
  showText(scene.game);
}

/** @param {number} pawn */
const capture = (pawn) => amend({ played: [...state.played, pawn] });

function load() {
  session ??= new Session(state, { progress: show, capture });
  board ??= new Board(session.scene);
  session.load(state);
  show();
}

/** @type {(fault: string, doubt: string) => void} */
function arrive(fault, doubt) {
  forget();
  if (fault) refuse(`This link is not a game. ${fault}`);
  if (doubt) note(doubt, () => true);
  show();
}

export const start = () => followAddress(load, arrive);
