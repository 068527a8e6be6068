// Beside the board: the tools and the players.

import { later } from "../lazy.js";
import { post } from "../lib/api.js";
import { button, emoji, html, iconButton, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { devicesButton, medal, scorePill, token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";

/** @import { App } from "../main.js" */
/** @import { DiceMode, Look, PlayerView } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * What a button does to open a dialog.
 * @param {(dialogs: typeof import("./later.js")) => unknown} open
 */
function opening(open) {
  return async () => {
    // After Esc the button would have the keyboard's focus, and Space would press it again.
    /** @type {HTMLElement | null} */
    const clicked = document.querySelector("button:focus:not(:focus-visible)");
    clicked?.blur();
    const screen = document.querySelector(".game");
    const dialogs = await later.load();
    // The game may have been left while they were fetched.
    if (screen?.isConnected) Promise.resolve(open(dialogs)).catch(complain);
  };
}

/**
 * @param {App} app
 * @param {() => Turn} latest The game may go on while a dialog is open, or a throw is played out.
 */
export function tools(app, latest) {
  const { you, game, maySit } = latest();
  const seats = opening(({ openSeats }) => openSeats(latest().game.players));
  const log = opening(({ openLog }) => openLog(latest().game.players));
  const rules = opening(({ openRules }) => openRules());
  const classroom = opening(({ openClassroom }) => openClassroom(latest()));
  const results = opening(({ openResults }) => openResults(app));
  const devices = opening(({ openDevices }) => openDevices(app));
  const settings = opening(({ diceSwitches, openSettings }) => {
    const change = (/** @type {DiceMode} */ setDice) => latest().send({ setDice });
    openSettings(app, you.isHost && diceSwitches(game.throwing, latest().game.dice, change));
  });
  const undoing = { "data-key": "u", disabled: !game.canUndo };
  const redoing = { "data-key": "r", disabled: !game.canRedo };
  const hasResults = you.isHost && game.asks;
  return [
    you.isHost && iconButton("🚪", tr("page-boards"), () => app.go("/")),
    you.isHost && iconButton("↩️", tr("page-undo"), () => latest().send("undo"), undoing),
    you.isHost && iconButton("↪️", tr("page-redo"), () => latest().send("redo"), redoing),
    you.seat !== null &&
      iconButton("🚪", tr("page-leave"), () => post("leave", {}).catch(complain)),
    maySit && iconButton("🪑", tr("page-take-seat"), seats),
    iconButton("📜", tr("page-log"), log, { "data-key": "l" }),
    iconButton("❓", tr("page-rules"), rules, { "data-key": "?" }),
    iconButton("⚙️", tr("page-settings"), settings),
    you.register && iconButton("👥", tr("page-class"), classroom),
    hasResults && you.isHere && iconButton("📊", tr("page-results"), results),
    hasResults &&
      iconButton("🏁", tr("page-finish-now"), () => latest().send("finish"), {
        disabled: game.seat === null,
      }),
    devicesButton(you, devices, { isRound: true }),
  ];
}

/** @param {Turn} turn */
export function roster({ you, game, player: inPlay }) {
  const { places, question } = game.class ?? {};
  const rows = game.players.map((player, seat) => {
    const { name, look, field, standing, delay, place, wins } = player;
    const restyling = {
      class: "bare",
      "aria-label": tr("page-look-of", name),
      "data-id": `look ${name}`,
    };
    const mayRestyle = you.isHost || you.seat === seat;
    const details = html(
      "span",
      { class: "details", "aria-hidden": "true" },
      html("span", { class: "name" }, prose(name)),
      delay && emoji(delay),
      scorePill(question?.solution?.scores[seat]),
      place !== null && medal(place),
      html("span", { class: "field plate" }, String(field)),
    );
    return html(
      "li",
      { "data-color": look.color, "aria-current": player === inPlay && "true" },
      mayRestyle ? button(restyling, restyle(player, game.players), token(look)) : token(look),
      html("span", { class: "unseen" }, standing),
      details,
      Boolean(wins) && html("span", { class: "wins" }, emoji("🏆", tr("page-wins")), `${wins}`),
      you.seat === seat && html("span", { class: "you" }, tr("page-you")),
      you.isHost && player.isTaken && !places && emoji("📱", tr("page-has-device")),
    );
  });
  // A class sees its teams in the order of the race.
  const seats = [...rows.keys()].sort((one, other) => (places ? places[one] - places[other] : 0));
  return seats.map((seat) => rows[seat]);
}

/**
 * @param {PlayerView} player
 * @param {PlayerView[]} players
 */
function restyle(player, players) {
  const others = players.filter((other) => other !== player).map((other) => other.look);
  const change = (/** @type {Look} */ look) =>
    post("look", { name: player.name, look }).catch(complain);
  return opening(({ openLooks }) => openLooks(player.name, player.look, others, change));
}
