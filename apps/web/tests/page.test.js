// The page in examples/web, in headless Chromium. The parts share one server and one browser.
import "./page/board.js";
import "./page/history.js";
import "./page/layout.js";
import "./page/links.js";
import "./page/play.js";
import "./page/reading.js";
import "./page/serve.js";
import "./page/set-up.js";
import "./page/text.js";
