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
 * @property {Tile[]} spots Where those who use it stand.
 * @property {string[]} uses
 * @property {string} state When left alone.
 * @property {string} busy While it is used.
 *
 * @typedef {object} Room
 * @property {string} id
 * @property {string} name
 * @property {Rect} rect The floor, without the walls.
 * @property {Thing[]} objects
 *
 * @typedef {object} Place
 * @property {string} name
 * @property {"home" | "building" | "outdoors"} kind
 * @property {Rect} rect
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
 * @property {boolean} visitor
 */

/** Pixels of art to a tile. */
export const TILE = 16;

/** @param {Rect} rect @param {number} x @param {number} y */
export function holds([left, top, width, height], x, y) {
  return x >= left && x < left + width && y >= top && y < top + height;
}
