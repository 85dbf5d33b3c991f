/** The pieces that panels share. */

import { colourOf, portrait } from "../art/avatars.js";
import { likeness } from "../art/furniture.js";
import { sayMoment } from "../clock.js";
import { button, causeOf, el, fill, write } from "../dom.js";
import { keepingFocus } from "../focus.js";

/** @typedef {import("../app.js").App} App @typedef {import("../dom.js").Child} Child */

/** Milliseconds between two requests of one panel while the story plays. */
const PATIENCE = 800;

/** What goes before an action. In other languages than English it has a verb of its own. @param {App} app */
export const is = (app) => (app.town.language === "en" ? "is " : "");

/**
 * A part of a panel that shows what the server says, and is drawn again only when that changes.
 * @template T
 * @param {() => string} key When this changes, the server is asked again.
 * @param {() => T | Promise<T>} load
 * @param {(data: T) => Child[]} render
 */
export function live(key, load, render) {
  const root = el("div", {}, faint("Loading…"));
  let [asked, shown, busy, last] = [/** @type {string | null} */ (null), "", false, -Infinity];
  const update = async (atOnce = false) => {
    if (busy || key() === asked || (!atOnce && performance.now() - last < PATIENCE)) return;
    [asked, busy] = [key(), true];
    try {
      const loading = load();
      if (loading instanceof Promise) last = performance.now();
      const data = await loading;
      if (JSON.stringify(data) !== shown) keepingFocus(root, () => fill(root, ...render(data)));
      shown = JSON.stringify(data);
    } catch (error) {
      shown = "";
      fill(root, el("p", "error", causeOf(error)));
    } finally {
      busy = false;
    }
  };
  return { root, update };
}

/**
 * Cuts a long list short, with a button for more of it.
 * @param {number} page
 * @param {() => unknown} redraw
 */
export function pager(page, redraw) {
  let most = page;
  const more = button("", () => [(most += page), redraw()], "chip");
  /** @template T @param {T[]} all */
  const first = (all) => {
    more.hidden = all.length <= most;
    write(more, more.hidden ? "" : `Show more (${(all.length - most).toLocaleString("en")} left)`);
    return all.slice(0, most);
  };
  return { more, first };
}

/**
 * One line to type and send. What goes wrong is said beneath it, and the words are kept.
 * @param {string} label @param {string} example @param {string} verb
 * @param {(text: string) => Promise<Child | void>} send It may return what to say of the result.
 */
export function lineForm(label, example, verb, send) {
  const input = el("input", {
    ariaLabel: label,
    placeholder: example,
    required: true,
    maxLength: 1000,
    autocomplete: "off",
  });
  const [submit, result] = [el("button", "primary", verb), el("div", { role: "status" })];
  const form = el("form", {}, el("div", "row", input, submit), result);
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A button that is truly disabled would lose the focus.
    if (submit.ariaDisabled) return;
    submit.ariaDisabled = "true";
    const words = input.value;
    try {
      const said = (await send(words)) || null;
      fill(result, typeof said === "string" ? faint(said) : said);
      if (input.value === words) input.value = "";
    } catch (error) {
      fill(result, el("p", "error", causeOf(error)));
    }
    submit.ariaDisabled = null;
  };
  return form;
}

/** A line that says one thing until it can say what came of it. @param {string} meanwhile @param {Promise<string>} outcome */
export function awaited(meanwhile, outcome) {
  const line = faint(meanwhile);
  outcome.catch(causeOf).then((text) => write(line, text));
  return line;
}

/** @param {App} app @param {string} id */
export function face(app, id) {
  return Object.assign(portrait(app.lookOf(id)), { className: "portrait", ariaHidden: "true" });
}

/** @param {import("../map.js").Thing} thing */
export function picture(thing) {
  return Object.assign(likeness(thing), { className: "portrait", ariaHidden: "true" });
}

/** @param {App} app @param {string} id @param {() => unknown} open */
export function nameButton(app, id, open) {
  const name = button(app.who(id).name, open, "link name");
  name.style.color = colourOf(app.lookOf(id));
  return name;
}

/** A time that takes the page there. @param {App} app @param {number} time */
export function moment(app, time, text = sayMoment(time)) {
  return Object.assign(
    button(el("time", {}, text), () => app.seek(time), "link"),
    { title: "Go to this moment" },
  );
}

/** @param {string} kind */
export function badge(kind, text = kind) {
  return el("span", `badge ${kind.replace(/\W/g, "")}`, text);
}

/** @param {Child[]} children */
export function faint(...children) {
  return el("p", "faint", ...children);
}
