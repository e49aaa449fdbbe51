// Connects each control to its action.
/** @import { Game } from "./game.js" */
import { act, chooseFromList, edit, editAndFrame, pick, restart, switchTo, undo } from "./actions.js";
import { copy, load, paste } from "./clipboard.js";
import { element } from "./dom.js";
import { clear, replace, resize, scatter } from "./edits.js";
import { EXAMPLES } from "./game.js";
import { board, followLink, record, session, show } from "./page.js";

/** @type {Record<string, (game: Game) => void | Promise<void>>} */
const CLICKS = {
  edit: () => switchTo("edit"),
  watch: () => switchTo("watch"),
  "play-alice": () => switchTo("alice"),
  "play-bob": () => switchTo("bob"),
  pause: () => switchTo(session.position.mode === "paused" ? "watch" : "paused"),
  step: () => session.step(),
  undo,
  restart,
  clear: (game) => edit(clear(game)),
  "bob-first": (game) => edit({ game: { ...game, first: game.first === "bob" ? "alice" : "bob" }, note: "" }),
  random: (game) => editAndFrame(scatter(game, element("count").valueAsNumber)),
  "show-scores": () => {
    record();
    show();
  },
  load,
  copy,
};
EXAMPLES.forEach((game, index) => (CLICKS[`example-${index + 1}`] = () => editAndFrame(replace(game))));
for (const [id, action] of Object.entries(CLICKS))
  element(id).addEventListener("click", () => act(() => action(session.position.game)));

for (const id of ["width", "height"])
  element(id).addEventListener("change", () => {
    const [width, height] = [element("width").valueAsNumber, element("height").valueAsNumber];
    act(() => editAndFrame(resize(session.position.game, width, height)));
  });
element("pawns").addEventListener("click", ({ target }) => {
  const pawn = [...element("pawns").children].findIndex((button) =>
    button.contains(/** @type {Node} */ (target)),
  );
  if (pawn >= 0) act(() => chooseFromList(pawn));
});
board.listen((square, knight) => act(() => pick(square, knight)));
element("zoom-in").addEventListener("click", () => board.zoomBy(1.6));
element("zoom-out").addEventListener("click", () => board.zoomBy(1 / 1.6));
element("fit").addEventListener("click", () => board.framePieces());
document.addEventListener("paste", paste);
addEventListener("hashchange", followLink);
followLink();
element("loading").remove();
