// The WebAssembly module's size, and a 15-pawn `maxMoves` against the native reference in this run.
// Run `node bindings/js/build.js` first.
import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { maxMoves } from "../bindings/js/index.js";
import { readCases } from "../bindings/js/test/cases.js";
import base64 from "../bindings/js/wasm.js";

const table = execFileSync("cargo", ["bench", "-q", "--bench", "speed", "--", "fifteen"], {
  encoding: "utf8",
});
const reference = Number(table.match(/^\| 15 \| (\d+)/m)?.[1]);

const cases = readCases("fifteen.txt");
const fastest = cases.map(() => Infinity);
for (let round = 0; round < 500; round++) {
  cases.forEach(({ kx, ky, pawns, value }, index) => {
    const start = performance.now();
    if (maxMoves(kx, ky, pawns) !== value) throw new Error("a wrong answer");
    fastest[index] = Math.min(fastest[index], performance.now() - start);
  });
}
const mean = (1000 * fastest.reduce((sum, time) => sum + time)) / cases.length;
const wasm = Buffer.from(base64, "base64");
console.log(`WebAssembly: ${wasm.length} bytes, ${gzipSync(wasm).length} gzipped`);
console.log(`JavaScript: ${mean.toFixed(0)} µs, ${(reference / mean).toFixed(1)}x the native reference`);
