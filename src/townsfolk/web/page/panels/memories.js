/** A resident's memories, and their reflections with the evidence beneath each. */

import { kept } from "../art/pen.js";
import { button, el } from "../dom.js";
import { badge, faint, live, moment } from "./parts.js";
import { whyButton } from "./why.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {{id: number, time: number, kind: string, text: string, importance: number, rated_by: string, source:
 *   string, evidence: number[]}} Memory
 */

const KINDS = ["observation", "speech", "plan", "reflection", "background", "dismissed"];

/** @param {App} app @param {string} id @returns {import("../app.js").Panel} */
export function memoriesPart(app, id) {
  const search = el("input", {
    type: "search",
    ariaLabel: "Search their memories",
    placeholder: "Search",
  });
  const kinds = KINDS.map((kind) => el("option", {}, kind));
  const kind = el("select", { ariaLabel: "Kind of memory" }, el("option", { value: "" }, "all kinds"), ...kinds);
  let before = 0;
  const query = () => ({ id, at: app.now, search: search.value, kind: kind.value, before });
  /** @param {number} from */
  const turn = (from) => {
    before = from;
    void update(true);
  };
  /** @type {() => Promise<{total: number, more: boolean, memories: Memory[]}>} */
  const load = () => app.api.get("memories", query());
  const { root, update } = live(
    () => JSON.stringify(query()),
    load,
    ({ total, more, memories }) => [
      faint(
        total
          ? `${total.toLocaleString("en")} ${total === 1 ? "memory" : "memories"}, the latest first`
          : search.value || kind.value
            ? "No memory matches."
            : "They have no memories yet.",
      ),
      el("ol", "list", ...memories.map((memory) => el("li", {}, memory.text, facts(app, memory)))),
      el(
        "p",
        "row",
        before > 0 && button("The latest", () => turn(0)),
        more && button("Earlier ones", () => turn(memories.at(-1)?.id ?? 0)),
      ),
    ],
  );
  search.oninput = kind.onchange = () => turn(0);
  return { root: el("div", {}, el("div", "row", search, kind), root), update };
}

/** @param {App} app @param {string} id @returns {import("../app.js").Panel} */
export function reflectionsPart(app, id) {
  /** @type {() => Promise<{roots: number[], memories: Record<number, Memory>}>} */
  const load = () => app.api.get("reflections", { id, at: app.now });
  /** Each tree is kept, so that it stays open as far as it was. @type {Map<number, HTMLElement>} */
  const trees = new Map();
  return live(
    () => String(app.now),
    load,
    ({ roots, memories }) => {
      /** @param {number[]} numbers @returns {HTMLElement} */
      const tree = (numbers) => el("ul", "tree", ...numbers.filter((number) => number in memories).map(branch));
      /**
       * What lies beneath is built when it is opened, since one memory may hold up many.
       * @param {number} number
       * @returns {HTMLElement}
       */
      const branch = (number) => {
        const memory = memories[number];
        const about = facts(app, memory, memory.kind === "reflection" && whyButton(app, "moment", id, memory.time));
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
