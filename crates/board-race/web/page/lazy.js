// The parts of the page that are fetched only when they are needed. Each module costs the start a
// request, so a part's modules are imported only from within that part.

const RETRY_MS = 1000;

/** @template Module */
export class Lazy {
  /** @type {Module | undefined} It is there once `load` has resolved. */
  module;
  #import;
  /** @type {Promise<Module> | undefined} */
  #loading;

  /** @param {() => Promise<Module>} importModule */
  constructor(importModule) {
    this.#import = importModule;
  }

  /** @returns {Promise<Module>} */
  load() {
    this.#loading ??= this.#import().then((module) => (this.module = module), reloadPage);
    return this.#loading;
  }
}

export const router = new Lazy(() => import("./lib/router.js"));
export const joinScreen = new Lazy(() => import("./screens/join.js"));
export const gameScreen = new Lazy(() => import("./screens/game.js"));
export const pupilScreen = new Lazy(() => import("./screens/pupil.js"));
export const later = new Lazy(() => import("./game/later.js"));

/**
 * A browser never asks again for a module that failed to load, so the page starts anew as soon as the
 * server answers.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function reloadPage(error) {
  console.error(error);
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!(await fetch("/").catch(() => false)));
  location.reload();
  return new Promise(() => {});
}
