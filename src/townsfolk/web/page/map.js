/** The town as the server describes it. Tiles are counted from the top left. */

/**
 * @typedef {[number, number]} Tile Column and row.
 * @typedef {[number, number, number, number]} Rect Left, top, width and height, in tiles.
 *
 * @typedef {object} Thing
 * @property {string} id
 * @property {string} name
 * @property {string} kind Its entry in the catalogue of furniture, or empty.
 * @property {string} room
 * @property {string} place
 * @property {Tile} tile
 * @property {Tile[]} [extent] The other tiles that it covers.
 * @property {boolean} [solid] False if it is walked on.
 * @property {Tile[]} spots Where those who use it stand.
 * @property {string[]} uses
 * @property {string} state When left alone.
 * @property {string} busy While it is used.
 *
 * @typedef {object} Room
 * @property {string} id
 * @property {string} name
 * @property {Rect} rect The floor, without the walls.
 * @property {string[]} [shape] Which tiles of `rect` are its own: a string a row, with `#` for those. Empty if all are.
 * @property {Thing[]} objects
 *
 * @typedef {object} Place
 * @property {string} name
 * @property {"home" | "building" | "outdoors"} kind
 * @property {Rect} rect
 * @property {string[]} [shape]
 * @property {Tile} entrance
 * @property {[number, number] | null} hours Minutes after midnight.
 * @property {Room[]} rooms
 *
 * @typedef {object} TownMap
 * @property {string[]} terrain One string a row, one character a tile.
 * @property {Place[]} places
 *
 * @typedef {object} Resident
 * @property {string} id
 * @property {string} name
 * @property {number | null} age
 * @property {string} traits
 * @property {string} about
 * @property {string | null} [home]
 * @property {boolean} visitor
 * @property {boolean} [robot]
 */

/** Pixels of art to a tile. */
export const TILE = 16;

/** @param {{rect: Rect, shape?: string[]}} area @param {number} x @param {number} y */
export function covers({ rect, shape }, x, y) {
  return holds(rect, x, y) && (!shape?.length || shape[Math.floor(y) - rect[1]][Math.floor(x) - rect[0]] === "#");
}

/** @param {Thing} thing */
export const tilesOf = ({ tile, extent = [] }) => [tile, ...extent];

/** @param {Rect} rect @param {number} x @param {number} y */
export function holds([left, top, width, height], x, y) {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** @param {Rect} one @param {Rect} other */
export function overlap(one, other) {
  return (
    one[0] < other[0] + other[2] &&
    other[0] < one[0] + one[2] &&
    one[1] < other[1] + other[3] &&
    other[1] < one[1] + one[3]
  );
}

/** @param {Rect} rect @param {number} margin @returns {Rect} */
export function widened([left, top, width, height], margin) {
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}
