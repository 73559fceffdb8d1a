// Numbers, dates and words for people.

import { h } from "./dom.js";

export const LEVELS = ["untrusted", "ordinary", "trusted", "owner"];

export const number = (value) => value.toLocaleString();
export const percent = (share) => `${Math.round(share * 100)}%`;
export const count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Days are in UTC, as they are in the store. */
export const dayName = (when, dateStyle = "medium") =>
  new Date(when).toLocaleDateString(undefined, { dateStyle, timeZone: "UTC" });

export const day = (when) => h("time", { datetime: when, title: when }, dayName(when));

export function moment(when) {
  const local = new Date(when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return h("time", { datetime: when, title: when }, local);
}

export const shorten = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);
