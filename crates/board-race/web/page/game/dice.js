// The tray, which shows the last throw and whose it was.

import { drawing, emoji, html, prose, replace } from "../lib/dom.js";
import { token } from "../lib/pieces.js";
import { spinner } from "./spinner.js";

/** @import { GameView, PlayerView, Throw } from "../types.js" */
/** @import { Clock } from "./clock.js" */

/** The cells of a grid of three by three that hold the pips of each number. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const ROLL_MS = 950;

/**
 * One side of a die: pips, or a number on a die with many sides.
 * @param {number} value
 * @param {number} sides
 */
export function face(value, sides) {
  if (sides > PIPS.length) return html("span", { class: "face numeral" }, String(value));
  const cells = Array.from({ length: 9 }, (_, cell) =>
    html("span", { class: PIPS[value - 1].includes(String(cell)) && "pip" }),
  );
  return html("span", { class: "face" }, ...cells);
}

/**
 * A cube that comes to rest with this value in front.
 * @param {number} value
 * @param {number} sides
 */
export function die(value, sides) {
  const faces = PIPS.map((_, turn) => face(((value - 1 + turn) % sides) + 1, sides));
  return html("span", { class: "die", role: "img", "aria-label": value }, ...faces);
}

/**
 * Tumbles the dice in an element into place.
 * @param {Element} parent
 * @param {Clock} clock
 */
export function tumble(parent, clock) {
  const rolls = [...parent.querySelectorAll(".die, .spun")].map((element, index) => {
    const [x, y] = element.matches(".die") ? [720 - 270 * (index % 2), 450] : [0, 1080];
    /** @type {(offset: number, place: string) => Keyframe} */
    const at = (offset, place) => {
      const left = 1 - offset;
      const turned = `rotateX(${left * x}deg) rotateY(${left * y}deg) rotateZ(${left * 120}deg)`;
      return { offset, transform: `translate(${place}) ${turned}` };
    };
    const keyframes = [
      at(0, "-70%, -90%"),
      at(0.45, "-25%, 8%"),
      at(0.7, "-10%, -28%"),
      at(1, "0, 0"),
    ];
    return clock.animate(element, keyframes, ROLL_MS, "cubic-bezier(0.2, 0.5, 0.4, 1)");
  });
  return Promise.all(rolls);
}

export class Tray {
  element = html("div", { class: "tray" });

  /**
   * @param {Throw | null} thrown
   * @param {GameView} game
   */
  show(thrown, game) {
    if (!thrown) {
      const unused =
        game.sectors.length > 0 ? spinner(game.sectors, 0.5) : emoji(game.throwing.icon);
      this.#fill(null, unused);
      return;
    }
    const dice = thrown.pips.map((value) => die(value, thrown.sides));
    const card = thrown.signs ? [drawing(thrown.signs, { class: "spun" })] : [];
    this.#fill(game.players[thrown.seat], ...dice, ...card);
  }

  /**
   * @param {PlayerView | null} player
   * @param {...Element} pieces
   */
  #fill(player, ...pieces) {
    const row = html("div", { class: "thrown" }, ...pieces);
    row.style.setProperty("--count", String(Math.max(pieces.length, 1)));
    const owner = player && html("div", { class: "owner" }, token(player.look), prose(player.name));
    this.element.dataset.color = player?.look.color ?? "";
    replace(this.element, row, owner);
  }
}
