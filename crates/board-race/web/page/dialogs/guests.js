// Guests: whether they stay for another game, and the seats that they take.

import { post } from "../lib/api.js";
import { button, emoji, html, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { PlayerView, View } from "../types.js" */

/**
 * Asks the host whether the guests of the last game stay for another, if there are any.
 * @param {View | undefined} view
 * @param {(keepsGuests: boolean) => void} begin It is not called if the dialog is only closed.
 */
export function askAboutGuests(view, begin) {
  if (!view?.game || !view.you.hasGuests) {
    begin(false);
    return;
  }
  const answer = (/** @type {boolean} */ keepsGuests) => () => {
    closeDialog();
    begin(keepsGuests);
  };
  openDialog(
    tr("page-which-guests"),
    button({ class: "large" }, answer(false), emoji("👋"), tr("page-new-guests")),
    button({ class: "large" }, answer(true), emoji("📱"), tr("page-same-guests")),
  );
}

/** @param {PlayerView[]} players */
export function openSeats(players) {
  const people = players.filter((player) => !player.isComputer);
  const seats = people.map(({ name, look, isTaken }) =>
    button(
      { "data-color": look.color },
      () => sit(name),
      token(look),
      html("span", {}, prose(name), isTaken && " ", isTaken && emoji("📱")),
    ),
  );
  const watch = button({}, closeDialog, emoji("👀"), tr("page-watch"));
  openDialog(tr("page-take-seat"), html("div", { class: "seats" }, ...seats), watch);
}

/** @param {string} name */
function sit(name) {
  closeDialog();
  post("sit", { name }).catch(complain);
}
