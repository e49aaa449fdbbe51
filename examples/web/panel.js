// Everything on the page but the board.
/** @import { Position } from "./game.js" */
/** @import { Scene } from "./session.js" */
import { children, element, enable, hide, write } from "./dom.js";
import { counted, named, NAMES, watching } from "./game.js";
import { kindOf } from "./picture.js";

const HINTS = {
  edit: "Tap a square to place a piece, or a pawn to remove it. Keys: arrows, Enter, and K for the knight.",
  watch: "Both sides play their best.",
  paused: "Paused. Step plays the next capture, and Undo takes one back.",
  alice: "You are Alice: make the total as high as you can. Pick a pawn on the board or in the list.",
  bob: "You are Bob: keep the total as low as you can. Pick a pawn on the board or in the list.",
};

/** @type {(position: Position, canUndo: boolean) => void} */
export function showControls({ game, mode, played }, canUndo) {
  element("width").valueAsNumber = game.width;
  element("height").valueAsNumber = game.height;
  element("bob-first").checked = game.first === "bob";
  element("edit").ariaPressed = String(mode === "edit");
  element("watch").ariaPressed = String(watching(mode));
  for (const player of ["alice", "bob"]) element(`play-${player}`).ariaPressed = String(mode === player);
  for (const id of ["set-up", "placing"]) hide(id, mode !== "edit");
  for (const id of ["pause", "step"]) hide(id, !watching(mode));
  hide("restart", mode === "edit");
  write(element("pause"), mode === "paused" ? "Resume" : "Pause");
  enable("undo", canUndo);
  enable("restart", played.length > 0);
  enable("step", played.length < game.pawns.length);
}

/** @type {(scene: Scene, scoring: boolean) => void} */
export function showScene(scene, scoring) {
  const { game, mode, turns, now } = scene;
  write(element("total"), total(scene));

  hide("scores-title", !scoring || now.pawnsLeft.length === 0);
  children("pawns", "<button><span></span> <b></b></button>", game.pawns.length).forEach((button, pawn) => {
    button.className = kindOf(scene, pawn);
    const score = scoring ? String(now.scores[pawn] ?? "…") : "";
    write(button.children[0], `Pawn ${pawn} ${named(game.pawns[pawn])}`);
    write(button.children[1], button.className === "taken" ? "taken" : score);
  });

  // The visitor's last capture is told beside the board too: on a phone, the log is far below.
  let verdict = "";
  children("log", "<li></li>", turns.length).forEach((item, turn) => {
    const { pawn, before, after } = turns[turn];
    const cost = before.solved && after.solved ? Math.abs(after.lower - before.lower) : 0;
    const mistake =
      cost > 0 ? ` A mistake: it cost ${counted(cost, "move")}, and pawn ${before.bestPawn} was best.` : "";
    const capture = `took pawn ${pawn} in ${counted(after.route.length, "move")}.${mistake}`;
    write(item, `${NAMES[before.toMove]} ${capture}`);
    item.className = cost > 0 ? `${before.toMove} mistake` : before.toMove;
    if (before.toMove === mode) verdict = `You ${capture}`;
  });
  const over = turns.length > 0 && now.pawnsLeft.length === 0;
  write(element("hint"), over ? `${verdict} Restart plays this game again.`.trim() : verdict || HINTS[mode]);
}

/** @param {Scene} scene */
function total({ game, turns, now }) {
  if (game.pawns.length === 0) return "Place some pawns, or paste a game.";
  if (!now.solved) return `Thinking: the total is ${now.lower} to ${now.upper}.`;
  if (now.pawnsLeft.length > 0) {
    const from = turns.length > 0 ? " from here" : "";
    return `Best play${from} totals ${counted(now.lower, "move")}. ${NAMES[now.toMove]} to move.`;
  }
  const [over, best] = [`Game over: ${counted(now.moves, "move")}`, turns[0].before];
  if (!best.solved) return `${over}. Thinking about best play.`;
  const gap = now.moves - best.lower;
  if (gap === 0) return `${over}, the same as best play.`;
  return `${over}, ${Math.abs(gap)} ${gap > 0 ? "more" : "fewer"} than best play's ${best.lower}.`;
}
