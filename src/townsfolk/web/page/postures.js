/** Putting residents in their beds and seats. As far as the engine knows, they stand beside whatever they use. */

import { kept } from "./art/pen.js";
import { stoolsOf } from "./art/props.js";
import { holds, tilesOf, widened } from "./map.js";

/** @typedef {import("./reel.js").Figure} Figure @typedef {import("./map.js").Thing} Thing */

/** How many can sit on each kind of thing. */
const SEATS = new Map([
  ...["chair", "armchair", "deckchair", "bar stool", "barber chair", "swing"].map(
    (kind) => /** @type {const} */ ([kind, 1]),
  ),
  ...["sofa", "bench", "pew"].map((kind) => /** @type {const} */ ([kind, 2])),
]);

/**
 * Only those who can be seen are put anywhere.
 * @param {import("./reel.js").Frame} frame
 * @param {import("./app.js").App} app
 * @returns {import("./reel.js").Frame}
 */
export function settled(frame, { things, camera }) {
  if (camera.isFar) return frame;
  const around = widened(camera.rect, 16);
  /** @type {Map<Thing, Figure[]>} */
  const using = new Map();
  for (const figure of frame.figures) {
    const thing = holds(around, figure.x, figure.y) && things.get(figure.body.object ?? "");
    if (thing && isAt(figure, thing)) kept(using, thing, () => []).push(figure);
  }
  const figures = frame.figures.map((figure) => {
    const thing = holds(around, figure.x, figure.y) ? things.get(figure.body.object ?? "") : undefined;
    const users = thing && using.get(thing);
    if (!users?.includes(figure) || !thing) return figure;
    // Nobody sits on what is burning or broken.
    if (!figure.body.asleep && frame.stateOf(thing.id)?.unusual) return figure;
    // One who is on a thing of several tiles is already in their part of it.
    if (
      thing.extent?.length &&
      !figure.body.asleep &&
      tilesOf(thing).some(([x, y]) => x === figure.x && y === figure.y)
    )
      return SEATS.has(thing.kind) ? { ...figure, seat: /** @type {const} */ ("on") } : figure;
    const room = figure.body.asleep ? users.length : (SEATS.get(thing.kind) ?? 0);
    const [number, sharing] = [users.indexOf(figure), Math.min(room, users.length)];
    if (number < room) {
      const x = thing.tile[0] + (number - (sharing - 1) / 2) * 0.6;
      return { ...figure, x, y: thing.tile[1], seat: /** @type {const} */ ("on") };
    }
    const stool = stoolsOf(thing).find(({ spot }) => spot[0] === figure.x && spot[1] === figure.y);
    return stool ? { ...figure, x: stool.x, y: stool.y, seat: /** @type {const} */ ("at") } : figure;
  });
  return { ...frame, figures };
}

/** @param {Figure} figure @param {Thing} thing */
function isAt({ body, heading, x, y }, { id, spots }) {
  return body.object === id && !heading && (body.asleep || spots.some((spot) => spot[0] === x && spot[1] === y));
}
