/** Saying what is going on: before the town can be shown, while it waits, and when something fails. */

import { button, causeOf, el, fill, find } from "./dom.js";
import { openLink } from "./link.js";

/** @type {Record<string, string>} */
const PURPOSES = {
  plan_day: "is planning the day",
  setting: "is wondering where to go",
  steps: "is working out what to do",
  speak: "is finding words",
  remark: "is finding words",
  post: "is writing a post",
  serve: "is choosing whom to serve",
  solve: "is working on the puzzle",
  poll: "is answering a poll",
  questions: "is reflecting",
  insights: "is reflecting",
};

/** Seconds of silence from the model, after which the page says so. */
const LONG_WAIT = 30;

const [curtain, notice, toast] = ["#curtain", "#notice", "#toast"].map((selector) => find(selector, HTMLElement));
let toastTimer = 0;

/** @param {string} text */
export function tell(text, failed = false) {
  Object.assign(toast, { textContent: text, hidden: false, className: failed ? "failed" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), failed ? 9000 : 3500);
}

/** @param {unknown} error */
export function complain(error) {
  tell(causeOf(error), true);
}

/** In place of the town. @param {string} title @param {import("./dom.js").Child[]} children */
export function showCurtain(title, ...children) {
  curtain.hidden = false;
  fill(curtain, el("div", "card", el("h2", {}, title), ...children));
}

/** The waiting page. Its button is kept from call to call, so that it does not lose the focus. */
export class Waiting {
  #news = el("div");

  constructor() {
    const demo = button("Watch a recording meanwhile", () => openLink({ run: "demo" }), "primary");
    showCurtain("The town is waking up", this.#news, el("p", {}, demo));
    void import("./art/lane.js").then(({ lane }) => this.#news.parentElement?.prepend(lane()));
  }

  /** @param {import("./api.js").Status} status @param {import("./api.js").Town | null} town */
  update(status, town) {
    const [task, done, total] = status.progress ?? [thinker(status, town) ?? "Loading the model", 0, 0];
    const bar = el("progress", total ? { max: total, value: done } : {});
    const percent = total ? `: ${Math.floor((100 * done) / total)}%` : "…";
    const note = status.note || silence(status);
    fill(this.#news, note && el("p", {}, note), el("p", {}, task + percent), bar);
  }
}

export function hideCurtain() {
  curtain.hidden = true;
}

/** @param {import("./api.js").Status} status @param {import("./api.js").Town | null} town */
function thinker({ thinking }, town) {
  const name = town?.residents.find((one) => one.id === thinking?.[0])?.name;
  return thinking && name ? `${name} ${PURPOSES[thinking[1]] ?? "is thinking"}` : null;
}

/** @param {import("./api.js").Status} status */
function silence({ waited = 0, model }) {
  return waited < LONG_WAIT ? "" : `The model ${model} has not answered for ${waited - (waited % 10)} seconds.`;
}

/** The line at the foot of the town. @param {import("./app.js").App} app @param {string} outage */
export function updateNotice(app, outage) {
  const [text, mood, label, act] = outage ? [outage, "failed"] : noticeFor(app);
  if (notice.dataset.text === text) return;
  Object.assign(notice, { hidden: !text, className: mood ?? "" }).dataset.text = text;
  fill(
    notice,
    text,
    app.status.may_act && label && act && button(label, () => Promise.resolve(act()).catch(complain), "primary"),
  );
}

/** @param {import("./app.js").App} app @returns {[string, string?, string?, (() => unknown)?]} */
function noticeFor(app) {
  const { status, frame } = app;
  if (status.phase === "failed")
    return [`The run stopped, with nothing lost: ${status.error}`, "failed", "Try again", () => app.goOn()];
  if (status.progress)
    return [`${status.progress[0]}: ${Math.floor((100 * status.progress[1]) / status.progress[2])}%`, "busy"];
  if (status.phase === "running" && status.note) return [status.note, "busy"];
  if (app.tour.moment) return [""];
  if (silence(status)) return [`${silence(status)} The town and your inputs wait for it.`, "failed"];
  if (app.isWaiting) {
    const idle = status.body ? "" : status.phase === "preparing" ? "Loading the model…" : "Waiting for the model…";
    const who = thinker(status, app.town);
    return [who ? `${who}…` : idle, "busy"];
  }
  if (app.player.time >= app.clock) {
    if (status.recording) return ["The recording ends here.", "", "Branch, and step in", () => app.branch()];
    return ["The run has got this far.", "", "Go on", () => app.goOn()];
  }
  return [frame?.figures.length && frame.figures.every((one) => one.body.asleep) ? "Everyone is asleep." : ""];
}
