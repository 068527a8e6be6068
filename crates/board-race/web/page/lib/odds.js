import { html, prose, signs } from "./dom.js";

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
