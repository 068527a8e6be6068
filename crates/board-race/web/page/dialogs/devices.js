// Other devices: letting them in, the invitation, what to try if that fails, and shutting them out.

import { post } from "../lib/api.js";
import { button, drawing, emoji, folded, html, prose, redraw } from "../lib/dom.js";
import { explain } from "../lib/notices.js";
import { token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { App } from "../main.js" */
/** @import { Invitation, PlayerView, View, You } from "../types.js" */

/** @param {App} app */
export function openDevices(app) {
  const content = html("div", { class: "devices" });
  const problem = html("p", { class: "problem", role: "alert" });
  const show = () => {
    const view = app.view();
    if (!view) return;
    const drawnFrom = [view.you.invitation, seated(view).map(({ name }) => name)];
    redraw(content, drawnFrom, () => devices(view, problem));
    dialog.classList.toggle("wide", view.you.invitation !== null);
  };
  const dialog = openDialog(tr("page-devices"), content, problem);
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  app.watch(show, closing.signal);
  show();
}

/**
 * @param {View} view
 * @param {HTMLElement} problem
 */
function devices(view, problem) {
  const { invitation: given, isHere } = view.you;
  if (!given) return [html("p", {}, tr("page-devices-about")), ...offer(problem)];
  const taken = seated(view);
  const free = (/** @type {PlayerView[]} */ players) => () =>
    send("free", { names: players.map(({ name }) => name) }, problem, closeDialog);
  const actions = [
    ...taken.map((player) =>
      button({}, free([player]), token(player.look), prose(tr("page-free-seat", player.name))),
    ),
    taken.length > 1 && button({}, free(taken), emoji("🪑"), tr("page-free-all")),
    button({}, () => send("dismiss", {}, problem, closeDialog), emoji("👋"), tr("page-dismiss")),
    isHere &&
      button({}, () => send("devices/shut", {}, problem), emoji("🔌"), tr("page-devices-shut")),
  ];
  const help = isHere && trouble(given, problem);
  return [invitation(given), help, html("div", { class: "row" }, ...actions)];
}

/**
 * Pupils are not among them: they are moved and removed one by one, in the list of the class.
 * @param {View} view
 */
function seated({ game }) {
  return game && !game.class ? game.players.filter((player) => player.isTaken) : [];
}

/**
 * What a class's screen shows where the pupils come in.
 * @param {You} you
 */
export function wayIn({ invitation: given, isHere }) {
  const problem = html("p", { class: "problem", role: "alert" });
  if (given) return [invitation(given), isHere && trouble(given, problem), problem];
  return [html("p", {}, tr("page-no-devices")), ...offer(problem), problem];
}

/** @param {HTMLElement} problem */
function offer(problem) {
  const open = () => send("devices/open", {}, problem);
  return [
    button({ class: "go" }, open, emoji("📱"), tr("page-devices-open")),
    html("p", { class: "small" }, tr("page-devices-trust")),
  ];
}

/** @param {Invitation} invitation */
function invitation({ address, code, qr }) {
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
 * @param {Invitation} invitation
 * @param {HTMLElement} problem
 */
function trouble({ others }, problem) {
  const tryAddress = (/** @type {string | undefined} */ address) => () =>
    send("devices/open", { address }, problem);
  const addresses = others.map((address) => button({}, tryAddress(address), address));
  const again = button({}, tryAddress(undefined), emoji("🔄"), tr("page-devices-look-again"));
  const steps = html(
    "ol",
    { class: "trouble" },
    html("li", {}, tr("page-devices-same-network")),
    others.length > 0 &&
      html("li", {}, tr("page-devices-others"), html("div", { class: "row" }, ...addresses)),
    html("li", {}, tr("page-devices-firewall")),
    html("li", {}, tr("page-devices-hotspot"), html("div", { class: "row" }, again)),
  );
  return folded(tr("page-devices-trouble"), steps);
}

/**
 * @param {string} route
 * @param {object} body
 * @param {HTMLElement} problem
 * @param {() => void} [then]
 */
function send(route, body, problem, then) {
  problem.replaceChildren();
  post(route, body).then(then, (error) => problem.replaceChildren(explain(error)));
}
