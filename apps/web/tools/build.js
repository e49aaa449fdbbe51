// Builds what the page needs, and names each of the site's files.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const ROOT = new URL("../../../", import.meta.url);
const SITE = new URL("apps/web/site/", ROOT);
const LIBRARY = new URL("bindings/js/", ROOT);

/**
 * Returns each file of the site, by its path there.
 * @returns {Promise<Map<string, URL>>}
 */
export async function build() {
  // This also installs Rust's target.
  await import("../../../bindings/js/build.js");

  const files = new Map([["reader.wasm", buildReader()]]);
  for (const name of readdirSync(SITE)) files.set(name, new URL(name, SITE));
  /** @type {string[]} */
  const packaged = JSON.parse(readFileSync(new URL("package.json", LIBRARY), "utf8")).files;
  for (const name of packaged) if (name.endsWith(".js")) files.set(`knight-pawns/${name}`, new URL(name, LIBRARY));
  return files;
}

/** @returns {URL} The WebAssembly module. */
function buildReader() {
  const rustup = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");
  const options = ["--quiet", "--locked", "--profile=page", `--target=${TARGET}`, "--target-dir=target"];
  execFileSync(process.env.CARGO ?? "cargo", ["build", "--package=page-reader", ...options], {
    cwd: ROOT,
    // Flags that are meant for this machine's own programs would not suit.
    env: { ...process.env, PATH: process.env.PATH + delimiter + rustup, CARGO_ENCODED_RUSTFLAGS: "" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  return new URL(`target/${TARGET}/page/page_reader.wasm`, ROOT);
}
