// Several devices: the host's invitation, and the seats that guests take.

import { post } from "../lib/api.js";
import { button, drawing, emoji, html, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { token } from "../lib/token.js";
import { tr } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { Invitation, Player } from "../types.js" */

/**
 * The codes in small, which open in large.
 * @param {Invitation} invitation
 * @param {Player[]} players
 */
export function invitationButton(invitation, players = []) {
  return button(
    { class: "invite", "data-id": "invite" },
    () => openInvitation(invitation, players),
    drawing(invitation.qr, {}),
    html("span", {}, tr("page-invite"), html("strong", { class: "code" }, invitation.code)),
  );
}

/**
 * @param {Invitation} invitation
 * @param {Player[]} players
 */
function openInvitation({ address, code, qr }, players) {
  const taken = players.filter((player) => player.isTaken);
  const freeing = taken.map(({ name, look }) =>
    button({}, () => send("free", name), token(look), prose(tr("page-free-seat", name))),
  );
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
    taken.length > 0 && html("div", { class: "row" }, ...freeing),
  );
}

/** @param {Player[]} players */
export function freeSeats(players) {
  return players.filter((player) => !player.isComputer && !player.isTaken);
}

/** @param {Player[]} players */
export function openSeats(players) {
  const seats = freeSeats(players).map(({ name, look }) =>
    button(
      { "data-color": look.color, value: name },
      () => send("sit", name),
      token(look),
      prose(name),
    ),
  );
  const watch = button({}, closeDialog, emoji("👀"), tr("page-watch"));
  openDialog(tr("page-take-seat"), html("div", { class: "seats" }, ...seats), watch);
}

/**
 * Greys out the seats that others take while a guest is still choosing. The buttons do not move.
 * @param {Player[]} players
 */
export function markTakenSeats(players) {
  const free = freeSeats(players).map(({ name }) => name);
  for (const seat of document.querySelector(".seats")?.querySelectorAll("button") ?? []) {
    seat.disabled = !free.includes(seat.value);
  }
}

/**
 * @param {"sit" | "free"} route
 * @param {string} name
 */
function send(route, name) {
  closeDialog();
  post(route, { name }).catch(complain);
}
