// The controls that the steps share.

import { html } from "../../lib/dom.js";

/**
 * A list to choose from. If the current value is not in it, nothing is chosen.
 * @template Value
 * @param {string} id It keeps the focus when the list is drawn anew.
 * @param {Value} current
 * @param {(value: Value) => void} change
 * @param {[Value, string][]} options
 */
export function select(id, current, change, options) {
  const element = html("select", { "data-id": id, "data-harmless": true });
  element.append(...options.map(([, label]) => html("option", {}, label)));
  element.selectedIndex = options.findIndex(([value]) => value === current);
  element.addEventListener("change", () => change(options[element.selectedIndex][0]));
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "labelled" }, html("span", {}, label), control);
}
