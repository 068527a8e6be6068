import { emoji, html } from "./dom.js";

/** @import { Look } from "../types.js" */

/**
 * A player's animal in a ring of their colour.
 * @param {Look} look
 */
export function token(look) {
  return html("span", { class: "token", "data-color": look.color }, emoji(look.token));
}
