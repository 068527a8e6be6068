// The host's lists of boards and unfinished games.

import { invitationButton } from "../dialogs/guests.js";
import { openPastGames } from "../dialogs/results.js";
import { openSettings } from "../dialogs/settings.js";
import { get } from "../lib/api.js";
import { button, emoji, folded, html, iconButton, prose, showScreen } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { tr, words } from "../lib/words.js";
import { showDiceQuestion, showSetup } from "./setup.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { App } from "../main.js" */
/** @import { ListedBoard, LobbyView } from "../types.js" */

const RETRY_MS = 2000;

/** @param {App} app */
export async function showHome(app) {
  showScreen(html("div", { class: "busy" }, emoji("🎲"), html("h1", {}, tr("page-loading"))));
  /** @type {LobbyView | void} */
  const lobby = await get("lobby").catch(complain);
  if (!app.isInLobby()) return;
  if (!lobby) {
    setTimeout(() => showHome(app), RETRY_MS);
    return;
  }
  const showLists = () => showScreen(lists(app, lobby, setUp));
  const setUp = (/** @type {ListedBoard} */ board) => showSetup(app, board, lobby, showLists);
  const chosen = lobby.boards.find((board) => board.id === lobby.chosen);
  if (chosen && lobby.hasPlayers && !chosen.hasRounds)
    showDiceQuestion(app, chosen, lobby, () => setUp(chosen));
  else if (chosen) setUp(chosen);
  else showLists();
}

/**
 * @param {App} app
 * @param {LobbyView} lobby
 * @param {(board: ListedBoard) => void} setUp
 */
function lists(app, { boards, saves, errors }, setUp) {
  const { you, game } = app.view() ?? {};
  const parade = words.tokens.slice(0, 5).map(({ id }) => emoji(id));
  const header = html(
    "header",
    {},
    html("div", { class: "parade" }, emoji("🎲"), ...parade),
    game && button({ class: "go" }, app.openGame, emoji("▶️"), tr("page-back-to-game")),
    you?.invitation && invitationButton(you.invitation, app),
    iconButton("📊", tr("page-past-games"), () => openPastGames(app).catch(complain)),
    iconButton("⚙️", tr("page-settings"), () => openSettings(app)),
  );
  const boxes = boards.map((board) => box(board, () => setUp(board)));
  return html(
    "div",
    { class: "home" },
    header,
    html("h1", {}, tr("page-choose-board")),
    unfinishedGames(app, saves),
    html("div", { class: "shelf" }, ...boxes),
    errors.length > 0 &&
      folded(tr("page-faulty-files"), ...errors.map((error) => html("p", {}, error))),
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
