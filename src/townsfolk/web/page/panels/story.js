/** The premise, the threads and each day's main events; and one thread, moment by moment. */

import { sayHour, sayMoment } from "../clock.js";
import { button, el } from "../dom.js";
import { faint, live, pager } from "./parts.js";
import { whyButton } from "./why.js";

/** @import { App, Panel } from "../app.js" @import { Moment, Thread } from "../story.js" */

/** @type {Record<string, string>} */
const SIGNS = {
  news: "📣",
  gathering: "🎉",
  quarrel: "💢",
  promise: "🤝",
  goal: "🎯",
  secret: "🤫",
  dealings: "⚖️",
  input: "⚡",
};
const FIRST_THREADS = 6;

/** @param {App} app @returns {Panel} */
export function storyPanel(app) {
  const { story } = app;
  let opened = 0;
  const pages = pager(FIRST_THREADS, () => [opened++, update()]);
  const key = () => [story.told?.until, story.traced, story.isTracing, story.error, opened].join();
  const { root, update } = live(key, key, () => {
    const { told, error, traced, isTracing } = story;
    if (!told) return [error ? el("p", "error", error) : faint("Reading the record…")];
    const trace = isTracing
      ? faint("Reading their memories…")
      : button("Trace the news too", () => story.trace(), "chip");
    return [
      el("p", {}, told.premise),
      el("h3", {}, "Threads"),
      faint(
        told.threads.length ? "Choose one to watch it." : "Nothing has come of it yet. The feed tells what they do.",
      ),
      el("ul", "list", ...pages.first(told.threads).map((thread) => threadItem(app, thread))),
      el("p", "row wrap", pages.more, app.town.news.length > 0 && !traced && trace),
      error && el("p", "error", error),
      ...told.days.flatMap(({ date, moments }) => [
        el("h3", {}, date),
        el("ol", "list", ...moments.map((one) => momentItem(app, one, sayHour(one.time), () => app.tour.play([one])))),
      ]),
    ];
  });
  return { root, update };
}

/** @param {App} app @param {Thread} thread */
function threadItem(app, { kind, title, outcome, moments }) {
  const watch = () => {
    app.tour.play(moments);
    app.show(threadPanel(app, title), true);
  };
  const open = button(el("span", { className: "emoji big", ariaHidden: "true" }, SIGNS[kind]), watch, "link whole");
  open.append(el("div", "grow", el("b", {}, title), el("div", "faint", outcome)));
  return el("li", {}, open);
}

/** @param {App} app @param {string} title @returns {Panel} */
export function threadPanel(app, title) {
  const found = () => app.story.told?.threads.find((one) => one.title === title);
  const part = live(
    () => String(app.story.told?.until),
    () => found() ?? !!app.story.told,
    (thread) => {
      if (typeof thread === "boolean") return [faint(thread ? "This run has no such thread." : "Reading the record…")];
      const { outcome, moments } = thread;
      const items = moments.map((one, at) =>
        momentItem(app, one, sayMoment(one.time), () => app.tour.play(moments, at)),
      );
      return [el("h2", {}, title), el("p", {}, outcome), el("ol", "list", ...items)];
    },
  );
  const update = () => {
    void part.update();
    const [{ moment }, moments] = [app.tour, found()?.moments];
    part.root.querySelectorAll("li").forEach((item, at) => {
      item.classList.toggle("now", moments?.[at]?.time === moment?.time && moments?.[at]?.text === moment?.text);
    });
  };
  return { root: part.root, update, thread: title };
}

/** @param {App} app @param {Moment} moment @param {string} when @param {() => void} watch */
function momentItem(app, { text, cause }, when, watch) {
  const open = button(el("time", {}, `${when} `), watch, "link grow");
  open.append(text);
  return el("li", "row moment", open, cause && whyButton(app, "moment", cause.resident, cause.time, text, cause.about));
}
