/** Shops, offices, schools, halls and workshops. */

import { BOOK, CASE, COUNTER, DESK, FLAMES, STEAM, TABLE } from "./parts.js";

const PRODUCE = "o red 1 2 3 3 y2:3, o red+ 3 4 3 3, o lime 6 2 4 3 y2:3, o orange 11 2 3 3 y2:3, o gold 12 4 3 3";
const FURNACE = "b iron 6 -8 4 6, o brick 1 -4 14 14, b brick 1 3 14 12, brick- 2 1 12 1, o ink 4 4 8 9";

/** @type {Record<string, import("./parts.js").Art>} */
export const WORK = {
  "cash register": [`${COUNTER}, b iron 3 -1 10 7, b coal 6 -4 6 3, lime 7 -3 4 1, white 5 1 1 1 x3:2`, "gold 4 5 8 2"],
  "grocery shelf": [`b wood 0 0 16 15, oak- 1 1 14 8, ${PRODUCE}, b pine 0 9 16 3, white 2 10 2 1 x3:5`],
  "pharmacy counter": [`${COUNTER}, b white 0 7 16 8, leaf 7 8 2 6, leaf 5 10 6 2, b orange 2 0 2 4 x2:3, b white 10 1 4 4`],
  "medicine cabinet": ["b white 2 -6 12 21, red 7 -4 2 6, red 5 -2 6 2, glass 3 4 10 8, orange 4 6 2 3 x3:3, steel 3 9 10 1"],
  "clothes rack": ["iron 0 -3 1 18 x2:15, steel 0 -3 16 1, b red 2 -1 3 10, b white 5 -1 3 8, b blue 8 -1 3 11, b gold 11 -1 3 8"],
  "magazine rack": [`${CASE}, b white 3 -4 4 4 y3:6, b tint 9 -4 4 4 y3:6, iron 4 -3 2 1 y3:6`],
  stall: [`${COUNTER}, oak 0 -5 1 8 x2:15, ${PRODUCE}, b white -1 -9 18 6, b tint -1 -9 2 7 x5:4`],
  crate: ["b wood 1 2 14 13, pine 2 3 12 3, oak 2 7 12 1 y3:3, pine 1 7 2 7 x2:12, white 6 8 4 3"],
  scale: [`${COUNTER}, b white 5 -1 6 6, red 8 1 1 2, b steel 3 -3 10 2`],
  "filing cabinet": ["b iron+ 3 -4 10 19, b steel 4 -2 8 4 y3:5, coal 7 -1 2 1 y3:5", "white 5 1 6 2"],
  printer: ["b steel 1 2 14 13, b white 1 0 14 5, white 5 -3 6 3, coal 3 7 10 2, leaf 12 2", "", "white 5 8 6 2", "white 5 8 6 4"],
  "reception desk": [`${COUNTER}, o gold 2 1 4 4, white 8 2 6 4, blue 10 2 1 4`],
  noticeboard: ["oak 2 7 2 8 x2:10, b oak 0 -5 16 13, pine 1 -4 14 10, white 2 -3 4 5, pink 7 -2 3 3, glow 11 -1 3 5, red 3 -3"],
  mailbox: ["o red 3 -3 10 7, b red 3 1 10 12, red+ 4 0 1 11, ink 5 2 6 1, white 6 5 4 3, coal 3 13 10 2"],
  safe: ["b iron 2 1 12 14, coal 3 4 10 9, o steel 5 6 5 5, ink 7 8, gold 11 7 1 3"],
  "cash machine": ["b steel 2 -6 12 21, blue 2 -6 12 3, navy 4 -1 8 5, lime 5 0 4 1, white 4 6 1 1 x3:2, ink 4 10 8 1"],
  "vending machine": ["b red 1 -8 14 23, glass 2 -6 9 14, orange 3 -5 2 3 y3:4, blue 7 -5 2 3 y3:4, white 12 -3 2 3, ink 3 10 8 3"],
  "water cooler": ["b white 4 3 8 12, o water+ 4 -6 8 10, white 6 -4 1 4, coal 6 7 4 4, blue 6 6, red 9 6"],
  "barber chair": ["steel 7 10 2 3, o steel 3 12 10 3, b red- 6 -4 4 3, b red 4 -1 8 8, b red+ 3 7 10 4, white 2 5 2 3 x2:10"],
  "examination table": ["iron 2 11 1 4 x2:11, b teal 1 -3 14 15, white 4 -3 8 15, white- 4 1 8 1"],
  blackboard: ["oak 1 7 2 8 x2:12, b wood -1 -6 18 14, felt- 0 -5 16 11, white 11 6 2 1, felt+ 2 -3 5 1",
    "white 2 -3 7 1, white 2 0 4 1", "white 2 3 3 1", "white 2 3 6 1, gold 11 -2 3 3"],
  podium: ["b wood 4 4 8 11, b pine 2 0 12 5, white 5 1 6 3, gold 7 8 2 3, coal 12 -3 1 3"],
  "student desk": ["iron 2 8 1 7 x2:11, b pine 1 2 14 7, wood 1 9 14 1, tint 3 3 4 4, gold 9 5 4 1", BOOK],
  "lab bench": [`${COUNTER}, b white 0 1 16 6, glass 3 -3 2 4, o lime 1 0 6 5, coal 12 -3 2 7, steel 10 -4 2 5, coal 9 4 6 1`,
    "", ...STEAM],
  "meeting table": [`${TABLE}, white 2 3 3 4 x2:9, b glass 7 1 2 4`],
  pew: ["b oak 0 1 16 6, b wood 0 7 16 5, red- 1 8 14 2, b oak- -1 2 2 13 x2:16"],
  altar: ["b stone 1 6 14 9, b white 0 2 16 6, plum 6 2 4 10, cream 2 -2 1 5 x2:11, gold 2 -4 1 2 x2:11"],
  workbench: [`${TABLE}, b pine 1 -6 14 7, iron 3 -5 1 5, iron 2 -5 3 2, red 7 -5 1 4, steel 10 -4 4 2, pine+ 2 4 7 2,
    b blue 11 3 4 4`, "", "cream 3 3 x3:2", "cream 4 2 x3:2"],
  toolbox: ["coal 5 3 6 1, coal 5 4 1 2 x2:5, b red 1 6 14 9, red- 1 9 14 1, steel 4 9 1 2 x2:7"],
  saw: [`${TABLE}, o steel 4 -3 9 9, iron 8 1, b pine+ 0 4 16 3`, "", "cream 3 -2, cream 13 0", "cream 2 0, cream 14 -2"],
  forge: [FURNACE.replaceAll("brick", "stone"), "", ...FLAMES],
  anvil: ["b oak 4 10 8 5, coal 6 7 4 3, b iron 3 3 11 4, iron 0 3 3 2", "orange 6 2 5 2", "glow 4 -1 x2:7", ""],
  "pottery wheel": ["b oak 4 9 8 6, o steel 1 4 14 6, o brick+ 5 0 6 7, brick 6 -1 4 2", "", "white 3 7 2 1", "white 11 7 2 1"],
  kiln: [FURNACE, "", ...FLAMES],
  loom: ["wood 1 -4 2 19 x2:12, b oak 1 -4 14 2 y2:14, cream 4 -2 1 6 x4:2, tint 3 3 10 7, gold 3 5 10 1 y2:3"],
  generator: ["iron 11 -4 2 7, b felt 1 2 14 11, coal 0 13 16 2, o white 3 4 4 4, red 5 5, ink 9 5 4 1 y3:2", "", ...STEAM],
  "fish counter": [`${DESK}, glass 1 2 14 5, o iron+ 2 2 6 3, iron 8 2 1 3, o pink 8 4 6 3, ink 3 3`],
};
