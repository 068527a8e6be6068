// The keyboard in a game.

import { isDialogOpen } from "../dialogs/dialog.js";

/** @type {HTMLElement | undefined} A button whose number has been typed, and begins a longer one. */
let begun;

/**
 * Lets a key press the button with that `data-key`, and Space or Enter the big one wherever they
 * would do nothing else.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} screen
 * @param {import("./controls.js").Controls} controls
 */
export function pressKey(event, screen, controls) {
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  const isActivation = event.key === " " || event.key === "Enter";
  // A held key would play everybody's turns.
  if (isActivation && event.repeat) event.preventDefault();
  if (event.repeat) return;
  if (!isActivation) {
    type(event.key.toLowerCase(), screen);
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
 */
function type(key, screen) {
  const sofar = begun === document.activeElement ? begun.dataset.key : "";
  const continued = buttonsStartingWith(sofar + key, screen);
  // A key that continues no number begins a new one.
  const [first, longer] = continued.length > 0 ? continued : buttonsStartingWith(key, screen);
  begun = longer ? first : undefined;
  if (longer) first.focus();
  else first?.click();
}

/**
 * @param {string} typed
 * @param {HTMLElement} screen
 * @returns {NodeListOf<HTMLElement>}
 */
function buttonsStartingWith(typed, screen) {
  return screen.querySelectorAll(`[data-key^="${CSS.escape(typed)}"]`);
}
