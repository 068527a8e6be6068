// The browser's storage, which a private window or a school's policy may forbid.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} key
 * @returns {string | null}
 */
export function recall(store, key) {
  try {
    return window[store].getItem(`board-race.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`board-race.${key}`, value);
  } catch {
    // It then lasts until the page is reloaded.
  }
}
