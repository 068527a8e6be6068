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
 * Says whether it could. If not, the value lasts only until the page is reloaded.
 * @param {Store} store
 * @param {string} key
 * @param {string} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`board-race.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
