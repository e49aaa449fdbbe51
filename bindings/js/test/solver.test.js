import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { maxMoves, Solver } from "knight-pawns";
import base64 from "../wasm.js";
import { CASES, readCases } from "./cases.js";

for (const name of readdirSync(CASES).filter((name) => name.endsWith(".txt"))) {
  test(name, () => {
    for (const { kx, ky, pawns, options, value, scores } of readCases(name)) {
      const solver = new Solver(kx, ky, pawns, options);
      assert.deepEqual([solver.value(), solver.scores()], [value, scores]);
      assert.equal(
        solver.line().reduce((sum, { moves }) => sum + moves, 0),
        value,
      );
      const isPuzzle =
        options.width + options.height === 100 && options.toMove === "alice" && pawns.length <= 15;
      if (isPuzzle) assert.equal(maxMoves(kx, ky, pawns), value);
    }
  });
}

test("the module has no imports, and has the simd128 back end", () => {
  const bytes = Buffer.from(base64, "base64");
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(bytes)), []);
  const [{ kx, ky, pawns }] = readCases("fifteen.txt");
  const solver = new Solver(kx, ky, pawns);
  let steps = 1;
  while (!solver.step(1).solved) steps++;
  assert.equal(steps, 2 ** 15 / 8);
});

test("play", () => {
  const solver = new Solver(0, 0, [Uint8Array.of(1, 2), [2, 4]], { memory: 4096 });
  assert.deepEqual(solver.route(1), [
    [1, 2],
    [2, 4],
  ]);
  assert.equal(solver.capture(1), 2);
  assert.deepEqual(
    [solver.scores(), solver.line(), solver.history()],
    [[1, null], [{ pawn: 0, moves: 1 }], [{ pawn: 1, moves: 2 }]],
  );
  assert.equal(solver.capture(0), 1);
  assert.deepEqual(solver.step(2 ** 32 - 1), { lower: 0, upper: 0, bestPawn: null, solved: true });
  assert.deepEqual([solver.undo(), solver.undo()], [0, 1]);
  assert.throws(() => solver.undo(), /nothing to undo/);
});

test("solvers can be interleaved, even with one that is refused", () => {
  const cases = readCases("fifteen.txt").slice(0, 4);
  const solvers = cases.map(
    ({ kx, ky, pawns }, index) => new Solver(kx, ky, pawns, { memory: 8192 << (3 * index) }),
  );
  while (solvers.filter((solver) => !solver.step(500).solved).length > 0) {
    assert.throws(() => new Solver(0, 0, [], { memory: 100 }), /4096/);
  }
  assert.deepEqual(
    solvers.map((solver) => solver.scores()),
    cases.map(({ scores }) => scores),
  );
});

test("a bad number is never another square", () => {
  const solver = new Solver(0, 0, [
    [3, 3],
    [4, 4],
  ]);
  for (const bad of [2 ** 32 + 1, 1.5, NaN, Infinity, -1, 256, "1", 1n, null, undefined]) {
    const name = typeof bad === "number" ? "RangeError" : "TypeError";
    assert.throws(
      () =>
        maxMoves(0, 0, [
          [3, 3],
          [bad, 1],
        ]),
      { name, message: /pawn 1/ },
    );
    assert.throws(() => new Solver(0, bad, [[3, 3]]), { name, message: /ky|knight/ });
    assert.throws(() => solver.capture(bad), { name });
    assert.throws(() => solver.route(bad), { name });
  }
  assert.deepEqual(solver.history(), []);
});

test("other errors", () => {
  const column = (length) => Array.from({ length }, (_, y) => [1, y]);
  assert.throws(() => maxMoves(0, 0, column(16)), /too many/);
  assert.throws(() => new Solver(0, 0, column(50)), /too many/);
  assert.throws(
    () =>
      maxMoves(0, 0, [
        [1, 1],
        [1, 1],
      ]),
    /pawn 1: .* same square/,
  );
  assert.throws(() => maxMoves(0, 0, [[1, 1, 1]]), /pawn 0 must be/);
  assert.throws(() => maxMoves(0, 0), TypeError);
  assert.throws(() => maxMoves(0, 0, ""), TypeError);
  assert.throws(() => maxMoves(0, 0, [], { toMove: "bob" }), /no options/);
  assert.throws(() => new Solver(0, 0, [], { to_move: "bob" }), /no option to_move/);
  assert.throws(() => new Solver(0, 0, [], 8, 8), /must be an object/);
  assert.throws(() => new Solver(0, 0, [], { width: 0 }), /5 to 50/);
  assert.throws(() => new Solver(0, 0, [], { toMove: 1 }), /alice/);
  assert.throws(() => new Solver(0, 0, []).step(-1), /budget/);
});
