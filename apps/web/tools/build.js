// Builds what the page needs, and names each of the site's files.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
/** These run in Node, and are no part of the site. */
const TOOLS = ["build.js", "serve.js", "site.js"];

/** @type {(path: string) => URL} */
const here = (path) => new URL(path, import.meta.url);

/**
 * Returns each file of the site, by its path there.
 * @returns {Promise<Map<string, URL>>}
 */
export async function build() {
  // This also installs Rust's target.
  await import("../../bindings/js/build.js");
  buildReader();

  const own = readdirSync(here(".")).filter((name) => /\.(html|css|js|svg|wasm)$/.test(name));
  /** @type {string[]} */
  const library = JSON.parse(readFileSync(here("../../bindings/js/package.json"), "utf8")).files;
  const files = new Map();
  for (const name of own) if (!TOOLS.includes(name)) files.set(name, here(name));
  for (const name of library)
    if (name.endsWith(".js")) files.set(`knight-pawns/${name}`, here(`../../bindings/js/${name}`));
  return files;
}

function buildReader() {
  const rustup = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");
  const folder = "../../../target/page";
  const options = ["--quiet", "--release", "--locked", `--target=${TARGET}`, `--target-dir=${folder}`];
  execFileSync(process.env.CARGO ?? "cargo", ["build", ...options], {
    cwd: here("reader"),
    // Flags that are meant for this machine's own programs would not suit.
    env: { ...process.env, PATH: process.env.PATH + delimiter + rustup, CARGO_ENCODED_RUSTFLAGS: "" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  copyFileSync(here(`reader/${folder}/${TARGET}/release/page_reader.wasm`), here("reader.wasm"));
}
