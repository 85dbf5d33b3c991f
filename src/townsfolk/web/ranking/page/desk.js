/** What people have in hand and have not saved, kept in this tab so that a reload loses nothing. */

/**
 * @typedef {object} Desk
 * @property {number} skipped
 * @property {import("./server.js").Task | null} open The question in hand, which stays so during a visit to the last.
 * @property {import("./server.js").Task | null} last What was saved last, to go back to.
 * @property {boolean} back Whether they have gone back to it.
 * @property {Record<string, {text: string, order: string[]}>} drafts By the task's id.
 */

/** A browser may refuse storage, and then a reload asks for the name again.
 * @param {(storage: Storage) => string | null | void} use */
function stored(use) {
  try {
    return use(sessionStorage) ?? "";
  } catch {
    return "";
  }
}

/** Who worked in this tab last. They may have left. */
export const lastName = () => stored((storage) => storage.getItem("name"));

/** @param {string} name */
export const keepName = (name) => stored((storage) => storage.setItem("name", name));

/** @param {string} mode @param {string} name @returns {Desk} */
export function deskOf(mode, name) {
  const kept = stored((storage) => storage.getItem(`${mode} ${name.toLowerCase()}`));
  return kept ? JSON.parse(kept) : { skipped: 0, open: null, last: null, back: false, drafts: {} };
}

/** @param {string} mode @param {string} name @param {Desk} desk */
export function keepDesk(mode, name, desk) {
  stored((storage) => storage.setItem(`${mode} ${name.toLowerCase()}`, JSON.stringify(desk)));
}
