import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { maxMoves, Solver } from "knight-pawns";
import base64 from "../wasm.js";
import { CASES, readCases } from "./cases.js";

for (const name of readdirSync(CASES).filter((name) => name.endsWith(".txt"))) {
  test(name, () => {
    for (const { kx, ky, pawns, options, value, scores } of readCases(name)) {
      // The other files' largest games take a minute, and ask nothing more of a binding.
      if (pawns.length > 20 && name !== "large.txt") continue;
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
  // Without vectors, each of the 2^15 sets would take a step.
  assert.ok(steps <= 2 ** 15 / 8, `${steps} steps`);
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

test("the position follows captures and undos", () => {
  const { kx, ky, pawns } = readCases("large.txt").at(-1);
  const solver = new Solver(kx, ky, pawns, { toMove: "bob", memory: 4096 });
  const start = { knight: [kx, ky], toMove: "bob", moves: 0, pawnsLeft: [...pawns.keys()] };
  assert.deepEqual(solver.position(), start);
  const moves = solver.capture(0);
  const pawnsLeft = start.pawnsLeft.slice(1);
  assert.deepEqual(solver.position(), { knight: pawns[0], toMove: "alice", moves, pawnsLeft });
  solver.undo();
  assert.deepEqual(solver.position(), start);
});

test("scores come in steps, and an undo remembers", () => {
  const [{ kx, ky, pawns, scores }] = readCases("fifteen.txt");
  const solver = new Solver(kx, ky, pawns, { memory: 8192 });
  const start = solver.position();
  let known = solver.stepScores(0);
  assert.deepEqual(known, { scores: scores.map(() => null), solved: false });
  while (!known.solved) {
    known = solver.stepScores(100);
    known.scores.forEach((score, pawn) => assert.ok(score === null || score === scores[pawn]));
    assert.deepEqual(solver.position(), start);
  }
  assert.deepEqual(solver.stepScores(0), { scores, solved: true });
  const solved = solver.step(0);
  solver.capture(3);
  assert.equal(solver.stepScores(2 ** 32 - 1).scores[3], null);
  solver.undo();
  assert.deepEqual(solver.step(0), { ...solved, solved: true });
  assert.deepEqual(new Solver(0, 0, []).stepScores(0), { scores: [], solved: true });
});

test("a huge memory takes only what the game can use", () => {
  const before = process.memoryUsage().external;
  const solver = new Solver(1, 1, [[0, 0]], { memory: 2 ** 31 - 1 });
  assert.ok(process.memoryUsage().external - before < 2 ** 20);
  assert.equal(solver.value(), 4);
  for (const memory of [2 ** 31, 1e9 + 0.5, Infinity, -1, 4095]) {
    assert.throws(() => new Solver(0, 0, [], { memory }), RangeError);
  }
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
  assert.throws(() => new Solver(0, 0, []).stepScores(2 ** 32), /budget/);
});
