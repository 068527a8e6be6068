// The page's words: the `page-` messages of the program's `.ftl` files.

import { get } from "./api.js";
import { isolate } from "./direction.js";

/** @import { Vocabulary } from "../types.js" */

/** @type {Vocabulary} */
export const words = {
  language: "",
  messages: {},
  languages: [],
  tokens: [],
  colors: [],
  themes: [],
};

export async function loadWords() {
  Object.assign(words, await get("words"));
  document.documentElement.lang = words.language;
}

/**
 * @param {string} id A literal, so that a test can find every message that the page asks for.
 * @param {string | number} name What stands in for `{ $name }`.
 */
export function tr(id, name = "") {
  return (words.messages[id] ?? id).replace("{name}", () => isolate(String(name)));
}
