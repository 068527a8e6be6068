// The host's lists of boards and unfinished games.

import { invitationButton } from "../dialogs/guests.js";
import { openSettings } from "../dialogs/settings.js";
import { get, post } from "../lib/api.js";
import { button, emoji, html, iconButton, prose, showScreen } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { tr, words } from "../lib/words.js";
import { showDiceQuestion, showSetup } from "./setup.js";

/** @import { App } from "../main.js" */
/** @import { ListedBoard, ListedSave, Lobby, View } from "../types.js" */

const RETRY_MS = 2000;
const SAVES_AT_FIRST = 3;

/**
 * @param {App} app
 * @param {View} view
 */
export async function showHome(app, view) {
  showScreen(html("div", { class: "busy" }, emoji("🎲"), html("h1", {}, tr("page-loading"))));
  /** @type {Lobby | void} */
  const lobby = await get("lobby").catch(complain);
  if (!app.isInLobby()) return;
  if (!lobby) {
    setTimeout(() => showHome(app, view), RETRY_MS);
    return;
  }
  const showLists = () => showScreen(lists(app, view, lobby, setUp));
  const setUp = (/** @type {ListedBoard} */ board) => showSetup(board, lobby, showLists);
  const chosen = lobby.boards.find((board) => board.id === lobby.chosen);
  if (chosen && lobby.hasPlayers) showDiceQuestion(chosen, lobby, () => setUp(chosen));
  else if (chosen) setUp(chosen);
  else showLists();
}

/**
 * @param {App} app
 * @param {View} view
 * @param {Lobby} lobby
 * @param {(board: ListedBoard) => void} setUp
 */
function lists(app, { you, game }, { boards, saves, errors }, setUp) {
  const parade = words.tokens.slice(0, 5).map(({ id }) => emoji(id));
  const header = html(
    "header",
    {},
    html("div", { class: "parade" }, emoji("🎲"), ...parade),
    game && button({ class: "go" }, app.openGame, emoji("▶️"), tr("page-back-to-game")),
    you.invitation && invitationButton(you.invitation),
    iconButton("⚙️", tr("page-settings"), () => openSettings(app)),
  );
  const boxes = boards.map((board) => box(board, () => setUp(board)));
  return html(
    "div",
    { class: "home" },
    header,
    html("h1", {}, tr("page-choose-board")),
    saves.length > 0 && savedGames(saves),
    html("div", { class: "shelf" }, ...boxes),
    errors.length > 0 && folded(tr("page-faulty-files"), ...errors.map((it) => html("p", {}, it))),
  );
}

/**
 * A board, as the lid of its box.
 * @param {ListedBoard} board
 * @param {() => void} open
 */
function box({ name, about, summary, icons }, open) {
  return button(
    { class: "box" },
    open,
    html("span", { class: "lid" }, ...icons.map((icon) => emoji(icon))),
    html("strong", {}, prose(name)),
    about && prose(about),
    html("span", { class: "small" }, summary),
  );
}

/** @param {ListedSave[]} saves */
function savedGames(saves) {
  const rows = saves.map(({ id, name, positions, date, icon }) =>
    button(
      { class: "save" },
      () => post("resume", { id }).catch(complain),
      emoji(icon),
      html("strong", {}, prose(name)),
      html("time", { class: "small" }, date),
      html("span", { class: "small" }, positions),
    ),
  );
  const older = rows.splice(SAVES_AT_FIRST);
  return html(
    "section",
    {},
    html("h2", {}, tr("page-unfinished")),
    html("div", { class: "saves" }, ...rows),
    older.length > 0 && folded(tr("page-older"), html("div", { class: "saves" }, ...older)),
  );
}

/**
 * @param {string} title
 * @param {...Node} content
 */
function folded(title, ...content) {
  return html("details", {}, html("summary", {}, title), ...content);
}
