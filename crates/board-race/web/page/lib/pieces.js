// Small things that several screens show.

import { emoji, html, prose, signs } from "./dom.js";
import { image } from "./image.js";

/** @import { ImageView, Look } from "../types.js" */

/**
 * A player's animal, or the board's picture for their pawn, in a ring of their colour.
 * @param {Look & { image?: ImageView | null }} look
 */
export function token(look) {
  // The player's name is always beside it.
  const face = look.image?.name && image({ ...look.image, description: "" }, "pawn-photo");
  return html("span", { class: "token", "data-color": look.color }, face || emoji(look.token));
}

/**
 * Answers have letters, since one of them may be "Both A and B".
 * @param {number} index
 */
export function letter(index) {
  return String.fromCharCode("A".charCodeAt(0) + index);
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
