/** A notice board: its rules, and its threads as they were at the moment shown. */

import { button, el } from "../dom.js";
import { faint, live, moment, nameButton } from "./parts.js";
import { residentPanel } from "./resident.js";
import { whyButton } from "./why.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {{name: string, object: string | null, topic: string, rules: string[]}} Board One with no object is online.
 * @typedef {{time: number, number: number, reply_to: number | null, resident: string | null, author: string,
 *   text: string, planted: boolean}} Post
 */

/** @param {App} app @param {Board} board @returns {import("../app.js").Panel} */
export function boardPanel(app, board) {
  const { root, update } = boardPart(app, board);
  const place = app.things.get(board.object ?? "")?.place;
  const title = el("h2", {}, board.name[0].toUpperCase() + board.name.slice(1));
  return {
    root: el("div", {}, title, faint(place ? `A notice board at ${place}.` : "Online, and read from anywhere."), root),
    update,
    thing: board.object ?? undefined,
    resident: undefined,
  };
}

/** @param {App} app @param {Board} board @returns {import("../app.js").Panel} */
export function boardPart(app, { name, topic, rules }) {
  /** @type {() => Promise<{total: number, posts: Post[]}>} */
  const load = () => app.api.get("board", { id: name, at: app.now });
  const { root, update } = live(
    () => String(app.marks.filter((mark) => mark.kind === "post" && mark.time <= app.now).length),
    load,
    ({ total, posts }) => [
      el("h3", {}, total === 1 ? "1 post" : `${total} posts`),
      total > posts.length && faint(`These are the latest ${posts.length}.`),
      threads(app, posts),
    ],
  );
  const list = rules.length
    ? el("ul", "story", ...rules.map((rule) => el("li", {}, rule)))
    : faint("This board has none.");
  return { root: el("div", {}, topic && el("p", {}, `About ${topic}.`), el("h3", {}, "Rules"), list, root), update };
}

/** @param {App} app @param {string} name */
export function boardButton(app, name, className = "link name") {
  const board = app.town.boards.find((one) => one.name === name);
  return board ? button(name, () => app.show(boardPanel(app, board), true), className) : name;
}

/** Every board, if the town has any. @param {App} app */
export function boardList(app) {
  const chips = app.town.boards.map(({ name }) => boardButton(app, name, "chip"));
  return chips.length > 0 && el("div", "row wrap", el("span", "faint", "📌 Notice boards:"), ...chips);
}

/** The newest thread comes first, and replies stand beneath what they answer. @param {App} app @param {Post[]} posts */
function threads(app, posts) {
  const top = el("ol", "threads");
  /** @type {Map<number | null, HTMLElement>} */
  const replies = new Map();
  for (const { time, number, reply_to, resident, author, text, planted } of posts) {
    const name = resident ? nameButton(app, resident, () => app.show(residentPanel(app, resident), true)) : null;
    const aside = el(
      "span",
      "aside",
      resident && !planted && whyButton(app, "post", resident, number),
      moment(app, time),
    );
    const words = el("div", { className: "text", lang: app.town.language }, text);
    const post = el("div", "entry post", el("div", "grow", aside, name ?? el("b", {}, author), words));
    const [beneath, parent] = [el("ol"), replies.get(reply_to)];
    replies.set(number, beneath);
    (parent ?? top)[parent ? "append" : "prepend"](el("li", {}, post, beneath));
  }
  return top;
}
