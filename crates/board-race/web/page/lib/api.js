// Requests to the server, with this page's token.

import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";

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
  const response = await fetch(`/api/${route}`, { ...options, headers });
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
