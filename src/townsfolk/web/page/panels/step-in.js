/** The ways of changing what happens. */

import { MINUTE, sayMoment } from "../clock.js";
import { button, el, write } from "../dom.js";
import { complain } from "../notices.js";
import { awaited, faint, lineForm } from "./parts.js";

/** @typedef {import("../app.js").App} App */

export const SENT = "Sent. It takes effect when the town next moves.";

/** @param {App} app @returns {import("../app.js").Panel} */
export function stepInPanel(app) {
  const residents = app.roll.filter((one) => !one.visitor);
  const whom = el(
    "select",
    { ariaLabel: "Resident" },
    ...residents.map(({ id, name }) => el("option", { value: id, selected: id === app.camera.following }, name)),
  );
  const describe = lineForm(
    "What has changed",
    `${app.firstName(residents[0].id)}'s shower is leaking`,
    "Change",
    async (text) => {
      const receipt = await app.inputs.give("describe", "", text);
      Object.assign(app.camera, { directed: true, following: null });
      return awaited(SENT, app.inputs.noticed(receipt));
    },
  );
  const visit = lineForm(
    "Your name",
    "Your name",
    "Walk in",
    async (name) => void (await app.inputs.give("visit", "", name)),
  );
  const inside = faint("You are in the town. The bar beneath it lets you speak, or leave.");
  const acting = onlyAtTheLatest(
    app,
    el("h3", {}, "⚡ Change something"),
    faint("In plain words. Or click any object."),
    describe,
    el("h3", {}, "💭 Be someone's inner voice"),
    whom,
    whisperForm(app, () => whom.value),
    el("h3", {}, "🚶 Walk in as a visitor"),
    faint("Residents will see you, may speak to you, and will remember you."),
    visit,
    inside,
  );
  const branch = el("p", "card", "To try another way, begin a new run in a file of its own. ", branchButton(app));
  const gifts = ["change any object", "be a resident's inner voice", "walk in as a visitor", "take over a resident"];
  const offer =
    app.status.recording &&
    el("div", {}, el("h3", {}, "In a branch, you can"), el("ul", "story", ...gifts.map((text) => el("li", {}, text))));
  const more = faint("To interview a resident or take them over, open them under People.");
  const update = () => {
    branch.hidden = acting.update();
    [visit.hidden, inside.hidden] = [!!app.status.body, !app.status.body];
  };
  return { root: el("div", {}, offer, acting.root, branch, more), update };
}

/** @param {App} app */
function branchButton(app) {
  return button(
    "Branch from this moment",
    () => app.branch().catch(complain),
    app.status.recording ? "primary" : "link why",
  );
}

/** @param {App} app @param {() => string} resident */
export function whisperForm(app, resident) {
  return lineForm("Their inner voice", "You want to go for a walk.", "Whisper", async (text) => {
    const receipt = await app.inputs.give("whisper", resident(), text);
    if (receipt.care) return el("p", "care", receipt.care);
    app.camera.follow(resident());
    return awaited(SENT, app.inputs.heeded(receipt));
  });
}

/**
 * Controls that act on the run's latest moment, with a word on that when an earlier one is shown.
 * Its `update` returns whether that word is in view.
 * @param {App} app
 * @param {import("../dom.js").Child[]} controls
 */
export function onlyAtTheLatest(app, ...controls) {
  const words = el("span");
  const note = el("p", "card", words, " ", branchButton(app));
  const { recording } = app.status;
  const update = () => {
    note.hidden = !recording && app.clock - app.now < 2 * MINUTE;
    const late = `What you do here happens at the latest moment, ${sayMoment(app.clock)}.`;
    write(
      words,
      recording ? "This is a recording. To step in, with a model on this machine:" : `${late} To change the past:`,
    );
    return !note.hidden;
  };
  return { root: el("div", { hidden: !app.status.may_act }, ...(recording ? [] : controls), note), update };
}
