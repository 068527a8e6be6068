// A game: it plays out each view that arrives, in order, and then offers what can be done next.

import { closeDialog, isDialogOpen } from "../dialogs/dialog.js";
import { Controls } from "../game/controls.js";
import { pressKey } from "../game/keys.js";
import { roster, tools } from "../game/panel.js";
import { Stage } from "../game/stage.js";
import { Turn } from "../game/turn.js";
import { later } from "../lazy.js";
import { get } from "../lib/api.js";
import { emoji, html, noteLanguages, prose, redraw, replace, showScreen } from "../lib/dom.js";
import { announce, showToast } from "../lib/notices.js";
import { hush, speak } from "../lib/sound.js";
import { tr } from "../lib/words.js";

/** @import { RoundCard } from "../class/round.js" */
/** @import { App } from "../main.js" */
/** @import { GameView, You } from "../types.js" */

/** How long a computer player seems to think: before a throw, and over a card. */
const THINKING_MS = { throw: 700, card: 3500 };
/** The rest of the page is fetched once the first frame has had this long for its pictures. */
const FIRST_FRAME_MS = 500;

export class GameScreen {
  #app;
  #stage = new Stage();
  #controls = new Controls(this.#stage.tray.element);
  #tools = html("div", { class: "tools" });
  #roster = html("ol", { class: "roster", tabindex: 0, "aria-label": tr("page-players") });
  #warning = html("p", { class: "problem", role: "alert" });
  #outdated = html("p", { class: "outdated", role: "status" });
  #watching = html("p", { class: "watching small" });
  #element;
  #closing = new AbortController();
  /** @type {Turn[]} The one that is being played out, and those that have come since. */
  #queue = [];
  /** @type {Turn | undefined} */
  #shown;
  /** @type {RoundCard | null | undefined} */
  #round;

  /**
   * @param {App} app
   * @param {GameView} game
   */
  constructor(app, game) {
    const { board, clock, overlay, story, tray } = this.#stage;
    this.#app = app;
    this.firstRevision = game.firstRevision;
    const title = html("h1", {}, prose(game.name));
    const panel = [title, this.#roster, story, tray.element, this.#controls.element];
    const parts = [
      this.#tools,
      board.element,
      overlay.element,
      html("div", { class: "panel" }, ...panel, this.#warning, this.#outdated, this.#watching),
    ];
    this.#element = html("div", { class: game.class ? "game in-rounds" : "game" }, ...parts);
    for (const part of [board.element, overlay.element]) {
      part.addEventListener("click", () => clock.hurry());
    }
    const { signal } = this.#closing;
    addEventListener("keydown", (event) => pressKey(event, this.#element, this.#controls), {
      signal,
    });
    addEventListener("close", () => this.#focus(), { signal, capture: true });
    const { length } = game.players;
    this.#roster.classList.toggle("several", length === 3 || length === 4);
    this.#roster.classList.toggle("many", length > 4);
    this.#roster.classList.toggle("crowd", length > 5);
    this.#watching.hidden = true;
    showScreen(this.#element);
    setTimeout(() => later.load(), FIRST_FRAME_MS);
    if (app.view()?.you.isHost && app.view()?.game === game) {
      // The board may be edited in another tab or program while this one waits.
      addEventListener("focus", () => this.#checkBoard(), { signal });
      setTimeout(() => this.#checkBoard(), FIRST_FRAME_MS);
    }
  }

  close() {
    this.#closing.abort();
    this.#stage.board.close();
    closeDialog();
    hush();
  }

  /**
   * @param {You} you
   * @param {GameView} game
   */
  async receive(you, game) {
    const { clock } = this.#stage;
    const [playing] = this.#queue;
    this.#queue.push(new Turn(you, game));
    if (playing) {
      clock.isBehind = game.revision !== playing.game.revision;
      if (clock.isBehind) clock.hurry();
      return;
    }
    while (this.#queue.length > 0 && !this.#closing.signal.aborted) {
      const [turn] = this.#queue;
      const { waiting, dice } = turn.game;
      const isPlain =
        waiting.kind === "dice" && dice === "computer" && !turn.game.class && !turn.maySit;
      if (!later.module && (this.#shown || !isPlain)) await later.load();
      if (this.#closing.signal.aborted) return;
      clock.isBehind = this.#latest().game.revision !== turn.game.revision;
      const isPlayed = await this.#playOut(turn);
      if (!this.#closing.signal.aborted) this.#show(turn, isPlayed);
      this.#queue.shift();
    }
  }

  async #checkBoard() {
    const isOutdated = await get("outdated").catch(() => false);
    this.#outdated.textContent = isOutdated ? tr("page-edit-outdated") : "";
  }

  #latest() {
    return /** @type {Turn} */ (this.#queue.at(-1) ?? this.#shown);
  }

  /**
   * Animates the move that led to a turn, if that follows the one on show. Says whether it did.
   * @param {Turn} turn
   */
  async #playOut({ game }) {
    const { clock, overlay } = this.#stage;
    const before = this.#shown;
    if (before?.game.revision !== game.revision - 1 || game.beats.length === 0) return false;
    clock.isHurried = false;
    this.#element.dataset.state = "playing";
    this.#element.dataset.revision = String(game.revision);
    overlay.show(null);
    this.#controls.showHurry(before.player, () => clock.hurry());
    this.#focus();
    await later.module?.playBeats(this.#stage, game);
    return true;
  }

  /**
   * @param {Turn} turn
   * @param {boolean} isPlayed
   */
  #show(turn, isPlayed) {
    const { you, game } = turn;
    const before = this.#shown;
    const isNew = before?.game.revision !== game.revision;
    this.#shown = turn;
    noteLanguages(game.phrases);
    this.#stage.show(game);
    const offered = [game.revision, game.canUndo, game.canRedo, you.seat, you.invitation?.code];
    redraw(this.#tools, offered, () => tools(this.#app, () => this.#latest()));
    replace(this.#roster, ...roster(turn));
    this.#roster.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    this.#warning.textContent = you.warning;
    this.#watching.hidden = you.isHost || you.seat !== null;
    if (!you.isHost) replace(this.#watching, emoji("👀"), " ", tr("page-only-watching"));
    if (before && before.you.seat !== null && you.seat === null) showToast(tr("page-seat-freed"));
    this.#element.dataset.state = game.waiting.kind;
    this.#element.dataset.revision = String(game.revision);
    // Drawing the same controls anew would lose a tap that is under way, or half a throw.
    if (!before?.offersTheSameAs(turn)) {
      this.#controls.show(turn);
      const { waiting } = game;
      const card =
        waiting.kind === "over"
          ? later.module?.ending(this.#app, turn, waiting)
          : later.module?.prompt(turn);
      if (isNew) this.#round = later.module?.roundCard(turn);
      if (isNew || !this.#round) this.#stage.overlay.show(this.#round?.element ?? card);
    }
    if (game.class && you.register) this.#round?.update(turn, game.class, you.register);
    const wasJustHidden = !before?.showsAnswer && before?.game.revision === game.revision - 1;
    if (wasJustHidden && turn.showsAnswer) say(promptAloud(turn), turn);
    else if (isNew) this.#tell(turn, isPlayed, isPlayed || before?.game.waiting.kind === "round");
    if (!before && turn.maySit) later.module?.openSeats(game.players);
    later.module?.updateClassroomDialog(turn);
    this.#focus();
    if (game.awaitsGuest && you.seat === game.seat) turn.reportSeen();
    if (you.isHost && turn.player?.isComputer) this.#moveComputer(turn);
  }

  /**
   * Says what has happened, unless it was played out, and what comes next.
   * @param {Turn} turn
   * @param {boolean} isPlayed
   * @param {boolean} isLive Whether the page has seen it happen.
   */
  #tell(turn, isPlayed, isLive) {
    const { game, player } = turn;
    // A round's moves are played out without words.
    if (!isPlayed || game.class) {
      replace(this.#stage.story, prose(game.story));
      this.#stage.fitStory();
      this.#stage.story.scrollTop = 0;
      announce(game.story);
      hush();
    }
    const next = player
      ? `${tr("page-turn-of", player.name)} ${promptAloud(turn)}`
      : game.class && later.module?.roundAloud(game.class);
    if (next) {
      say(next, turn);
    } else if (isLive && game.players.some(({ place }) => place)) {
      later.module?.celebrate(this.#element);
    }
  }

  /** Moves the focus to what is to be done next, unless the keyboard has put it elsewhere. */
  #focus() {
    const { overlay } = this.#stage;
    const [controls, focused] = [this.#controls.element, document.activeElement];
    // A key for the pips has the focus while a number is half typed.
    const isOnControls = controls.contains(focused) && !focused?.matches(".keys button");
    const isIdle =
      isOnControls || focused?.matches("body, h1, dialog, dialog *, button:not(:focus-visible)");
    /** @type {HTMLElement | null} */
    const next =
      overlay.element.querySelector("input") ??
      overlay.element.querySelector("section") ??
      controls.querySelector(".big, fieldset");
    if (isIdle && !isDialogOpen()) next?.focus({ preventScroll: true });
  }

  /**
   * The host's page sets the computer's pace, so that its speed setting holds for that too.
   * @param {Turn} turn
   */
  async #moveComputer(turn) {
    const { clock, overlay } = this.#stage;
    clock.isHurried = false;
    await clock.wait(overlay.element.hasChildNodes() ? THINKING_MS.card : THINKING_MS.throw);
    if (this.#latest() === turn && !this.#closing.signal.aborted) turn.send("computerStep");
  }
}

/**
 * Tells a screen reader, and the voice that reads aloud.
 * @param {string} sentence
 * @param {Turn} turn
 */
function say(sentence, turn) {
  announce(sentence);
  speak(sentence, turn.game.phrases);
}

/** @param {Turn} turn */
function promptAloud(turn) {
  return later.module?.promptAloud(turn) ?? "";
}
