/** Chance that comes out the same every time, so that the town looks the same on every visit. */

/** A number in [0, 1) for a point. @param {number} x @param {number} y */
export function chance(x, y, salt = 0) {
  let n = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt + 1, 1442695041);
  n = Math.imul(n ^ (n >>> 13), 1274126177);
  n = Math.imul(n ^ (n >>> 16), 2246822519);
  return ((n ^ (n >>> 15)) >>> 0) / 2 ** 32;
}

/** A number in [0, 1) for some words. @param {string} text */
export function chanceOf(text, salt = 0) {
  let n = 2166136261;
  for (let i = 0; i < text.length; i++) n = Math.imul(n ^ text.charCodeAt(i), 16777619);
  return chance(n, text.length, salt);
}

/** @template T @param {readonly T[]} options @param {number} roll In [0, 1). */
export function pick(options, roll) {
  return options[Math.floor(roll * options.length)];
}

/** Like `chance`, but changing gently from one whole point to the next. @param {number} x @param {number} y */
export function drift(x, y, salt = 0) {
  const left = Math.floor(x), top = Math.floor(y), across = x - left, down = y - top;
  const upper = chance(left, top, salt) * (1 - across) + chance(left + 1, top, salt) * across;
  const lower = chance(left, top + 1, salt) * (1 - across) + chance(left + 1, top + 1, salt) * across;
  return upper * (1 - down) + lower * down;
}
