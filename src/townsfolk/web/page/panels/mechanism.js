/** A mechanism's tables, as they were at the moment shown. */

import { button, el } from "../dom.js";
import { faint, live } from "./parts.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {{name: string, columns: string[], total: number, rows: unknown[][]}} Table
 */

/** @param {App} app @param {string} name @returns {import("../app.js").Panel} */
export function mechanismPanel(app, name) {
  /** @type {() => Promise<Table[]>} */
  const load = () => app.api.get("mechanism", { id: name, at: app.now });
  const { root, update } = live(
    () => String(app.now),
    load,
    (tables) => (tables.length ? tables.map(table) : [faint("It keeps no tables.")]),
  );
  return { root: el("div", {}, el("h2", {}, capital(name)), root), update, resident: undefined };
}

/** Every mechanism, if the town has any. @param {App} app */
export function mechanismList(app) {
  const chips = app.town.mechanisms.map((name) => button(name, () => app.show(mechanismPanel(app, name), true), "chip"));
  return chips.length > 0 && el("div", "row wrap", el("span", "faint", "⚖️ Mechanisms:"), ...chips);
}

/** @param {Table} table */
function table({ name, columns, total, rows }) {
  /** @param {unknown} value */
  const cell = (value) => el("td", {}, typeof value === "object" ? JSON.stringify(value ?? undefined) : String(value));
  const head = el("tr", {}, ...columns.map((column) => el("th", {}, column)));
  return el(
    "div",
    "state",
    el("h3", {}, capital(name)),
    total ? el("table", {}, head, ...rows.map((row) => el("tr", {}, ...row.map(cell)))) : faint("Nothing yet."),
    total > rows.length && faint(`These are the ${rows.length} of ${total} that changed last.`),
  );
}

/** @param {string} name */
function capital(name) {
  return name[0].toUpperCase() + name.slice(1);
}
