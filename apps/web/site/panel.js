// The total, the controls, the list of pawns and the log.
/** @import { Scene } from "./session.js" */
import { children, element, enable, hide, write } from "./dom.js";
import { isOver, named, watching } from "./game.js";
import { kindOf } from "./picture.js";
import { cost, told, total } from "./words.js";

export const SIDES = /** @type {const} */ (["width", "height"]);

/** @type {EventTarget | null} The field whose number the visitor has not finished. */
let typingIn = null;
for (const side of SIDES) {
  element(side).addEventListener("input", ({ target }) => (typingIn = target));
  for (const type of ["change", "blur"]) element(side).addEventListener(type, () => (typingIn = null));
}

/** @type {(scene: Scene, canUndo: boolean) => void} */
export function showPanel(scene, canUndo) {
  write(element("total"), total(scene));
  showControls(scene, canUndo);
  showPawns(scene);
  showLog(scene);
}

/** @type {(scene: Scene, canUndo: boolean) => void} */
function showControls(scene, canUndo) {
  const { game, mode, played, hideScores } = scene;
  for (const side of SIDES)
    if (element(side) !== typingIn && element(side).valueAsNumber !== game[side])
      element(side).valueAsNumber = game[side];
  element("bob-first").checked = game.first === "bob";
  element("show-scores").checked = !hideScores;
  element("edit").ariaPressed = String(mode === "edit");
  element("watch").ariaPressed = String(watching(mode));
  for (const player of ["alice", "bob"]) element(`play-${player}`).ariaPressed = String(mode === player);
  for (const id of ["set-up", "placing"]) hide(id, mode !== "edit");
  for (const id of ["pause", "step-back", "step"]) hide(id, !watching(mode));
  hide("restart", mode === "edit");
  write(element("pause"), mode === "paused" ? "Resume" : "Pause");
  enable("undo", canUndo);
  for (const id of ["restart", "step-back"]) enable(id, played.length > 0);
  for (const id of ["pause", "step"]) enable(id, !isOver(scene));
}

/** @param {Scene} scene */
function showPawns(scene) {
  const { game, scores } = scene;
  children("pawns", "<button><span></span> <b></b></button>", game.pawns.length).forEach((button, pawn) => {
    button.className = kindOf(scene, pawn);
    const score = scores ? String(scores[pawn] ?? "…") : "";
    write(button.children[0], `Pawn ${pawn} ${named(game.pawns[pawn])}`);
    write(button.children[1], button.className === "taken" ? "taken" : score);
  });
}

/** @param {Scene} scene */
function showLog({ turns }) {
  children("log", "<li></li>", turns.length).forEach((item, index) => {
    const turn = turns[index];
    write(item, told(turn));
    item.className = cost(turn) > 0 ? `${turn.before.toMove} mistake` : turn.before.toMove;
  });
}
