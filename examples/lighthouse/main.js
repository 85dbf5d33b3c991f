// The Dark Lighthouse. Start it with: townsfolk serve --page examples/lighthouse
//
// The game owns the map, the clock and the bag. The service owns what the characters remember, do and say.

import { painter } from "./art.js";
import { deliver, elsewhere, erase, keep, post, progress } from "./save.js";
import { Service } from "./service.js";
import { CAST, HURRY, NEWS, PLAYER, goal, placesOf } from "./story.js";
import { Talk, element, show } from "./talk.js";
import { PLACES, approach, distance, step } from "./world.js";

const NEAR = 60;
const IN_SIGHT = 170;
/** @type {Record<string, number[]>} */
const WAYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

const now = () => new Date(Date.UTC(1850, 8, 2, 0, progress.minutes)).toISOString().slice(0, 16);

const link = new URLSearchParams(location.hash.slice(1));
const service = new Service(
  link.get("service") ?? location.origin,
  link.get("token") ?? "",
  ({ state, cause, progress }) => {
    const share = progress === null ? "" : ` ${Math.round(progress * 100)}%`;
    show({
      notice: ["idle", "ready"].includes(state)
        ? ""
        : state === "loading"
          ? cause + share
          : `Nobody can speak: ${cause}`,
    });
  },
);
const talk = new Talk(service, now);

const look = { coat: "#4d8a57", hair: "#5a3a22", skin: "#d9a57c" };
export const player = { x: progress.x, y: progress.y, stride: 0, look, label: "" };
export const people = CAST.map((part) => {
  const spot = progress.spots[part.id] ?? PLACES[Object.keys(part.works)[0]];
  return { ...spot, stride: 0, look: part.look, label: part.name, part, target: spot, speed: 55, seen: false };
});
/** @typedef {(typeof people)[number]} Person */

const held = new Set();
let litFor = progress.lit ? 60 : null;

/** Making one who is there already changes nothing, so this runs at every start. @param {Person} person @param {number} number */
async function live(person, number) {
  const { id, name, about } = person.part;
  await service.ask(id, "make", { name, about });
  await service.ask(id, "allow", { actions: [HURRY], places: placesOf(person.part), sleeps: null });
  while (!progress.over) {
    const intent = await service.ask(id, "act", { at: now() }).catch(() => null);
    if (intent) {
      const hurrying = intent.action?.name === HURRY.name;
      const spot = hurrying ? { x: 790, y: 372 } : PLACES[intent.place];
      if (spot) person.target = { x: spot.x + (number - 1) * (spot === PLACES.Pier ? 18 : 28), y: spot.y };
      person.speed = hurrying ? 140 : 55;
      person.label = `${name} · ${intent.text.length > 40 ? `${intent.text.slice(0, 39)}…` : intent.text}`;
    }
    await new Promise((wake) => setTimeout(wake, 1000));
  }
}

const nearest = () => people.toSorted((a, b) => distance(a, player) - distance(b, player))[0];
const atTheDoor = () => !progress.lit && distance(player, PLACES.Lighthouse) < NEAR;
const canLight = () => ["key", "oil"].every((thing) => progress.bag.includes(thing));

function use() {
  if (atTheDoor() && canLight()) {
    Object.assign(progress, { lit: true, bag: [] });
    litFor = 0;
    for (const { id } of CAST) {
      deliver(service, post(id, "perceive", { text: `${PLAYER} filled the lamp with oil and lit it.`, at: now() }));
      deliver(service, post(id, "perceive", { text: NEWS }));
    }
  } else if (distance(nearest(), player) < NEAR) {
    held.clear();
    talk.open(nearest().part, player.y > 430);
  }
}

async function beginAgain() {
  progress.over = true; // so that a reload goes on with this
  keep();
  await Promise.all(CAST.map(({ id }) => service.ask(id, "delete")));
  erase();
  location.reload();
}

function standAside() {
  service.close();
  element("talk").hidden = true;
  show({ notice: "The game is open in another tab. Press Enter to go on here.", hint: "" });
}

function hint() {
  if (talk.partner) return "";
  if (atTheDoor())
    return canLight()
      ? "E: light the lamp"
      : progress.bag.includes("key")
        ? "The lamp has no oil."
        : "The door is locked.";
  return distance(nearest(), player) < NEAR
    ? `E: talk to ${nearest().part.name}`
    : "Arrows or WASD: walk · N: new game";
}

/** @param {number} seconds */
function advance(seconds) {
  const ways = [...held].map((code) => WAYS[code]);
  const [dx, dy] = [0, 1].map((axis) => ways.reduce((sum, way) => sum + way[axis], 0));
  const reach = (170 * seconds) / (Math.hypot(dx, dy) || 1);
  step(player, dx * reach, dy * reach);
  Object.assign(progress, { x: player.x, y: player.y });
  // A minute passes in a second. It stands still for talk, and lingers over the ending.
  progress.minutes += talk.partner ? 0 : litFor !== null && litFor < 30 ? seconds / 4 : seconds;
  if (litFor !== null) litFor += seconds;
  for (const person of people) {
    const waits = talk.partner === person.part || (distance(person, player) < NEAR - 15 && person.speed < 100);
    approach(person, person.target, waits ? 0 : person.speed * seconds);
    progress.spots[person.part.id] = { x: person.x, y: person.y };
    const seen = person === nearest() && distance(person, player) < IN_SIGHT;
    if (seen && !person.seen && !talk.partner) talk.prepare(person.part);
    person.seen = seen;
  }
}

addEventListener("keydown", (event) => {
  if (elsewhere()) return event.key === "Enter" && location.reload();
  if (talk.partner) return talk.press(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code in WAYS) held.add(event.code);
  else if (["KeyE", "Enter", "Space"].includes(event.code)) use();
  else if (event.code === "KeyN" && confirm("Begin again? Everyone will forget you.")) beginAgain();
  else return;
  event.preventDefault();
});
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());

for (const moment of ["keyup", "blur", "pagehide"]) addEventListener(moment, keep);
setInterval(keep, 1000);
addEventListener("storage", () => elsewhere() && standAside()); // a hidden tab has no frames

const paint = painter(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")));
let last = performance.now();
requestAnimationFrame(function frame(time) {
  if (elsewhere()) return standAside();
  requestAnimationFrame(frame);
  // The model may share this processor, so little is drawn while it speaks.
  if (time - last < (talk.partner ? 250 : 0)) return;
  advance(Math.min(talk.partner ? 0.3 : 0.08, (time - last) / 1000));
  last = time;
  paint([player, ...people], time / 1000, (progress.minutes / 60) % 24, litFor);
  show({ goal: goal(progress), hint: hint(), clock: now().slice(11), bag: progress.bag.join(" · ") });
});

const warn = (/** @type {Error} */ error) => show({ notice: error.message });
if (progress.over) beginAgain().catch(warn);
else {
  people.forEach((person, number) => live(person, number).catch(warn));
  for (const letter of progress.outbox) {
    if (letter.verb === "say") talk.hear(letter);
    else deliver(service, letter).catch(warn);
  }
}
