// The one message on show.
import { element } from "./dom.js";

/** Whether the message was there before the visitor's current press. */
let old = true;
for (const type of ["mousedown", "keydown"]) addEventListener(type, () => (old = true), { capture: true });

/** @type {(text: string, kind?: "note" | "refusal") => void} */
export function say(text, kind = "note") {
  element("message").textContent = text;
  element("message").className = kind;
  old = false;
}

/** One press can do two things, by leaving a field for a button. The second keeps the first's message. */
export function dismiss() {
  if (old) say("");
}
