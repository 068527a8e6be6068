// Opens the screen that the page's address names.

import { SCREENS } from "../screens.js";
import { emoji, html, link, showScreen } from "./dom.js";
import { explain } from "./notices.js";
import { recall } from "./storage.js";
import { tr } from "./words.js";

/** @import { App } from "../main.js" */

/**
 * @typedef {object} Route
 * @property {string} path `:id` in it stands for a board's id.
 * @property {string[]} [styles] Its files in `styles` that are not among the server's `SHEETS`.
 * @property {() => Promise<{ open: (visit: Visit) => unknown }>} load
 */

/**
 * One opening of a screen.
 * @typedef {object} Visit
 * @property {App} app
 * @property {string} id The board's, if the address has one.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal It aborts when the screen is closed.
 * @property {(listener: (query: URLSearchParams) => void) => void} onQuery With a listener, the
 *   screen stays open when only the address's query changes.
 * @property {(screen: HTMLElement) => void} show It does nothing once the screen is closed.
 */

/** A screen that opens sooner than this takes the place of the last one with nothing between. */
const PATIENCE_MS = 200;

export class RoutedScreen {
  #path = location.pathname;
  #search = location.search;
  /** @type {((query: URLSearchParams) => void) | undefined} */
  #onQuery;
  #closing = new AbortController();

  /** @param {App} app */
  constructor(app) {
    const { signal } = this.#closing;
    const show = (/** @type {HTMLElement} */ screen) => {
      clearTimeout(timer);
      if (!signal.aborted) showScreen(screen);
    };
    const timer = setTimeout(() => show(busy()), PATIENCE_MS);
    /** @type {Visit["onQuery"]} */
    const onQuery = (listener) => {
      this.#onQuery = listener;
    };
    open({ app, query: new URLSearchParams(location.search), signal, onQuery, show }).catch(
      (error) => {
        if (!signal.aborted) console.error(error);
        show(deadEnd(explain(error)));
      },
    );
  }

  /** Says whether this is still the screen for the page's address, and tells it of a new query. */
  followAddress() {
    if (this.#path !== location.pathname) return false;
    if (this.#search === location.search) return true;
    this.#search = location.search;
    this.#onQuery?.(new URLSearchParams(location.search));
    return this.#onQuery !== undefined;
  }

  close() {
    this.#closing.abort();
  }
}

/** @param {Omit<Visit, "id">} visit */
async function open(visit) {
  for (const { path, styles = [], load } of SCREENS) {
    const match = location.pathname.match(`^${path.replace(":id", "([^/]+)")}$`);
    if (!match) continue;
    const [screen] = await Promise.all([load(), ...styles.map(loadStyles)]);
    if (recall("localStorage", "changes")?.includes("{")) {
      await (await import("../studio/editor/outbox.js")).sendLeftovers();
    }
    if (!visit.signal.aborted) await screen.open({ ...visit, id: match[1] ?? "" });
    return;
  }
  visit.show(deadEnd(tr("page-no-such-screen")));
}

/** @type {Map<string, Promise<unknown>>} */
const loadedStyles = new Map();

/** @param {string} name */
function loadStyles(name) {
  if (!loadedStyles.has(name)) {
    const sheet = html("link", { rel: "stylesheet", href: `/styles/${name}.css` });
    const loading = new Promise((resolve, reject) => {
      Object.assign(sheet, { onload: resolve, onerror: reject });
    });
    loading.catch(() => loadedStyles.delete(name));
    loadedStyles.set(name, loading);
    document.head.append(sheet);
  }
  return loadedStyles.get(name);
}

function busy() {
  return html("div", { class: "busy" }, emoji("🎲"), html("h1", {}, tr("page-loading")));
}

/** @param {string} reason */
function deadEnd(reason) {
  // A browser never asks again for a module that failed to load, so this link reloads the page.
  const again = html("a", { class: "button", href: location.href }, tr("page-try-again"));
  return html(
    "div",
    { class: "sheet door" },
    emoji("🧭"),
    html("h1", {}, tr("page-dead-end")),
    html("p", { class: "lines" }, reason),
    link("/", { class: "go" }, emoji("🏠"), tr("page-home")),
    again,
  );
}
