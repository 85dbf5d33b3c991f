/** A resident's memories, and their reflections with the evidence beneath each. */

import { kept } from "../art/pen.js";
import { el, matcher, plain } from "../dom.js";
import { badge, faint, live, moment, pager } from "./parts.js";
import { whyButton } from "./why.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {{id: number, time: number, kind: string, text: string, importance: number, rated_by: string, source:
 *   string, evidence: number[]}} Memory
 */

const KINDS = ["observation", "speech", "plan", "reflection", "background", "dismissed"];

/** Returns what gives their memories up to the moment shown, and fetches each only once. @param {App} app @param {string} id */
function recall(app, id) {
  /** @type {Memory[]} */
  let all = [];
  let until = -Infinity;
  return async () => {
    const { now, clock } = app;
    if (now > until)
      [all, until] = [all.concat(await app.api.get("memories", { id, after: all.at(-1)?.id ?? 0 })), clock];
    return all.filter((one) => one.time <= now);
  };
}

/** @param {App} app @param {string} id @returns {import("../app.js").Panel} */
export function memoriesPart(app, id) {
  const search = el("input", {
    type: "search",
    ariaLabel: "Search their memories",
    placeholder: "Search",
  });
  const kinds = KINDS.map((kind) => el("option", {}, kind));
  const kind = el("select", { ariaLabel: "Kind of memory" }, el("option", { value: "" }, "all kinds"), ...kinds);
  let opened = 0;
  const known = recall(app, id);
  const pages = pager(60, /** @returns {unknown} */ () => [opened++, update(true)]);
  const load = async () => {
    const [all, matches] = [await known(), matcher(search.value)];
    const found = all.filter(
      (one) => [one.kind, ""].includes(kind.value) && (!search.value || matches(plain(one.text))),
    );
    return { total: found.length, memories: pages.first(found.reverse()) };
  };
  const { root, update } = live(
    () => [app.now, search.value, kind.value, opened].join(),
    load,
    ({ total, memories }) => [
      faint(
        total
          ? `${total.toLocaleString("en")} ${total === 1 ? "memory" : "memories"}, the latest first`
          : search.value || kind.value
            ? "No memory matches."
            : "They have no memories yet.",
      ),
      el("ol", "list", ...memories.map((memory) => el("li", {}, memory.text, facts(app, memory)))),
    ],
  );
  search.oninput = kind.onchange = () => update(true);
  return { root: el("div", {}, el("div", "row", search, kind), root, pages.more), update };
}

/** @param {App} app @param {string} id @returns {import("../app.js").Panel} */
export function reflectionsPart(app, id) {
  const known = recall(app, id);
  /** @type {Record<number, Memory>} */
  const memories = {};
  const load = async () => {
    const all = await known();
    for (const one of all) memories[one.id] = one;
    return all.flatMap((one) => (one.kind === "reflection" ? one.id : [])).reverse();
  };
  /** Each tree is kept, so that it stays open as far as it was. @type {Map<number, HTMLElement>} */
  const trees = new Map();
  return live(
    () => String(app.now),
    load,
    (roots) => {
      /** @param {number[]} numbers @returns {HTMLElement} */
      const tree = (numbers) => el("ul", "tree", ...numbers.filter((number) => number in memories).map(branch));
      /**
       * What lies beneath is built when it is opened, since one memory may hold up many.
       * @param {number} number
       * @returns {HTMLElement}
       */
      const branch = (number) => {
        const memory = memories[number];
        const why =
          memory.kind === "reflection" && whyButton(app, "moment", id, memory.time, memory.text, "reflection");
        const about = facts(app, memory, why);
        if (!memory.evidence.length) return el("li", {}, memory.text, about);
        const details = el("details", { open: number === roots[0] }, el("summary", {}, memory.text), about);
        details.addEventListener("toggle", () => details.append(tree(memory.evidence)), { once: true });
        return el("li", {}, details);
      };
      return [
        roots.length
          ? el("ul", "tree", ...roots.map((number) => kept(trees, number, () => branch(number))))
          : faint("They have not reflected yet. They do so once enough that matters has happened to them."),
      ];
    },
  );
}

/** @param {App} app @param {Memory} memory @param {import("../dom.js").Child} more */
function facts(app, { time, kind, importance, rated_by, source }, more = null) {
  const rating = el(
    "span",
    { className: "faint", title: `Rated by: ${rated_by}. Source: ${source}.` },
    `importance ${importance}`,
  );
  return el("div", "row wrap", badge(kind), moment(app, time), rating, more);
}
