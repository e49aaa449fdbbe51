// The message: an answer to what the visitor has just done, for as long as it holds; or else the scene in words.
/** @import { Scene } from "./session.js" */
import { element, write } from "./dom.js";
import { commentary } from "./words.js";

/** @type {{ text: string, kind: "note" | "refusal", holds: (scene: Scene) => boolean } | undefined} */
let answer;
let isKept = false;
for (const type of ["mousedown", "keydown"]) addEventListener(type, () => (isKept = false), { capture: true });

/** @type {(text: string, holds: (scene: Scene) => boolean) => void} */
export function note(text, holds) {
  answer = { text, kind: "note", holds };
}

/** @param {string} text */
export function refuse(text) {
  answer = { text, kind: "refusal", holds: () => true };
}

export function forget() {
  answer = undefined;
  isKept = false;
}

/** One press can do two things, by leaving a field for a button. This keeps the field's answer through both. */
export function keep() {
  isKept = true;
}

export function forgetUnlessKept() {
  if (!isKept) forget();
}

/**
 * Takes the place of the total, when the solver or the page itself has a fault.
 * @param {unknown} error
 */
export function showFault(error) {
  if (error instanceof Error) write(element("total"), `There is no total: ${error.message}.`);
}

/** @param {Scene} scene */
export function showMessage(scene) {
  if (!answer?.holds(scene)) forget();
  write(element("message"), answer?.text ?? "");
  element("message").className = answer?.kind ?? "";
  write(element("hint"), commentary(scene));
}
