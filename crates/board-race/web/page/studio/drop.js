// Taking a file from the user: dropped on the page, or chosen in the system's dialog.

import { button, emoji, html } from "../lib/dom.js";
import { showToast } from "../lib/notices.js";
import { tr } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {(file: File) => unknown} FileTaker */

/**
 * Takes a file that is dropped on an element, which has `data-dropping` while one is over it.
 * @param {HTMLElement} element
 * @param {FileTaker} take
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
 * @param {{ accept?: string, class?: string }} options `accept` lists endings, such as `.csv,.xlsx`.
 * @param {FileTaker} take
 * @param {...Child} children
 */
export function fileButton({ accept, ...attributes }, take, ...children) {
  const input = html("input", { type: "file", accept });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (file) take(file);
  });
  return button(attributes, () => input.click(), ...children);
}

/**
 * A dashed box on which a file can be dropped, and which can be pressed to choose one.
 * @param {{ accept?: string, icon: string, label: string, hint?: string }} options
 * @param {FileTaker} take
 * @param {AbortSignal} [signal]
 */
export function dropZone({ accept, icon, label, hint }, take, signal) {
  const small = hint && html("span", { class: "small" }, hint);
  const content = [emoji(icon), html("strong", {}, label), small];
  const zone = fileButton({ accept, class: "drop-zone" }, take, ...content);
  acceptDrops(zone, take, signal);
  return zone;
}
