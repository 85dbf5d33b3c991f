// What outlasts a reload: the player's progress, with the requests that are still unanswered.

import { newKey } from "./service.js";
import { beginning } from "./story.js";

/** @typedef {import("./story.js").Letter} Letter */

// The tab that was loaded last has the game, and no other may save.
const TAB = newKey();
localStorage.setItem("lighthouse-tab", TAB);
export const elsewhere = () => localStorage.getItem("lighthouse-tab") !== TAB;

/** @type {import("./story.js").Progress} */
export const progress = { ...beginning(), ...JSON.parse(localStorage.getItem("lighthouse") ?? "{}") };
let erased = false;

export function keep() {
  if (!erased && !elsewhere()) localStorage.setItem("lighthouse", JSON.stringify(progress));
}

export function erase() {
  erased = true;
  if (!elsewhere()) localStorage.removeItem("lighthouse");
}

/** Saves a request before it is sent. @param {string} character @param {string} verb @param {any} body */
export function post(character, verb, body) {
  const letter = { character, verb, body, key: newKey() };
  progress.outbox.push(letter);
  keep();
  return letter;
}

/**
 * Sent again after a reload, a letter has the same key, so it gets the first result and is not done twice.
 * Apply that result before the next `keep`: the save then holds either the letter or what came of it.
 * @param {import("./service.js").Service} service @param {Letter} letter @param {(said: string) => void} [hear]
 */
export const deliver = (service, letter, hear) =>
  service.ask(letter.character, letter.verb, letter.body, hear, letter.key).finally(() => {
    progress.outbox = progress.outbox.filter((one) => one !== letter);
  });
