// The page in headless Chromium, and a short game in two other engines. The parts share one server.
import "./board.js";
import "./history.js";
import "./layout.js";
import "./links.js";
import "./other-engines.js";
import "./play.js";
import "./reading.js";
import "./serve.js";
import "./set-up.js";
import "./text.js";
