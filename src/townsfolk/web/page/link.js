/** The page's address, which names the run, the moment and the resident, and at first holds the token. */

import { fromStamp, toStamp } from "./clock.js";

/** @typedef {{run: string, time: number | null, resident: string | null}} Link */

/** It is kept out of the address bar, so that a screenshot does not give it away. */
export const token = keepToken();

function keepToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  try {
    if (given) localStorage.setItem("token", given);
    return given ?? localStorage.getItem("token") ?? "";
  } catch {
    return given ?? "";
  }
}

/** @returns {Link} */
export function readLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  return { run: parts.get("run") ?? "main", time: fromStamp(parts.get("at")), resident: parts.get("resident") };
}

/** @param {Link} link */
export function fragmentOf({ run, time, resident }, withToken = false) {
  const parts = [
    run !== "main" && `run=${encodeURIComponent(run)}`,
    time !== null && `at=${toStamp(time)}`,
    resident && `resident=${encodeURIComponent(resident)}`,
    withToken && `token=${token}`,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

let leaving = false;

/** Puts it in the address bar, unless another is being opened. @param {Link} link */
export function showLink(link) {
  if (!leaving) history.replaceState(null, "", fragmentOf(link));
}

/** @param {Link} link */
export function openLink(link) {
  leaving = true;
  history.pushState(null, "", fragmentOf(link, true));
  location.reload();
}
