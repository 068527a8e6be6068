// A pupil's answer on its way. It is "sent" only once the server has said that it is saved.

import { Refusal, request } from "../lib/api.js";
import { complain } from "../lib/notices.js";

/** @import { Given } from "../types.js" */

const RETRY_MS = 700;
const TIMEOUT_MS = 8000;
/** The page was behind, or the server was too busy or could not save. All of these pass. */
const PASSING = [408, 409, 429, 503];

export class Outbox {
  /** @type {Given | undefined} The latest answer, until it has been sent or refused. */
  waiting;
  /** @type {Given | undefined} The last that the server has taken in this revision. */
  sent;
  #question = "";
  #revision = 0;
  #isBusy = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * A restart gives the same question another revision, and the waiting answer then goes to that.
   * @param {string} question What tells the open question from others. It is empty if none is open.
   * @param {number} revision
   */
  follow(question, revision) {
    if (question !== this.#question) this.waiting = undefined;
    if (revision !== this.#revision) this.sent = undefined;
    this.#question = question;
    this.#revision = revision;
  }

  /**
   * Answers go one at a time, so that an earlier one cannot overtake the one that replaces it.
   * @param {Given} given
   */
  async send(given) {
    this.waiting = given;
    this.#onChange();
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.waiting) await this.#try(this.waiting);
    this.#isBusy = false;
  }

  /** @param {Given} given */
  async #try(given) {
    const [revision, timeout] = [this.#revision, new AbortController()];
    setTimeout(() => timeout.abort(), TIMEOUT_MS);
    try {
      const body = JSON.stringify({ revision, given });
      await (await request("answer", { method: "POST", body, signal: timeout.signal })).json();
      if (revision === this.#revision) this.sent = given;
    } catch (error) {
      if (!(error instanceof Refusal) || PASSING.includes(error.status)) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return;
      }
      complain(error);
    }
    if (this.waiting === given) this.waiting = undefined;
    this.#onChange();
  }
}
