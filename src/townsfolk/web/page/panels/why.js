/** Why a resident did or said something: who decided, among what options, on what memories, with what prompt and answer. */

import { sayMoment } from "../clock.js";
import { button, el } from "../dom.js";
import { badge, faint, live } from "./parts.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {{text: string, score: number, recency: number, importance: number, relevance: number}} Recalled
 * @typedef {{prompt: string | string[], answer: string, verdict: string, fault: string}} Call
 * @typedef {{text: string, odds: number | null}} Option
 * @typedef {{time: number, resident: string, subject: string, choice: string, by: string, grounds: string,
 *   kind: string, options: Option[], recalled: Recalled[], calls: Call[]}} Decision
 */

/** @type {Record<string, string>} */
const DECIDERS = {
  model: "The language model",
  encoder: "The sentence encoder, by likeness of meaning,",
  rule: "A rule",
  reuse: "Their own habit",
  fallback: "A fallback, for want of a usable answer from the model,",
  policy: "An outside policy",
  person: "A person",
};
/** The sentences that come before the cards. */
const MOST_TOLD = 3;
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

/**
 * For a post, `at` is its number. Much may be decided in one moment, so a moment has words that say which thing is
 * asked about, and may have the subject or kind of its decision.
 * @param {App} app @param {"action" | "line" | "post" | "moment"} of @param {string} id @param {number} at
 */
export function whyButton(app, of, id, at, words = "", about = "") {
  /** @type {() => Promise<{time: number, text: string, by: string, decisions: Decision[]}>} */
  const load = () => app.api.get("why", { of, id, at });
  const { name } = app.who(id);
  /** @param {Awaited<ReturnType<typeof load>>} found */
  const render = ({ time, text, by, decisions }) => {
    const meant = decisions.filter((one) => of === "moment" && about && [one.subject, one.kind].includes(about));
    const line = meant.length ? undefined : decisions.findLast((one) => one.kind === "line" || isMove(one));
    const choices = meant.length ? meant : decisions.filter((one) => one.choice !== text && one !== line);
    const sentences = choices.slice(0, of === "action" ? 1 : MOST_TOLD).map((one) => sentence(app, one));
    if (line && isMove(line)) sentences.push(`A rule chose what ${name} would say: ${MOVES[line.grounds]}.`);
    if (line || of === "line" || of === "post") sentences.push(`${DECIDERS[line?.by ?? by]} gave the words.`);
    else if (of === "action" && choices[0]?.by !== by) sentences.unshift(`${DECIDERS[by]} chose this.`);
    const event = {
      line: `${name} said: “${text}”`,
      post: `${name} posted: “${text}”`,
      action: `${name} was ${text}.`,
    };
    const cards = [...meant, ...decisions.filter((one) => !meant.includes(one))];
    return [
      el("h2", {}, "Why?"),
      el("p", "big", of === "moment" ? words : event[of], " ", el("time", {}, sayMoment(time))),
      el(
        "p",
        "answer",
        sentences.join(" ") || `${name} decided nothing at this moment: it follows from what came before.`,
      ),
      ...cards.map((one) => decisionCard(app, one, text, of !== "moment" && one === cards.at(-1))),
    ];
  };
  return button(
    "why?",
    () =>
      app.show(
        live(() => "", load, render),
        true,
      ),
    "link why",
  );
}

/** @param {Decision} decision */
const isMove = ({ kind, grounds }) => !kind && Object.hasOwn(MOVES, grounds);

/** @param {App} app @param {Decision} decision */
function sentence(app, { resident, subject, choice, by, grounds, options, recalled }) {
  const odds = options.find((one) => one.text === choice)?.odds;
  const among =
    options.length > 1 ? ` from ${options.length} options${odds ? `, at odds of ${Math.round(odds / 10)}%` : ""}` : "";
  const ruled = grounds && by !== "model" ? `, on these grounds: ${clipped(grounds).replace(/\.$/, "")}.` : ".";
  const mind = recalled.length && by === "model" ? `, with this first in mind: “${recalled[0].text}”` : ruled;
  return `${DECIDERS[by]} chose “${clipped(choice)}” for ${app.firstName(resident)} (${clipped(subject)})${among}${mind}`;
}

/** The card beneath has all of it. @param {string} text */
const clipped = (text) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);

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
        el("pre", {}, [prompt].flat().join("\n")),
        el("pre", "answer", answer || "(nothing)"),
      ),
    ),
  ];
}
