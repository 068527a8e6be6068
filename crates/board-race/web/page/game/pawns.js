// The pawns on the board, and the ways in which they move.

import { emoji, html } from "../lib/dom.js";
import { token } from "../lib/pieces.js";
import { YARD } from "./board.js";
import { arrange, queue } from "./crowd.js";

/** @import { PlayerView } from "../types.js" */
/** @import { Board, Point } from "./board.js" */
/** @import { Clock } from "./clock.js" */
/** @typedef {{ element: HTMLElement, field: number, at: Point, size: number }} Pawn */

/** A lone pawn nearly fills a small field, and leaves the number of a large one in sight. */
const loneSize = (/** @type {number} */ unit) => Math.min(0.86 * unit, 0.5 * unit + 20);
const ARC_POINTS = 10;

export class Pawns {
  /** @type {Pawn[]} In seat order. */
  #pawns = [];
  #layer = html("div");
  /** The ground below field 1 on which pawns wait, if that is START. */
  #yard = html("div", { class: "yard" });
  #board;
  #clock;

  /**
   * @param {Board} board
   * @param {Clock} clock
   */
  constructor(board, clock) {
    this.#board = board;
    this.#clock = clock;
    board.world.append(this.#layer);
  }

  /**
   * Puts every pawn where its player stands.
   * @param {PlayerView[]} players
   * @param {number | null} inPlay
   */
  show(players, inPlay) {
    this.#pawns = players.map(({ look, field, delay }, seat) => {
      const mood = delay && html("span", { class: "mood" }, emoji(delay));
      const element = html("div", { class: "pawn", "data-color": look.color }, token(look), mood);
      element.classList.toggle("in-play", seat === inPlay);
      return { element, field, at: [0, 0], size: 0 };
    });
    this.#layer.replaceChildren(this.#yard, ...this.#pawns.map((pawn) => pawn.element));
    this.layOut();
  }

  /** @param {number} seat */
  field(seat) {
    return this.#pawns[seat].field;
  }

  /** Gives each pawn its place among those on its field. */
  layOut() {
    this.#layer.hidden = !this.#board.isDrawn;
    this.#yard.hidden = true;
    for (const field of new Set(this.#pawns.map((pawn) => pawn.field))) {
      const crowd = this.#pawns.filter((pawn) => pawn.field === field);
      const { size, places } = this.#arrange(crowd.length, field);
      for (const [index, pawn] of crowd.entries()) {
        Object.assign(pawn, { at: places[index], size });
        pawn.element.dataset.field = String(field);
        pawn.element.style.transform = translation(pawn.at);
        pawn.element.style.setProperty("--size", `${size}px`);
      }
    }
  }

  /**
   * Those on START queue next to it, if there is room.
   * @param {number} count
   * @param {number} field
   */
  #arrange(count, field) {
    const board = this.#board;
    const [area, strip] = [board.area(field), board.waitingArea()];
    const [largest, edge] = [loneSize(board.unit), board.world.clientWidth];
    if (field !== board.start || !strip || strip.width < area.width / 3) {
      return arrange(count, area, largest, edge);
    }
    const { size, places } = queue(count, strip, largest, edge);
    if (field !== 0) {
      const [left, top] = [area.x - area.width / 2, area.y + area.height / 2];
      const right = Math.max(...places.map(([x]) => x)) + size / 2 + 0.1 * board.unit;
      this.#yard.hidden = false;
      this.#yard.style.inset = `${top}px auto auto ${left}px`;
      this.#yard.style.height = `${YARD * board.unit}px`;
      this.#yard.style.width = `${Math.max(right - left, area.width)}px`;
    }
    return { size, places };
  }

  /**
   * Leaps to a field, in an arc that is higher the further it goes.
   * @param {number} seat
   * @param {number} field
   * @param {number} milliseconds
   */
  leap(seat, field, milliseconds) {
    const [[x0, y0], [x1, y1]] = this.#move(seat, field);
    const rise = 0.4 * this.#board.unit + 0.12 * Math.hypot(x1 - x0, y1 - y0);
    const keyframes = Array.from({ length: ARC_POINTS + 1 }, (_, index) => {
      const done = index / ARC_POINTS;
      const lift = 4 * done * (1 - done);
      const at = translation([x0 + done * (x1 - x0), y0 + done * (y1 - y0) - lift * rise]);
      return { transform: `${at} scale(${1 + 0.18 * lift})` };
    });
    return this.#clock.animate(this.#pawns[seat].element, keyframes, milliseconds);
  }

  /**
   * Goes along a drawn jump, rocking from side to side.
   * @param {number} seat
   * @param {number} field
   * @param {Point[]} path
   */
  travel(seat, field, path) {
    const [from, to] = this.#move(seat, field);
    const points = [from, ...path, to];
    const distances = [0];
    for (const [index, [x, y]] of points.slice(1).entries()) {
      distances.push(distances[index] + Math.hypot(x - points[index][0], y - points[index][1]));
    }
    const length = distances[distances.length - 1] || 1;
    const fields = length / this.#board.unit;
    const keyframes = points.map((point, index) => ({
      transform: translation(point),
      offset: distances[index] / length,
    }));
    const sways = Math.min(2 * Math.ceil(fields), 20);
    const rocking = Array.from({ length: sways }, (_, sway) => ({
      transform: `rotate(${sway % 2 ? 13 : -13}deg)`,
    }));
    const { element } = this.#pawns[seat];
    const milliseconds = Math.min(900 + 200 * fields, 2600);
    this.#clock.animate(element.children[0], rocking, milliseconds);
    return this.#clock.animate(element, keyframes, milliseconds, "ease-in-out");
  }

  /**
   * Shows a bubble over a pawn, in place of any other, or takes it away.
   * @param {number} seat
   * @param {Node | string} [content]
   */
  say(seat, content) {
    const { element } = this.#pawns[seat];
    element.querySelector(".bubble")?.remove();
    if (content) element.append(html("span", { class: "bubble" }, content));
  }

  /**
   * @param {number} seat
   * @param {number} field
   * @returns {[from: Point, to: Point]}
   */
  #move(seat, field) {
    const pawn = this.#pawns[seat];
    const from = pawn.at;
    pawn.field = field;
    this.layOut();
    return [from, pawn.at];
  }
}

/** @param {Point} point */
function translation([x, y]) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}
