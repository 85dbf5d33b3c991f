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
const SIDES = AROUND.slice(0, 4);
const LAMPS_APART = 11;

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
  /** By tile. @type {({place: Place, style: Style} | undefined)[]} */
  const buildings = new Array(width * terrain.length);
  /** @type {(Room | undefined)[]} */
  const rooms = new Array(width * terrain.length);
  /** @param {number} x @param {number} y */
  const key = (x, y) => (x < 0 || x >= width || y < 0 ? rooms.length : y * width + x);
  const first = STYLES.indexOf(pick(STYLES, chanceOf(places[0]?.name ?? "")));
  places.filter((place) => place.kind !== "outdoors").forEach((place, i) => {
    const building = { place, style: STYLES[(first + i) % STYLES.length] };
    eachTile(place.rect, 0, (x, y) => covers(place, x, y) && (buildings[key(x, y)] = building));
    // Floor that belongs to no room is a hallway.
    const hall = { id: place.name, name: "hallway", rect: place.rect, objects: [] };
    eachTile(place.rect, 0, (x, y) => terrain[y]?.[x] === "_" && covers(place, x, y) && (rooms[key(x, y)] = hall));
    for (const room of place.rooms) {
      // A drawn room may take in its walls.
      eachTile(room.rect, 0, (x, y) => covers(room, x, y) && terrain[y][x] !== "#" && (rooms[key(x, y)] = room));
    }
  });

  /** Gives each tile of a sort what a neighbour has, where it has nothing of its own.
   * @template T @param {T[]} owners @param {string} sort @param {(x: number, y: number) => boolean} may */
  function lend(owners, sort, may) {
    /** @type {[number, T][]} */
    const lent = [];
    terrain.forEach((row, y) => {
      for (let x = row.indexOf(sort); x >= 0; x = row.indexOf(sort, x + 1)) {
        if (owners[key(x, y)] || !may(x, y)) continue;
        const found = AROUND.map(([dx, dy]) => owners[key(x + dx, y + dy)]).find(Boolean);
        if (found) lent.push([key(x, y), found]);
      }
    });
    for (const [at, owner] of lent) owners[at] = owner;
  }
  // On a drawn map a wall may stand just outside its building's outline, and furniture in a hole in its room's.
  for (let round = 0; round < 2; round++) {
    lend(buildings, "#", () => true);
    lend(rooms, "o", (x, y) => !!buildings[key(x, y)]);
  }
  const furnished = new Set(places.flatMap(({ rooms }) => rooms).flatMap(({ objects }) => objects).flatMap(tilesOf)
    .map(([x, y]) => key(x, y)));

  /** Beyond the edge are woods, but a street that leaves town goes on. @param {number} x @param {number} y */
  function at(x, y) {
    if (y >= 0 && y < terrain.length && x >= 0 && x < width) return terrain[y][x];
    const row = terrain[Math.max(0, Math.min(terrain.length - 1, y))];
    const nearest = row?.[Math.max(0, Math.min(width - 1, x))];
    return nearest === "=" || nearest === ":" ? nearest : "T";
  }

  /** @type {Tile[]} */
  const lamps = [];
  eachTile([0, 0, width, terrain.length], 0, (x, y) => {
    if (terrain[y][x] !== "." || at(x, y - 1) === "#") return;
    const kerb = SIDES.some(([dx, dy]) =>
      at(x + dx, y + dy) === "=" || (at(x + dx, y + dy) === ":" && at(x + 2 * dx, y + 2 * dy) === "="));
    if (!kerb || [-1, 0, 1].some((dx) => at(x + dx, y) === "T" || at(x + dx, y + 1) === "T")) return;
    for (let n = lamps.length - 1; n >= 0 && y - lamps[n][1] <= LAMPS_APART; n--) {
      if ((lamps[n][0] - x) ** 2 + (lamps[n][1] - y) ** 2 <= LAMPS_APART ** 2) return;
    }
    lamps.push([x, y]);
  });

  return {
    at,
    lamps,
    /** Whether it has a room's floor, or stands on one. @param {number} x @param {number} y */
    isIndoors: (x, y) => !!rooms[key(x, y)] && !AROUND.some(([dx, dy]) => at(x + dx, y + dy) === "."),
    isFurnished: (/** @type {number} */ x, /** @type {number} */ y) => furnished.has(key(x, y)),
    roomAt: (/** @type {number} */ x, /** @type {number} */ y) => rooms[key(x, y)],
    buildingAt: (/** @type {number} */ x, /** @type {number} */ y) => buildings[key(x, y)],
  };
}
