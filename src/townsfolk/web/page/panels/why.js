/** Why a resident did or said something: who decided, among what options, on what memories, with what prompt and answer. */

import { sayMoment } from "../clock.js";
import { button, el } from "../dom.js";
import { badge, faint, live } from "./parts.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {{text: string, score: number, recency: number, importance: number, relevance: number}} Recalled
 * @typedef {{prompt: string, answer: string, verdict: string, fault: string}} Call
 * @typedef {{text: string, odds: number | null}} Option
 * @typedef {{time: number, resident: string, subject: string, choice: string, by: string, grounds: string,
 *   kind: string, options: Option[], recalled: Recalled[], calls: Call[]}} Decision
 */

/** @type {Record<string, string>} */
const DECIDERS = {
  model: "The language model decided.",
  encoder: "The sentence encoder decided, by likeness of meaning.",
  rule: "A rule decided, from the resident's routine and books.",
  reuse: "The resident did as they have done before.",
  fallback: "The model gave no usable answer, so a fallback was used.",
  policy: "An outside policy gave the order, and not the robot's own mind.",
  person: "A person decided.",
};
/** @type {Record<string, string>} */
const VERDICTS = { used: "used", reasked: "asked again", flawed: "flawed, with no try left", fallback: "unusable" };

/**
 * In a run of the first release, a line's grounds are the move that its speaker had in mind.
 * @type {Record<string, string>}
 */
const MOVES = {
  answer_invitation: "they owed an answer to an invitation",
  answer_help: "they had been asked to help",
  answer_suggestion: "they owed an answer to a suggestion",
  confirm: "they had accepted already",
  disclaim: "they had never heard of what they were asked about",
  invite: "they had something to invite the other to",
  ask_help: "they wanted help with their gathering",
  errand: "they had meant to raise this with the other",
  suggest: "they had meant to suggest this",
  mention: "the other had not heard of a gathering",
  tell: "the other had not heard this news",
  ask_after: "they remembered what the other said last time",
  introduce: "the two had not met",
  open: "they brought up something of their own",
  enquire: "they asked about what the other had brought up",
  reply: "they replied",
  part: "it was the last turn",
  let_go: "they had been turned down",
  thank: "the other had agreed to help",
};

/** @param {App} app @param {"action" | "line" | "post" | "moment"} of @param {string} id @param {number} at */
export function whyButton(app, of, id, at) {
  const open = () => {
    /** @type {() => Promise<{time: number, text: string, by: string, decisions: Decision[]}>} */
    const load = () => app.api.get("why", { of, id, at });
    const { name } = app.who(id);
    app.show(
      live(
        () => "",
        load,
        ({ time, text, by, decisions }) => [
          el("h2", {}, "Why?"),
          el(
            "p",
            "big",
            {
              line: `${name} said: “${text}”`,
              post: `${name} posted: “${text}”`,
              action: `${name} was ${text}.`,
              moment: `What ${name} decided.`,
            }[of],
          ),
          faint(`${sayMoment(time)}. `, DECIDERS[by]),
          ...decisions.map((one) => decisionCard(app, one, text, one === decisions.at(-1))),
        ],
      ),
      true,
    );
  };
  return button("why?", open, "link why");
}

/**
 * Only the last card shows its prompt unasked, since a prompt's examples would push the other cards out of sight.
 * @param {App} app @param {Decision} decision @param {string} told @param {boolean} last
 */
function decisionCard(app, decision, told, last) {
  const { time, resident, subject, choice, by, grounds, kind, options, recalled, calls } = decision;
  const title = el(
    "div",
    "row",
    el("b", "grow", `${app.firstName(resident)}: ${subject}`),
    badge(by),
    el("time", {}, sayMoment(time)),
  );
  return el(
    "section",
    "card",
    title,
    choice !== told && el("p", {}, `→ ${choice}`),
    menu(options, choice),
    ...reasons(inWords(grounds, kind), recalled, calls, last),
  );
}

/** @param {string} grounds @param {string} kind */
function inWords(grounds, kind) {
  if (kind === "line" && grounds) return `the line's act is “${grounds}”`;
  return !kind && Object.hasOwn(MOVES, grounds) ? MOVES[grounds] : grounds;
}

/** @param {Option[]} options @param {string} choice */
function menu(options, choice) {
  if (options.length < 2) return options.length > 0 && faint(`There was only one option: ${options[0].text}`);
  const rows = options.map(({ text, odds }) =>
    el(
      "tr",
      {},
      el("td", {}, text === choice ? el("b", {}, text) : text),
      el("td", {}, odds === null ? "not given" : `${(odds / 10).toFixed(1)}%`),
    ),
  );
  return el("table", "options", el("tr", {}, el("th", {}, "Options"), el("th", {}, "odds")), ...rows);
}

/** @param {string} grounds @param {Recalled[]} recalled @param {Call[]} calls */
export function reasons(grounds, recalled, calls, unfolded = true) {
  const parts = /** @type {const} */ (["recency", "importance", "relevance", "score"]);
  const heads = parts.map((part) => el("th", { title: part }, part === "score" ? part : `${part.slice(0, 3)}.`));
  const rows = recalled.map((one) =>
    el("tr", {}, el("td", {}, one.text), ...parts.map((part) => el("td", {}, (one[part] / 1000).toFixed(2)))),
  );
  return [
    grounds && faint(`Grounds: ${grounds}`),
    rows.length
      ? el("table", {}, el("tr", {}, el("th", {}, "Memories retrieved"), ...heads), ...rows)
      : faint("No memory was retrieved for it."),
    ...calls.map(({ prompt, answer, verdict, fault }, number) =>
      el(
        "details",
        { open: unfolded && number === calls.length - 1 },
        el(
          "summary",
          {},
          "Prompt and answer ",
          badge(verdict, VERDICTS[verdict]),
          fault && el("span", "faint", ` ${fault}`),
        ),
        el("pre", {}, prompt),
        el("pre", "answer", answer || "(nothing)"),
      ),
    ),
  ];
}
