// Taking a file from the user: dropped on the page, or chosen in the system's dialog, and sending it.

import { Refusal, request } from "../lib/api.js";
import { button, html } from "../lib/dom.js";
import { showToast } from "../lib/notices.js";
import { tr } from "../lib/words.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

/**
 * The server's limits, by the last word of a route. A browser would send all of a larger file
 * before it read the refusal.
 * @type {Record<string, number>}
 */
const LIMITS_MIB = { lists: 250, boards: 210, pictures: 30 };

/**
 * Sends a file, with its name.
 * @template Answer
 * @param {string} route
 * @param {File} file
 * @returns {Promise<Answer>}
 */
export async function upload(route, file) {
  const limit = LIMITS_MIB[route.replace(/.*\//, "")];
  if (file.size > limit << 20) throw new Refusal(413, tr("page-too-large", limit));
  const name = new URLSearchParams({ file: file.name });
  return (await request(`${route}?${name}`, { method: "POST", body: file })).json();
}

/**
 * Takes a file that is dropped on an element, which has `data-dropping` while one is over it.
 * @param {HTMLElement} element
 * @param {(file: File) => unknown} take
 * @param {AbortSignal} [signal]
 * @param {{ takesMany?: boolean }} options Otherwise only the first of several is taken.
 */
export function acceptDrops(element, take, signal, { takesMany = false } = {}) {
  /** @param {DragEvent} event */
  const follow = async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    element.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    const files = [...event.dataTransfer.files];
    if (!takesMany && files.splice(1).length > 0) showToast(tr("page-one-file", files[0].name));
    for (const file of files) await take(file);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    element.addEventListener(type, follow, { signal });
  }
}

/**
 * A button that opens the system's dialog for choosing a file.
 * @param {Attributes} attributes `accept` and `multiple` are for the dialog, and the rest for the button.
 * @param {(...files: File[]) => unknown} take
 * @param {...Child} children
 */
export function fileButton({ accept, multiple, ...attributes }, take, ...children) {
  const input = html("input", { type: "file", accept, multiple });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (files.length > 0) take(...files);
  });
  return button(attributes, () => input.click(), ...children);
}
