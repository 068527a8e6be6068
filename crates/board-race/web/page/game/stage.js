import { fit, html } from "../lib/dom.js";
import { tr } from "../lib/words.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Tray } from "./dice.js";
import { Overlay } from "./overlay.js";
import { Pawns } from "./pawns.js";

/** @import { GameView } from "../types.js" */

/** The sizes of type to try for the story, as shares of the usual one. */
const STORY_SIZES = [1, 0.92, 0.85];

/** Everything that shows a throw: the board, the pawns, the dice, the story and the cards. */
export class Stage {
  clock = new Clock();
  /** @type {Board} */
  board = new Board(() => {
    this.pawns.layOut();
    this.board.follow(this.#watched, false);
    this.fitStory();
  });
  pawns = new Pawns(this.board, this.clock);
  tray = new Tray();
  story = html("p", { class: "story", tabindex: 0, role: "note", "aria-label": tr("page-story") });
  overlay = new Overlay(this.board.element);
  #watched = 0;

  fitStory() {
    fit(this.story, STORY_SIZES);
  }

  /** @param {GameView} game */
  show(game) {
    const { players, seat, lastThrow } = game;
    const isRound = game.waiting.kind === "round";
    this.pawns.show(players, isRound ? null : seat);
    this.tray.show(lastThrow, game);
    const lead = Math.max(...players.map(({ field }) => field));
    this.#watched = isRound ? lead : players[seat ?? lastThrow?.seat ?? 0].field;
    this.board.refresh();
    this.board.follow(this.#watched, true);
  }
}
