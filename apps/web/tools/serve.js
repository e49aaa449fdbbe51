// Builds the page and serves it on this machine: node apps/web/tools/serve.js [PORT]
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { build } from "./build.js";

const USAGE =
  "usage: node apps/web/tools/serve.js [PORT], where PORT is 8000 by default, or 0 for any free one";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const NOT_FOUND = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width" />
<title>Not found</title>
<p>There is nothing at this address. <a href="/">Open the knight-and-pawns page.</a></p>
`;

/** @type {(message: string, status: number) => never} */
function quit(message, status) {
  console[status === 0 ? "log" : "error"](message);
  process.exit(status);
}

const [wanted = "8000", ...others] = process.argv.slice(2);
if ([wanted, ...others].some((argument) => argument === "--help" || argument === "-h")) quit(USAGE, 0);
if (others.length > 0 || !/^\d+$/.test(wanted) || Number(wanted) > 65535) quit(USAGE, 2);

/** @type {Map<string, URL>} */
let files = new Map();
const server = createServer(async ({ url = "" }, response) => {
  const path = url.split("?")[0].slice(1) || "index.html";
  const file = files.get(path);
  const body = file && (await readFile(file).catch(() => undefined));
  if (body) response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(body);
  else response.writeHead(404, { "content-type": TYPES[".html"] }).end(NOT_FOUND);
});
await once(server.listen(Number(wanted), "127.0.0.1"), "listening").catch(({ code }) => {
  const why = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
  quit(`Port ${wanted} ${why}. Give another, or 0 for any free one: node apps/web/tools/serve.js 0`, 1);
});
files = await build().catch(({ message }) => quit(`Could not build the page, which needs Rust: ${message}`, 1));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`Open http://127.0.0.1:${port}/`);
