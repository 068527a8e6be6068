import { html } from "../lib/dom.js";
import { tr } from "../lib/words.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Tray } from "./dice.js";
import { Pawns } from "./pawns.js";

/** The things on which a throw is played out. */
export class Table {
  clock = new Clock();
  /** @type {Board} */
  board = new Board(() => {
    this.pawns.layOut();
    this.board.follow(this.#watched, false);
  });
  pawns = new Pawns(this.board, this.clock);
  tray = new Tray();
  story = html("p", { class: "story", tabindex: 0, role: "note", "aria-label": tr("page-story") });
  /** Cards, questions and the result lie here, over the board. */
  overlay = html("div", { class: "overlay" });
  #watched = 0;

  /** @param {import("../types.js").Game} game */
  show({ players, seat, lastThrow }) {
    this.pawns.show(players, seat);
    this.tray.show(lastThrow, players);
    this.#watched = players[seat ?? lastThrow?.seat ?? 0].field;
    this.board.refresh();
    this.board.follow(this.#watched, true);
  }
}
