// The commands that serve the page, and that make it a site.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { open, origin, paste, SERVE, shows, SMALL } from "./browser.js";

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

test("site.js makes a folder that any host can serve", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const site = (...options) => spawnSync(process.execPath, [SERVE.replace(/serve\.js$/, "site.js"), ...options]);
  assert.equal(site().status, 2);
  assert.equal(site(folder).status, 0);
  assert.ok(!readdirSync(folder).includes("serve.js"));

  // In a folder of the host's, which knows no type for WebAssembly.
  const page = await open(SMALL);
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  await page.route("**/hosted/**", (route) => {
    const path = new URL(route.request().url()).pathname.replace("/hosted/", "");
    route.fulfill({ body: readFileSync(join(folder, path)), contentType: types[path.split(".")[1]] });
  });
  await page.goto(`${origin}hosted/index.html`);
  await shows(page, "#total", "totals 8 moves");
  await paste(page, "1 1 [[0,0]]");
  await shows(page, "#total", "totals 4 moves");
});
