import { post, Refusal } from "../lib/api.js";
import { complain } from "../lib/notices.js";

/** @import { Advice, Command, GameView, You } from "../types.js" */

const STALE = 409;

/** One revision of the game as this page sees it, and what the page may do about it. */
export class Turn {
  /**
   * @param {You} you
   * @param {GameView} game
   */
  constructor(you, game) {
    this.you = you;
    this.game = game;
    /** Who is in play. Nobody is while the whole class is. */
    this.player =
      game.seat === null || game.waiting.kind === "round" ? null : game.players[game.seat];
    const answers = game.waiting.kind === "question" && game.waiting.answers;
    /** Whether the answer to the question in play is on show. */
    this.showsAnswer = answers && "answer" in answers;
    /** Whether the host has to let a guest see their question first. */
    this.isHeld = you.isHost && game.awaitsGuest;
    const mayAct = you.isHost ? !this.isHeld : you.seat === game.seat;
    /** Whether this page may throw, choose or answer now. */
    this.isMine = this.player?.isComputer === false && mayAct;
    /** Whether this is a guest's page that could take a seat. */
    this.maySit =
      !you.isHost && you.seat === null && game.players.some((player) => !player.isComputer);
  }

  /**
   * Whether the same player has the same buttons in both.
   * @param {Turn} other
   */
  offersTheSameAs(other) {
    const [ours, theirs] = [this, other].map(({ game, isMine, isHeld, player }) =>
      JSON.stringify([game.revision, isMine, isHeld, player?.look, game.class?.question?.solution]),
    );
    return ours === theirs;
  }

  /** Ends the wait for the guest to see the question. If that fails, the server soon ends it. */
  reportSeen() {
    post("seen", { revision: this.game.revision }).catch(() => {});
  }

  /**
   * Sends a command. If somebody else was quicker, their move is on its way, and nothing is said.
   * @param {Command} command
   * @returns {Promise<Advice | null>}
   */
  async send(command) {
    try {
      return await post("command", { revision: this.game.revision, command });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === STALE)) complain(error);
      return null;
    }
  }
}
