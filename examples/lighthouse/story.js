// Who lives here, and the game's rules. No line of theirs is written here: the model speaks for them.

/** @typedef {ReturnType<typeof beginning>} Progress */
/** @typedef {{character: string, verb: string, body: any, key: string}} Letter A request that must not be lost. */
/** @typedef {{id: string, high: boolean, draft: string, texts: Record<string, string>}} Box A talk that is open. */
/** @typedef {{name: string, about: string, when: string[], refuse?: string}} Action */
/** @typedef {{coat: string, hair: string, skin: string, hat?: string, apron?: boolean}} Look */
/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {Look} look
 * @property {Record<string, number[]>} works The hours at each place.
 * @property {(progress: Progress) => Action[]} offers
 * @property {string[]} lines Suggestions for the player.
 */

export const PLAYER = "Ada";
export const NEWS = "The lighthouse is shining again.";
export const HURRY = { name: "hurry", about: "see the light", when: [NEWS] };

/** All that is saved. */
export const beginning = () => ({
  bag: /** @type {string[]} */ ([]),
  paid: false,
  lit: false,
  over: false,
  minutes: 15 * 60 + 50,
  x: 480,
  y: 400,
  spots: /** @type {Record<string, import("./world.js").Point>} */ ({}),
  box: /** @type {Box | null} */ (null),
  outbox: /** @type {Letter[]} */ ([]),
});

/** @type {Record<string, string>} */
const USES = {
  Inn: "eating hot soup",
  Market: "looking at the stalls",
  Cottage: "resting in the porch",
  Pier: "watching the boats",
  Well: "fetching water",
};

/** @type {Record<string, string>} */
const WORK = { Inn: "serving guests", Market: "selling fish", Cottage: "mending a coat", Pier: "catching fish" };

/** @param {Part} part */
export const placesOf = (part) =>
  Object.entries(USES).map(([name, use]) => ({
    name,
    uses: [part.works[name] ? WORK[name] : use],
    work: part.works[name],
  }));

/** @param {string} thing @param {string[]} when @param {string} refuse @returns {Action} */
const gift = (thing, when, refuse = "") => ({
  name: `give_${thing.split(" ").at(-1)}`,
  about: `give them ${thing}`,
  when,
  refuse,
});

/** @type {Part[]} */
export const CAST = [
  {
    id: "maren",
    name: "Maren",
    about:
      "Maren is the old keeper of the lighthouse; she is dry and proud; the lighthouse is dark because its lamp is empty; " +
      "she hurt her knee and cannot climb the stairs; she has the lighthouse key; Odile at the inn has plenty of lamp oil.",
    look: { coat: "#39598c", hair: "#e4e4e8", skin: "#e8bd9a" },
    works: { Cottage: [9, 17] },
    offers: ({ bag, lit }) => [
      gift(
        "the lighthouse key",
        ["Give me the key.", "Can I have the key?", "May I borrow your key?", "Let me light the lamp."],
        bag.includes("key") || lit ? "the key is already handed over" : "",
      ),
    ],
    lines: ["Why is the lighthouse dark?", "Can I have the lighthouse key?", "Who has lamp oil?"],
  },
  {
    id: "odile",
    name: "Odile",
    about:
      "Odile runs the inn by the harbour; she is brisk and loves a bargain; she has a can of lamp oil; " +
      "she needs a fish for her soup, and trades the oil for one; Tobin the fisherman has fish.",
    look: { coat: "#a8433c", hair: "#2c1d19", skin: "#a8714c", apron: true },
    works: { Inn: [10, 22] },
    offers: ({ bag, paid }) => [
      gift(
        "the lamp oil",
        ["Give me the oil.", "Can I have some oil?", "I need lamp oil.", "Here is your fish.", "I brought you a fish."],
        paid ? "there is no more oil" : bag.includes("fish") ? "" : "the price is one fish",
      ),
    ],
    lines: ["Can I have some lamp oil?", "Who has fish?", "Here is your fish."],
  },
  {
    id: "tobin",
    name: "Tobin",
    about:
      "Tobin is a cheerful young fisherman; he caught more fish today than he can sell; " +
      "his brother is on the ferry tonight, and Tobin fears it will hit the rocks without the lighthouse.",
    look: { coat: "#e2b33c", hair: "#9a4a22", skin: "#f0c9a6", hat: "#2f6f68" },
    works: { Pier: [8, 16], Market: [16, 18] },
    offers: ({ bag }) => [
      gift(
        "a fish",
        ["Give me a fish.", "Can I have a fish?", "Could you spare a fish?", "I need a fish.", "Sell me a fish."],
        bag.includes("fish") ? "one fish is enough" : "",
      ),
    ],
    lines: ["What are you afraid of?", "Could you spare a fish?", "My sister Wren is on the ferry too."],
  },
];

/** Carries out the action of a reply, and says what came of it. @param {string} action @param {Progress} progress */
export function carryOut(action, progress) {
  const thing = action.replace("give_", "");
  progress.bag = [...progress.bag.filter((one) => one !== thing && !(thing === "oil" && one === "fish")), thing];
  progress.paid ||= thing === "oil";
  return thing === "oil" ? "You trade the fish for the oil." : `You get the ${thing}.`;
}

/** @param {Progress} progress */
export function goal({ bag, lit }) {
  if (lit) return "The lamp is lit, and the ferry finds its way home. You have won!";
  const missing = [bag.includes("key") ? "" : "the key", bag.includes("oil") ? "" : "lamp oil"].filter(Boolean);
  return `Light the lighthouse for the night ferry. ${missing.length ? `Ask around for ${missing.join(" and ")}.` : "Go to its door."}`;
}
