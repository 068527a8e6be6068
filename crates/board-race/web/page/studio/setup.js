// Who plays, as what, and with which dice.

import { askAboutGuests } from "../dialogs/guests.js";
import { diceModes, diceSwitches } from "../dialogs/switches.js";
import { get, post, Refusal } from "../lib/api.js";
import { button, drawing, emoji, html, link, prose } from "../lib/dom.js";
import { complain, explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";
import { studioScreen } from "./frame.js";
import { playerList, presetPlayers } from "./players.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { Visit } from "../lib/router.js" */
/** @import { App } from "../main.js" */
/** @import { About, BoardFacts, LobbyView, Picture } from "../types.js" */

/**
 * With `?named`, the command line's choices are not asked for again. `?players=4` presets the form.
 * @param {Visit} visit
 */
export async function open({ app, id, query, show }) {
  /** @type {[LobbyView, About]} */
  const [lobby, about] = await Promise.all([get("lobby"), get(`about/${id}`)]);
  if ("broken" in about) throw new Refusal(422, `${tr("page-game-broken")}\n${about.broken}`);
  const board = about.playable;
  const problem = html("p", { class: "problem", role: "alert" });
  const start = starter(app, id, lobby, problem);
  presetPlayers(lobby, board.hasRounds, Number(query.get("players")), app.view()?.game);
  const sheet =
    query.has("named") && lobby.hasPlayers && !board.hasRounds
      ? diceQuestion(board, lobby, start, problem, () => app.go(`/board/${id}`))
      : form(board, lobby, start, problem);
  // The game that a new one would take the place of, and the unfinished games on this board.
  const saves = lobby.saves.filter((save) => save.isOpen || save.name === board.name);
  const isOwn = lobby.boards.some((listed) => listed.id === id && listed.file);
  const tools = app.view()?.you.isHere
    ? [
        isOwn && link(`/board/${id}/edit`, {}, emoji("✏️"), tr("page-game-edit")),
        link(`/board/${id}/print`, {}, emoji("🖨️"), tr("page-game-print")),
      ]
    : [];
  const columns = html("div", { class: "setup" }, sheet, preview(id, board));
  show(studioScreen(app, { title: board.name, tools }, unfinishedGames(app, saves), columns));
}

/**
 * @param {BoardFacts} board
 * @param {LobbyView} lobby Its players and dice are edited in place.
 * @param {() => void} start
 * @param {HTMLElement} problem
 */
function form(board, lobby, start, problem) {
  const element = html(
    "form",
    { class: "sheet" },
    html("h2", {}, board.hasRounds ? tr("page-teams") : tr("page-who-plays")),
    ...playerList(lobby, board),
    diceSwitches(board.throwing, lobby.dice, (dice) => Object.assign(lobby, { dice })),
    problem,
    html("button", { class: "go large" }, emoji(board.throwing.icon), tr("page-start")),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  return element;
}

/**
 * Asks the one thing that the command line has left open. Either answer starts the game.
 * @param {BoardFacts} board
 * @param {LobbyView} lobby
 * @param {() => void} start
 * @param {HTMLElement} problem
 * @param {() => void} changePlayers
 */
function diceQuestion(board, lobby, start, problem, changePlayers) {
  const answers = diceModes(board.throwing).map(({ value, icon, label }) => {
    const choose = () => {
      lobby.dice = value;
      start();
    };
    return button({ class: "go large" }, choose, emoji(icon), label);
  });
  return html(
    "div",
    { class: "sheet" },
    html("h2", {}, board.throwing.question),
    ...answers,
    problem,
    button({}, changePlayers, emoji("👥"), tr("page-change-players")),
  );
}

/**
 * Makes the function that starts the game, only once however often it is called, or says why not.
 * @param {App} app
 * @param {string} board
 * @param {LobbyView} lobby
 * @param {HTMLElement} problem
 */
function starter(app, board, lobby, problem) {
  let isStarting = false;
  const start = (/** @type {boolean} */ keepsGuests) => {
    if (isStarting) return;
    isStarting = true;
    const { players, dice } = lobby;
    post("start", { board, players, dice, keepsGuests }).catch((error) => {
      isStarting = false;
      problem.textContent = explain(error);
    });
  };
  return () => askAboutGuests(app.view(), start);
}

/**
 * @param {string} id
 * @param {BoardFacts} board
 */
function preview(id, { about, summary }) {
  const caption = html("figcaption", {}, about && prose(about), html("span", {}, summary));
  const figure = html("figure", { class: "preview stack" }, caption);
  const show = (/** @type {Picture} */ picture) => figure.prepend(drawing(picture.svg, {}));
  get(`preview/${id}`).then(show, complain);
  return figure;
}
