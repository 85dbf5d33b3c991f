/** One person's way through the questions: ranking the answers or, by the writers' link, writing their own. */

import { lane } from "../../page/art/lane.js";
import { sayDate, sayHour } from "../../page/clock.js";
import { button, causeOf, el, fill, find, write } from "../../page/dom.js";
import { deskOf, keepDesk, keepName, lastName } from "./desk.js";
import { orderable } from "./order.js";
import { dossier, face } from "./resident.js";
import { ask } from "./server.js";

/** @import { Task, Turn } from "./server.js" @import { Child } from "../../page/dom.js" */

const writing = new URLSearchParams(location.hash.slice(1)).has("write");
const mode = writing ? "write" : "rank";
const [work, problem, aside] = ["#work", "#problem", "aside"].map((selector) => find(selector, HTMLElement));
const [standing, who] = ["#standing", "#who"].map((selector) => find(selector, HTMLElement));
const WELCOME = writing
  ? [
      "Answer as one of the townsfolk",
      "You will meet the residents of a simulated town. Read who each one is and what they remember, then answer a few questions as they would, in their voice. Others will rank your answers without knowing who wrote them.",
    ]
  : [
      "Which answer is the most believable?",
      "Residents of a simulated town were interviewed. You will see several answers to each question. Put them in order, by how well each fits that person and what they have lived through.",
    ];

let [name, busy, introduced] = [lastName(), false, ""];
let desk = deskOf(mode, name);

/** The page changes only once the server has answered, so a failure loses nothing.
 * @param {string} route @param {object} body @param {(turn: Turn) => void} then */
async function send(route, body, then) {
  if (busy) return;
  busy = true;
  try {
    then(await ask(route, { name, skipped: desk.skipped, ...body }));
  } catch (error) {
    write(problem, causeOf(error));
    // What the server refuses is out of date, and a reload must not bring it back.
    if (error instanceof Error && error.cause === 400) keepDesk(mode, name, { ...desk, open: null, back: false });
  } finally {
    busy = false;
  }
}

/** @param {(turn: Turn) => void} then */
const next = (then) => send("next", { mode }, then);

/** @param {Turn} turn */
function showTurn(turn) {
  const { done, total } = turn;
  Object.assign(find("progress", HTMLProgressElement), { max: total || 1, value: done });
  write(find("#count", HTMLElement), `${done} of ${total} ${writing ? "written" : "ranked"}`);
  fill(who.children[0], `You are ${writing ? "writing" : "ranking"} as `, el("strong", { dir: "auto" }, name));
  standing.hidden = who.hidden = false;
  desk.open ??= turn.task;
  keepName(name);
  keepDesk(mode, name, desk);
  const task = desk.back ? desk.last : desk.open;
  if (task) showTask(turn, task);
  else showEnd(turn);
}

/** A question that they had not begun may be out of date, so the server chooses afresh. */
function resume() {
  if (desk.open && !desk.drafts[desk.open.id]) desk.open = null;
  return next(showTurn);
}

/** @param {Task | null} task @param {Child[]} children */
function show(task, ...children) {
  write(problem, "");
  fill(work, ...children);
  aside.hidden = !task?.remembers;
  // The search and the place in the list are kept from one question to the next.
  const shown = task?.remembers ? `${task.resident.name} ${task.time}` : "";
  if (shown !== introduced) fill(aside, ...(task && shown ? dossier(task) : [])).scrollTo(0, 0);
  introduced = shown;
  /** @type {HTMLElement | null} */ (work.querySelector("input") ?? work.querySelector("h2"))?.focus({
    preventScroll: true,
  });
  for (const scroller of [window, work.parentElement]) scroller?.scrollTo(0, 0);
}

function showWelcome(advice = "It is saved with your work. Give the same one later to go on where you stopped.") {
  if (busy) return;
  keepName("");
  const input = el("input", { id: "name", required: true, maxLength: 60, autocomplete: "off" });
  const form = el(
    "form",
    "sheet",
    lane(),
    el("h2", {}, WELCOME[0]),
    el("p", {}, WELCOME[1]),
    el("label", { htmlFor: "name" }, "Your name, or the code you were given"),
    el("div", "row", input, el("button", "primary", "Begin")),
    el("p", "faint", advice),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (busy) return;
    name = input.value.trim();
    desk = deskOf(mode, name);
    void next((turn) => (turn.done || desk.open ? showCheck("Someone has worked under this name.") : showTurn(turn)));
  };
  standing.hidden = who.hidden = true;
  show(null, form);
}

/** Neither the browser nor a name proves that this is the same person. @param {string} why */
function showCheck(why) {
  const title = el("h2", { tabIndex: -1 }, "Are you ", el("bdi", {}, name), "?");
  const other = () => showWelcome(`Give one that differs from “${name}”, so that your work is kept apart.`);
  const choices = [button("No, I am someone else", other), button("Yes, go on", resume, "primary")];
  const said = `${why} If it was you, go on where you stopped.`;
  show(null, el("div", "sheet", lane(), title, el("p", {}, said), el("div", "actions", ...choices)));
}

/** @param {Turn} turn @param {Task} task */
function showTask(turn, task) {
  const { text: value = "", order = [] } = desk.drafts[task.id] ?? {};
  const { resident, time } = task;
  const when = time === null ? "" : ` on ${sayDate(time)}, at ${sayHour(time)}`;
  const question = el("h2", { tabIndex: -1, dir: "auto" }, task.question);
  const text = el("textarea", { ariaLabel: "Your answer", required: true, maxLength: 2000, value, dir: "auto" });
  const answers = [...task.answers].sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
  const list = orderable(answers, draft);
  text.oninput = draft;

  function draft() {
    desk.drafts[task.id] = { text: text.value, order: list.order().map(({ id }) => id) };
    keepDesk(mode, name, desk);
    return desk.drafts[task.id];
  }

  const how = writing
    ? `Answer as ${resident.name} would, from what they know, in a few spoken sentences. `
    : `Drag the answers into order, or use the arrows. Which would ${resident.name} really give? `;
  const toMemories = button("Read their story and memories.", () => aside.scrollIntoView(), "link");
  const others = !desk.back && turn.total - turn.done > 1;
  const skip = () => (busy || desk.skipped++, next((after) => ((desk.open = null), showTurn(after))));
  const edited = "If you change it, ranks already given to your earlier words still count. Later raters see the change.";
  const form = el(
    "form",
    {},
    el("div", "asked", face(resident), el("div", {}, el("p", {}, `${resident.name} was asked${when}:`), question)),
    el("p", { id: "how" }, how, task.remembers && Object.assign(toMemories, { id: "to-memories" })),
    writing ? text : list.root,
    writing && desk.back && el("p", "faint", edited),
    el("div", "actions", back(turn), others && button("Skip", skip), el("button", "primary", "Save and go on")),
    keys(),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    void send(writing ? "answers" : "ranks", { item: task.id, ...draft() }, (after) => {
      Object.assign(desk, { open: desk.back ? desk.open : null, last: task, back: false });
      showTurn(after);
    });
  };
  // A double click, or a key that is held down, would save the next question unread.
  form.onclick = (event) => void (event.detail > 1 && event.preventDefault());
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) form.requestSubmit();
  };
  show(task, form);
}

function keys() {
  const key = (/** @type {string} */ label) => el("kbd", {}, label);
  const moving = writing ? [] : [key("Tab"), " picks an answer, ", key("↑"), " ", key("↓"), " or a number moves it, "];
  return el("p", "keys faint", ...moving, key("Ctrl"), " ", key("Enter"), " saves.");
}

/** @param {Turn} turn */
function back(turn) {
  return desk.last && !desk.back && button("Back", () => busy || ((desk.back = true), showTurn(turn)));
}

/** @param {Turn} turn */
function showEnd(turn) {
  const { done } = turn;
  const title = el("h2", { tabIndex: -1 }, done ? "That was the last. Thank you!" : "There is nothing to do for now");
  const none = writing
    ? "Each question has a person's answer already, or you have been shown its other answers."
    : "No question is waiting for you.";
  const said = done ? "Everything is saved, and you can close this page." : none;
  show(null, el("div", "sheet", lane(), title, el("p", {}, said), back(turn)));
}

find("#leave", HTMLElement).onclick = () => showWelcome();
// A link that is opened in this tab again, or a return to it, loads nothing by itself.
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
if (name) showCheck("Someone was working in this tab.");
else showWelcome();
