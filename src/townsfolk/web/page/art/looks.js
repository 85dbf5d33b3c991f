/** What each resident looks like, worked out from who they are. */

import { chanceOf, pick } from "./chance.js";
import { channels, darker } from "./palette.js";

/**
 * @import { Resident } from "../map.js"
 *
 * @typedef {object} Look
 * @property {{skin: string, hair: string, shirt: string, legs: string, accent: string}} colours
 * @property {string[]} wears Names in the wardrobe, from the innermost out.
 * @property {number} phase Keeps a crowd from blinking and breathing together.
 */

const SKINS = ["#fbd9bd", "#f3c49f", "#e6b086", "#cf9668", "#b07850", "#8d5c40"];
const HAIRS = ["#33293a", "#33293a", "#54362c", "#7c4a2c", "#a85a30", "#d0702f", "#e8bf62", "#b98c4e"];
const GREYS = ["#c4c2c8", "#e9e6e2", "#a5a2aa"];
const SHIRTS = [
  "#d9483f", "#ee8434", "#f2c53d", "#8cbf3f", "#35935a", "#2fa8a4", "#58aee6", "#3868c4", "#7a58c0", "#b658b4",
  "#f08aac", "#9c3350", "#38507a", "#9a6a40", "#ee7a66", "#74d0b0",
];
const LEGS = ["#3e5480", "#4c4658", "#74523c", "#5878a8", "#b49a6c", "#4c644c"];
const ACCENTS = ["#fbf3de", "#f7c948", "#d9534a", "#34456e", "#3fa8a0", "#f2a0b0"];
const SHORT = ["crop", "parted", "spiky", "curls", "mop"];
const LONG = ["long", "bob", "bun", "ponytail", "bunches", "curls"];
const TOPS = ["plain", "stripes", "jacket", "collar", "scarf", "dungarees"];

/** @type {[RegExp, string[]][]} */
const TRADES = [
  [/\b(chef|cook|baker)/, ["apron", "toque"]],
  [/\b(doctor|nurse|pharmacist|scientist|chemist|vet|dentist)\b/, ["coat"]],
  [/\b(navy|sailor|captain|ferry|harbour|police|pilot|postman)/, ["jacket", "peaked"]],
  [/\b(farm|garden|beekeep|fisher)/, ["dungarees", "sunhat"]],
  [/\b(painter|artist|poet|sculpt)/, ["scarf", "beret"]],
  [/\b(photograph|journalist|reporter)/, ["camera"]],
  [/\b(runner|athlete|coach|dancer)/, ["headband"]],
  [/\b(music|software|programmer|gamer)/, ["headphones"]],
  [/\b(lawyer|mayor|banker|accountant|manager|actor)/, ["tie"]],
  [/\b(mechanic|carpenter|builder|plumber|smith|handy)\b/, ["dungarees", "cap"]],
  [/\b(cafe|barista|grocer|pub|bartender|butcher|waiter|waitress|shopkeeper|potter)\b/, ["apron"]],
];
const STUDIOUS = /\b(professor|teacher|librarian|mathematician|philosopher|bookish|analytical|pedantic|scholar)/;

/** @param {Resident} resident @returns {Look} */
export function lookOf({ name, age, traits, about, visitor }) {
  const roll = (/** @type {number} */ salt) => chanceOf(name, salt), years = age ?? 35;
  const colours = {
    skin: pick(SKINS, roll(1)), hair: pick(years >= 60 ? GREYS : HAIRS, roll(2)), shirt: pick(SHIRTS, roll(3)),
    legs: pick(LEGS, roll(4)), accent: pick(ACCENTS, roll(5)),
  };
  if (visitor) {
    const outfit = { ...colours, shirt: "#f2b632", accent: "#d9483f" };
    return { colours: outfit, wears: ["mop", "scarf", "pack", "fedora"], phase: roll(0) };
  }
  // Later clauses are mostly about other people.
  const self = `${about.split(/[;.\n]/)[0]} ${traits}`.toLowerCase();
  const count = (/** @type {RegExp} */ words) => about.match(words)?.length ?? 0;
  const leaning = count(/\b(she|her husband|herself|mother of)\b/gi) * 2 + count(/\bher\b/gi)
    - count(/\b(he|his wife|himself|father of|son of)\b/gi) * 2 - count(/\bhis\b/gi);
  const styles = leaning > 1 ? LONG : leaning < -1 ? SHORT : ["curls", "mop", "bob", "parted", "ponytail", "bun"];
  const wears = [pick(styles, roll(6))];
  if (/\b(beard|moustache)/.test(self) || (leaning < -2 && years > 30 && roll(7) < 0.6)) wears.push("beard");
  if (STUDIOUS.test(self) || /glasses|spectacles/.test(self) || (years > 50 && roll(8) < 0.5)) wears.push("glasses");
  wears.push(...(TRADES.find(([words]) => words.test(self))?.[1] ?? [pick(TOPS, roll(9))]));
  return { colours, wears, phase: roll(0) };
}

/** The colour of their clothes, dark enough to read on a light background. @param {Look} look */
export function colourOf(look) {
  let colour = look.colours.shirt;
  const weights = [0.2126, 0.7152, 0.0722];
  while (channels(colour).reduce((sum, value, i) => sum + (value / 255) ** 2.2 * weights[i], 0) > 0.14) {
    colour = darker(colour, 0.08);
  }
  return colour;
}
