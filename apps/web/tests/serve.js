// Serving the page, hosting it as a site, and what it says when it cannot start.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { errors, open, origin, paste, press, SERVE, shows } from "./browser.js";

const INDEX = new URL("../site/index.html", import.meta.url);
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test("serve.js gives one line for --help, a bad port or a port in use", () => {
  for (const [argument, status, line] of [
    ["--help", 0, /^usage: .*\[PORT\].*\n$/],
    ["eighty", 2, /^usage: .*\n$/],
    ["65536", 2, /^usage: .*\n$/],
    [new URL(origin).port, 1, /^Port \d+ is in use.*\n$/],
  ]) {
    const result = spawnSync(process.execPath, [SERVE, argument], { encoding: "utf8", timeout: 120_000 });
    assert.equal(result.status, status);
    assert.match(result.stdout + result.stderr, line);
  }
});

test("the scripts in examples/web run these tools", () => {
  for (const tool of ["serve.js", "site.js"]) {
    const script = fileURLToPath(new URL(`../../../examples/web/${tool}`, import.meta.url));
    const { status, stderr } = spawnSync(process.execPath, [script, "one", "two"], { encoding: "utf8" });
    assert.deepEqual([status, stderr.split(" ", 3)], [2, ["usage:", "node", `apps/web/tools/${tool}`]]);
  }
});

test("any other path says that nothing is there, and links to the page", async () => {
  const page = await open("");
  const response = await page.goto(`${origin}games/first.html`);
  assert.equal(response.status(), 404);
  await shows(page, "p", "There is nothing at this address");
  await page.click("a");
  await shows(page, "#total", "totals 8 moves");
});

test("site.js makes a folder that any host can serve, under a strict policy", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const site = (...options) => spawnSync(process.execPath, [SERVE.replace(/serve\.js$/, "site.js"), ...options]);
  assert.equal(site().status, 2);
  assert.equal(site(folder).status, 0);
  assert.ok(!readdirSync(folder).includes("serve.js"));

  // In a folder of the host's, which knows no type for WebAssembly.
  const page = await open("");
  const types = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
  await page.route("**/hosted/**", (route) => {
    const path = new URL(route.request().url()).pathname.replace("/hosted/", "");
    const headers = { "content-security-policy": STRICT };
    route.fulfill({ body: readFileSync(join(folder, path)), contentType: types[path.split(".")[1]], headers });
  });
  await page.goto(`${origin}hosted/index.html`);
  await shows(page, "#total", "totals 8 moves");
  await paste(page, "1 1 [[0,0]]");
  await shows(page, "#total", "totals 4 moves");
  await press(page, "#watch");
  await shows(page, "#total", "Game over");
  assert.deepEqual(await page.evaluate(() => window.violations), []);
});

test("a page that cannot start says why, and shows no dead controls", async () => {
  const page = await open("");
  const html = readFileSync(INDEX, "utf8");
  const noWasm = { contentType: "text/html", body: html, headers: { "content-security-policy": "default-src 'self'" } };
  const script = (body) => ({ contentType: "text/javascript", body });
  const failure = readFileSync(new URL("failure.js", INDEX), "utf8");
  for (const [file, response, why] of [
    ["", noWasm, "WebAssembly is blocked"],
    ["failure.js", script(`delete window.WebAssembly;\n${failure}`), "WebAssembly, which is off"],
    ["main.js", { status: 404 }, "One of its scripts"],
    ["knight-pawns/wasm.js", { status: 404 }, "solver in knight-pawns/, did not load"],
    ["knight-pawns/wasm.js", script('export default "AAAA";'), "WebAssembly.Module"],
  ]) {
    await page.route(origin + file, (route) => route.fulfill(response), { times: 1 });
    await page.goto(origin);
    await shows(page, "#loading", why);
    assert.equal(await page.locator("button:visible").count(), 0);
  }
  await page.goto(INDEX.href);
  await shows(page, "#loading", "must come from a web server");
  for (const { message } of errors.splice(0)) assert.match(message, /WebAssembly/);
});
