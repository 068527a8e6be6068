// The host's lists of boards and unfinished games.

import { invitationButton } from "../dialogs/guests.js";
import { openPastGames } from "../dialogs/results.js";
import { openSettings } from "../dialogs/settings.js";
import { get } from "../lib/api.js";
import { button, emoji, folded, html, iconButton, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { tr, words } from "../lib/words.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { App } from "../main.js" */
/** @import { ListedBoard, LobbyView } from "../types.js" */

/** @param {import("../lib/router.js").Visit} visit */
export async function open({ app, query, signal, show }) {
  /** @type {LobbyView} */
  const lobby = await get("lobby");
  if (signal.aborted) return;
  if (query.has("arrived")) {
    app.go("/", { replace: true });
    if (lobby.chosen) app.go(`/board/${lobby.chosen}?named`);
    return;
  }
  show(lists(app, lobby, (board) => app.go(`/board/${board.id}`)));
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
