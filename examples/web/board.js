// Draws the board, and turns clicks, taps and keys into squares.
/** @import { Game, Square } from "./position.js" */
import { playerOn } from "./position.js";

/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Square[][]} routes The hops so far, turn by turn.
 * @property {number[]} played
 * @property {(number | undefined)[]} scores
 * @property {number | undefined} bestScore
 */

/** In pixels. A piece is never smaller than this, though its square may be. */
const MIN_RADIUS = 8.5;
const LARGEST_CELL = 56;
/** The viewport's border and padding, on both sides, and a pixel for rounding. */
const FRAME = 15;
/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Board {
  #svg;
  #viewport;
  /** 1 shows the whole board. */
  #zoom = 1;
  /** @type {Square} */
  #cursor = [0, 0];
  /** @type {Scene} */
  #scene;

  /**
   * @param {HTMLElement} svg
   * @param {Scene} scene
   * @param {{ pick: (square: Square, knight: boolean) => void, point: (square: Square) => void }} on
   */
  constructor(svg, scene, on) {
    this.#svg = svg;
    this.#viewport = /** @type {HTMLElement} */ (svg.parentElement);
    this.#scene = scene;
    svg.addEventListener("click", (event) => on.pick((this.#cursor = this.#squareAt(event)), false));
    svg.addEventListener(
      "pointermove",
      (event) => event.pointerType === "mouse" && on.point(this.#squareAt(event)),
    );
    svg.addEventListener("keydown", (event) => {
      const [arrow, [x, y]] = [ARROWS[event.key], this.#cursor];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) {
        const far = event.shiftKey ? 5 : 1;
        on.point((this.#cursor = this.#clamp([x + far * arrow[0], y + far * arrow[1]])));
        this.draw();
        this.centreOn(this.#cursor);
      } else if (/^(Enter| |k)$/i.test(event.key)) on.pick(this.#clamp(this.#cursor), /k/i.test(event.key));
      else return;
      event.preventDefault();
    });
    addEventListener("resize", () => this.draw());
  }

  /** A square's side in pixels. */
  get #cell() {
    const { width, height } = this.#scene.game;
    return ((this.#viewport.offsetWidth - FRAME) * this.#zoom) / Math.max(width, height);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const before = this.#zoom;
    this.#zoom = Math.max(1, before * Math.min(factor, LARGEST_CELL / this.#cell));
    this.draw();
    const ratio = this.#zoom / before;
    this.#viewport.scrollTo(
      (scrollLeft + clientWidth / 2) * ratio - clientWidth / 2,
      (scrollTop + clientHeight / 2) * ratio - clientHeight / 2,
    );
  }

  /** Zooms in as far as still shows every piece, with room for the routes around them. */
  framePieces() {
    const { width, height, knight, pawns } = this.#scene.game;
    const [xs, ys] = [0, 1].map((axis) => [knight, ...pawns].map((square) => square[axis]));
    const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    this.#zoom = 1;
    const factor = Math.max(width, height) / (Math.max(right - left, top - bottom) + 7);
    this.zoomBy(factor < 1.5 ? 1 : factor);
    this.#cursor = knight;
    this.centreOn([(left + right) / 2, (bottom + top) / 2]);
  }

  /** @param {Square} square */
  centreOn(square) {
    const [x, y] = this.#pixels(square);
    this.#viewport.scrollTo(x - this.#viewport.clientWidth / 2, y - this.#viewport.clientHeight / 2);
  }

  draw(scene = this.#scene) {
    const { game, routes, played, scores, bestScore } = (this.#scene = scene);
    const cell = this.#cell;
    const [width, height] = [game.width * cell, game.height * cell];
    const radius = Math.max(0.38 * cell, MIN_RADIUS);
    const font = Math.min(1.25 * radius, 20);
    /** @type {(square: Square, content: string) => string} */
    const at = (square, content) => `<g transform="translate(${this.#pixels(square)})">${content}</g>`;

    let knight = game.knight;
    const trails = routes.map((route, turn) => {
      const points = [knight, ...route].map((square) => this.#pixels(square));
      knight = route.at(-1) ?? knight;
      return `<polyline class="${playerOn(game, turn)}" points="${points.join(" ")}" stroke-width="${Math.max(2, cell / 12)}"/>`;
    });
    /** @type {(pawn: number) => string} */
    const kind = (pawn) =>
      played.includes(pawn) ? "taken" : bestScore !== undefined && scores[pawn] === bestScore ? "best" : "";
    const pawns = game.pawns.map((square, pawn) =>
      at(
        square,
        `<circle class="pawn ${kind(pawn)}" r="${radius}"/><text class="index" font-size="${font}">${pawn}</text>`,
      ),
    );
    // A score goes on the side of its pawn that is towards the middle, so that it stays on the board.
    const labels = game.pawns.map((square, pawn) => {
      const [x] = this.#pixels(square);
      const shift = [
        Math.max(font - x, Math.min(0, width - font - x)),
        (square[1] > game.height - 4 ? 1 : -1) * (radius + 0.55 * font),
      ];
      return at(
        square,
        `<text class="score ${kind(pawn)}" x="${shift[0]}" y="${shift[1]}" font-size="${font}" stroke-width="3">${scores[pawn] ?? ""}</text>`,
      );
    });

    this.#svg.setAttribute("style", `width: ${width}px; height: ${height}px; overflow: visible`);
    this.#svg.innerHTML = `
      <pattern id="squares" patternUnits="userSpaceOnUse" y="${height}" width="${2 * cell}" height="${2 * cell}" viewBox="0 0 2 2">
        <path class="light" d="M0 0h2v2h-2z"/><path class="dark" d="M1 0h1v1h-1zM0 1h1v1h-1z"/>
      </pattern>
      <marker id="hop" viewBox="-1 -1 2 2" markerWidth="2.4" markerHeight="2.4"><circle r="1" fill="context-stroke"/></marker>
      <rect width="${width}" height="${height}" fill="url(#squares)"/>
      ${trails.join("")}${labels.join("")}${pawns.join("")}
      ${at(knight, `<circle class="knight" r="${1.1 * radius}"/><text font-size="${1.7 * radius}">♞</text>`)}
      ${at(this.#clamp(this.#cursor), `<rect class="cursor" x="${-cell / 2}" y="${-cell / 2}" width="${cell}" height="${cell}" stroke-width="3"/>`)}`;
  }

  /** @type {(square: Square) => Square} */
  #pixels = ([x, y]) => [(x + 0.5) * this.#cell, (this.#scene.game.height - y - 0.5) * this.#cell];

  /** @type {(square: Square) => Square} */
  #clamp = ([x, y]) => {
    const { width, height } = this.#scene.game;
    return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
  };

  /**
   * The square under the pointer, or the nearest pawn whose circle is.
   * @param {MouseEvent} event
   */
  #squareAt({ clientX, clientY }) {
    const { left, top, bottom } = this.#svg.getBoundingClientRect();
    /** @type {(square: Square) => number} */
    const away = (square) =>
      Math.hypot(this.#pixels(square)[0] + left - clientX, this.#pixels(square)[1] + top - clientY);
    const [touched] = this.#scene.game.pawns
      .filter((pawn) => away(pawn) < MIN_RADIUS)
      .sort((a, b) => away(a) - away(b));
    return (
      touched ??
      this.#clamp([Math.floor((clientX - left) / this.#cell), Math.floor((bottom - clientY) / this.#cell)])
    );
  }
}
