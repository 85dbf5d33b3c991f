/** The page's address, which names the run and the view, and at first holds the token. */

import { fromStamp, toStamp } from "./clock.js";

/**
 * @typedef {object} Link
 * @property {string} run
 * @property {number | null} [time]
 * @property {string | null} [tab] Of the sidebar.
 * @property {string | null} [thread] Its title.
 * @property {string | null} [resident] Whose panel is open.
 * @property {string | null} [part] Of that panel.
 * @property {string | null} [follow] Whom the camera follows. Empty if nobody.
 * @property {string | null} [news] By which residents are coloured.
 */

const PARTS = /** @type {const} */ (["tab", "thread", "resident", "part", "follow", "news"]);
const given = new URLSearchParams(location.hash.slice(1));
/** It can change nothing, and so may stay in the address. */
const watch = given.get("watch");

/** It is kept out of the address bar, so that a screenshot does not give it away. */
export const token = watch ?? keepToken(given.get("token"));

/** @param {string | null} fresh */
function keepToken(fresh) {
  try {
    if (fresh) localStorage.setItem("token", fresh);
    return fresh ?? localStorage.getItem("token") ?? "";
  } catch {
    return fresh ?? "";
  }
}

/** @returns {Link} */
export function readLink() {
  const parts = Object.fromEntries(PARTS.map((name) => [name, given.get(name)]));
  return { run: given.get("run") ?? "main", time: fromStamp(given.get("at")), ...parts };
}

/** @param {Link} link @param {{token?: string, watch?: string | null}} key */
export function fragmentOf(link, key = { watch }) {
  const all = [
    ["run", link.run === "main" ? null : link.run],
    ["at", typeof link.time === "number" ? toStamp(link.time) : null],
    ...PARTS.map((name) => [name, link[name]]),
    ...Object.entries(key),
  ];
  const parts = all.flatMap(([name, value]) =>
    typeof value === "string" ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return `#${parts.join("&").replaceAll("%3A", ":")}`;
}

let leaving = false;

/** Puts it in the address bar, unless another is being opened. @param {Link} link */
export function showLink(link) {
  if (!leaving) history.replaceState(null, "", fragmentOf(link));
}

/** @param {Link} link */
export function openLink(link) {
  leaving = true;
  history.pushState(null, "", fragmentOf(link, watch ? { watch } : { token }));
  location.reload();
}
