/** Questioning a resident as they were at a moment. It leaves no trace in their mind. */

import { sayMoment } from "../clock.js";
import { button, el, fill, write } from "../dom.js";
import { face, faint, lineForm } from "./parts.js";
import { reasons } from "./why.js";

/** @typedef {{at: number | null, role: string, turns: [string, string][], log: HTMLElement}} Interview */

/** Earlier turns that are sent with a question. */
const REMEMBERED = 6;
/** After the five kinds of question in the paper's evaluation. */
const OPENERS = [
  "Give an introduction of yourself.",
  "What news have you heard?",
  "What will you be doing this evening?",
  "Your breakfast is burning! What would you do?",
  "Who would you like to spend time with, and why?",
];
/** They last as long as the page does. @type {Map<string, Interview>} */
const interviews = new Map();

/** @param {import("../app.js").App} app @param {string} id @returns {import("../app.js").Panel} */
export function interviewPart(app, id) {
  const interview = interviews.get(id) ?? { at: null, role: "", turns: [], log: el("ol", { ariaLive: "polite" }) };
  interviews.set(id, interview);
  const name = app.firstName(id);
  const role = el("input", { ariaLabel: "Your role", placeholder: "a visitor, a reporter, a doctor…", maxLength: 100 });
  Object.assign(role, { value: interview.role, oninput: () => (interview.role = role.value) });
  const note = faint();
  const anew = button("Start again", () => fill(Object.assign(interview, { at: null, turns: [] }).log), "chip");

  const form = lineForm("Your question", "What is on your mind?", "Ask", async (question) => {
    const at = interview.at ?? app.now;
    const [asked, answer] = [
      el("li", "entry asked", el("p", {}, question)),
      el("div", "grow faint", `${name} is thinking…`),
    ];
    const reply = el("li", "entry speech", face(app, id), answer);
    interview.log.append(asked, reply);
    try {
      const earlier = interview.turns.slice(-REMEMBERED);
      const said = await app.api.post("interviews", { resident: id, question, role: role.value, at, earlier });
      const why = el(
        "details",
        {},
        el("summary", "faint", `why? (${said.decided_by})`),
        ...reasons(said.grounds, said.recalled, said.calls),
      );
      fill(answer, el("div", "text", said.text), why).className = "grow";
      interview.at = at;
      interview.turns.push([question, said.text]);
    } catch (error) {
      for (const item of [asked, reply]) item.remove();
      throw error;
    } finally {
      form.scrollIntoView({ block: "nearest" });
    }
  });
  /** @param {string} question */
  const put = (question) => {
    Object.assign(/** @type {HTMLInputElement} */ (form.elements[0]), { value: question }).focus();
    form.requestSubmit();
  };
  const openers = el("div", "row wrap", ...OPENERS.map((question) => button(question, () => put(question), "chip")));
  const update = () => {
    openers.hidden = interview.log.hasChildNodes();
    write(note, `You are asking ${name} as of ${sayMoment(interview.at ?? app.now)}. They will not remember it.`);
    anew.hidden = interview.at === null;
  };
  return { root: el("div", {}, note, el("label", "row", "You are", role), interview.log, form, openers, anew), update };
}
