// Telling the players things: on a banner, and through a screen reader.

import { Refusal } from "./api.js";
import { button, emoji, html, iconButton, prose, replace } from "./dom.js";
import { tr } from "./words.js";

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 12;
let toastTimer = 0;

/** @param {string} sentence */
export function announce(sentence) {
  const log = document.getElementById("announcements");
  log?.append(html("p", {}, sentence));
  if (log && log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * Says why a request failed.
 * @param {unknown} error
 */
export function complain(error) {
  showToast(explain(error));
}

/**
 * @param {string} sentence
 * @param {() => unknown} [undo] With it, the notice has a button, and stays until it is closed.
 */
export function showToast(sentence, undo) {
  const toast = document.getElementById("toast");
  if (!toast) return;
  const hide = () => replace(toast);
  clearTimeout(toastTimer);
  replace(toast, prose(sentence));
  if (!undo) {
    toastTimer = window.setTimeout(hide, TOAST_MS);
    return;
  }
  const takeBack = () => {
    hide();
    Promise.resolve().then(undo).catch(complain);
  };
  const close = iconButton("✖️", tr("page-close"), hide, { "data-id": null });
  toast.append(button({}, takeBack, emoji("↩️"), tr("page-undo-that")), close);
}

/** An Undo belongs to the screen that offered it. */
export function withdrawUndo() {
  document.querySelector("#toast button")?.parentElement?.replaceChildren();
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : tr("page-no-answer");
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  const banner = document.getElementById("offline");
  if (!banner || banner.hasChildNodes() !== isConnected) return;
  if (isConnected) replace(banner);
  else replace(banner, plug, tr("page-offline"));
}

/** @type {HTMLElement | undefined} */
let plug;
// The picture is fetched soon after the start, since the connection is down when it is needed.
setTimeout(() => {
  plug = emoji("🔌");
}, 1000);
