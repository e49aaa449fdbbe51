// Connects each control to its action, and starts the page.
import { act, capture, edit, pauseOrResume, pick, restart, setSize, stepBack, stepForward, switchTo } from "./actions.js";
import { ZOOM } from "./board.js";
import { copy, loadBox, paste, pickGame } from "./clipboard.js";
import { element } from "./dom.js";
import { clear, replace, scatter, swapFirst } from "./edits.js";
import { EXAMPLES } from "./game.js";
import { listenToBoard } from "./gestures.js";
import { amend, state, undo } from "./history.js";
import { forget, keep, showFault } from "./message.js";
import { board, start } from "./page.js";
import { SIDES } from "./panel.js";

/** @type {Record<string, () => void>} */
const ACTIONS = {
  edit: () => switchTo("edit"),
  watch: () => switchTo("watch"),
  "play-alice": () => switchTo("alice"),
  "play-bob": () => switchTo("bob"),
  pause: pauseOrResume,
  "step-back": stepBack,
  step: stepForward,
  undo,
  restart,
  clear: () => edit(clear(state.game)),
  "bob-first": () => edit(swapFirst(state.game)),
  random: () => edit(scatter(state.game, element("count").valueAsNumber)),
  "show-scores": () => amend({ hideScores: !state.hideScores }),
  load: loadBox,
  copy,
};
EXAMPLES.forEach((game, index) => (ACTIONS[`example-${index + 1}`] = () => edit(replace(game))));

function onSize() {
  // A field also reports its change when Forward hides it.
  if (state.mode !== "edit") return;
  forget();
  act(() => setSize(element("width").valueAsNumber, element("height").valueAsNumber));
  keep();
}

addEventListener("error", ({ error }) => showFault(error));
addEventListener("unhandledrejection", ({ reason }) => showFault(reason));

start();
for (const [id, action] of Object.entries(ACTIONS)) element(id).addEventListener("click", () => act(action));
for (const side of SIDES) element(side).addEventListener("change", onSize);
element("pawns").addEventListener("click", ({ target }) => {
  const pawn = [...element("pawns").children].findIndex((button) => button.contains(/** @type {Node} */ (target)));
  if (pawn >= 0) act(() => capture(board.touch(state.game.pawns[pawn])));
});
// A refusal of the text does not hold for the next one.
element("text").addEventListener("input", () => act(forget));
element("game-number").addEventListener("change", () => act(pickGame));
document.addEventListener("paste", paste);

listenToBoard(board, (square, isKnight) => act(() => pick(square, isKnight)));
element("zoom-in").addEventListener("click", () => board.zoomBy(ZOOM));
element("zoom-out").addEventListener("click", () => board.zoomBy(1 / ZOOM));
element("fit").addEventListener("click", () => board.frame());
element("loading").remove();
