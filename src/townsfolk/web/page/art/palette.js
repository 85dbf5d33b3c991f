/** The colours of the town. Shadows lean to plum and highlights to cream, which keeps everything warm. */

/** @type {Record<string, string>} */
export const PALETTE = {
  ink: "#38283a", coal: "#484458", iron: "#6e7286", steel: "#b4bfca", stone: "#aaa49e", white: "#fbf7ee",
  cream: "#f3e2bc", straw: "#e6c266", pine: "#dcab6c", wood: "#b57844", oak: "#80503a", soil: "#6b4632",
  brick: "#b8604a", red: "#d9534a", pink: "#f2a0b0", orange: "#f08c3a", gold: "#f7c948", glow: "#fff3b0",
  lime: "#a4d45e", leaf: "#55a04c", felt: "#33805c", teal: "#3fa8a0", blue: "#4a80c8", navy: "#34456e",
  water: "#5cb4dc", glass: "#bfe6f0", plum: "#9062b0",
};

export const SHADOW = "rgba(48, 30, 62, 0.22)";

/** @param {string} colour As `#rrggbb`. */
export function channels(colour) {
  const n = parseInt(colour.slice(1), 16);
  return [n >> 16, (n >> 8) & 255, n & 255];
}

/** @param {string} from @param {string} to @param {number} share How much of `to`. */
export function mix(from, to, share) {
  const start = parseInt(from.slice(1), 16), end = parseInt(to.slice(1), 16);
  let mixed = 1;
  for (let shift = 16; shift >= 0; shift -= 8) {
    const value = (start >> shift) & 255;
    mixed = (mixed << 8) | Math.round(value + (((end >> shift) & 255) - value) * share);
  }
  return `#${mixed.toString(16).slice(1)}`;
}

/** @param {string} colour */
export const darker = (colour, share = 0.2) => mix(colour, "#35203f", share);

/** @param {string} colour */
export const lighter = (colour, share = 0.25) => mix(colour, "#fffbe6", share);
