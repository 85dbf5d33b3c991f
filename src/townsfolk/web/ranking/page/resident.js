/** Who the resident is, and what they remembered when they were asked. */

import { lookOf, portrait } from "../../page/art/avatars.js";
import { sayMoment } from "../../page/clock.js";
import { button, causeOf, el, fill, matcher, plain, write } from "../../page/dom.js";
import { ask } from "./server.js";

/** @import { Memory } from "../../page/panels/memories.js" */

const PAGE = 60;

/** @param {import("./server.js").Resident} resident */
export function face(resident) {
  const look = lookOf({ ...resident, id: "", visitor: false });
  return Object.assign(portrait(look), { className: "portrait", ariaHidden: "true" });
}

/** @param {import("./server.js").Task} task */
export function dossier({ id, resident }) {
  const facts = [resident.age, resident.traits].filter(Boolean).join(" · ");
  const story = resident.about.split(/[;\n]/).filter((part) => part.trim());
  return [
    el("div", "heading", face(resident), el("div", {}, el("h2", {}, resident.name), el("p", "faint", facts))),
    el("h3", {}, "Who they are"),
    el("ul", "story", ...story.map((part) => el("li", {}, part.trim()))),
    el("h3", {}, "What they remember"),
    ...stream(id),
    button("↑ The question", () => scrollTo(0, 0), "to-question"),
  ];
}

/** @param {string} item */
function stream(item) {
  const search = el("input", {
    type: "search",
    ariaLabel: "Search their memories",
    placeholder: "Search their memories",
  });
  const [count, list] = [el("p", { className: "faint", role: "status" }), el("ol", "list")];
  /** @type {Memory[]} */
  let all = [];
  let most = 0;
  const earlier = Object.assign(
    button("Earlier ones", () => show(most + PAGE)),
    { hidden: true },
  );

  /** @param {number} wanted */
  function show(wanted) {
    const matches = matcher(search.value);
    const found = all.filter((one) => matches(plain(one.text)));
    fill(list, ...found.slice(0, (most = wanted)).map((memory) => entry(memory, search.value)));
    const many = `${found.length.toLocaleString("en")} ${found.length === 1 ? "memory" : "memories"}`;
    write(count, found.length ? `${many} up to the interview, the latest first` : "No memory matches.");
    earlier.hidden = found.length <= most;
  }

  search.oninput = () => show(PAGE);
  ask(`memories?${new URLSearchParams({ item })}`).then(
    (memories) => [(all = memories), show(PAGE)],
    (error) => write(count, causeOf(error)),
  );
  return [search, count, list, earlier];
}

/** @param {Memory} memory @param {string} search */
function entry({ text, kind, time }, search) {
  const words = search
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = words.length ? text.split(new RegExp(`(${words.join("|")})`, "i")) : [text];
  const facts = el("div", "row", el("span", `badge ${kind}`, kind), el("time", {}, sayMoment(time)));
  return el("li", {}, ...parts.map((part, n) => (n % 2 ? el("mark", {}, part) : part)), facts);
}
