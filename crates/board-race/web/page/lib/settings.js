// What each device chooses for itself.

import { recall, remember } from "./storage.js";

export const settings = {
  /** Empty for the program's own. */
  language: "",
  /** How many times faster than counting aloud. */
  speed: 1,
  sound: false,
  speech: false,
};
Object.assign(settings, JSON.parse(recall("localStorage", "settings") ?? "{}"));

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  remember("localStorage", "settings", JSON.stringify(Object.assign(settings, changes)));
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness() {
  return stillness.matches;
}
