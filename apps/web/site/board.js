// The board: its picture, its cursor, and what its view keeps in sight.
/** @import { Game, Square } from "./game.js" */
/** @import { Scene } from "./session.js" */
import { element, enable, write } from "./dom.js";
import { named, onBoard, pawnOn, same } from "./game.js";
import { axis, centre, clamp, cursor, pawnLabelledAt, picture } from "./picture.js";
import { AXIS, View } from "./view.js";

/** How many pixels from a pawn's centre a tap still takes it. */
const REACH = 30;
/** What one press of + multiplies a square's side by. */
export const ZOOM = 1.6;

/**
 * What must be in sight. In play that is every route too, so that the view never has to move.
 * @type {(scene: Scene) => Square[]}
 */
const squaresOf = ({ game, mode, extent }) => [game.knight, ...game.pawns, ...(mode === "edit" ? [] : extent)];

/** @type {(squares: Square[], others: Square[]) => Square[]} */
const without = (squares, others) => squares.filter((square) => !others.some((other) => same(square, other)));

/**
 * Whether one game is another with at most one piece placed, moved or removed.
 * @type {(a: Game, b: Game) => boolean}
 */
function isAlike(a, b) {
  const inA = [a.knight, ...a.pawns];
  const inB = [b.knight, ...b.pawns];
  const differ = Math.max(without(inA, inB).length, without(inB, inA).length);
  return a.width === b.width && a.height === b.height && differ <= 1;
}

export class Board {
  #svg = element("board");
  #scene;
  #view;
  /** @type {Square | undefined} The square last touched, from which the keys go on. */
  #cursor;
  /** @type {Square | undefined} */
  #hovered;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#view = new View(scene.game, squaresOf(scene));
    new ResizeObserver(() => this.frame()).observe(element("viewport"), { box: "border-box" });
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (!isAlike(scene.game, before.game)) {
      this.#cursor = undefined;
      this.#hovered = undefined;
      return this.frame();
    }
    const knight = same(scene.knight, before.knight) ? [] : [scene.knight];
    const added = this.#view.isZoomed ? [] : without(squaresOf(scene), squaresOf(before));
    this.#reveal([...knight, ...added]);
  }

  /**
   * Shows every piece, and keeps them in sight until the visitor zooms.
   * @param {Square[]} others Squares to show too.
   */
  frame(others = []) {
    this.#view = new View(this.#scene.game, [...squaresOf(this.#scene), ...others]);
    this.#draw();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    if (!this.#view.canZoomBy(factor)) return;
    const focus = [this.#cursor, this.#scene.knight].find((square) => square && this.#view.shows(square));
    this.#view.zoomBy(factor, focus);
    this.#draw();
  }

  /** @param {Square} square */
  touch(square) {
    this.#cursor = square;
    this.#hovered = undefined;
    return square;
  }

  /**
   * Returns the cursor's square, which is then in sight.
   * @type {(right: number, up: number) => Square}
   */
  moveCursor(right, up) {
    const { game, knight } = this.#scene;
    const [x, y] = this.#cursor ?? knight;
    const square = this.touch([clamp(x + right, 0, game.width - 1), clamp(y + up, 0, game.height - 1)]);
    this.#reveal([square]);
    return square;
  }

  /** @param {Square | undefined} square */
  hover(square) {
    this.#hovered = square;
    this.#nameSquare();
  }

  /**
   * @param {MouseEvent} event
   * @returns {Square | undefined}
   */
  squareAt({ target, clientX, clientY }) {
    const { left, bottom } = this.#svg.getBoundingClientRect();
    const { cell } = this.#view;
    /** @type {Square} */
    const square = [Math.floor((clientX - left) / cell), Math.floor((bottom - clientY) / cell)];
    // An axis may lie over the square.
    return target === this.#svg && onBoard(this.#scene.game, square) ? square : undefined;
  }

  /**
   * The square that a tap means. In play, a label stands for its pawn, and a tap on an empty square goes to
   * the nearest piece in sight, if that is within reach.
   * @param {MouseEvent} event
   * @returns {Square | undefined}
   */
  tapped(event) {
    const { game, mode } = this.#scene;
    const square = this.squareAt(event);
    if (!square || mode === "edit") return square;
    const { left, top } = this.#svg.getBoundingClientRect();
    const { cell } = this.#view;
    /** @type {Square} */
    const point = [event.clientX - left, event.clientY - top];
    const labelled = pawnLabelledAt(this.#scene, cell, point);
    if (labelled !== undefined) return game.pawns[labelled];

    /** @param {Square} piece */
    const distance = (piece) => {
      const [x, y] = centre(game, cell, piece);
      return Math.hypot(x - point[0], y - point[1]);
    };
    // The knight and the taken pawns count too, so that a tap on one of them takes no pawn beside it.
    const pieces = [this.#scene.knight, ...game.pawns].filter((piece) => same(piece, square) || this.#view.shows(piece));
    const [nearest] = pieces.sort((a, b) => distance(a) - distance(b));
    return nearest && distance(nearest) <= Math.max(REACH, 0.75 * cell) ? nearest : square;
  }

  /**
   * Draws the board. The view moves only if one of these squares is out of sight.
   * @param {Square[]} squares
   */
  #reveal(squares) {
    const lost = squares.find((square) => !this.#view.shows(square));
    if (lost && !this.#view.isZoomed) return this.frame(squares);
    if (lost) this.#view.centreOn(lost);
    this.#draw();
  }

  #draw() {
    const { game } = this.#scene;
    const { cell } = this.#view;
    this.#svg.innerHTML = picture(this.#scene, cell) + (this.#cursor ? cursor(game, cell, this.#cursor) : "");
    element("x-axis").innerHTML = axis(game.width, cell, (x) => [centre(game, cell, [x, 0])[0], AXIS / 2]);
    element("y-axis").innerHTML = axis(game.height, cell, (y) => [AXIS / 2, centre(game, cell, [0, y])[1]]);
    enable("zoom-in", this.#view.canZoomBy(ZOOM));
    enable("zoom-out", this.#view.canZoomBy(1 / ZOOM));
    this.#nameSquare();
  }

  #nameSquare() {
    const { game, now, knight } = this.#scene;
    const square = this.#hovered ?? this.#cursor;
    if (!square) return write(element("square"), "x runs right, and y up.");
    const pawn = pawnOn(game, square);
    let piece = "";
    if (now.pawnsLeft.includes(pawn)) piece = `: pawn ${pawn}`;
    else if (same(square, knight)) piece = ": the knight";
    write(element("square"), `Square ${named(square)}${piece}`);
  }
}
