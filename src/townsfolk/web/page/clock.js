/** Game time: seconds on the town's own clock, which has no time zone. */

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;

const DATE = new Intl.DateTimeFormat("en", { weekday: "long", month: "long", day: "numeric", timeZone: "UTC" });

/** @param {number} time */
export function minuteOfDay(time) {
  return (((time % DAY) + DAY) % DAY) / MINUTE;
}

/** @param {number} time */
export function sayHour(time) {
  const minute = Math.floor(minuteOfDay(time));
  const hour = Math.floor(minute / 60);
  return `${hour % 12 || 12}:${String(minute % 60).padStart(2, "0")} ${hour < 12 ? "am" : "pm"}`;
}

/** @param {number} time */
export function sayDate(time) {
  return DATE.format(time * 1000);
}

/** @param {number} time */
export function sayMoment(time) {
  return `${sayDate(time).slice(0, 3)} ${sayHour(time)}`;
}

/** @param {number} time */
export function toStamp(time) {
  return new Date(Math.floor(time) * 1000).toISOString().slice(0, 19);
}

/** @param {string | null} stamp */
export function fromStamp(stamp) {
  const time = Date.parse(`${stamp}Z`) / 1000;
  return Number.isNaN(time) ? null : time;
}
