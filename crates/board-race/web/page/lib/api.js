// Requests to the server, with this page's token.

import { html } from "./dom.js";
import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";

/** The browser has taken a download over long before this. */
const DOWNLOAD_MS = 60_000;

// Each tab keeps its own token. A new tab takes the one that was used last.
let token = recall("sessionStorage", "token") || recall("localStorage", "token") || "";
remember("sessionStorage", "token", token);

/** The server's no, with a sentence for the players. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/** @param {string} given */
export function keepToken(given) {
  token = given;
  remember("sessionStorage", "token", token);
  remember("localStorage", "token", token);
}

/** @type {{ prefix: string, onChange: () => unknown } | undefined} */
let diversion;

/**
 * Until the signal aborts, a game's requests go to another game than the room's.
 * @param {string} prefix What that game's routes begin with.
 * @param {() => unknown} onChange Called after each that may have changed it.
 * @param {AbortSignal} signal
 */
export function divertGame(prefix, onChange, signal) {
  diversion = { prefix, onChange };
  signal.addEventListener("abort", () => {
    diversion = undefined;
  });
}

export function hasToken() {
  return token !== "";
}

/**
 * @param {string} route
 * @param {RequestInit} options
 */
export async function request(route, options = {}) {
  const headers = {
    Authorization: `Bearer ${token}`,
    "Content-Type": "application/json",
    "X-Language": settings.language,
  };
  const diverted = /^(events|words|image)\b/.test(route) ? undefined : diversion;
  const address = `/api/${diverted?.prefix ?? ""}${route}`;
  // Firefox's cache would hold a second window's events back until the first window's have ended.
  const response = await fetch(address, { ...options, headers, cache: "no-store" });
  if (options.method === "POST") diverted?.onChange();
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

/**
 * @template Answer
 * @param {string} route
 * @returns {Promise<Answer>}
 */
export async function get(route) {
  return (await request(route)).json();
}

/**
 * @template Answer
 * @param {string} route
 * @param {unknown} body
 * @returns {Promise<Answer>}
 */
export async function post(route, body) {
  return (await request(route, { method: "POST", body: JSON.stringify(body) })).json();
}

/**
 * Saves a response as a file. The request needs the token, so a plain link would not do.
 * @param {string} route
 * @param {string} [name] Without one, the server names the file.
 */
export async function download(route, name) {
  const response = await request(route);
  const given = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: name ?? decodeURIComponent(given) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
