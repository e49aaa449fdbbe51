// Builds the page as a static site: node apps/web/tools/site.js FOLDER
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build } from "./build.js";

const USAGE = "usage: node apps/web/tools/site.js FOLDER";
const [folder, ...others] = process.argv.slice(2);

if (folder === "--help" || folder === "-h") {
  console.log(USAGE);
} else if (!folder || folder.startsWith("-") || others.length > 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  try {
    for (const [path, file] of await build()) await cp(file, join(folder, path));
  } catch (error) {
    console.error(`Could not make the site, which needs Rust: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}
