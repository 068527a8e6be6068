// The rows of a new game's form: each player's name and look.

import { openLooks } from "../dialogs/looks.js";
import { switches } from "../dialogs/switches.js";
import { button, emoji, html, iconButton, replace } from "../lib/dom.js";
import { token } from "../lib/pieces.js";
import { recall, remember } from "../lib/storage.js";
import { tr, words } from "../lib/words.js";

/** @import { BoardFacts, GameView, ImageView, LobbyView, Look, NamedLook, NewPlayer } from "../types.js" */

/** @type {WeakSet<NewPlayer>} The players whose looks were picked on this form. */
const picked = new WeakSet();

const USUAL_TEAMS = 4;
const TEAM_COUNTS = [2, 3, 4, 5, 6, 7, 8];

/**
 * Settles who the form starts with. A class has as many teams as the last time.
 * @param {LobbyView} lobby
 * @param {boolean} areTeams
 * @param {number} wanted How many the address asks for, or else 0.
 * @param {GameView | null} [game] The one in the room, whose players the lobby has.
 */
export function presetPlayers({ players, hasPlayers, maxPlayers }, areTeams, wanted, game) {
  const fits = hasPlayers || areTeams === (game?.class != null);
  if (!fits) players.length = 0;
  const usual = areTeams ? Number(recall("localStorage", "teams")) || USUAL_TEAMS : 2;
  resize(players, Math.min(wanted >= 1 ? wanted : players.length || usual, maxPlayers), areTeams);
}

/**
 * @param {NewPlayer[]} players
 * @param {number} count
 * @param {boolean} areTeams Teams are named after animals.
 */
function resize(players, count, areTeams) {
  players.splice(count);
  while (players.length < count) players.push({ name: "", isComputer: false, look: null });
  for (const team of players) {
    if (areTeams && !team.isComputer) team.name ||= freeTeamName(players);
  }
}

/**
 * What a player with no name is called, as the server will name them: by their seat, or by the next
 * number that is free.
 * @param {NewPlayer[]} players
 */
function usualNames(players) {
  const taken = players.map(({ name }) => name.trim().toLowerCase());
  let number = 0;
  return players.map(({ name, isComputer }, seat) => {
    if (isComputer) return tr("page-computer");
    if (name.trim()) return tr("page-player", seat + 1);
    number = Math.max(number, seat) + 1;
    while (taken.includes(tr("page-player", number).toLowerCase())) number++;
    return tr("page-player", number);
  });
}

/** @param {NewPlayer[]} teams */
function freeTeamName(teams) {
  const names = words.tokens.map(({ name }) => name[0].toUpperCase() + name.slice(1));
  return names.find((name) => teams.every((team) => team.name !== name)) ?? "";
}

/**
 * @param {LobbyView} lobby
 * @param {BoardFacts} board
 */
export function playerList({ players, looks: known, maxPlayers, maxName }, board) {
  const areTeams = board.hasRounds;
  const addPeople = areTeams ? tr("page-add-team") : tr("page-add-player");
  const list = html("div", { class: "lineup", tabindex: -1 });
  const counts = TEAM_COUNTS.map((value) => ({ value, label: String(value) }));
  const counter = html(
    "div",
    { class: "team-count" },
    switches(tr("page-team-count"), 0, setCount, counts),
  );
  /** @type {Look[]} In seat order. */
  let looks = [];

  /** @param {boolean} isComputer */
  const adder = (isComputer) =>
    button(
      { "data-id": `add-${isComputer}`, disabled: players.length >= maxPlayers },
      () => {
        const name = areTeams && !isComputer ? freeTeamName(players) : "";
        players.push({ name, isComputer, look: null });
        render();
      },
      emoji(isComputer ? "🤖" : "➕"),
      isComputer ? tr("page-add-computer") : addPeople,
    );

  /**
   * @param {NewPlayer} player
   * @param {number} seat
   */
  function row(player, seat) {
    const usual = usualNames(players)[seat];
    const name = html("input", { value: player.name, placeholder: usual, maxlength: maxName });
    name.setAttribute("aria-label", tr("page-name-of", seat + 1));
    name.addEventListener("input", () => {
      player.name = name.value;
      showLooks();
    });
    const pick = (/** @type {Look} */ look) => {
      picked.add(Object.assign(player, { look }));
      showLooks();
    };
    const others = () => looks.filter((_, other) => other !== seat);
    const remove = () => {
      players.splice(seat, 1);
      render();
      list.focus();
    };
    return html(
      "div",
      { class: "entrant" },
      button({ class: "bare", "aria-label": tr("page-look-of", usual) }, () =>
        openLooks(player.name || usual, looks[seat], others(), pick),
      ),
      name,
      player.isComputer && emoji("💻", tr("page-computer")),
      // It has no id, since the button that takes its place removes somebody else.
      iconButton("✖️", tr("page-remove", usual), remove, {
        "data-id": null,
        disabled: players.length === 1,
      }),
    );
  }

  /** The rows themselves stay, as one of them is being typed in. */
  function showLooks() {
    looks = deal(players, known);
    const pictures = pawnPictures(players, looks, board.pawns);
    for (const [seat, look] of looks.entries()) {
      players[seat].look = look;
      list.children[seat].setAttribute("data-color", look.color);
      list.children[seat].firstElementChild?.replaceChildren(
        token({ ...look, image: pictures[seat] }),
      );
    }
  }

  function render() {
    replace(list, ...players.map(row), html("div", { class: "row" }, adder(false), adder(true)));
    showLooks();
    for (const count of counter.querySelectorAll("button")) {
      count.setAttribute("aria-pressed", String(Number(count.textContent) === players.length));
    }
  }

  /** @param {number} count */
  function setCount(count) {
    remember("localStorage", "teams", String(count));
    resize(players, count, areTeams);
    render();
  }

  render();
  return areTeams ? [counter, list] : [list];
}

/**
 * The board's picture for each seat, as the server will give them out. One that is described by a
 * player's name is theirs, and the others go by the order of the colours.
 * @param {NewPlayer[]} players
 * @param {Look[]} looks
 * @param {ImageView[]} pawns
 */
function pawnPictures(players, looks, pawns) {
  const free = [...pawns];
  const plain = (/** @type {string} */ text) => text.trim().toLowerCase();
  const pictures = players.map(({ name }) => {
    const own = free.findIndex(({ description }) => plain(description) === plain(name));
    return own >= 0 && plain(name) ? free.splice(own, 1)[0] : undefined;
  });
  for (const { id } of words.colors) {
    const seat = looks.findIndex(({ color }) => color === id);
    if (seat >= 0) pictures[seat] ??= free.shift();
  }
  return pictures;
}

/**
 * Gives every player a look, no two alike in token or colour. A look that was picked comes first,
 * then the one that the name had before, then the one that the row has, and then any that is free.
 * @param {NewPlayer[]} players
 * @param {NamedLook[]} known
 * @returns {Look[]}
 */
function deal(players, known) {
  /** @type {Look[]} */
  const looks = [];
  const isFree = (/** @type {string} */ id) =>
    !looks.some(({ token, color }) => token === id || color === id);
  /** @type {((player: NewPlayer) => Look | null | undefined)[]} */
  const wishes = [
    (player) => (picked.has(player) ? player.look : null),
    (player) => known.find(({ name }) => name.toLowerCase() === player.name.trim().toLowerCase()),
    (player) => player.look,
    ({ isComputer }) => {
      const tokens = words.tokens.filter(({ id }) => isFree(id));
      const colors = words.colors.filter(({ id }) => isFree(id));
      // The robots are at the end of the list.
      return { token: tokens[isComputer ? tokens.length - 1 : 0].id, color: colors[0].id };
    },
  ];
  for (const wish of wishes) {
    for (const [seat, player] of players.entries()) {
      const look = seat in looks ? null : wish(player);
      if (look && isFree(look.token) && isFree(look.color)) {
        looks[seat] = { token: look.token, color: look.color };
      }
    }
  }
  return looks;
}
