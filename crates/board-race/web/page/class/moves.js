// A round's throws and walks, which all the teams make at once.

import { die, tumble } from "../game/dice.js";
import { html, prose, signs } from "../lib/dom.js";
import { token } from "../lib/pieces.js";
import { playStep, playTune } from "../lib/sound.js";

/** @import { Stage } from "../game/stage.js" */
/** @import { Beat, GameView, Throw } from "../types.js" */

const READING_MS = 2000;
const HOP_MS = 330;
/** No walk takes longer than so many hops. */
const MOST_HOPS = 8;
/** A larger team's answers are not shown as dots. */
const MOST_DOTS = 12;

/**
 * Shows how each team's answers and its throw make its steps.
 * @param {Stage} stage
 * @param {Throw[]} throws
 * @param {Beat[]} next The beats that follow, with the walks that these throws have earned.
 * @param {GameView} game
 */
export async function throwTogether({ clock, overlay }, throws, next, game) {
  const rows = game.players.flatMap(({ name, look }, seat) => {
    const [right, of] = game.class?.question?.solution?.scores[seat] ?? [0, 0];
    const thrown = throws.find((one) => one.seat === seat);
    const walk = next.find((beat) => beat.kind === "walk" && beat.seat === seat);
    const steps = walk?.kind === "walk" ? walk.fields.length : 0;
    const dots = Array.from({ length: of > MOST_DOTS ? 0 : of }, (_, dot) =>
      html("i", { class: dot < right && "right" }),
    );
    const dice = thrown?.pips.map((value) => die(value, thrown.sides)) ?? [];
    const row = html(
      "li",
      { "data-color": look.color },
      html("span", { class: "owner" }, token(look), prose(name)),
      html("span", { class: "dots" }, ...dots, `${right}/${of}`),
      html("span", { class: "thrown" }, ...dice, signs(thrown?.signs)),
      html("strong", { class: "steps" }, `+${steps}`),
    );
    return of > 0 ? [row] : [];
  });
  const card = html("ol", { class: "card throws", "aria-hidden": "true" }, ...rows);
  overlay.show(card);
  playTune("dice");
  await tumble(card, clock);
  card.classList.add("counted");
  await clock.wait(READING_MS);
  card.remove();
}

/**
 * @param {Stage} stage
 * @param {Extract<Beat, { kind: "walk" }>[]} walks
 */
export async function walkTogether({ board, pawns }, walks) {
  const hops = Math.max(...walks.map(({ fields }) => fields.length));
  for (let hop = 0; hop < hops; hop++) {
    const walking = walks.filter(({ fields }) => hop < fields.length);
    board.follow(Math.max(...walking.map(({ fields }) => fields[hop])), true);
    const milliseconds = HOP_MS * Math.min(1, MOST_HOPS / hops);
    await Promise.all(
      walking.map(({ seat, fields }) => pawns.leap(seat, fields[hop], milliseconds)),
    );
    playStep(hop);
  }
}
