// The author's own pictures in the editor: chosen, dropped or pasted.

import { button, emoji, html } from "../../lib/dom.js";
import { image } from "../../lib/image.js";
import { announce, complain } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { fileButton, upload } from "../drop.js";
import { pathOf } from "./address.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Control } from "../../types.js" */
/** @import { Form, InputOf } from "./controls.js" */
/** @typedef {{ at: string, label: string }} Target */

/** With these named, a phone converts its own kind of photo into a JPEG. */
const ACCEPTED = "image/png,image/jpeg,image/webp";

/**
 * Sends the files, and puts them at the target. Only a list takes more than the first.
 * @param {File[]} files
 * @param {Target} target
 * @param {Form} form
 */
async function put(files, target, form) {
  const busy = document.querySelector(`[data-takes="${CSS.escape(target.at)}"]`);
  busy?.setAttribute("aria-busy", "true");
  try {
    const names = [];
    for (const file of pathOf(target.at) === "pawns" ? files : files.slice(0, 1)) {
      names.push(await upload(`boards/${form.board}/pictures`, file));
    }
    form.send(target, { pictures: names });
    announce(tr("page-picture-added"));
  } catch (error) {
    complain(error);
  } finally {
    busy?.removeAttribute("aria-busy");
  }
}

/**
 * A button that asks for a file. A file can be dropped or pasted on it too.
 * @param {Control} control
 * @param {Form} form
 * @param {import("../../lib/dom.js").Attributes} attributes
 * @param {...Child} children
 */
function chooser(control, form, attributes, ...children) {
  const multiple = control.input.kind === "pictures";
  const own = { accept: ACCEPTED, multiple, "data-takes": control.at, "data-label": control.label };
  return fileButton(
    { ...own, ...attributes },
    (...files) => put(files, control, form),
    ...children,
  );
}

/**
 * @param {Control} control
 * @param {InputOf<"picture">} input
 * @param {Form} form
 * @param {(control: Control) => Child} draw Draws the description's control.
 */
export function picture(control, { image: shown, description }, form, draw) {
  if (!description) return [emptyBox(control, form, tr("page-picture-add"))];
  const named = { class: "chosen-photo", "aria-label": tr("page-picture-change", control.label) };
  const content = shown?.name ? image(shown, "") : emoji("⚠️");
  const remove = () => form.send(control, "remove");
  return [
    html(
      "div",
      { class: "photo-row" },
      chooser(control, form, { ...named, title: named["aria-label"] }, content),
      button({ class: "quiet" }, remove, emoji("🗑️"), tr("page-picture-remove")),
    ),
    draw(description),
  ];
}

/**
 * @param {Control} control
 * @param {Form} form
 * @param {string} label
 */
export function emptyBox(control, form, label) {
  const hint = html("span", { class: "small" }, tr("page-picture-hint"));
  const name = `${control.label}: ${label} ${hint.textContent}`;
  const named = { class: "photo-box", "aria-label": name };
  return chooser(control, form, named, emoji("🖼️"), html("span", {}, label, " ", hint));
}

/**
 * A row's picture in the table of questions, or a small button that adds one.
 * @param {Control} control
 * @param {string} title The row's.
 * @param {Form} form
 */
export function rowPicture(control, title, form) {
  const shown = control.input.kind === "picture" ? control.input.image : null;
  const label = `${title}: ${control.label}`;
  const named = { class: "row-photo quiet", "aria-label": label, title: tr("page-picture-add") };
  const content = shown?.name ? image(shown, "thumbnail") : emoji(shown ? "⚠️" : "🖼️");
  return chooser(control, form, named, content);
}

/**
 * Takes the pictures that are dropped or pasted anywhere in the editor.
 * @param {() => Form} form The one on show.
 * @param {(event: MouseEvent) => Target | undefined} fieldUnder The field that a file is dropped on.
 * @param {AbortSignal} signal
 */
export function takePictures(form, fieldUnder, signal) {
  /** @param {Event} event */
  const nearest = ({ target }) => {
    const own = target instanceof Element && target.closest(".is-picture, .is-pictures, tbody");
    const within = own || document.querySelector(".workbench:not([hidden]) .inspector");
    // The box for one more pawn comes after the pawns.
    const selector =
      own instanceof Element && own.matches(".is-pictures") ? ".photo-box" : "[data-takes]";
    const taker = within?.querySelector(selector);
    return taker instanceof HTMLElement ? taker : undefined;
  };
  /** @type {(taker: HTMLElement | undefined) => Target | undefined} */
  const targetOf = (taker) =>
    taker && { at: taker.dataset.takes ?? "", label: taker.dataset.label ?? "" };

  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser would leave the editor, and show the file.
    event.preventDefault();
    const field = fieldUnder(event);
    const taker = field ? undefined : nearest(event);
    document.querySelector("[data-dropping]")?.removeAttribute("data-dropping");
    taker?.toggleAttribute("data-dropping", event.type === "dragover");
    const target = field ?? targetOf(taker);
    if (event.type === "dragover") event.dataTransfer.dropEffect = target ? "copy" : "none";
    if (event.type === "drop" && target) put([...event.dataTransfer.files], target, form());
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, follow, { signal });
  }

  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const [files, target] = [[...(event.clipboardData?.files ?? [])], targetOf(nearest(event))];
    // Cells that are copied from a spreadsheet come with a picture of themselves.
    const isTyping =
      event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    const isText =
      (isTyping && event.clipboardData?.getData("text/plain")) ||
      event.clipboardData?.getData("text/html").includes("<table");
    if (files.length === 0 || !target || isText) return;
    event.preventDefault();
    put(files, target, form());
  };
  addEventListener("paste", paste, { signal });
}
