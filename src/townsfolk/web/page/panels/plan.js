/** A resident's plan at its three levels: the day's outline, its blocks, and their steps. */

import { sayHour, sayMoment } from "../clock.js";
import { el, find } from "../dom.js";
import { badge, faint, live } from "./parts.js";

/**
 * @typedef {{text: string, start: number, end: number, place: string | null, emoji: string, by: string}} Step
 * @typedef {Step & {kind: string, steps: Step[]}} Block
 * @typedef {{what: string, place: string, start: number, status: string, host: string | null, outcome: string,
 *   excuse: string}} Appointment
 * @typedef {{outline: string, blocks: Block[], appointments: Appointment[], intentions: string[]}} Plan
 */

/** The kinds of block that are laid over the day's plan. */
const REVISIONS = ["wish", "search", "appointment", "wait", "reaction"];

/** @param {import("../app.js").App} app @param {string} id @returns {import("../app.js").Panel} */
export function planPart(app, id) {
  /** The blocks that someone has opened or shut, by their start. @type {Map<number, boolean>} */
  const opened = new Map();
  const load = async () => {
    const at = app.now;
    /** @type {Plan} */
    const { outline, blocks: all, appointments, intentions } = await app.api.get("resident", { id, at });
    const blocks = joined(all).map((block) => ({ ...block, steps: joined(block.steps) }));
    // The plan is drawn again when the step changes, and not at every second.
    const starts = blocks.flatMap((block) => [block, ...block.steps]).map((one) => one.start);
    return { outline, blocks, appointments, intentions, since: Math.max(...starts.filter((start) => start <= at)) };
  };
  const part = live(
    () => String(app.now),
    load,
    ({ outline, blocks, appointments, intentions, since }) => [
      el("h3", {}, "The day in outline"),
      outline
        ? el("p", {}, `${outline[0].toUpperCase()}${outline.slice(1)}.`)
        : faint("They have no plan for this day yet."),
      blocks.length > 0 && el("h3", {}, "Blocks, and their steps"),
      el("ol", "plan", ...blocks.map((block) => blockItem(block, since, opened))),
      appointments.length > 0 && el("h3", {}, "Appointments"),
      el("ul", "list", ...appointments.map(appointmentItem)),
      intentions.length > 0 && el("h3", {}, "On their mind"),
      el("ul", "list", ...intentions.map((text) => el("li", {}, text))),
    ],
  );
  // It opens at the present step, and keeps up with it for as long as the reader has not scrolled away from it.
  let keepingUp = true;
  const present = () => [...part.root.querySelectorAll(".now")].findLast((one) => one.checkVisibility());
  const update = async () => {
    const before = present();
    if (before) keepingUp = isInSight(before);
    await part.update();
    const after = present();
    if (keepingUp && after?.isConnected && after !== before && !isInSight(after))
      after.scrollIntoView({ block: "center" });
  };
  return { root: part.root, update };
}

/** @param {Element} line */
function isInSight(line) {
  const [own, heading, panel] = [line, find(".pinned", HTMLElement), find("#panel", HTMLElement)].map((one) =>
    one.getBoundingClientRect(),
  );
  return own.top >= Math.max(panel.top, heading.bottom) && own.bottom <= panel.bottom;
}

/**
 * Neighbours that say the same are shown as one.
 * @template {Step & {steps?: Step[]}} S
 * @param {S[]} stretches
 */
function joined(stretches) {
  /** @type {S[]} */
  const all = [];
  for (const one of stretches) {
    const last = all.at(-1);
    if (last?.text !== one.text || last.place !== one.place) all.push({ ...one });
    else Object.assign(last, { end: one.end, steps: last.steps?.concat(one.steps ?? []) });
  }
  return all;
}

/** @param {Step} step @param {number} now */
function tense({ start, end }, now) {
  return end <= now ? "past" : start <= now ? "now" : "";
}

/** @param {Step} step @param {import("../dom.js").Child[]} more */
function words({ start, emoji, text }, ...more) {
  return [el("time", {}, sayHour(start)), el("span", {}, emoji), el("span", {}, text, ...more)];
}

/** @param {Block} block @param {number} now @param {Map<number, boolean>} opened */
function blockItem(block, now, opened) {
  const when = tense(block, now);
  const title = words(
    block,
    el("div", "faint", block.place, " ", REVISIONS.includes(block.kind) && badge("plan", block.kind)),
  );
  if (!block.steps.length) return el("li", when, el("p", "line", ...title));
  const steps = el("ol", {}, ...block.steps.map((step) => el("li", `line ${tense(step, now)}`, ...words(step))));
  const summary = el("summary", "line", ...title);
  const details = el("details", { open: opened.get(block.start) ?? when === "now" }, summary, steps);
  summary.onclick = () => void opened.set(block.start, !details.open);
  return el("li", when, details);
}

/** @param {Appointment} appointment */
function appointmentItem({ what, place, start, status, host, outcome, excuse }) {
  const name = host && status !== "hosting" ? `${host}'s ${what}` : `The ${what}`;
  return el(
    "li",
    {},
    `${name}, at ${place} `,
    el("time", {}, sayMoment(start)),
    " ",
    badge(outcome || status),
    excuse && faint(excuse),
  );
}
