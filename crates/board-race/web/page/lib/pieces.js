// Small things that several screens show.

import { button, drawing, emoji, html, prose, signs } from "./dom.js";
import { image } from "./image.js";
import { tr } from "./words.js";

/** @import { ImageView, Look, You } from "../types.js" */

const MEDALS = ["🥇", "🥈", "🥉"];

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

/**
 * `3/4`, for three right answers of four.
 * @param {[right: number, of: number] | undefined} score
 */
export function scorePill([right, of] = [0, 0]) {
  if (of === 0) return null;
  const mark = emoji(right > 0 ? "✅" : "❌", tr("page-right"));
  return html("span", { class: "score" }, mark, `${right}/${of}`);
}

/** @param {number} place From 1. */
export function medal(place) {
  const icon = MEDALS[place - 1];
  return icon ? emoji(icon, `${place}.`) : html("span", {}, `${place}.`);
}

/**
 * A small QR code with the short code, or else the way to get them.
 * @param {You} you
 * @param {() => unknown} open Shows all in large.
 * @param {{ isRound?: boolean }} look
 */
export function devicesButton({ isHost, isHere, invitation }, open, { isRound = false } = {}) {
  if (invitation) {
    const code = html("strong", { class: "code" }, invitation.code);
    const content = [drawing(invitation.qr, {}), html("span", {}, tr("page-invite"), code)];
    return button({ class: "invite", "data-id": "devices" }, open, ...content);
  }
  if (!isHost || !isHere) return null;
  const label = tr("page-devices");
  const round = isRound ? { class: "round", "aria-label": label, title: label } : {};
  return button({ "data-id": "devices", ...round }, open, emoji("📱"), !isRound && label);
}
