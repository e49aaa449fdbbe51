// Everything on the page but the board.
/** @import { Analysis } from "./analysis.js" */
/** @import { Scene } from "./board.js" */
/** @import { Position } from "./position.js" */
import { playerOn } from "./position.js";

const NAMES = { alice: "Alice", bob: "Bob" };

/** @type {(id: string) => HTMLInputElement} */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(count: number) => string} */
const moves = (count) => `${count} ${count === 1 ? "move" : "moves"}`;

/**
 * Writes only what has changed, which a screen reader would otherwise say again.
 * @type {(target: Element, text: string) => void}
 */
function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Exactly `count` children. Those already there are kept, and so is the keyboard's focus.
 * @type {(id: string, tag: string, count: number) => HTMLButtonElement[]}
 */
function children(id, tag, count) {
  const parent = element(id);
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(document.createElement(tag));
  return /** @type {HTMLButtonElement[]} */ ([...parent.children]);
}

/** @type {(position: Position) => void} */
export function showControls({ game, mode, played }) {
  element("width").valueAsNumber = game.width;
  element("height").valueAsNumber = game.height;
  element("bob-first").checked = game.first === "bob";
  element("set-up").hidden = mode !== "edit";
  element("edit").hidden = mode === "edit";
  element("undo").hidden = mode === "edit" || mode === "watch";
  element("undo").disabled = !played.some((_, turn) => playerOn(game, turn) === mode);
  element("scores").hidden = element("scores-title").hidden =
    mode === "watch" || played.length === game.pawns.length;
  const hints = {
    edit: "Tap a square to place a piece, or a pawn to remove it. On the keyboard: arrows, Enter, and K for the knight.",
    watch: "Both sides play their best.",
    alice: "You are Alice: make the total as high as you can. Pick a pawn on the board or in the list.",
    bob: "You are Bob: keep the total as low as you can. Pick a pawn on the board or in the list.",
  };
  write(element("hint"), hints[mode]);
}

/** @type {(position: Position, analysis: Analysis, scene: Scene) => void} */
export function showAnalysis({ game, mode, played }, analysis, { routes, scores, bestScore }) {
  const known = analysis.known(played);
  const toMove = playerOn(game, played.length);
  let status = known ? `Thinking: the total is ${known.lower} to ${known.upper}` : "Thinking";
  if (known?.solved) status = `Best play totals ${moves(known.lower)}. ${NAMES[toMove]} to move.`;
  if (known && played.length === game.pawns.length)
    status = played.length > 0 ? `Game over: ${moves(known.lower)} in all.` : "Place some pawns.";
  write(element("total"), status);

  children("scores", "button", game.pawns.length).forEach((button, pawn) => {
    write(button, element("show-scores").checked ? `Pawn ${pawn}: ${scores[pawn] ?? "…"}` : `Pawn ${pawn}`);
    button.value = String(pawn);
    button.hidden = played.includes(pawn);
    button.disabled = mode === "edit";
    button.className = bestScore !== undefined && scores[pawn] === bestScore ? "best" : "";
  });

  // The visitor's last capture is told beside the board too: on a phone, the log is far below.
  let verdict = "";
  children("log", "li", played.length).forEach((item, turn) => {
    const [before, after] = [turn, turn + 1].map((length) => analysis.known(played.slice(0, length)));
    const cost = before?.solved && after?.solved ? Math.abs(after.lower - before.lower) : 0;
    const player = playerOn(game, turn);
    const mistake =
      cost > 0 ? ` A mistake: it cost ${moves(cost)}, and pawn ${before?.bestPawn} was best.` : "";
    write(item, `${NAMES[player]} took pawn ${played[turn]} in ${moves(routes[turn].length)}.${mistake}`);
    item.className = cost > 0 ? `${player} mistake` : player;
    if (player === mode) verdict = `You took pawn ${played[turn]}.${mistake}`;
  });
  write(element("verdict"), verdict);
}
