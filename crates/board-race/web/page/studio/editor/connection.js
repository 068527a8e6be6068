// The editor's exchange with the server: one request at a time, with the changes that are waiting.
// Asking now and then also tells the page of changes from elsewhere.

import { Refusal, request } from "../../lib/api.js";
import { explain } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { Outbox } from "./outbox.js";

/** @import { ChangeOutcome, EditAction, EditorReply, EditorView, Looking } from "../../types.js" */

const POLL_MS = 1500;
/** Only a request of up to 64 KiB can outlive its page. */
const KEEPALIVE_CHARACTERS = 16_000;

/**
 * @typedef {object} Listener
 * @property {() => Looking} looking
 * @property {(outcomes: ChangeOutcome[], isForeign: boolean) => void} onOutcomes `isForeign` says
 *   that someone else has changed the board.
 * @property {(view: EditorView) => void} onView
 * @property {() => void} onStatus
 */

export class Connection {
  outbox;
  /** Why the last request saved nothing, if it did not. */
  trouble = "";
  /** The board's version, as far as the page knows. */
  version = "";
  #route;
  #listener;
  #signal;
  #wantsView = true;
  #isDue = false;
  /** While it is not, changes are held back, so that what is typed stays one change. */
  #isReachable = true;
  #timer = 0;
  /** @type {Promise<void> | undefined} */
  #running;

  /**
   * @param {string} board
   * @param {Listener} listener
   * @param {AbortSignal} signal After it, only what is waiting is still sent.
   */
  constructor(board, listener, signal) {
    this.outbox = new Outbox(board);
    this.#route = `boards/${board}/edit`;
    this.#listener = listener;
    this.#signal = signal;
    const leave = () => {
      // A number that is being typed counts once it is left.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      if (this.outbox.waiting.length > 0) this.#post(null).catch(() => {});
    };
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", leave);
    addEventListener("focus", () => this.sync(), { signal });
    addEventListener("beforeunload", (event) => this.#warn(event), { signal });
  }

  /**
   * @param {string} at
   * @param {EditAction} action
   * @param {string} label
   */
  send(at, action, label) {
    this.outbox.add(at, action, label);
    this.sync();
    this.#listener.onStatus();
  }

  /** Fetches the view, as the page now looks at something else. */
  look() {
    this.#wantsView = true;
    return this.sync();
  }

  /** Sends what is waiting, and says whether everything is saved. */
  async sync() {
    this.#isDue = true;
    this.#running ??= this.#run();
    await this.#running;
    return !this.trouble;
  }

  async #run() {
    while (this.#isDue) {
      clearTimeout(this.#timer);
      this.#isDue = false;
      await this.#exchange();
    }
    this.#running = undefined;
    if (this.#signal.aborted && this.outbox.waiting.length === 0) return;
    this.#timer = window.setTimeout(() => this.sync(), POLL_MS);
  }

  async #exchange() {
    const wantedView = this.#wantsView;
    this.#wantsView = false;
    const looking = this.#signal.aborted ? null : this.#listener.looking();
    const reply = await this.#post(looking, wantedView ? null : this.version).catch((error) => {
      const isGone = error instanceof Refusal && error.status === 404;
      this.trouble = isGone ? tr("page-edit-gone") : explain(error);
      this.#wantsView ||= wantedView;
    });
    this.#isDue ||= Boolean(reply) && !this.#isReachable;
    this.#isReachable = Boolean(reply);
    if (reply) {
      this.trouble = reply.trouble ?? "";
      if (reply.trouble) this.outbox.takeBack();
      this.outbox.settle(reply.outcomes);
    }
    if (this.trouble) this.outbox.giveUpRenumbering(tr("page-edit-cannot-wait"));
    if (this.#signal.aborted) return;
    if (reply) {
      const isForeign = this.version !== "" && reply.before !== this.version;
      this.version = reply.view?.version ?? reply.before;
      this.#listener.onOutcomes(reply.outcomes, isForeign);
      // The page may have moved on to something else in the meantime.
      if (reply.view && !this.#wantsView) this.#listener.onView(reply.view);
    }
    this.#listener.onStatus();
  }

  /**
   * @param {Looking | null} looking
   * @param {string | null} shown
   * @returns {Promise<EditorReply>}
   */
  async #post(looking, shown = null) {
    const changes = this.#isReachable ? this.outbox.send() : [];
    const body = JSON.stringify({ changes, looking, shown });
    const keepalive = changes.length > 0 && body.length < KEEPALIVE_CHARACTERS;
    return (await request(this.#route, { method: "POST", body, keepalive })).json();
  }

  /** @param {BeforeUnloadEvent} event */
  #warn(event) {
    const { waiting } = this.outbox;
    const canOutlive =
      "keepalive" in Request.prototype && JSON.stringify(waiting).length < KEEPALIVE_CHARACTERS;
    if (waiting.length > 0 && (this.trouble || !canOutlive)) event.preventDefault();
  }
}
