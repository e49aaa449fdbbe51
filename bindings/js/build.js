// Builds the WebAssembly module and embeds it in wasm.js, so that loading it needs no fetch.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const root = new URL("../../", import.meta.url);

/** @param {string} command */
function run(command) {
  const [program, ...args] = command.split(" ");
  return execFileSync(program, args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
}

if (!existsSync(run(`rustc --print target-libdir --target ${TARGET}`))) run(`rustup target add ${TARGET}`);
run(
  `cargo rustc -q --release --locked --lib --crate-type cdylib --features c-library --target ${TARGET} --target-dir target -- -Cstrip=symbols -Ctarget-feature=+simd128`,
);
const wasm = readFileSync(new URL(`target/${TARGET}/release/knight_pawns.wasm`, root));
writeFileSync(
  new URL("wasm.js", import.meta.url),
  `// Made by build.js.\nexport default "${wasm.toString("base64")}";\n`,
);
