/** One resident: what they are doing, and the ways into their mind. */

import { button, el, fill, write } from "../dom.js";
import { covers } from "../map.js";
import { complain } from "../notices.js";
import { booksPart } from "./books.js";
import { conditionPart } from "./condition.js";
import { interviewPart } from "./interview.js";
import { knownPart } from "./known.js";
import { memoriesPart, reflectionsPart } from "./memories.js";
import { face, faint, is, live } from "./parts.js";
import { planPart } from "./plan.js";
import { onlyAtTheLatest, whisperForm } from "./step-in.js";
import { tiesPart } from "./ties.js";
import { whyButton } from "./why.js";

/** @typedef {import("../app.js").App} App @typedef {import("../app.js").Panel} Panel */

/** @type {Record<string, (app: App, id: string) => Panel>} */
const PARTS = {
  Now: nowPart,
  Plan: planPart,
  Memories: memoriesPart,
  Reflections: reflectionsPart,
  Ties: tiesPart,
  Ask: interviewPart,
};

/** @param {App} app @param {string} id @returns {Panel} */
export function residentPanel(app, id, first = "") {
  const { name, age, traits, visitor, robot } = app.who(id);
  const title = el(
    "div",
    "grow",
    el("h2", {}, name),
    faint([robot && "a robot", age, visitor ? "a visitor, played by a person" : traits].filter(Boolean).join(" · ")),
  );
  const follow = button("Follow", () => app.camera.follow(app.camera.following === id ? null : id));
  const holder = el("div");
  /** @type {Panel} */
  let part;
  const labels = Object.keys(PARTS).filter((label) => label !== "Ask" || app.status.may_act);
  const tabs = labels.map((label) => button(label, () => open(label)));
  let shown = "";
  /** @param {string} label */
  const open = (label) => {
    [part, shown] = [PARTS[label](app, id), label];
    for (const tab of tabs) tab.ariaCurrent = String(tab.textContent === label);
    fill(holder, part.root).closest("#panel")?.scrollTo(0, 0);
    part.update?.();
  };
  open(labels.includes(first) && !visitor ? first : "Now");
  if (!app.status.body) app.camera.follow(id);
  const update = () => {
    follow.ariaPressed = String(app.camera.following === id);
    write(follow, app.camera.following === id ? "Following" : "Follow");
    part.update?.();
  };
  const nav = !visitor && el("nav", { className: "subtabs", ariaLabel: `About ${name}` }, ...tabs);
  return {
    root: el("div", {}, el("div", "pinned", el("div", "heading", face(app, id), title, follow), nav), holder),
    update,
    resident: id,
    part: () => shown,
    thing: undefined,
    tab: "People",
  };
}

/** It completes `Ann is`. @param {App} app @param {import("../reel.js").Figure} figure */
export function doing(app, { body, heading, x, y }) {
  if (app.town.language !== "en") return body.place ? `${body.text} (${body.place})` : body.text;
  const object = !body.conversation && app.things.get(body.object ?? "")?.name;
  const place = body.place && !body.text.includes(body.place) ? body.place : "";
  const goal = app.places.get(place);
  if (heading && goal && !covers(goal, x, y) && !body.conversation) return `on the way to ${place} (${body.text})`;
  const using = object && !body.text.includes(object) ? object : "";
  return [body.text, place && `at ${place}`, using && `(${using})`].filter(Boolean).join(" ");
}

/** @param {App} app @param {string} id @returns {Panel} */
function nowPart(app, id) {
  const { name, about, visitor } = app.who(id);
  const now = () => {
    const figure = app.figure(id);
    const line = app.frame?.lines.find((one) => one.resident === id);
    return {
      since: figure?.body.time,
      emoji: figure?.body.emoji,
      text: figure && doing(app, figure),
      line,
      body: app.status.body,
    };
  };
  const { root, update } = live(
    () => JSON.stringify(now()),
    now,
    ({ since, emoji, text, line, body }) => [
      el(
        "div",
        "card",
        el(
          "p",
          "big",
          text ? `${emoji} ${name} ${is(app)}${text}. ` : `${name} is not in the town. `,
          !!since && whyButton(app, "action", id, since),
        ),
        line &&
          el(
            "p",
            {},
            line.board && "📌 ",
            `“${line.text}” `,
            whyButton(app, line.board ? "post" : "line", id, line.number ?? line.time),
          ),
      ),
      body &&
        body !== id &&
        text &&
        button(`Talk to ${app.firstName(id)}`, () => app.inputs.give("address", body, id).catch(complain), "primary"),
    ],
  );
  if (visitor) return { root, update };
  const takeOver = button(`Take over ${app.firstName(id)}`, () => app.inputs.give("take_over", id).catch(complain));
  const acting = onlyAtTheLatest(
    app,
    el("h3", {}, "Be their inner voice"),
    whisperForm(app, () => id),
    el("p", {}, takeOver),
  );
  const story = el("ul", "story", ...about.split(/;\s*/).map((clause) => el("li", {}, clause.replace(/\.?\s*$/, "."))));
  const more = [conditionPart(app, id), booksPart(app, id), knownPart(app, id)];
  return {
    root: el("div", {}, root, ...more.map((part) => part?.root), acting.root, el("h3", {}, "Their story"), story),
    update: () => [
      update(),
      more.map((part) => part?.update?.()),
      acting.update(),
      (takeOver.hidden = !!app.status.body),
    ],
  };
}
