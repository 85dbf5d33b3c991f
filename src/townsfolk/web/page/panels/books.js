/** What a resident wants, has, owes and believes. */

import { sayMoment } from "../clock.js";
import { el } from "../dom.js";
import { faint, live } from "./parts.js";
import { whyButton } from "./why.js";

/**
 * @typedef {{claim: string, stance: string, source: string, cause: string, time: number}} Belief
 * @typedef {{text: string, state: string, progress: string, time: number}} Goal
 * @typedef {{what: string, start: number, status: string, outcome: string, other: string}} Pledge
 * @typedef {{goals: Goal[], things: {thing: string, count: number}[], promises: Pledge[], beliefs: Belief[]}} Books
 */

/** @param {import("../app.js").App} app @param {string} id @returns {import("../app.js").Panel} */
export function booksPart(app, id) {
  /** @type {() => Promise<Books>} */
  const load = async () => {
    const { goals, things, promises, beliefs } = await app.api.get("resident", { id, at: app.now });
    return { goals, things, promises, beliefs };
  };
  return live(
    () => String(app.now),
    load,
    ({ goals, things, promises, beliefs }) => [
      ...section("Goals", goals, ({ text, state, progress, time }) => [
        text,
        progress ? faint(`${state}: ${progress} `, whyButton(app, "moment", id, time, progress, "goal")) : faint(state),
      ]),
      ...section("Things", things, ({ thing, count }) => [`${thing}: ${count.toLocaleString("en")}`]),
      ...section("Promises", promises, ({ what, start, status, outcome, other }) => [
        what,
        faint(`${status === "owed" ? "by" : "to"} ${other}, due ${sayMoment(start)}${outcome && `: ${outcome}`}`),
      ]),
      ...section("Beliefs", beliefs, ({ claim, stance, source, cause, time }) => [
        claim,
        source === app.who(id).name && stance === "believes"
          ? faint(cause)
          : faint(`${stance}; first from ${source}. ${cause} `, whyButton(app, "moment", id, time, claim, "belief")),
      ]),
    ],
  );
}

/**
 * One with no entries is left out.
 * @template Entry @param {string} title @param {Entry[]} entries @param {(entry: Entry) => (string | Node)[]} told
 */
function section(title, entries, told) {
  const items = entries.map((entry) => el("li", {}, ...told(entry)));
  return items.length ? [el("h3", {}, title), el("ul", "list", ...items)] : [];
}
