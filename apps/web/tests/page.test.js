// The page in headless Chromium. The parts share one server and one browser.
import "./board.js";
import "./history.js";
import "./layout.js";
import "./links.js";
import "./play.js";
import "./reading.js";
import "./serve.js";
import "./set-up.js";
import "./text.js";
