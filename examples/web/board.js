// The view of the board: its zoom and scrolling, and the square that a click, tap or key means.
/** @import { Square } from "./game.js" */
/** @import { Scene } from "./session.js" */
import { element, write } from "./dom.js";
import { named, onBoard, pawnOn, same } from "./game.js";
import { axis, centre, clamp, picture } from "./picture.js";

/** In pixels. */
const [AXIS, LARGEST_CELL] = [18, 56];
/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Board {
  #svg = element("board");
  #viewport = element("viewport");
  /** 1 shows the whole board. */
  #zoom = 1;
  /** A square's side in pixels. */
  #cell = 1;
  /** @type {Square | undefined} The square last touched. */
  #touched;
  /** @type {Square | undefined} */
  #hovered;
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    new ResizeObserver(() => this.framePieces()).observe(this.#viewport, { box: "border-box" });
  }

  /** @param {(square: Square, knight: boolean) => void} pick */
  listen(pick) {
    /** @type {Square | undefined} */
    let pressed;
    // A click's own coordinates are rounded, which matters when a square is a few pixels wide.
    this.#svg.addEventListener("pointerdown", (event) => (pressed = this.#squareAt(event)));
    this.#svg.addEventListener("click", () => {
      if (pressed && onBoard(this.#scene.game, pressed)) pick(this.touch(pressed), false);
    });
    this.#svg.addEventListener("pointermove", (event) => this.#hover(this.#squareAt(event)));
    this.#svg.addEventListener("pointerleave", () => this.#hover(undefined));
    this.#svg.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [arrow, [x, y]] = [ARROWS[event.key], this.#touched ?? this.#scene.knight];
      const far = event.shiftKey ? 5 : 1;
      if (arrow) this.reveal(this.touch([x + far * arrow[0], y + far * arrow[1]]));
      else if (/^(Enter| |k)$/i.test(event.key)) pick(this.touch([x, y]), /k/i.test(event.key));
      else return;
      event.preventDefault();
    });
  }

  /**
   * Marks and names the nearest square that is on the board, and returns it.
   * @param {Square} square
   */
  touch([x, y]) {
    const { width, height } = this.#scene.game;
    this.#touched = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
    this.#hovered = undefined;
    this.draw();
    return this.#touched;
  }

  draw(scene = this.#scene) {
    const [{ game, knight }, knightWas] = [scene, this.#scene.knight];
    this.#scene = scene;
    if (this.#touched && !onBoard(game, this.#touched)) this.#touched = undefined;
    const cell = (this.#cell = this.#zoom * this.#cellToFit(game.width, game.height));
    const [width, height] = [game.width * cell, game.height * cell];
    /** @type {(square: Square) => Square} */
    const at = (square) => centre(game, cell, square);
    /** @type {(square: Square) => string} */
    const cursor = (square) =>
      `<rect class="cursor" transform="translate(${at(square)})" x="${-cell / 2}" y="${-cell / 2}" width="${cell}" height="${cell}"/>`;

    this.#viewport.style.gridTemplate = `${height}px ${AXIS}px / ${AXIS}px ${width}px`;
    this.#svg.innerHTML = picture(scene, cell) + (this.#touched ? cursor(this.#touched) : "");
    element("x-axis").innerHTML = axis(game.width, cell, (x) => [at([x, 0])[0], AXIS / 2]);
    element("y-axis").innerHTML = axis(game.height, cell, (y) => [AXIS / 2, at([0, y])[1]]);
    this.#nameSquare();
    if (!same(knight, knightWas)) this.reveal(knight);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const { width, height } = this.#scene.game;
    const focus = [this.#touched, this.#scene.knight].find((square) => square && this.#inView(square));
    /** @type {Square} */
    const middle = [
      Math.min(width, (2 * scrollLeft + clientWidth - AXIS) / this.#cell) / 2 - 0.5,
      height - (2 * scrollTop + clientHeight - AXIS) / this.#cell / 2 - 0.5,
    ];
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, LARGEST_CELL / this.#cell));
    this.draw();
    this.#centreOn(focus ?? middle);
  }

  /** Zooms in as far as still shows every piece, with room for the routes around them. */
  framePieces() {
    const { width, height, knight, pawns } = this.#scene.game;
    const [xs, ys] = [0, 1].map((axis) => [knight, ...pawns].map((square) => square[axis]));
    const [left, right] = [Math.max(Math.min(...xs) - 1, 0), Math.min(Math.max(...xs) + 1, width - 1)];
    const [bottom, top] = [Math.max(Math.min(...ys) - 1, 0), Math.min(Math.max(...ys) + 1, height - 1)];
    // One more square leaves room for scroll bars.
    const cell = Math.min(LARGEST_CELL, this.#cellToFit(right - left + 2, top - bottom + 2));
    const zoom = cell / this.#cellToFit(width, height);
    this.#zoom = zoom < 1.5 || pawns.length === 0 ? 1 : zoom;
    this.draw();
    this.#centreOn([(left + right) / 2, (bottom + top) / 2]);
  }

  /** @param {Square} square */
  reveal(square) {
    if (!this.#inView(square)) this.#centreOn(square);
  }

  /** @param {Square} square */
  #inView(square) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const [x, y] = centre(this.#scene.game, this.#cell, square);
    /** @type {(offset: number, size: number) => boolean} */
    const within = (offset, size) =>
      offset >= this.#cell / 2 - 1 && offset <= size - AXIS - this.#cell / 2 + 1;
    return within(x - scrollLeft, clientWidth) && within(y - scrollTop, clientHeight);
  }

  /** @param {Square} square */
  #centreOn(square) {
    const [x, y] = centre(this.#scene.game, this.#cell, square);
    const { clientWidth, clientHeight } = this.#viewport;
    this.#viewport.scrollTo(x - (clientWidth - AXIS) / 2, y - (clientHeight - AXIS) / 2);
  }

  /**
   * Leaves room for the border, and for rounding.
   * @type {(columns: number, rows: number) => number}
   */
  #cellToFit(columns, rows) {
    const { offsetWidth, offsetHeight } = this.#viewport;
    return Math.min((offsetWidth - AXIS - 4) / columns, (offsetHeight - AXIS - 4) / rows);
  }

  /** @param {Square | undefined} square */
  #hover(square) {
    this.#hovered = square;
    this.#nameSquare();
  }

  #nameSquare() {
    const [{ game, now, knight }, square] = [this.#scene, this.#hovered ?? this.#touched];
    if (!square) return write(element("square"), "x runs right, and y up.");
    const pawn = pawnOn(game, square);
    const piece = now.pawnsLeft.includes(pawn)
      ? `: pawn ${pawn}`
      : same(square, knight)
        ? ": the knight"
        : "";
    write(element("square"), `Square ${named(square)}${piece}`);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Square | undefined}
   */
  #squareAt({ clientX, clientY }) {
    const { left, bottom } = this.#svg.getBoundingClientRect();
    /** @type {Square} */
    const square = [Math.floor((clientX - left) / this.#cell), Math.floor((bottom - clientY) / this.#cell)];
    return onBoard(this.#scene.game, square) ? square : undefined;
  }
}
