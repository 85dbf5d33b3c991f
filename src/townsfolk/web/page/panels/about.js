/** What this town is, the rules of care and the audit log. */

import { button, el } from "../dom.js";
import { complain } from "../notices.js";
import { faint } from "./parts.js";

const HINTS = [
  "Click a resident to look into their mind, or an object for its history.",
  "Each “why?” shows who decided, the memories retrieved, and the prompt.",
  "On the timeline, white marks are conversations or posts, orange ones are inputs, and diamonds are turning points.",
  "Press ? for the list of keys.",
];

/** @param {import("../app.js").App} app @returns {import("../app.js").Panel} */
export function aboutPanel({ town, status, api, modelTitle }) {
  const save = async () => {
    const href = URL.createObjectURL(await (await api.send("audit")).blob());
    el("a", { href, download: `${status.file}.audit.jsonl` }).click();
    URL.revokeObjectURL(href);
  };
  const root = el(
    "div",
    {},
    el("h2", {}, town.name),
    el("p", {}, town.description),
    faint(`${status.file}: model ${modelTitle}, ${town.detail} detail, seed ${town.seed}.`),
    el("h3", {}, "These are not people"),
    el(
      "p",
      {},
      "Every resident is software. A language model writes their words, and they have no feelings. ",
      "Ask one sincerely, and they will tell you so.",
    ),
    status.may_act &&
      el("p", {}, "All that a person types here, and every answer of the model, is kept in the run's audit log."),
    status.may_act && button("Save the audit log", () => save().catch(complain)),
    el("h3", {}, "How to read the page"),
    el("ul", "story", ...HINTS.map((hint) => el("li", {}, hint))),
  );
  return { root };
}
