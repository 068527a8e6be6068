// The place under the player's thumb: the big button, or the keys for real dice.

import { button, emoji, html, prose, replace, signs } from "../lib/dom.js";
import { token } from "../lib/token.js";
import { tr } from "../lib/words.js";
import { face } from "./dice.js";

/** @import { Dice, Player, Spinner } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** So many keys are laid out three in a row, and larger, where the panel is tall. */
const FEW_KEYS = 9;
/** So many take the tray's room too, where the panel is low. */
const MANY_KEYS = 13;

export class Controls {
  element = html("div", { class: "controls" });
  /** @type {(() => unknown) | undefined} */
  #action;
  /** One element throughout, so that it keeps the focus from turn to turn. */
  #big = button({ class: "big" }, () => this.press());

  /** Does what the big button would, if it is on show. */
  press() {
    if (this.#big.isConnected) this.#action?.();
  }

  /**
   * While a throw is played out, the button hurries it.
   * @param {Player} player
   * @param {() => void} hurry
   */
  showHurry(player, hurry) {
    this.#showButton(player, tr("page-hurry"), "⏩", hurry);
    this.#big.dataset.state = "hurry";
  }

  /** @param {Turn} turn */
  show(turn) {
    const { player, isMine } = turn;
    const { waiting, dice, throwing, sectors } = turn.game;
    const isThrow = waiting.kind === "dice" || waiting.kind === "spinner";
    // The room for the keys is kept between throws, so that the board does not change its size.
    if (isThrow) {
      const keys = waiting.kind === "dice" ? waiting.sides : sectors.length;
      this.#keepRoom(dice === "manual" ? keys : 0);
    }
    if (!player) {
      replace(this.element);
    } else if (isMine && isThrow && dice === "computer") {
      this.#showButton(player, throwing.action, throwing.icon, () => turn.send("roll"));
    } else if (isMine && waiting.kind === "dice") {
      this.#showKeys(player, tr("page-pips", player.name), ...pipKeys(waiting, turn));
    } else if (isMine && waiting.kind === "spinner" && sectors.length > 0) {
      this.#showKeys(player, tr("page-which-sector", player.name), sectorKeys(waiting, turn));
    } else {
      this.#showButton(player, isMine ? tr("page-your-turn") : tr("page-their-turn"));
    }
  }

  /** @param {number} keys */
  #keepRoom(keys) {
    const { classList, style } = this.element;
    classList.toggle("keyed", keys > 0);
    classList.toggle("few", keys > 0 && keys <= FEW_KEYS);
    classList.toggle("many", keys >= MANY_KEYS);
    style.setProperty("--rows-of-6", String(Math.ceil(keys / 6)));
    style.setProperty("--rows-of-3", String(Math.ceil(keys / 3)));
  }

  /**
   * @param {Player} player
   * @param {string} label
   * @param {string} [icon]
   * @param {() => unknown} [action]
   */
  #showButton(player, label, icon, action) {
    const text = html(
      "span",
      { class: "label" },
      html("small", {}, prose(player.name)),
      " ",
      label,
    );
    this.#action = action;
    this.#big.dataset.state = action ? "ready" : "idle";
    this.#big.dataset.color = player.look.color;
    this.#big.setAttribute("aria-disabled", String(!action));
    replace(this.#big, token(player.look), text, icon && emoji(icon));
    if (!this.#big.isConnected) replace(this.element, this.#big);
  }

  /**
   * @param {Player} player
   * @param {string} question
   * @param {HTMLElement[]} keys
   * @param {HTMLElement} [sofar]
   */
  #showKeys(player, question, keys, sofar) {
    const legend = html("legend", {}, token(player.look), prose(question), sofar);
    const row = html("div", { class: "keys" }, ...keys);
    replace(
      this.element,
      html("fieldset", { "data-color": player.look.color, tabindex: -1 }, legend, row),
    );
  }
}

/**
 * A key for each sector of a real spinner.
 * @param {Spinner} spinner
 * @param {Turn} turn
 */
function sectorKeys({ cards }, turn) {
  return cards.map(({ text, signs: drawn }, card) => {
    const named = { "aria-label": text, title: text, "data-key": card + 1 };
    return button({ class: "bare", ...named }, () => turn.send({ card }), signs(drawn));
  });
}

/**
 * A key for each side. With several dice they are pressed one after another.
 * @param {Dice} dice
 * @param {Turn} turn
 * @returns {[keys: HTMLElement[], sofar: HTMLElement]}
 */
function pipKeys({ count, sides }, turn) {
  /** @type {number[]} */
  let pips = [];
  const sofar = button({ class: "so-far", hidden: true }, () => show([]));
  const show = (/** @type {number[]} */ entered) => {
    pips = entered;
    sofar.hidden = pips.length === 0;
    replace(sofar, `${pips.join(" + ")} + …`, emoji("✖️", tr("page-clear")));
  };
  const enter = (/** @type {number} */ value) => {
    const entered = [...pips, value];
    if (entered.length === count) turn.send({ throw: entered });
    show(entered.length === count ? [] : entered);
  };
  const keys = Array.from({ length: sides }, (_, index) => {
    const named = { "aria-label": index + 1, "data-key": index + 1 };
    return button({ class: "bare", ...named }, () => enter(index + 1), face(index + 1, sides));
  });
  return [keys, sofar];
}
