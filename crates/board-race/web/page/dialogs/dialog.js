import { html, iconButton, prose } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * Opens a modal dialog in place of any other. Esc, its button and a tap beside it close it.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const heading = html("h2", { id: "dialog-title" }, prose(title));
  const header = html("header", {}, heading, iconButton("✖️", tr("page-close"), closeDialog));
  const sheet = html("div", { class: "sheet" }, header, ...content);
  const backdrop = html("div", { class: "backdrop", "data-id": "backdrop" });
  const dialog = html("dialog", { "aria-labelledby": heading.id }, backdrop, sheet);
  backdrop.addEventListener("click", closeDialog);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
