/** A picture of who likes whom at the moment shown. */

import { kept } from "../art/pen.js";
import { button, el } from "../dom.js";
import { faint, live, moment } from "./parts.js";
import { residentPanel } from "./resident.js";
import { whyButton } from "./why.js";

/**
 * @import { App } from "../app.js"
 * @typedef {[time: number, owner: string, other: string, closeness: number]} Change With no other, all are forgotten.
 * @typedef {Map<string, Map<string, number>>} Ties
 */

const MOST_PEOPLE = 30;
const MOST_CHANGES = 8;
/** A smaller step is not listed. */
const FELT = 3;
const [SIDE, RADIUS] = [340, 108];

/** @param {App} app @returns {import("../app.js").Panel} */
export function circlePanel(app) {
  /** @type {{clock: number | null, changes: Change[]}} */
  let fetched = { clock: null, changes: [] };
  let chosen = "";
  const load = async () => {
    if (fetched.clock === null || app.now > fetched.clock)
      fetched = { clock: app.clock, changes: await app.api.get("ties") };
    return { chosen, count: fetched.changes.findLastIndex(([time]) => time <= app.now) + 1 };
  };
  /** @param {string} id @returns {unknown} */
  const choose = (id) => [(chosen = chosen === id ? "" : id), update(true)];
  const { root, update } = live(
    () => `${app.now} ${chosen}`,
    load,
    ({ count }) => {
      const { ties, steps } = replayed(fetched.changes.slice(0, count));
      const latest = steps
        .filter(({ owner, other }) => !chosen || chosen === owner || chosen === other)
        .slice(-MOST_CHANGES);
      return [
        el("h2", {}, "Who likes whom"),
        picture(app, ties, chosen, choose),
        faint(
          "Each half of a line is what the one at its end feels: green and thick for fondness, red and dashed for dislike. Choose a name to see theirs alone.",
        ),
        chosen &&
          button(
            `Open ${app.firstName(chosen)}'s ties`,
            () => app.show(residentPanel(app, chosen, "Ties"), true),
            "chip",
          ),
        latest.length > 0 && el("h3", {}, "The latest changes"),
        el(
          "ol",
          "list",
          ...latest.reverse().map(({ time, owner, other, from, to }) => {
            const text = `${app.firstName(owner)} thinks ${to < from ? "less" : "better"} of ${app.firstName(other)}: ${from} to ${to}.`;
            return el("li", {}, moment(app, time), ` ${text} `, whyButton(app, "moment", owner, time, text, "tie"));
          }),
        ),
      ];
    },
  );
  return { root, update };
}

/** @param {Change[]} changes */
function replayed(changes) {
  /** @type {Ties} */
  const ties = new Map();
  const steps = [];
  for (const [time, owner, other, to] of changes) {
    const own = kept(ties, owner, () => new Map());
    const from = own.get(other);
    if (other) own.set(other, to);
    else own.clear();
    if (from !== undefined && Math.abs(to - from) >= FELT) steps.push({ time, owner, other, from, to });
  }
  return { ties, steps };
}

/** Of a large town, it has one resident and those for whom they feel most. @param {App} app @param {Ties} ties @param {string} chosen */
function cast({ town, camera }, ties, chosen) {
  if (town.residents.length <= MOST_PEOPLE) return town.residents.map((one) => one.id);
  const middle = chosen || camera.following || town.residents[0].id;
  const others = [...(ties.get(middle) ?? [])].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  return [middle, ...others.slice(0, MOST_PEOPLE - 1).map(([id]) => id)];
}

/** @param {App} app @param {Ties} ties @param {string} chosen @param {(id: string) => unknown} choose */
function picture(app, ties, chosen, choose) {
  const ids = cast(app, ties, chosen);
  const angles = new Map(ids.map((id, at) => [id, (2 * Math.PI * (at + 0.5)) / ids.length - Math.PI / 2]));
  const at = (/** @type {string} */ id, radius = RADIUS) =>
    [Math.cos, Math.sin].map((part) => radius * part(angles.get(id) ?? 0));
  const felt = ids.flatMap((id) => [...(ties.get(id) ?? [])].map(([other, closeness]) => ({ id, other, closeness })));
  const lines = felt
    .filter(
      ({ id, other, closeness }) => closeness && angles.has(other) && (!chosen || chosen === id || chosen === other),
    )
    .sort((a, b) => +(a.closeness < 0) - +(b.closeness < 0) || Math.abs(a.closeness) - Math.abs(b.closeness))
    .map(({ id, other, closeness }) => {
      const [[x1, y1], [x, y], strength] = [at(id), at(other), Math.abs(closeness) / 100];
      const look = {
        class: closeness < 0 ? "dislikes" : "likes",
        "stroke-width": 0.5 + 4.5 * strength ** 2 + +(closeness < 0) * 1.5,
      };
      const ends = {
        x1,
        y1,
        x2: (x1 + x) / 2,
        y2: (y1 + y) / 2,
        opacity: closeness < 0 || chosen ? 1 : 0.1 + strength,
      };
      return svg(
        "line",
        { ...look, ...ends },
        svg("title", {}, `${app.firstName(id)} feels ${closeness} for ${app.firstName(other)}`),
      );
    });
  const names = ids.map((id) => {
    const [[cx, cy], [x, y]] = [at(id), at(id, RADIUS + 9)];
    // In a crowd the names stand like spokes, or those at the top would cover each other.
    const turn = ids.length > 12 ? ((angles.get(id) ?? 0) * 180) / Math.PI + 180 * +(x < 0) : 0;
    const place = { x, y, "text-anchor": x < 0 ? "end" : "start", transform: `rotate(${turn} ${x} ${y})` };
    const control = { role: "button", tabindex: 0, "aria-pressed": String(id === chosen) };
    const name = svg("g", control, svg("circle", { cx, cy, r: 5 }), svg("text", place, app.firstName(id).slice(0, 9)));
    name.onclick = () => choose(id);
    name.onkeydown = ({ key }) => void (key === "Enter" && choose(id));
    return name;
  });
  return svg("svg", { class: "circle", viewBox: [-SIDE / 2, -SIDE / 2, SIDE, SIDE].join(" ") }, ...lines, ...names);
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
