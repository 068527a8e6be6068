// Who plays, as what, and with which dice.

import { askAboutGuests } from "../dialogs/guests.js";
import { diceModes, diceSwitches } from "../dialogs/switches.js";
import { get, post } from "../lib/api.js";
import { button, drawing, emoji, html, iconButton, prose, showScreen } from "../lib/dom.js";
import { complain, explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";
import { asTeams, playerList } from "./players.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { App } from "../main.js" */
/** @import { ListedBoard, LobbyView, Picture } from "../types.js" */

/** @param {import("../lib/router.js").Visit} visit */
export async function open({ app, id, query, signal, show }) {
  /** @type {LobbyView} */
  const lobby = await get("lobby");
  const board = lobby.boards.find((listed) => listed.id === id);
  if (signal.aborted) return;
  show(html("div"));
  if (!board) app.go("/", { replace: true });
  else if (query.has("named") && lobby.hasPlayers && !board.hasRounds)
    showDiceQuestion(app, board, lobby, () => app.go(`/board/${id}`));
  else showSetup(app, board, lobby, () => app.go("/"));
}

/**
 * @param {App} app
 * @param {ListedBoard} board
 * @param {LobbyView} lobby Its players and dice are edited in place, so going back loses nothing.
 * @param {() => void} goBack
 */
export function showSetup(app, board, lobby, goBack) {
  const problem = html("p", { class: "problem", role: "alert" });
  const dice = diceSwitches(board.throwing, lobby.dice, (dice) => Object.assign(lobby, { dice }));
  if (board.hasRounds) lobby.players = asTeams(lobby, app.view()?.game?.class != null);
  const form = html(
    "form",
    { class: "sheet" },
    html("h2", {}, board.hasRounds ? tr("page-teams") : tr("page-who-plays")),
    playerList(lobby, board.hasRounds),
    dice,
    problem,
    html("button", { class: "go large" }, emoji(board.throwing.icon), tr("page-start")),
  );
  const start = starter(app, board, lobby, problem);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  const back = iconButton("⬅️", tr("page-boards"), goBack);
  const header = html("header", {}, back, html("h1", {}, prose(board.name)));
  showScreen(
    html("div", { class: "setup" }, header, offer(app, board, lobby), form, preview(board)),
  );
}

/**
 * Asks the one thing that the command line has left open. Either answer starts the game.
 * @param {App} app
 * @param {ListedBoard} board
 * @param {LobbyView} lobby
 * @param {() => void} changePlayers
 */
export function showDiceQuestion(app, board, lobby, changePlayers) {
  const problem = html("p", { class: "problem", role: "alert" });
  const start = starter(app, board, lobby, problem);
  const answers = diceModes(board.throwing).map(({ value, icon, label }) => {
    const choose = () => {
      lobby.dice = value;
      start();
    };
    return button({ class: "go large" }, choose, emoji(icon), label);
  });
  const sheet = html(
    "div",
    { class: "sheet" },
    html("h2", {}, board.throwing.question),
    ...answers,
    problem,
    button({}, changePlayers, emoji("👥"), tr("page-change-players")),
  );
  const header = html("header", {}, html("h1", {}, prose(board.name)));
  showScreen(
    html("div", { class: "setup" }, header, offer(app, board, lobby), sheet, preview(board)),
  );
}

/**
 * The game that a new one would take the place of, and the unfinished games on this board.
 * @param {App} app
 * @param {ListedBoard} board
 * @param {LobbyView} lobby
 */
function offer(app, board, { saves }) {
  return unfinishedGames(
    app,
    saves.filter((save) => save.isOpen || save.board === board.id),
  );
}

/**
 * Makes the function that starts the game, only once however often it is called, or says why not.
 * @param {App} app
 * @param {ListedBoard} board
 * @param {LobbyView} lobby
 * @param {HTMLElement} problem
 */
function starter(app, board, lobby, problem) {
  let isStarting = false;
  const start = (/** @type {boolean} */ keepsGuests) => {
    if (isStarting) return;
    isStarting = true;
    const { players, dice } = lobby;
    post("start", { board: board.id, players, dice, keepsGuests }).catch((error) => {
      isStarting = false;
      problem.textContent = explain(error);
    });
  };
  return () => askAboutGuests(app.view(), start);
}

/** @param {ListedBoard} board */
function preview({ id, about, summary }) {
  const caption = html("figcaption", {}, about && prose(about), html("span", {}, summary));
  const figure = html("figure", { class: "preview" }, caption);
  const show = (/** @type {Picture} */ picture) => figure.prepend(drawing(picture.svg, {}));
  get(`preview/${id}`).then(show, complain);
  return figure;
}
