// The window onto the board: how large a square is, and which squares are in sight.
/** @import { Game, Square } from "./game.js" */
import { element } from "./dom.js";
import { centre, FITS_SCORE } from "./picture.js";

/** In pixels. */
export const AXIS = 18;
const LARGEST_CELL = 56;
const SCROLL_BAR = 16;
/** A frame that gains less than this shows the whole board instead. */
const LEAST_ZOOM = 1.5;

export class View {
  #viewport = element("viewport");
  #game;
  /** A square's side in pixels. */
  cell = 1;
  /** Whether the visitor chose that size. */
  isZoomed = false;

  /**
   * Shows the whole board if its squares can be read. If not, zooms in as far as still shows some of them.
   * @param {Game} game
   * @param {Square[]} squares
   */
  constructor(game, squares) {
    this.#game = game;
    const xs = squares.map(([x]) => x);
    const ys = squares.map(([, y]) => y);
    const [left, right] = span(xs, game.width);
    const [bottom, top] = span(ys, game.height);
    const close = Math.min(LARGEST_CELL, this.#cellToFit(right - left + 1, top - bottom + 1, SCROLL_BAR));
    const whole = this.#cellToFit(game.width, game.height);
    const isWorthIt = whole < FITS_SCORE && close >= LEAST_ZOOM * whole && game.pawns.length > 0;
    this.#setCell(isWorthIt ? close : whole);
    this.centreOn([(left + right) / 2, (bottom + top) / 2]);
  }

  /**
   * @param {number} factor
   * @param {Square} [focus] The square to zoom in on; by default the view's middle.
   */
  zoomBy(factor, focus = this.#middle()) {
    this.isZoomed = true;
    this.#setCell(this.#zoomed(factor));
    this.centreOn(focus);
  }

  /** @param {number} factor */
  canZoomBy(factor) {
    return this.#zoomed(factor) !== this.cell;
  }

  /** @param {number} factor */
  #zoomed(factor) {
    const whole = this.#cellToFit(this.#game.width, this.#game.height);
    return Math.max(whole, Math.min(factor * this.cell, LARGEST_CELL));
  }

  /** @param {Square} square */
  shows(square) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const [x, y] = centre(this.#game, this.cell, square);
    /** @type {(offset: number, size: number) => boolean} */
    const within = (offset, size) => offset >= this.cell / 2 - 1 && offset <= size - AXIS - this.cell / 2 + 1;
    return within(x - scrollLeft, clientWidth) && within(y - scrollTop, clientHeight);
  }

  /** @param {Square} square */
  centreOn(square) {
    const [x, y] = centre(this.#game, this.cell, square);
    const { clientWidth, clientHeight } = this.#viewport;
    this.#viewport.scrollLeft = x - (clientWidth - AXIS) / 2;
    this.#viewport.scrollTop = y - (clientHeight - AXIS) / 2;
  }

  /** @returns {Square} */
  #middle() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const { width, height } = this.#game;
    const columns = Math.min(width, (clientWidth - AXIS) / this.cell);
    const rows = Math.min(height, (clientHeight - AXIS) / this.cell);
    return [scrollLeft / this.cell + columns / 2 - 0.5, height - scrollTop / this.cell - rows / 2 - 0.5];
  }

  /** @param {number} cell */
  #setCell(cell) {
    const { width, height } = this.#game;
    this.cell = cell;
    this.#viewport.style.gridTemplate = `${height * cell}px ${AXIS}px / ${AXIS}px ${width * cell}px`;
  }

  /**
   * Leaves room for the border, and for rounding.
   * @type {(columns: number, rows: number, scrollBar?: number) => number}
   */
  #cellToFit(columns, rows, scrollBar = 0) {
    const { offsetWidth, offsetHeight } = this.#viewport;
    const taken = AXIS + scrollBar + 4;
    return Math.min((offsetWidth - taken) / columns, (offsetHeight - taken) / rows);
  }
}

/**
 * The least and the greatest of some places along a side, with one more at each end.
 * @type {(places: number[], side: number) => [number, number]}
 */
const span = (places, side) => [Math.max(Math.min(...places) - 1, 0), Math.min(Math.max(...places) + 1, side - 1)];
