// A scene as SVG.
/** @import { Game, Square } from "./game.js" */
/** @import { Scene } from "./session.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box Around its centre, in pixels. */

/** The least side in pixels of a square that holds a pawn's number. */
const FITS_NUMBER = 12;
/** The least that holds its score too. */
export const FITS_SCORE = 24;

/** @type {(game: Game, cell: number, square: Square) => Square} */
export const centre = ({ height }, cell, [x, y]) => [(x + 0.5) * cell, (height - y - 0.5) * cell];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(a: Box, b: Box, gap: number) => boolean} */
const near = (a, b, gap) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;

/** @type {(scene: Scene, pawn: number) => string} */
export function kindOf({ now, scores }, pawn) {
  if (!now.pawnsLeft.includes(pawn)) return "taken";
  return scores?.[pawn] === now.lower ? "best" : "";
}

/** @type {(scene: Scene, cell: number) => string} */
export function picture(scene, cell) {
  const { game, scores, trails, knight } = scene;
  const [width, height] = [game.width * cell, game.height * cell];
  // A piece stays inside its square, so that a tap on a piece is a tap on its square.
  const radius = (cell < FITS_SCORE ? 0.5 : 0.42) * cell;
  /** @type {(square: Square, content: string) => string} */
  const at = (square, content) => `<g transform="translate(${centre(game, cell, square)})">${content}</g>`;

  const lines = trails.map(({ player, squares }) => {
    const points = squares.map((square) => centre(game, cell, square)).join(" ");
    return `<polyline class="${player}" points="${points}" stroke-width="${Math.max(2, cell / 14)}"/>`;
  });
  const pawns = game.pawns.map((square, pawn) => {
    const overScore = cell >= FITS_SCORE && typeof scores?.[pawn] === "number";
    const [y, font] = overScore ? [-0.14 * cell, 0.36 * cell] : [0, 1.25 * radius];
    const number =
      cell < FITS_NUMBER ? "" : `<text class="number" y="${y}" font-size="${font}">${pawn}</text>`;
    return at(square, `<circle class="pawn ${kindOf(scene, pawn)}" r="${radius}"/>${number}`);
  });
  const tags = labels(scene, cell).map(
    ({ pawn, text, font, box }) => `<g class="label ${kindOf(scene, pawn)}" transform="translate(${box.x},${box.y})">
      <rect x="${-box.width / 2}" y="${-box.height / 2}" width="${box.width}" height="${box.height}" rx="${font / 3}"/>
      <text font-size="${font}">${text}</text></g>`,
  );
  const halo = cell < FITS_SCORE ? `<circle class="halo" r="${radius + 6}"/>` : "";

  return `
    <pattern id="squares" patternUnits="userSpaceOnUse" y="${height}" width="${2 * cell}" height="${2 * cell}" viewBox="0 0 2 2">
      <path class="light" d="M0 0h2v2h-2z"/><path class="dark" d="M1 0h1v1h-1zM0 1h1v1h-1z"/>
    </pattern>
    <marker id="hop" viewBox="-1 -1 2 2" markerWidth="2.4" markerHeight="2.4"><circle r="1" fill="context-stroke"/></marker>
    <rect width="${width}" height="${height}" fill="url(#squares)"/>
    ${at(knight, halo)}${lines.join("")}${pawns.join("")}${tags.join("")}
    ${at(knight, `<circle class="knight" r="${radius}"/><text font-size="${1.6 * radius}">♞</text>`)}`;
}

/**
 * A score is inside its pawn's square if it fits. If not, it goes on a side of the square that is
 * clear of every other piece and label, or is left to the list. The best pawns choose first.
 * @type {(scene: Scene, cell: number) => { pawn: number, text: string, font: number, box: Box }[]}
 */
function labels(scene, cell) {
  const { game, now, scores } = scene;
  const font = cell < FITS_SCORE ? 11 : 0.36 * cell;
  /** @type {Box[]} The pawns by number, then the knight and each label. */
  const filled = [...game.pawns, now.knight].map((square) => {
    const [x, y] = centre(game, cell, square);
    return { x, y, width: cell, height: cell };
  });

  /** @type {(own: Box, width: number, height: number) => Box | undefined} */
  function place(own, width, height) {
    if (cell >= FITS_SCORE) return { x: own.x, y: own.y + 0.27 * cell, width, height };
    const [across, up] = [(cell + width) / 2 + 1, (cell + height) / 2 + 1];
    const sides = [
      [0, -up],
      [0, up],
      [across, 0],
      [-across, 0],
    ];
    return sides
      .map(([dx, dy]) => ({
        x: clamp(own.x + dx, width / 2, game.width * cell - width / 2),
        y: clamp(own.y + dy, height / 2, game.height * cell - height / 2),
        width,
        height,
      }))
      .find((box) => filled.every((other) => !near(box, other, other === own ? 0 : 2)));
  }

  const best = now.pawnsLeft.filter((pawn) => kindOf(scene, pawn) === "best");
  return [...new Set([...best, ...now.pawnsLeft])].flatMap((pawn) => {
    const text = [cell < FITS_NUMBER ? pawn : null, scores?.[pawn]].filter(Number.isInteger).join(":");
    const [width, height] = [(0.7 * text.length + 0.4) * font, 1.1 * font];
    const box = text && place(filled[pawn], width, height);
    if (!box) return [];
    filled.push(box);
    return { pawn, text, font, box };
  });
}

/** @type {(scene: Scene, cell: number, point: Square) => number | undefined} */
export function pawnLabelledAt(scene, cell, [x, y]) {
  return labels(scene, cell).find(({ box }) => near(box, { x, y, width: 0, height: 0 }, 1))?.pawn;
}

/** @type {(game: Game, cell: number, square: Square) => string} */
export function cursor(game, cell, square) {
  const [x, y] = centre(game, cell, square);
  return `<rect class="cursor" x="${x - cell / 2}" y="${y - cell / 2}" width="${cell}" height="${cell}"/>`;
}

/**
 * An axis's numbers, as many as fit.
 * @type {(count: number, cell: number, place: (index: number) => Square) => string}
 */
export function axis(count, cell, place) {
  const every = [1, 2, 5].find((every) => every * cell >= 20) ?? 10;
  return Array.from({ length: Math.ceil(count / every) }, (_, tick) => {
    const [x, y] = place(tick * every);
    return `<text x="${x}" y="${y}">${tick * every}</text>`;
  }).join("");
}
