/** Building the page. Text only ever becomes text nodes, so no name or line can be taken for markup. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]> | string} properties A string is its class.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  return fill(element, ...children);
}

/** @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @template {Element} E @param {string} selector @param {new () => E} kind @returns {E} */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * A screen reader announces each change, so an unchanged text is left alone.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Child} label @param {() => unknown} act */
export function button(label, act, className = "") {
  return el("button", { type: "button", className, onclick: () => void act() }, label);
}

/** @param {unknown} error */
export function causeOf(error) {
  const cause = error instanceof Error ? error.message : String(error);
  return cause.charAt(0).toUpperCase() + cause.slice(1);
}

/** For matching what is typed, whatever its case, accents and apostrophes. @param {string} text */
export function plain(text) {
  return text
    .replace(/['‘’ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .trim();
}

/** Tests whether a `plain` text has every word that was typed. @param {string} typed */
export function matcher(typed) {
  const words = plain(typed).split(/[\s,"“”]+/);
  return (/** @type {string} */ letters) => words.every((word) => letters.includes(word));
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Children that stay are not touched, so that they keep the focus and any selection.
 * @param {Element} list
 * @param {Element[]} children
 */
export function arrange(list, children) {
  const wanted = new Set(children);
  for (const child of [...list.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, at) => list.children[at] === child || list.insertBefore(child, list.children[at]));
}
