/** What the painters need to know about any tile of a map, worked out once. */

import { covers, tilesOf } from "../map.js";
import { chanceOf, pick } from "./chance.js";
import { kept } from "./pen.js";

/**
 * @import { Place, Rect, Room, Tile, TownMap } from "../map.js"
 * @typedef {{trim: string, siding: string, brick: boolean}} Style
 * @typedef {ReturnType<typeof measure>} Survey
 */

/** @type {Style[]} */
const STYLES = [
  { trim: "#b9523f", siding: "#f4e3c0", brick: false }, { trim: "#4f7aa6", siding: "#eef0e4", brick: false },
  { trim: "#7a4e3c", siding: "#c9765a", brick: true }, { trim: "#3f8577", siding: "#f3d98f", brick: false },
  { trim: "#596080", siding: "#c4b9ab", brick: true }, { trim: "#c97a3a", siding: "#f6ead2", brick: false },
  { trim: "#86588a", siding: "#f2cfc4", brick: false }, { trim: "#9c4450", siding: "#dfb987", brick: true },
  { trim: "#8a5c3a", siding: "#b5d2d6", brick: false },
];

const AROUND = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** @type {WeakMap<TownMap, Survey>} */
const surveys = new WeakMap();

/** @param {TownMap} map @returns {Survey} */
export const survey = (map) => kept(surveys, map, () => measure(map));

/** Visits the tiles of a rect, and `margin` more all round, row by row.
 * @param {Rect} rect @param {number} margin @param {(x: number, y: number) => void} visit */
export function eachTile([left, top, width, height], margin, visit) {
  for (let y = Math.floor(top) - margin; y < top + height + margin; y++) {
    for (let x = Math.floor(left) - margin; x < left + width + margin; x++) visit(x, y);
  }
}

/** @param {TownMap} map */
function measure({ terrain, places }) {
  const width = terrain[0]?.length ?? 0;
  /** @type {Map<number, {place: Place, style: Style}>} */
  const buildings = new Map();
  /** @type {Map<number, Room>} */
  const rooms = new Map();
  const key = (/** @type {number} */ x, /** @type {number} */ y) => (x < 0 || x >= width ? -1 : y * width + x);
  const first = STYLES.indexOf(pick(STYLES, chanceOf(places[0]?.name ?? "")));
  places.filter((place) => place.kind !== "outdoors").forEach((place, i) => {
    const building = { place, style: STYLES[(first + i) % STYLES.length] };
    eachTile(place.rect, 0, (x, y) => covers(place, x, y) && buildings.set(key(x, y), building));
    // Floor that belongs to no room is a hallway.
    const hall = { id: place.name, name: "hallway", rect: place.rect, objects: [] };
    eachTile(place.rect, 0, (x, y) => terrain[y]?.[x] === "_" && covers(place, x, y) && rooms.set(key(x, y), hall));
    for (const room of place.rooms) {
      // A drawn room may take in its walls.
      eachTile(room.rect, 0, (x, y) => covers(room, x, y) && terrain[y][x] !== "#" && rooms.set(key(x, y), room));
    }
  });

  /** Gives each tile of these sorts what a neighbour has, where it has nothing of its own.
   * @template T @param {Map<number, T>} owners @param {string} sorts @param {(x: number, y: number) => boolean} may */
  function lend(owners, sorts, may) {
    const before = new Map(owners);
    eachTile([0, 0, width, terrain.length], 0, (x, y) => {
      if (!sorts.includes(terrain[y][x]) || before.has(key(x, y)) || !may(x, y)) return;
      const found = AROUND.map(([dx, dy]) => before.get(key(x + dx, y + dy))).find(Boolean);
      if (found) owners.set(key(x, y), found);
    });
  }
  // On a drawn map a wall may stand just outside its building's outline, and furniture in a hole in its room's.
  for (let round = 0; round < 2; round++) {
    lend(buildings, "#", () => true);
    lend(rooms, "o", (x, y) => buildings.has(key(x, y)));
  }
  const furnished = new Set(places.flatMap(({ rooms }) => rooms).flatMap(({ objects }) => objects).flatMap(tilesOf)
    .map(([x, y]) => key(x, y)));

  /** Beyond the edge are woods, but a street that leaves town goes on. @param {number} x @param {number} y */
  function at(x, y) {
    const row = terrain[Math.max(0, Math.min(terrain.length - 1, y))];
    const nearest = row?.[Math.max(0, Math.min(width - 1, x))];
    return terrain[y]?.[x] ?? (nearest === "=" || nearest === ":" ? nearest : "T");
  }

  /** @type {Tile[]} */
  const lamps = [];
  eachTile([0, 0, width, terrain.length], 0, (x, y) => {
    const kerb = [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dy]) =>
      at(x + dx, y + dy) === "=" || (at(x + dx, y + dy) === ":" && at(x + 2 * dx, y + 2 * dy) === "="));
    if (!kerb || at(x, y) !== "." || at(x, y - 1) === "#") return;
    if ([-1, 0, 1].some((dx) => at(x + dx, y) === "T" || at(x + dx, y + 1) === "T")) return;
    if (lamps.every(([a, b]) => Math.hypot(a - x, b - y) > 11)) lamps.push([x, y]);
  });

  return {
    at,
    lamps,
    /** Whether it has a room's floor, or stands on one. @param {number} x @param {number} y */
    isIndoors: (x, y) => rooms.has(key(x, y)) && !AROUND.some(([dx, dy]) => at(x + dx, y + dy) === "."),
    isFurnished: (/** @type {number} */ x, /** @type {number} */ y) => furnished.has(key(x, y)),
    roomAt: (/** @type {number} */ x, /** @type {number} */ y) => rooms.get(key(x, y)),
    buildingAt: (/** @type {number} */ x, /** @type {number} */ y) => buildings.get(key(x, y)),
  };
}
