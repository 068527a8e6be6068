// Several devices: the host's invitation, and the seats that guests take.

import { post } from "../lib/api.js";
import { button, drawing, emoji, html, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { App } from "../main.js" */
/** @import { GameView, Invitation, PlayerView, View } from "../types.js" */

/**
 * A small QR code with the short code. A tap shows both in large.
 * @param {Invitation} invitation
 * @param {App} app
 */
export function invitationButton(invitation, app) {
  return button(
    { class: "invite", "data-id": "invite" },
    () => openInvitation(app.view()?.you.invitation ?? invitation, app.view()?.game),
    drawing(invitation.qr, {}),
    html("span", {}, tr("page-invite"), html("strong", { class: "code" }, invitation.code)),
  );
}

/**
 * @param {Invitation} given
 * @param {GameView | null} [game]
 */
function openInvitation(given, game) {
  // Pupils are moved and removed one by one, in the list of the class.
  const taken = game && !game.class ? game.players.filter((player) => player.isTaken) : [];
  const free = (/** @type {PlayerView[]} */ seated) => () =>
    send("free", { names: seated.map(({ name }) => name) });
  const actions = [
    ...taken.map((player) =>
      button({}, free([player]), token(player.look), prose(tr("page-free-seat", player.name))),
    ),
    taken.length > 1 && button({}, free(taken), emoji("🪑"), tr("page-free-all")),
    button({}, () => send("dismiss", {}), emoji("👋"), tr("page-dismiss")),
  ];
  openDialog(tr("page-invite"), invitation(given), html("div", { class: "row" }, ...actions));
}

/** @param {Invitation} invitation */
export function invitation({ address, code, qr }) {
  const directions = html(
    "div",
    {},
    html("p", {}, tr("page-invite-scan")),
    html("strong", { class: "address" }, address),
    html("p", {}, tr("page-invite-code")),
    html("strong", { class: "code" }, code),
  );
  return html("div", { class: "invitation" }, drawing(qr, { alt: tr("page-qr") }), directions);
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
export function seatsForGuests(players) {
  return players.filter((player) => !player.isComputer);
}

/** @param {PlayerView[]} players */
export function openSeats(players) {
  const seats = seatsForGuests(players).map(({ name, look, isTaken }) =>
    button(
      { "data-color": look.color },
      () => send("sit", { name }),
      token(look),
      html("span", {}, prose(name), isTaken && " ", isTaken && emoji("📱")),
    ),
  );
  const watch = button({}, closeDialog, emoji("👀"), tr("page-watch"));
  openDialog(tr("page-take-seat"), html("div", { class: "seats" }, ...seats), watch);
}

/**
 * @param {"sit" | "free" | "dismiss"} route
 * @param {object} body
 */
function send(route, body) {
  closeDialog();
  post(route, body).catch(complain);
}
