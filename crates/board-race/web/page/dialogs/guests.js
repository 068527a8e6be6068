// Several devices: the host's invitation, and the seats that guests take.

import { post } from "../lib/api.js";
import { button, drawing, emoji, html, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { App } from "../main.js" */
/** @import { Invitation, PlayerView, View } from "../types.js" */

/**
 * A small QR code with the short code. A tap shows both in large.
 * @param {Invitation} invitation
 * @param {App} app
 */
export function invitationButton(invitation, app) {
  return button(
    { class: "invite", "data-id": "invite" },
    () => openInvitation(app.view()?.you.invitation ?? invitation, app.view()?.game?.players ?? []),
    drawing(invitation.qr, {}),
    html("span", {}, tr("page-invite"), html("strong", { class: "code" }, invitation.code)),
  );
}

/**
 * @param {Invitation} invitation
 * @param {PlayerView[]} players
 */
function openInvitation({ address, code, qr }, players) {
  const taken = players.filter((player) => player.isTaken);
  const free = (/** @type {PlayerView[]} */ seated) => () =>
    send("free", { names: seated.map(({ name }) => name) });
  const actions = [
    ...taken.map((player) =>
      button({}, free([player]), token(player.look), prose(tr("page-free-seat", player.name))),
    ),
    taken.length > 1 && button({}, free(taken), emoji("🪑"), tr("page-free-all")),
    button({}, () => send("dismiss", {}), emoji("👋"), tr("page-dismiss")),
  ];
  const directions = html(
    "div",
    {},
    html("p", {}, tr("page-invite-scan")),
    html("strong", { class: "address" }, address),
    html("p", {}, tr("page-invite-code")),
    html("strong", { class: "code" }, code),
  );
  openDialog(
    tr("page-invite"),
    html("div", { class: "invitation" }, drawing(qr, { alt: tr("page-qr") }), directions),
    html("div", { class: "row" }, ...actions),
  );
}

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
export function freeSeats(players) {
  return players.filter((player) => !player.isComputer && !player.isTaken);
}

/** @param {PlayerView[]} players */
export function openSeats(players) {
  const seats = freeSeats(players).map(({ name, look }) =>
    button(
      { "data-color": look.color, value: name },
      () => send("sit", { name }),
      token(look),
      prose(name),
    ),
  );
  const watch = button({}, closeDialog, emoji("👀"), tr("page-watch"));
  openDialog(tr("page-take-seat"), html("div", { class: "seats" }, ...seats), watch);
}

/**
 * Greys out the seats that others take while a guest is still choosing. The buttons do not move.
 * @param {PlayerView[]} players
 */
export function markTakenSeats(players) {
  const free = freeSeats(players).map(({ name }) => name);
  for (const seat of document.querySelector(".seats")?.querySelectorAll("button") ?? []) {
    seat.disabled = !free.includes(seat.value);
  }
}

/**
 * @param {"sit" | "free" | "dismiss"} route
 * @param {object} body
 */
function send(route, body) {
  closeDialog();
  post(route, body).catch(complain);
}
