// Changes to the document that keep the keyboard's focus, and spare a screen reader.

/** @type {(id: string) => HTMLInputElement} */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Writes only what has changed, which a screen reader would otherwise say again.
 * @type {(target: Element, text: string) => void}
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * If the focus is inside an element that is about to go, gives it to the board.
 * @param {Element} leaving
 */
function rescueFocus(leaving) {
  if (leaving.contains(document.activeElement)) element("board").focus({ preventScroll: true });
}

/** @type {(id: string, hidden: boolean) => void} */
export function hide(id, hidden) {
  if (hidden) rescueFocus(element(id));
  element(id).hidden = hidden;
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @type {(id: string, usable: boolean) => void}
 */
export function enable(id, usable) {
  element(id).ariaDisabled = String(!usable);
}

/**
 * Exactly `count` children, of which those already there are kept.
 * @type {(id: string, html: string, count: number) => Element[]}
 */
export function children(id, html, count) {
  const parent = element(id);
  for (const extra of [...parent.children].slice(count)) {
    rescueFocus(extra);
    extra.remove();
  }
  while (parent.children.length < count) parent.insertAdjacentHTML("beforeend", html);
  return [...parent.children];
}
