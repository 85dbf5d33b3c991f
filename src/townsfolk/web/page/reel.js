/** An hour of the run, and the town at any moment of it. */

import { kept } from "./art/pen.js";
import { MINUTE } from "./clock.js";

/**
 * @typedef {object} Body One version of it.
 * @property {number} time
 * @property {import("./map.js").Tile} tile Where it stands, or where its walk began.
 * @property {{start: number, moves: string, pace: number}} [walk]
 * @property {string} text
 * @property {string} emoji
 * @property {string | null} place
 * @property {string} [object]
 * @property {number} [conversation]
 * @property {boolean} asleep
 * @property {boolean} [controlled]
 * @property {boolean} [gone]
 *
 * @typedef {{time: number, state: string, unusual: boolean}} State
 * @typedef {{time: number, conversation: number, resident: string, addressee: string, text: string, board?: string,
 *   number?: number}} Line One with a board is posted, not spoken.
 * @typedef {{time: number, kind: string, resident: string | null, text: string, emoji: string, board?: string,
 *   author?: string, reply_to?: number | null, planted?: boolean, number?: number, about?: string}} Event
 *
 * @typedef {object} Scene
 * @property {number} start
 * @property {number} end It holds what happened before this.
 * @property {Record<string, Body[]>} bodies
 * @property {Record<string, State[]>} objects
 * @property {Line[]} lines
 * @property {number[]} inputs Their times.
 *
 * @typedef {{start: number, end: number, events: Event[]}} Feed
 *
 * @typedef {"N" | "E" | "S" | "W"} Facing
 * @typedef {{id: string, x: number, y: number, heading: Facing | null, body: Body, seat?: "on" | "at"}} Figure In
 *   tiles. It has a heading while it walks, and a seat while it is on its object or on a stool at it.
 *
 * @typedef {object} Frame
 * @property {number} time
 * @property {Figure[]} figures
 * @property {(thing: string) => State | undefined} stateOf
 * @property {[string, State][]} troubles The things whose state is unusual.
 * @property {Line[]} lines
 */

/** @type {Record<string, [number, number]>} */
const MOVES = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @type {WeakMap<Scene, ReturnType<typeof indexOf>>} */
const indexes = new WeakMap();
/** @type {WeakMap<Body, Int16Array>} */
const routes = new WeakMap();

/** What every frame of a scene would otherwise work out again. @param {Scene} scene */
function indexOf(scene) {
  const bodies = Object.entries(scene.bodies);
  const walks = bodies.flatMap(([, versions]) => versions.filter((one) => one.walk));
  const times = [...walks, ...scene.lines].map((one) => one.time);
  return {
    bodies,
    troubled: Object.keys(scene.objects).filter((id) => scene.objects[id].some((one) => one.unusual)),
    changes: [...new Set([...times, ...scene.inputs])].sort((a, b) => a - b),
  };
}

/** @param {Scene} scene @param {number} time @returns {Frame} */
export function frameOf(scene, time) {
  const { bodies, troubled } = kept(indexes, scene, () => indexOf(scene));
  const figures = [];
  for (const [id, versions] of bodies) {
    const body = versions.findLast((one) => one.time <= time);
    if (body && !body.gone) figures.push(figureOf(id, body, time));
  }
  const stateOf = (/** @type {string} */ id) => scene.objects[id]?.findLast((one) => one.time <= time);
  /** @type {[string, State][]} */
  const troubles = [];
  for (const id of troubled) {
    const state = stateOf(id);
    if (state?.unusual) troubles.push([id, state]);
  }
  const fresh = scene.lines.filter((line) => line.time <= time && time < line.time + MINUTE);
  // One who calls out to two people within a minute shows the later line.
  const latest = [...new Map(fresh.map((line) => [line.conversation, line])).values()].sort((a, b) => a.time - b.time);
  const lines = [...new Map(latest.map((line) => [line.resident, line])).values()];
  return { time, figures, stateOf, troubles, lines };
}

/**
 * The next moment at which a line is said, a walk begins or something is set.
 * @param {Scene} scene
 * @param {number} time
 */
export function nextChange(scene, time) {
  return kept(indexes, scene, () => indexOf(scene)).changes.find((when) => when > time) ?? scene.end;
}

/** @param {string} id @param {Body} body @param {number} time @returns {Figure} */
function figureOf(id, body, time) {
  let [x, y] = body.tile;
  /** @type {Facing | null} */
  let heading = null;
  if (body.walk) {
    const { start, moves, pace } = body.walk;
    const done = Math.max(0, Math.min(moves.length, (time - start) / pace));
    const route = kept(routes, body, () => routeOf(moves));
    const [step, next, part] = [Math.floor(done), Math.ceil(done), done % 1];
    x += route[2 * step] + (route[2 * next] - route[2 * step]) * part;
    y += route[2 * step + 1] + (route[2 * next + 1] - route[2 * step + 1]) * part;
    if (done < moves.length) heading = /** @type {Facing} */ (moves[Math.floor(done)]);
  }
  return { id, x, y, heading, body };
}

/** How far across and down a walk has come, before its first move and after each. @param {string} moves */
function routeOf(moves) {
  const route = new Int16Array(2 * moves.length + 2);
  for (let at = 0; at < 2 * moves.length; at++) route[at + 2] = route[at] + MOVES[moves[at >> 1]][at & 1];
  return route;
}
