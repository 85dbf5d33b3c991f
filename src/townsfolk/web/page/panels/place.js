/** The places. Each has its hours, who is there, and its objects, which the keyboard reaches from here. */

import { kept } from "../art/pen.js";
import { MINUTE, sayHour } from "../clock.js";
import { arrange, button, el, matcher, plain } from "../dom.js";
import { holds } from "../map.js";
import { boardList } from "./board.js";
import { mechanismList } from "./mechanism.js";
import { faint, pager, picture } from "./parts.js";
import { peoplePanel } from "./people.js";
import { thingPanel } from "./thing.js";

/** So many residents need no filter. */
const FEW = 12;

/**
 * @param {import("../app.js").App} app
 * @param {import("../map.js").Place} place
 * @returns {import("../app.js").Panel}
 */
export function placePanel(app, { name, kind, rect, hours, rooms }) {
  app.camera.follow(null);
  app.camera.lookAt(rect[0] + rect[2] / 2, rect[1] + rect[3] / 2, app.camera.closeUp);
  const people = peoplePanel(app, ({ x, y }) => holds(rect, x, y));
  const open = hours
    ? `Open from ${hours.map((minute) => sayHour(minute * MINUTE)).join(" to ")}.`
    : kind === "home"
      ? "A home."
      : "Always open.";
  const lists = rooms.flatMap((room) => [
    el("h3", {}, room.name),
    el(
      "div",
      "row wrap",
      ...room.objects.map((thing) => {
        const open = button(picture(thing), () => app.show(thingPanel(app, thing.id), true), "thing");
        open.append(thing.id.split("/").at(-1) ?? thing.name);
        return open;
      }),
    ),
  ]);
  return { root: el("div", {}, el("h2", {}, name), faint(open), people.root, ...lists), update: people.update };
}

/** @param {import("../app.js").App} app @param {string} name */
export function placeButton(app, name) {
  const place = app.places.get(name);
  return place ? button(name, () => app.show(placePanel(app, place), true), "link name") : name;
}

/** Everyone, and then every place. @param {import("../app.js").App} app @returns {import("../app.js").Panel} */
export function directoryPanel(app) {
  const label = "Filter people and places";
  const filter = el("input", { type: "search", ariaLabel: label, placeholder: label, oninput: () => update() });
  /** @type {Map<string, string>} */
  const letters = new Map();
  let has = matcher("");
  /** @param {string} name */
  const matches = (name) => has(kept(letters, name, () => plain(name)));
  const people = peoplePanel(app, (_, name) => matches(name));
  const byName = app.isCrowded ? [...app.places.values()].sort((a, b) => a.name.localeCompare(b.name)) : null;
  const places = (byName ?? app.town.map.places).toSorted((a, b) => +(a.kind === "home") - +(b.kind === "home"));
  const [list, pages, none] = [el("div", "row wrap"), pager(60, () => update()), faint("Nothing matches.")];
  /** @type {Map<string, Element>} */
  const chips = new Map();
  const heading = el("h3", {}, "Places");
  const update = () => {
    has = matcher(filter.value);
    const found = places.filter(({ name }) => matches(name));
    const chipOf = (/** @type {import("../map.js").Place} */ place) =>
      kept(chips, place.name, () => button(place.name, () => app.show(placePanel(app, place), true), "chip"));
    arrange(list, pages.first(found).map(chipOf));
    heading.hidden = !found.length;
    none.hidden = people.update() + found.length > 0;
  };
  const search = app.town.residents.length > FEW && el("div", "row", filter);
  return {
    root: el("div", {}, search, people.root, heading, list, pages.more, none, boardList(app), mechanismList(app)),
    update,
  };
}
