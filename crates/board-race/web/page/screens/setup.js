// Who plays, as what, and with which dice.

import { diceModes, diceSwitches } from "../dialogs/dice.js";
import { openLooks } from "../dialogs/looks.js";
import { get, post } from "../lib/api.js";
import {
  button,
  drawing,
  emoji,
  html,
  iconButton,
  prose,
  replace,
  showScreen,
} from "../lib/dom.js";
import { complain, explain } from "../lib/notices.js";
import { token } from "../lib/token.js";
import { tr, words } from "../lib/words.js";

/** @import { ListedBoard, Lobby, Look, NewPlayer, Picture } from "../types.js" */

/**
 * @param {ListedBoard} board
 * @param {Lobby} lobby Its players and dice are edited in place, so that going back loses nothing.
 * @param {() => void} goBack
 */
export function showSetup(board, lobby, goBack) {
  const problem = html("p", { class: "problem", role: "alert" });
  const dice = diceSwitches(board.throwing, lobby.dice, (dice) => Object.assign(lobby, { dice }));
  const form = html(
    "form",
    { class: "sheet" },
    html("h2", {}, tr("page-who-plays")),
    playerList(lobby),
    dice,
    problem,
    html("button", { class: "go large" }, emoji(board.throwing.icon), tr("page-start")),
  );
  const start = starter(board, lobby, problem);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  const back = iconButton("⬅️", tr("page-boards"), goBack);
  const header = html("header", {}, back, html("h1", {}, prose(board.name)));
  showScreen(html("div", { class: "setup" }, header, form, preview(board)));
}

/**
 * Asks the one thing that the command line has left open. Either answer starts the game.
 * @param {ListedBoard} board
 * @param {Lobby} lobby
 * @param {() => void} changePlayers
 */
export function showDiceQuestion(board, lobby, changePlayers) {
  const problem = html("p", { class: "problem", role: "alert" });
  const start = starter(board, lobby, problem);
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
    button(
      {},
      changePlayers,
      ...lobby.players.slice(0, 3).map(({ look }) => look && emoji(look.token)),
      tr("page-change-players"),
    ),
  );
  const header = html("header", {}, html("h1", {}, prose(board.name)));
  showScreen(html("div", { class: "setup" }, header, sheet, preview(board)));
}

/**
 * What starts the game, once however often it is called, or says why it cannot.
 * @param {ListedBoard} board
 * @param {Lobby} lobby
 * @param {HTMLElement} problem
 */
function starter(board, lobby, problem) {
  let isStarting = false;
  return () => {
    if (isStarting) return;
    isStarting = true;
    const { players, dice } = lobby;
    post("start", { board: board.id, players, dice }).catch((error) => {
      isStarting = false;
      problem.textContent = explain(error);
    });
  };
}

/** @param {ListedBoard} board */
function preview({ id, about, summary }) {
  const caption = html("figcaption", {}, about && prose(about), html("span", {}, summary));
  const figure = html("figure", { class: "preview" }, caption);
  const show = (/** @type {Picture} */ picture) => figure.prepend(drawing(picture.svg, {}));
  get(`preview/${id}`).then(show, complain);
  return figure;
}

/** @param {Lobby} lobby */
function playerList({ players, maxPlayers, maxName }) {
  const list = html("div", { class: "lineup" });

  /** @param {boolean} isComputer */
  const adder = (isComputer) =>
    button(
      { "data-id": `add-${isComputer}`, disabled: players.length >= maxPlayers },
      () => edit(() => players.push({ name: "", isComputer, look: null })),
      emoji(isComputer ? "🤖" : "➕"),
      isComputer ? tr("page-add-computer") : tr("page-add-player"),
    );

  /**
   * @param {NewPlayer} player
   * @param {number} seat
   */
  function row(player, seat) {
    player.look ??= freeLook(players, player.isComputer);
    const look = player.look;
    const usual = player.isComputer ? tr("page-computer") : tr("page-player", seat + 1);
    const others = players.flatMap((it) => (it !== player && it.look ? [it.look] : []));
    const restyle = (/** @type {Look} */ look) => edit(() => Object.assign(player, { look }));
    const name = html("input", { value: player.name, placeholder: usual, maxlength: maxName });
    name.ariaLabel = tr("page-name-of", seat + 1);
    name.addEventListener("input", () => Object.assign(player, { name: name.value }));
    return html(
      "div",
      { class: "entrant", "data-color": look.color },
      button(
        { class: "bare", "aria-label": tr("page-look-of", usual), "data-id": `look-${seat}` },
        () => openLooks(player.name || usual, look, others, restyle),
        token(look),
      ),
      name,
      player.isComputer && emoji("💻", tr("page-computer")),
      iconButton("✖️", tr("page-remove", usual), () => edit(() => players.splice(seat, 1)), {
        disabled: players.length === 1,
      }),
    );
  }

  /** @param {() => unknown} change */
  function edit(change) {
    change();
    render();
  }

  function render() {
    replace(list, ...players.map(row), html("div", { class: "row" }, adder(false), adder(true)));
  }
  render();
  return list;
}

/**
 * The first token and colour that nobody has. A computer looks from the robots' end of the list.
 * @param {NewPlayer[]} players
 * @param {boolean} isComputer
 * @returns {Look}
 */
function freeLook(players, isComputer) {
  const taken = players.flatMap(({ look }) => [look?.token, look?.color]);
  const [tokens, colors] = [words.tokens, words.colors].map((list) =>
    list.map(({ id }) => id).filter((id) => !taken.includes(id)),
  );
  return { token: tokens[isComputer ? tokens.length - 1 : 0], color: colors[0] };
}
