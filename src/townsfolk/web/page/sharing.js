/** The view as a link, and the choice among the runs that this viewer has. */

import { el, fill, find } from "./dom.js";
import { fragmentOf, openLink } from "./link.js";
import { tell } from "./notices.js";
import { residentPanel } from "./panels/resident.js";
import { threadPanel } from "./panels/story.js";

/** @import { App } from "./app.js" @import { Link } from "./link.js" */

/** @param {App} app @param {string} run @returns {Link} */
export function linkTo({ now, panel, camera, knowledge, resident }, run) {
  const follow = camera.following ?? (resident ? "" : null);
  const view = resident ? { resident, part: panel?.part?.() } : { tab: panel?.tab, thread: panel?.thread };
  return { run, time: now, ...view, follow, news: knowledge.chosen || null };
}

/** @param {App} app @param {Link} link */
export function restore(app, { resident, part, follow, news, thread }) {
  const isHere = (/** @type {string} */ id) => app.town.residents.some((one) => one.id === id);
  if (resident && isHere(resident)) app.show(residentPanel(app, resident, part ?? ""));
  else if (thread) app.show(threadPanel(app, thread), true);
  if (typeof follow === "string") app.camera.follow(isHere(follow) ? follow : null);
  if (app.town.news.some((one) => one.name === news)) app.knowledge.chosen = news ?? "";
}

/** Whoever is sent it can watch, and not step in. @param {App} app @param {Link} link */
export async function share({ status }, link) {
  const address =
    location.origin + location.pathname + fragmentOf(link, status.watch ? { watch: status.watch } : undefined);
  try {
    await navigator.clipboard.writeText(address);
    tell(`Copied a link to this view.${status.published ? "" : " It is only for watching, while this viewer runs."}`);
  } catch {
    prompt("A link to this view:", address);
  }
}

/** @param {import("./api.js").Status} status */
export function updateRuns({ runs = {}, file }) {
  const select = find("#runs", HTMLSelectElement);
  const names = Object.keys(runs);
  select.hidden = !names.length;
  if (select.length === names.length) return;
  fill(select, ...names.map((value) => el("option", { value, selected: runs[value] === file }, runs[value])));
  select.onchange = () => openLink({ run: select.value });
}
