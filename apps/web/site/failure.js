// Says why the page did not start. This is a plain script, as browsers run no module from a file: address.

/** The header that every WebAssembly module has, and nothing more. */
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** What main.js threw, if it came so far as to run. */
let thrown = "";

function mayCompile() {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

function cause() {
  if (location.protocol === "file:") return "It must come from a web server, such as node apps/web/tools/serve.js.";
  if (typeof WebAssembly === "undefined") return "Its solver needs WebAssembly, which is off in this browser.";
  if (!mayCompile())
    return "WebAssembly is blocked. A Content-Security-Policy must have 'wasm-unsafe-eval' in its script-src.";
  return thrown || "One of its scripts, or the WebAssembly solver in knight-pawns/, did not load.";
}

addEventListener("error", ({ message }) => (thrown = message));
addEventListener("DOMContentLoaded", () => {
  const loading = document.getElementById("loading");
  if (loading) loading.textContent = `The page cannot start. ${cause()}`;
});
