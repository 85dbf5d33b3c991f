/** Every conversation of the run, and each one line by line. */

import { sayMoment } from "../clock.js";
import { button, el, listed, matcher, plain } from "../dom.js";
import { boardList } from "./board.js";
import { entry } from "./feed.js";
import { face, faint, live } from "./parts.js";

/** @typedef {import("../app.js").App} App @typedef {import("../api.js").Mark} Mark */

const PAGE = 50;

/** @param {App} app @returns {import("../app.js").Panel} */
export function talksPanel(app) {
  const filter = el("input", {
    type: "search",
    ariaLabel: "Filter by resident or place",
    placeholder: "Filter by resident or place",
  });
  let most = PAGE;
  const matching = () => {
    const matches = matcher(filter.value);
    const all = app.marks.filter((mark) => mark.kind === "talk");
    const found = all.filter((mark) => matches(plain(`${title(app, mark)} ${mark.place}`)));
    return { talks: found.slice(0, most), total: found.length };
  };
  const { root, update } = live(
    () => [filter.value, most, app.marks.length, app.marks.at(-1)?.lines].join(),
    matching,
    ({ talks, total }) => [
      faint(
        total
          ? `${total} ${total === 1 ? "conversation" : "conversations"}`
          : filter.value
            ? "None matches."
            : "Nobody has talked yet.",
      ),
      el(
        "ol",
        {},
        ...talks.map((mark) => {
          const open = button(
            el("span", "faces", ...(mark.residents ?? []).map((id) => face(app, id))),
            () => app.show(talkPanel(app, mark), true),
            "link whole",
          );
          open.append(
            el(
              "div",
              "grow",
              el("b", {}, title(app, mark)),
              el("div", "faint", `${sayMoment(mark.time)}, ${mark.place ?? "in the street"}`),
              el("div", "gist", `“${mark.text}”`),
            ),
          );
          return el("li", {}, open);
        }),
      ),
      total > most && button("Show more", () => (most += PAGE)),
    ],
  );
  return { root: el("div", {}, boardList(app), el("div", "row", filter), root), update };
}

/** @param {App} app @param {Mark} mark */
function title(app, mark) {
  return listed((mark.residents ?? []).map((id) => app.who(id).name));
}

/** @param {App} app @param {Mark} mark @returns {import("../app.js").Panel} */
function talkPanel(app, mark) {
  const watch = () => {
    app.seek(mark.time);
    app.camera.follow(mark.residents?.[0] ?? null);
    app.player.playing = true;
  };
  /** @type {() => Promise<(import("../reel.js").Line & {heard_by: string[]})[]>} */
  const load = () => app.api.get("conversation", { number: mark.conversation ?? 0 });
  return live(
    () => String(app.clock),
    load,
    (lines) => {
      const speakers = lines.flatMap((line) => [line.resident, line.addressee]);
      const others = [...new Set(lines.flatMap((line) => line.heard_by))].filter((id) => !speakers.includes(id));
      return [
        el("h2", {}, title(app, mark)),
        el(
          "div",
          "row",
          el("span", "faint grow", `${sayMoment(mark.time)}, ${mark.place ?? "in the street"}`),
          button("Watch it", watch, "primary"),
        ),
        el("ol", {}, ...lines.map((line) => entry(app, { ...line, kind: "speech", emoji: "" }))),
        others.length > 0 && faint(`Overheard by ${others.map((id) => app.who(id).name).join(", ")}.`),
      ];
    },
  );
}
