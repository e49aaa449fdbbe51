// JavaScript, against a library in which .ci/test-faults has planted a fault for any position with 3 pawns left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { maxMoves, Solver } from "../../bindings/js/index.js";

const PAWNS = [1, 2, 3].map((x) => [x, x]);
const FAULT = { name: "Error", message: "a fault in the library" };

test("a fault throws", () => {
  assert.throws(() => maxMoves(0, 2, PAWNS), FAULT);
  for (const call of ["value", "scores", "line", "step", "stepScores"])
    assert.throws(() => new Solver(0, 2, PAWNS)[call](1000), FAULT, call);
});
