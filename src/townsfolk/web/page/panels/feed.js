/** What has happened up to the moment shown, the latest first. */

import { HOUR, sayHour } from "../clock.js";
import { arrange, button, el, write } from "../dom.js";
import { holds, widened } from "../map.js";
import { boardButton } from "./board.js";
import { mechanismList } from "./mechanism.js";
import { face, faint, is, moment, nameButton } from "./parts.js";
import { residentPanel } from "./resident.js";
import { whyButton } from "./why.js";

/** @typedef {import("../reel.js").Event} Event */

const MOST = 80;
const HOURS_BACK = 3;
/** Tiles beyond the view. */
const NEARBY = 25;
/** @type {Record<string, [string, string, "action" | "line" | "post" | "moment"]>} Each kind's emoji, verb and grounds. */
const KINDS = {
  speech: ["", "", "line"],
  post: ["", "", "post"],
  action: ["", " ", "action"],
  reflection: ["💡", " reflects: ", "moment"],
  deed: ["", "", "moment"],
  decision: ["📅", " ", "moment"],
};

/** In a crowded town, whether to tell of everyone, or only of those nearby. It outlasts the panel. */
let wholeTown = false;

/** @param {import("../app.js").App} app @returns {import("../app.js").Panel} */
export function feedPanel(app) {
  const [list, empty] = [el("ol", { ariaLabel: "What is happening" }), faint()];
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();
  const choices = ["Nearby", "Whole town"].map((label, number) =>
    button(label, () => [(wholeTown = number > 0), update()], "chip"),
  );
  const update = () => {
    choices.forEach((choice, number) => (choice.ariaPressed = String(wholeTown === number > 0)));
    // The picture comes first, since the server answers no faster for being asked two things at once.
    if (!app.frame || Math.floor(app.frame.time / HOUR) !== Math.floor(app.now / HOUR)) return;
    const around = widened(app.camera.rect, NEARBY);
    const near = app.frame.figures.filter((one) => holds(around, one.x, one.y));
    const ids = app.isCrowded && !wholeTown && new Set(near.map((one) => one.id));
    const { events, complete } = latest(app, ({ resident }) => !ids || !resident || ids.has(resident));
    const keyed = events.map((event) => /** @type {const} */ ([JSON.stringify(event), event]));
    shown = new Map(keyed.map(([key, event]) => [key, shown.get(key) ?? entry(app, event)]));
    arrange(list, [...shown.values()]);
    write(empty, `Nothing has happened ${ids ? "near here in the last hour" : "in the last few hours"}.`);
    empty.hidden = shown.size > 0 || !complete;
  };
  const scope = app.isCrowded && el("div", { className: "row", role: "group", ariaLabel: "Whose story" }, ...choices);
  const hint = faint("Click a resident to look into their mind, or an object for its history.");
  return { root: el("div", {}, mechanismList(app), scope, list, empty, hint), update };
}

/**
 * An earlier hour is sent for only when the later ones are here and have too little to tell.
 * @param {import("../app.js").App} app
 * @param {(event: Event) => boolean} wanted
 */
function latest(app, wanted) {
  /** @type {Event[]} */
  const events = [];
  for (let back = 0; back <= (app.isCrowded ? 1 : HOURS_BACK) && events.length < MOST; back++) {
    const time = app.now - back * HOUR;
    if (Math.floor(time / HOUR) < Math.floor(app.town.start / HOUR)) break;
    const hour = app.feeds.at(time, app.clock, !!app.status.body);
    if (!hour) return { events, complete: false };
    const told = hour.events.filter((event) => event.time <= app.now && wanted(event));
    events.push(...told.slice(events.length - MOST).reverse());
  }
  return { events, complete: true };
}

/** @param {import("../app.js").App} app @param {Event} event */
export function entry(app, { time, kind, resident, text, emoji, board, author, reply_to, planted, number, about }) {
  const [mark, verb, grounds] = KINDS[kind] ?? ["", " ", "moment"];
  const told = resident && kind !== "deed" ? `${app.who(resident).name}${verb}${text}` : text;
  const aside = el(
    "span",
    "aside",
    resident && !planted && whyButton(app, grounds, resident, number ?? time, told, about ?? kind),
    moment(app, time, sayHour(time)),
  );
  const name =
    resident && kind !== "deed" && nameButton(app, resident, () => app.show(residentPanel(app, resident), true));
  const joint = kind === "action" ? ` ${is(app)}` : verb;
  const words = kind === "speech" || board ? el("div", "text", text) : el("span", "text", resident && joint, text);
  words.lang = app.town.language;
  const icon =
    kind === "speech" && resident
      ? face(app, resident)
      : el("span", { className: "emoji", ariaHidden: "true" }, mark || emoji);
  const where = board && el("span", "faint", reply_to ? " replies on " : " posts on ", boardButton(app, board));
  return el(
    "li",
    `entry ${kind}`,
    icon,
    el("div", "grow", aside, name || (author && el("b", {}, author)), where, words),
  );
}
