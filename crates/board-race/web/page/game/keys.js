import { isDialogOpen } from "../dialogs/dialog.js";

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
  if (event.repeat || (isActivation && event.target instanceof HTMLButtonElement)) return;
  if (isActivation) {
    event.preventDefault();
    controls.press();
  }
  const keyed = screen.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (keyed instanceof HTMLElement) keyed.click();
}
