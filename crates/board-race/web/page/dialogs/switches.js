import { button, emoji, html } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** @import { DiceMode, Throwing } from "../types.js" */

/**
 * A row of buttons of which one is pressed.
 * @template Value
 * @param {string} title
 * @param {Value} current
 * @param {(value: Value) => void} change
 * @param {{ value: Value, label: string, icon?: string }[]} options
 */
export function switches(title, current, change, options) {
  const buttons = options.map(({ value, label, icon }) => {
    const press = () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === element));
      change(value);
    };
    const state = { "aria-pressed": String(value === current), "data-id": `${title}: ${label}` };
    /** @type {HTMLButtonElement} */
    const element = button(state, press, icon && emoji(icon), label);
    return element;
  });
  const row = html("div", { class: "row" }, ...buttons);
  return html("fieldset", {}, html("legend", {}, title), row);
}

/**
 * Dice on the screen, or real ones. A spinner and cards have the same choice.
 * @param {Throwing} throwing
 * @returns {{ value: DiceMode, icon: string, label: string }[]}
 */
export function diceModes({ icon, real }) {
  return [
    { value: "computer", icon: "💻", label: tr("page-dice-screen") },
    { value: "manual", icon, label: real },
  ];
}

/**
 * @param {Throwing} throwing
 * @param {DiceMode} current
 * @param {(dice: DiceMode) => void} change
 */
export function diceSwitches(throwing, current, change) {
  return switches(throwing.name, current, change, diceModes(throwing));
}
