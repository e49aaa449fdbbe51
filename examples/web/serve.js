// Builds the solver and serves the page on this machine: node examples/web/serve.js [PORT]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import "../../bindings/js/build.js";

/** @type {Record<string, string>} */
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };

const server = createServer(async ({ url = "" }, response) => {
  const path = url.split("?")[0].replace(/^\/$/, "/index.html");
  const [, inPackage, name, type] = /^\/(knight-pawns\/)?([a-z]+\.(html|css|js))$/.exec(path) ?? [];
  const file = new URL(inPackage ? `../../bindings/js/${name}` : `./${name}`, import.meta.url);
  const body = name && (await readFile(file).catch(() => undefined));
  if (body) response.writeHead(200, { "content-type": TYPES[type] }).end(body);
  else response.writeHead(404).end();
});
server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Open http://127.0.0.1:${port}/`);
});
