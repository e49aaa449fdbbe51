// The server's command line.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { origin, SERVE } from "./browser.js";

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
