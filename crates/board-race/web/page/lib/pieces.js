// Small things that several screens show.

import { emoji, html, prose, signs } from "./dom.js";

/** @import { Look } from "../types.js" */

/**
 * A player's animal in a ring of their colour.
 * @param {Look} look
 */
export function token(look) {
  return html("span", { class: "token", "data-color": look.color }, emoji(look.token));
}

/**
 * The cards that may be drawn, each with its signs. Their texts say how likely they are.
 * @param {{ text: string, signs: string | null }[]} cards
 */
export function odds(cards) {
  const rows = cards.flatMap((card) => [
    html("span", {}, signs(card.signs)),
    prose(`${card.text} `),
  ]);
  return cards.length > 0 && html("span", { class: "odds" }, ...rows);
}
