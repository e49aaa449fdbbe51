import { readFileSync } from "node:fs";

export const CASES = new URL("../../../tests/cases/", import.meta.url);

export function readCases(name) {
  return readFileSync(new URL(name, CASES), "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const [width, height, toMove, kx, ky, count, ...rest] = line.split(" ").map(Number);
      const pawns = Array.from({ length: count }, (_, pawn) => rest.slice(2 * pawn, 2 * pawn + 2));
      const [value, ...scores] = rest.slice(2 * count);
      return { kx, ky, pawns, options: { width, height, toMove: toMove ? "bob" : "alice" }, value, scores };
    });
}
