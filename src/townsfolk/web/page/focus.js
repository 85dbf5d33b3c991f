/** Keeping the keyboard's place while the page changes under it. */

import { find } from "./dom.js";

/**
 * The focus stays on the same control, or on its like if that has been drawn anew.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  if (!root.contains(document.activeElement)) return redraw();
  const controls = () => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("button, summary")]);
  const [before, focused] = [controls(), /** @type {HTMLElement} */ (document.activeElement)];
  const words = (/** @type {HTMLElement} */ one) => `${one.textContent} ${one.closest("li")?.textContent}`;
  const sought = words(focused);
  redraw();
  const after = controls();
  const heir = focused.isConnected ? focused : after.find((one) => words(one) === sought);
  (heir ?? after[before.indexOf(focused)])?.focus({ preventScroll: true });
}

/**
 * Returns a check that gives the focus a home if its control has gone: the panel that held it, or else the town.
 * @param {import("./app.js").App} app
 */
export function watchFocus(app) {
  const [panel, stage] = [find("#panel", HTMLElement), find("#stage", HTMLElement)];
  let [last, inPanel] = [stage, false];
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) [last, inPanel] = [target, panel.contains(target)];
  });
  return () => {
    if (last.checkVisibility() || ![last, document.body].some((one) => one === document.activeElement)) return;
    (inPanel && !app.status.body ? panel : stage).focus({ preventScroll: true });
  };
}
