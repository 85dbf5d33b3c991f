/** Pieces that many things share, in the notation of pen.js. The colour `tint` differs from room to room. */

/**
 * @typedef {string[]} Art The thing itself; then what is added while it is used; then frames that play over that.
 * A thing that starts with `flat,` lies on the ground, without an outline or a shadow.
 */

export const TABLE = "oak 1 10 2 5 x2:12, b wood 0 1 16 9, oak 0 10 16 1";
export const DESK = "oak 1 8 2 7, b wood- 9 8 6 7, gold 11 10 2 1 y2:3, b pine 0 1 16 7, wood 0 8 16 1";
export const UNIT = "b cream- 0 7 16 8, cream 1 8 6 5 x2:8, oak 5 9 1 2 x2:5, b white 0 1 16 6";
export const COUNTER = "b wood 0 7 16 8, oak 2 9 5 4 x2:7, b pine+ 0 1 16 6";
export const CASE = "b wood 1 -7 14 22, oak- 2 -5 12 5 y3:6";
export const CABINET = "b wood 1 -6 14 20, b oak 0 -7 16 2, oak 2 14 2 1 x2:10";
export const BOOK = "red- 3 3 10 5, white 4 3 8 4, white- 8 3 1 4, steel 5 4 2 1 y2:2, steel 9 4 2 1";
export const MEAL = "o white 2 3 6 5, o orange 3 4 4 3, leaf 5 4, b white 11 4 3 3, oak 11 4 3 1";

export const STEAM = ["white 6 -5 1 2, white 9 -7 1 2", "white 7 -7 1 2, white 10 -5 1 2",
  "white 6 -8, white 9 -6 1 2"];
export const NOTES = ["ink 14 -9 1 4, ink 12 -6 2 2, ink 15 -9", "ink 14 -11 1 4, ink 12 -8 2 2, ink 15 -11",
  "ink 3 -10 1 4, ink 1 -7 2 2, ink 4 -10", "ink 3 -12 1 4, ink 1 -9 2 2, ink 4 -12"];
export const FLAMES = [
  "o red 4 6 8 6, orange 5 5 2 6, orange 8 3 2 8, gold 6 8 4 3, glow 7 10 2 1",
  "o red 4 6 8 6, orange 6 3 2 8, orange 9 6 2 5, gold 6 7 3 4, glow 7 9 2 2",
];

/** For things that the catalogue does not know. @type {Art[]} */
export const UNKNOWN = [
  ["b tint 1 3 14 12, tint+ 1 3 14 4, tint- 1 7 14 1, gold 7 7 2 3"],
  [`${TABLE}, o tint 5 -2 7 8, tint- 7 -4 3 2, tint++ 6 0 1 2`],
  ["b steel 2 -2 12 17, b tint 3 0 10 6, o white 5 1 4 4, ink 7 2, coal 4 9 8 1 y2:2, red 11 2", "lime 11 2 1 2"],
  ["b stone 4 7 8 8, b stone+ 3 6 10 2, o tint 4 -2 8 8, tint++ 6 0 2 2"],
  ["b wood 1 2 14 13, tint 2 5 12 3 y2:4, gold 7 6 2 1 y2:4, b cream 3 -1 4 4, o teal 9 -1 4 4"],
  ["o pine 1 5 14 10, o oak 2 5 12 4, o tint 3 2 6 6, o tint+ 8 3 5 5, wood 3 11 10 1"],
];
