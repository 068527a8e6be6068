// The keyboard in a game.

import { isDialogOpen } from "../dialogs/dialog.js";

/** @import { Controls } from "./controls.js" */

/** @type {HTMLElement | undefined} A button whose number has been typed, and begins a longer one. */
let begun;

/**
 * Lets a key press the button with that `data-key`, and Space or Enter the big one wherever they
 * would do nothing else.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} screen
 * @param {Controls} controls
 */
export function pressKey(event, screen, controls) {
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat || event.target instanceof HTMLInputElement) return;
  if (event.key === "Backspace" && begun === document.activeElement) {
    begun.closest("fieldset")?.focus();
    return;
  }
  if (event.key !== " " && event.key !== "Enter") {
    const isTaken = type(event.key.toLowerCase(), screen);
    if (!isTaken && /^\d$/.test(event.key)) controls.explainPips();
    return;
  }
  begun = undefined;
  if (event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  controls.press();
}

/**
 * Where 1 may be the start of 12, it only takes the focus, and waits for a digit or for Enter.
 * @param {string} key
 * @param {HTMLElement} screen
 * @returns {boolean} Whether any button has this key.
 */
function type(key, screen) {
  const soFar = begun === document.activeElement ? begun.dataset.key : "";
  const continued = buttonsStartingWith(soFar + key, screen);
  // A key that continues no number begins a new one.
  const [first, longer] = continued.length > 0 ? continued : buttonsStartingWith(key, screen);
  begun = longer ? first : undefined;
  if (longer) first.focus();
  else first?.click();
  return first !== undefined;
}

/**
 * @param {string} typed
 * @param {HTMLElement} screen
 * @returns {HTMLElement[]}
 */
function buttonsStartingWith(typed, screen) {
  // Only a number can go on: "b" is not the start of "backspace".
  const [match, key] = [/^\d+$/.test(typed) ? "^=" : "=", CSS.escape(typed)];
  /** @type {NodeListOf<HTMLElement>} */
  const all = screen.querySelectorAll(`[data-key${match}"${key}"], [data-alias="${key}"]`);
  return [...all].filter((button) => !button.closest(".folded .content"));
}
