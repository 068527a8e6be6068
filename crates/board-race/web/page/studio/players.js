// The rows of a new game's form: each player's name and look.

import { openLooks } from "../dialogs/looks.js";
import { button, emoji, html, iconButton, replace } from "../lib/dom.js";
import { token } from "../lib/pieces.js";
import { tr, words } from "../lib/words.js";

/** @import { LobbyView, Look, NamedLook, NewPlayer } from "../types.js" */

/** @type {WeakSet<NewPlayer>} The players whose looks were picked on this form. */
const picked = new WeakSet();

const USUAL_TEAMS = 6;

/**
 * The teams that the form of a class game starts with.
 * @param {LobbyView} lobby
 * @param {boolean} wereTeams Whether its players are from a class game.
 */
export function asTeams({ players, hasPlayers }, wereTeams) {
  const blank = () => ({ name: "", isComputer: false, look: null });
  const teams = hasPlayers || wereTeams ? players : Array.from({ length: USUAL_TEAMS }, blank);
  for (const team of teams) team.name ||= team.isComputer ? "" : freeTeamName(teams);
  return teams;
}

/** @param {NewPlayer[]} teams */
function freeTeamName(teams) {
  const names = words.tokens.map(({ name }) => name[0].toUpperCase() + name.slice(1));
  return names.find((name) => teams.every((team) => team.name !== name)) ?? "";
}

/**
 * @param {LobbyView} lobby
 * @param {boolean} areTeams
 */
export function playerList({ players, looks: known, maxPlayers, maxName }, areTeams) {
  const addPeople = areTeams ? tr("page-add-team") : tr("page-add-player");
  const list = html("div", { class: "lineup", tabindex: -1 });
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
    const usual = player.isComputer ? tr("page-computer") : tr("page-player", seat + 1);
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
    for (const [seat, look] of looks.entries()) {
      players[seat].look = look;
      list.children[seat].setAttribute("data-color", look.color);
      list.children[seat].firstElementChild?.replaceChildren(token(look));
    }
  }

  function render() {
    replace(list, ...players.map(row), html("div", { class: "row" }, adder(false), adder(true)));
    showLooks();
  }
  render();
  return list;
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
