// The place under the player's thumb: the big button, or the keys for real dice.

import { later } from "../lazy.js";
import { button, emoji, html, prose, replace, signs } from "../lib/dom.js";
import { showToast } from "../lib/notices.js";
import { token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";

/** @import { PlayerView, WaitingView } from "../types.js" */
/** @import { PipEntry } from "./pip-entry.js" */
/** @import { Turn } from "./turn.js" */

/** Up to this many keys are larger and stand three in a row, if the panel is tall. */
const FEW_KEYS = 9;
/** From this many on, the keys take the room of the tray and the story too, if the panel is low. */
const MANY_KEYS = 13;

export class Controls {
  element = html("div", { class: "controls" });
  /** @type {(() => unknown) | undefined} */
  #action;
  /** One element throughout, so that it keeps the focus from turn to turn. */
  #big = button({ class: "big" }, () => this.#action?.());
  #tray;
  /** @type {Turn | undefined} The one that waits for a player. */
  #turn;
  /** @type {PipEntry | undefined} */
  #entry;

  /** @param {HTMLElement} tray A tap on the dice in it does what the big button does. */
  constructor(tray) {
    this.#tray = tray;
    tray.addEventListener("click", () => this.press());
  }

  /** Presses the big button if it is on show, or else ends the number that is being typed. */
  press() {
    if (this.#big.isConnected) this.#big.click();
    else this.#entry?.endNumber();
  }

  /** Answers a digit that is on no side of the real dice, such as the total of two. */
  explainPips() {
    const waiting = this.#turn?.game.waiting;
    if (waiting?.kind === "dice" && !this.#big.isConnected) {
      this.#entry?.dropTens();
      showToast(tr("page-no-such-side", waiting.sides));
    }
  }

  /**
   * While a throw is played out, the button hurries it.
   * @param {PlayerView | null} player
   * @param {() => void} hurry
   */
  showHurry(player, hurry) {
    this.#showButton(player, "hurry", tr("page-hurry"), "⏩", hurry);
  }

  /** @param {Turn} turn */
  show(turn) {
    this.#turn = turn;
    this.#entry = undefined;
    const { player, isMine } = turn;
    const { waiting, dice, throwing, sectors } = turn.game;
    const isThrow = waiting.kind === "dice" || waiting.kind === "spinner";
    // The room for the keys is kept between throws, so that the board does not change its size.
    if (isThrow) {
      const keys = waiting.kind === "dice" ? waiting.sides : sectors.length;
      this.#keepRoom(dice === "manual" ? keys : 0);
    }
    if (later.module && turn.game.class && waiting.kind === "round") {
      const [label, icon, action] = later.module.nextStep(turn, turn.game.class);
      this.#showButton(null, action ? "ready" : "idle", label, icon, action);
    } else if (!player) {
      replace(this.element);
    } else if (isMine && isThrow && dice === "computer") {
      this.#showButton(player, "ready", throwing.action, throwing.icon, () => turn.send("roll"));
    } else if (later.module && isMine && waiting.kind === "dice") {
      const { PipEntry } = later.module;
      this.#entry = new PipEntry(waiting, player.name, (pips) => turn.send({ throw: pips }));
      this.#showKeys(player, this.#entry.question, this.#entry.keys);
    } else if (isMine && waiting.kind === "spinner" && sectors.length > 0) {
      const question = prose(tr("page-which-sector", player.name));
      this.#showKeys(player, [question], sectorKeys(waiting, turn));
    } else {
      this.#showButton(player, "idle", isMine ? tr("page-your-turn") : tr("page-their-turn"));
    }
  }

  /** @param {number} keys */
  #keepRoom(keys) {
    const { classList, style } = this.element;
    classList.toggle("keyed", keys > 0);
    const panel = this.element.closest(".panel");
    panel?.classList.toggle("keyed", keys > 0);
    panel?.classList.toggle("many-keys", keys >= MANY_KEYS);
    classList.toggle("few", keys > 0 && keys <= FEW_KEYS);
    style.setProperty("--rows-of-6", String(Math.ceil(keys / 6)));
    style.setProperty("--rows-of-3", String(Math.ceil(keys / 3)));
  }

  /**
   * @param {PlayerView | null} player
   * @param {"ready" | "hurry" | "idle"} state
   * @param {string} label
   * @param {string} [icon]
   * @param {() => unknown} [action]
   */
  #showButton(player, state, label, icon, action) {
    const text = html(
      "span",
      { class: "label" },
      player && html("small", {}, prose(player.name)),
      " ",
      label,
    );
    this.#action = action;
    this.#big.dataset.state = state;
    // To a second tap it must be another control whenever it does something else.
    for (const element of [this.#big, this.#tray]) {
      element.dataset.id = `${element.className} ${state} ${this.#turn?.game.revision}`;
      element.toggleAttribute("data-harmless", state === "hurry");
    }
    this.#big.dataset.color = player?.look.color ?? "green";
    this.#big.setAttribute("aria-disabled", String(!action));
    replace(this.#big, player && token(player.look), text, icon && emoji(icon));
    if (!this.#big.isConnected) replace(this.element, this.#big);
  }

  /**
   * @param {PlayerView} player
   * @param {HTMLElement[]} question
   * @param {HTMLElement[]} keys
   */
  #showKeys(player, question, keys) {
    const legend = html("legend", {}, token(player.look), ...question);
    const row = html("div", { class: "keys" }, ...keys);
    replace(
      this.element,
      html("fieldset", { "data-color": player.look.color, tabindex: -1 }, legend, row),
    );
  }
}

/**
 * A key for each sector of a real spinner.
 * @param {Extract<WaitingView, { kind: "spinner" }>} spinner
 * @param {Turn} turn
 */
function sectorKeys({ cards }, turn) {
  return cards.map(({ text, signs: drawn }, card) => {
    const named = { "aria-label": text, title: text, "data-key": card + 1 };
    return button({ class: "bare", ...named }, () => turn.send({ card }), signs(drawn));
  });
}
