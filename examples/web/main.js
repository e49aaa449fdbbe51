// The page's state, and what each action does to it.
/** @import { Scene } from "./board.js" */
/** @import { Game, Mode, Position, Square } from "./position.js" */
import { Analysis, pause } from "./analysis.js";
import { Board } from "./board.js";
import { element, showAnalysis, showControls } from "./panel.js";
import { editing, EXAMPLES, fromHash, playerOn, randomGame, same, toHash } from "./position.js";

const HOP_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 140;

let position = editing(EXAMPLES[1]);
let analysis = new Analysis(position.game);
/** @type {Square[][]} The hops so far, with those of a capture under way. */
let routes = [];
/** The thinking or animation in progress, which any change calls off. */
let task = new AbortController();

const board = new Board(element("board"), scene(), {
  pick: (square, knight) =>
    position.mode === "edit"
      ? place(square, knight)
      : choose(position.game.pawns.findIndex((pawn) => same(pawn, square))),
  point: ([x, y]) => (element("cursor").textContent = `Square (${x}, ${y})`),
});

/** @returns {Scene} */
function scene() {
  const { game, played, mode } = position;
  const visible = mode !== "watch" && element("show-scores").checked;
  /** @type {(played: number[]) => number | undefined} */
  const total = (played) =>
    visible && analysis.known(played)?.solved ? analysis.known(played)?.lower : undefined;
  return {
    game,
    routes,
    played,
    scores: game.pawns.map((_, pawn) => total([...played, pawn])),
    bestScore: total(played),
  };
}

function show() {
  board.draw(scene());
  showAnalysis(position, analysis, scene());
}

/** @param {(signal: AbortSignal) => Promise<void>} work */
function start(work) {
  task.abort();
  const { signal } = (task = new AbortController());
  work(signal).catch((error) => signal.aborted || reportError(error));
}

/**
 * Moves to another position, or says why not. Returns whether it did.
 * @param {() => Position} next
 */
function go(next, fromLink = false) {
  let isNewGame;
  try {
    const wanted = next();
    isNewGame = wanted.game !== analysis.game;
    const its = isNewGame ? new Analysis(wanted.game) : analysis;
    [routes, position, analysis] = [its.routes(wanted.played), wanted, its];
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    element("message").textContent =
      `${fromLink ? "This link is not a position" : "That cannot be done"}: ${error.message}.`;
    showControls(position);
    return false;
  }
  element("message").textContent = "";
  // Back returns to the last set-up, so that no edit loses one for good.
  const hash = toHash(position);
  if (hash !== location.hash) history[isNewGame && !fromLink ? "pushState" : "replaceState"](null, "", hash);
  showControls(position);
  show();
  start(think);
  return true;
}

/** @param {AbortSignal} signal */
async function think(signal) {
  const { game, mode, played } = position;
  const { bestPawn } = await analysis.solve(played, signal, show);
  for (const turn of played.keys()) await analysis.solve(played.slice(0, turn), signal, show);
  show();
  if (bestPawn !== null && mode !== "edit" && mode !== playerOn(game, played.length)) {
    await pause(2 * HOP_MS, signal);
    return capture(bestPawn, signal);
  }
  for (const pawn of game.pawns.keys())
    if (!played.includes(pawn)) await analysis.solve([...played, pawn], signal, show);
  show();
}

/** @type {(pawn: number, signal: AbortSignal) => Promise<void>} */
async function capture(pawn, signal) {
  const played = [...position.played, pawn];
  const all = analysis.routes(played);
  const route = all.pop() ?? [];
  for (const hop of route.keys()) {
    routes = [...all, route.slice(0, hop + 1)];
    show();
    await pause(HOP_MS, signal);
  }
  go(() => ({ ...position, played }));
}

/** @param {number} pawn */
function choose(pawn) {
  const { game, mode, played } = position;
  const yourTurn = mode === playerOn(game, played.length) && routes.length === played.length;
  if (!yourTurn || pawn < 0 || played.includes(pawn)) return;
  element("left").scrollIntoView({ block: "nearest" });
  start((signal) => capture(pawn, signal));
}

/** @type {(square: Square, knight: boolean) => void} */
function place(square, knight) {
  const { game } = position;
  const pawns = game.pawns.filter((pawn) => !same(pawn, square));
  if (knight || element("place-knight").checked) edit({ knight: square, pawns });
  else edit({ pawns: pawns.length < game.pawns.length ? pawns : [...pawns, square] });
}

/** @param {Partial<Game>} change */
function edit(change) {
  return go(() => editing({ ...position.game, ...change }));
}

/** Pawns that no longer fit are dropped, and the knight steps in. */
function resize() {
  const [width, height] = [element("width").valueAsNumber, element("height").valueAsNumber];
  const {
    knight: [x, y],
    pawns,
  } = position.game;
  /** @type {Square} */
  const knight = [Math.min(x, width - 1), Math.min(y, height - 1)];
  const kept = pawns.filter((pawn) => pawn[0] < width && pawn[1] < height && !same(pawn, knight));
  if (edit({ width, height, knight, pawns: kept })) board.framePieces();
}

/** Back to the visitor's last turn. */
function undo() {
  const { game, mode, played } = position;
  go(() => ({
    ...position,
    played: played.slice(
      0,
      played.findLastIndex((_, turn) => playerOn(game, turn) === mode),
    ),
  }));
}

function load() {
  if (!go(() => (location.hash ? fromHash(location.hash) : position), true)) start(think);
  board.framePieces();
}

/** @type {(mode: Mode) => () => void} */
const restart = (mode) => () => {
  go(() => ({ game: position.game, mode, played: [] }));
  element("left").scrollIntoView({ block: "nearest" });
};

/** @type {Record<string, () => void>} */
const clicks = {
  watch: restart("watch"),
  "play-alice": restart("alice"),
  "play-bob": restart("bob"),
  edit: restart("edit"),
  undo: undo,
  clear: () => edit({ pawns: [] }),
  "bob-first": () => edit({ first: element("bob-first").checked ? "bob" : "alice" }),
  random: () =>
    go(() => editing(randomGame(position.game, element("count").valueAsNumber))) && board.framePieces(),
  "show-scores": show,
  "zoom-in": () => board.zoomBy(1.6),
  "zoom-out": () => board.zoomBy(1 / 1.6),
};
EXAMPLES.forEach((game, index) => (clicks[`example-${index + 1}`] = () => edit(game) && board.framePieces()));
for (const [id, action] of Object.entries(clicks)) element(id).addEventListener("click", action);
for (const id of ["width", "height"]) element(id).addEventListener("change", resize);
element("scores").addEventListener(
  "click",
  ({ target }) => target instanceof HTMLButtonElement && choose(Number(target.value)),
);
addEventListener("hashchange", load);
load();
