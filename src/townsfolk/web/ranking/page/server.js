/** Asking the server. */

import { token } from "../../page/link.js";

/**
 * @typedef {{id: string, text: string}} Answer
 * @typedef {{name: string, age: number | null, traits: string, about: string}} Resident
 * @typedef {{id: string, question: string, time: number | null, resident: Resident, remembers: boolean, answers:
 *   Answer[]}} Task
 * @typedef {{done: number, total: number, task: Task | null}} Turn
 */

const TRIES = 6;

/** @param {string} route @param {object} [body] @returns {Promise<any>} */
export async function ask(route, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const request = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  for (let tried = 1; ; tried++) {
    const response = await fetch(`api/${route}`, request).catch(() => {
      throw new Error("The server does not answer. Keep this page open, and try again when it is back.");
    });
    if (response.ok) return response.json();
    // All raters share one allowance of requests, so a crowd waits its turn.
    if (response.status !== 429 || tried === TRIES) {
      const said = await response.json().catch(() => ({}));
      throw new Error(said.error ?? `the server failed (${response.status}).`, { cause: response.status });
    }
    await new Promise((wake) => setTimeout(wake, tried * 1000 * Math.random()));
  }
}
