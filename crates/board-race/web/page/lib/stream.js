// The server's events. They are read with `fetch`, as an `EventSource` cannot send the token.

import { hasToken, Refusal, request } from "./api.js";

/** @import { View } from "../types.js" */

const RETRY_MS = 1000;
/** The server sends something every five seconds, so a longer silence is a lost connection. */
const SILENCE_MS = 12_000;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(isConnected: boolean) => void} onConnection
 * @property {() => void} onRefused The token is not known.
 */

export class Stream {
  #listener;
  #connection = new AbortController();
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A browser has only a few connections for all its tabs, and a sleeping tablet loses its own.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.close();
      else if (hasToken()) this.open();
    });
  }

  /** Connects anew, which brings the whole view. */
  async open() {
    this.close();
    const connection = new AbortController();
    this.#connection = connection;
    const error = await this.#read(connection.signal).catch((thrown) => thrown);
    if (connection.signal.aborted) return;
    this.close();
    // A stream ends with no error when its guest is sent away, which the next request will say.
    if (error instanceof Refusal && error.status === 401) this.#listener.onRefused();
    else this.#reopenAfter(error ? RETRY_MS : 0);
  }

  close() {
    clearTimeout(this.#timer);
    this.#connection.abort();
  }

  /** @param {number} delay */
  #reopenAfter(delay) {
    this.#listener.onConnection(false);
    this.#timer = window.setTimeout(() => this.open(), delay);
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#reopenAfter(0), SILENCE_MS);
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    this.#expectNews();
    const { body } = await request("events", { signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      this.#expectNews();
      this.#listener.onConnection(true);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter((text) => text.startsWith("data:"))) {
        if (signal.aborted) return;
        this.#listener.onView(JSON.parse(line.slice("data:".length)));
      }
    }
  }
}
