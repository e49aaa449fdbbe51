// Builds the WebAssembly module and embeds it in wasm.js, so that loading it needs no fetch.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const recipe = fileURLToPath(new URL("../../c-library", import.meta.url));
const folder = fileURLToPath(new URL("../../target/wasm", import.meta.url));
const make = join(folder, "make.exe"); // Windows needs the suffix, and nothing else minds it.
const wasm = join(folder, "knight_pawns.wasm");
const rustup = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");

/** @type {import("node:child_process").ExecFileSyncOptions} */
const options = {
  cwd: recipe,
  env: { ...process.env, PATH: process.env.PATH + delimiter + rustup },
  stdio: ["ignore", "ignore", "inherit"],
};
mkdirSync(folder, { recursive: true });
execFileSync(process.env.RUSTC ?? "rustc", ["--edition=2024", "make/main.rs", "-o", make], options);
execFileSync(make, ["shared", "--target=wasm32-unknown-unknown", `--out=${wasm}`], options);
writeFileSync(
  new URL("wasm.js", import.meta.url),
  `// Made by build.js.\nexport default "${readFileSync(wasm).toString("base64")}";\n`,
);
