import { button, emoji, html } from "../lib/dom.js";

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
    const state = { "aria-pressed": String(value === current) };
    /** @type {HTMLButtonElement} */
    const element = button(state, press, icon && emoji(icon), label);
    return element;
  });
  const row = html("div", { class: "row" }, ...buttons);
  return html("fieldset", {}, html("legend", {}, title), row);
}
