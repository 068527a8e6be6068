// Plays the beats of a throw, one after another.

import { throwTogether, walkTogether } from "../class/moves.js";
import { emoji, html, prose, signs } from "../lib/dom.js";
import { image } from "../lib/image.js";
import { announce } from "../lib/notices.js";
import { hush, playStep, playTune, speak } from "../lib/sound.js";
import { tumble } from "./dice.js";
import { spin } from "./spinner.js";

/** @import { Beat, GameView, Throw } from "../types.js" */
/** @import { Stage } from "./stage.js" */

/** A hop and the rest after it are slow enough for a child to count aloud. */
const HOP_MS = 330;
const REST_MS = 150;
/** A walk of more steps than this goes faster, so that it takes no more time. */
const COUNTED_STEPS = 12;
const FLIGHT_MS = 850;
const PAUSE_MS = 450;
/** The time to look at a card's picture. */
const LOOKING_MS = 1500;
/** The time to read a card aloud. */
const READING = { least: 2200, perLetter: 70 };
/** No voice is waited for longer than this. */
const SPEECH_MS = 15_000;

/**
 * @param {Stage} stage
 * @param {GameView} game
 */
export async function playBeats(stage, game) {
  const { clock, story } = stage;
  let spoken = Promise.resolve(/** @type {unknown} */ (null));
  story.replaceChildren();
  hush();
  for (const [index, beat] of game.beats.entries()) {
    if (beat.kind === "say") {
      story.append(prose(beat.sentence), " ");
      stage.fitStory();
      story.scrollTop = story.scrollHeight;
      announce(beat.sentence);
      spoken = speak(beat.sentence, game.phrases);
    } else if (beat.kind === "card") {
      await showCard(stage, beat, spoken);
    } else if (beat.kind === "together") {
      const next = game.beats[index + 1];
      await playTogether(stage, beat.beats, next?.kind === "together" ? next.beats : [], game);
    } else {
      await playMove(stage, beat, game);
    }
  }
  if (!clock.isHurried) await listen(stage, spoken);
}

/**
 * @param {Stage} stage
 * @param {Beat[]} beats
 * @param {Beat[]} next
 * @param {GameView} game
 */
function playTogether(stage, beats, next, game) {
  const throws = beats.flatMap((beat) => (beat.kind === "throw" ? [beat] : []));
  const walks = beats.flatMap((beat) => (beat.kind === "walk" ? [beat] : []));
  const others = beats.filter(({ kind }) => kind !== "throw" && kind !== "walk");
  return Promise.all([
    throws.length > 0 && game.dice === "computer" && throwTogether(stage, throws, next, game),
    walkTogether(stage, walks),
    ...others.map((beat) => playMove(stage, beat, game)),
  ]);
}

/**
 * @param {Stage} stage
 * @param {Beat} beat
 * @param {GameView} game
 */
async function playMove(stage, beat, game) {
  const { board, clock, pawns } = stage;
  switch (beat.kind) {
    case "throw":
      await makeThrow(stage, beat, game);
      return clock.wait(PAUSE_MS);
    case "walk":
      return walk(stage, beat.seat, beat.fields);
    case "jump": {
      const path = board.path(beat.from);
      playTune(beat.to > beat.from ? "up" : "down");
      board.follow(beat.to, true);
      if (path) return pawns.travel(beat.seat, beat.to, path);
      return pawns.leap(beat.seat, beat.to, FLIGHT_MS);
    }
    case "fly":
      board.follow(beat.moves[0][1], true);
      return Promise.all(beat.moves.map(([seat, to]) => pawns.leap(seat, to, FLIGHT_MS)));
    case "react":
      pawns.say(beat.seat, emoji(beat.icon));
      await clock.wait(2 * PAUSE_MS);
      return pawns.say(beat.seat);
  }
}

/**
 * Rolls the dice or spins the spinner. Real ones are only shown.
 * @param {Stage} stage
 * @param {Throw} thrown
 * @param {GameView} game
 */
async function makeThrow(stage, thrown, game) {
  const { clock, tray } = stage;
  const isReal = game.dice === "manual" && !game.players[thrown.seat].isComputer;
  const sector = game.sectors.indexOf(thrown.signs ?? "");
  if (!isReal) playTune("dice");
  if (!isReal && sector >= 0) await spin(stage, game.sectors, sector);
  tray.show(thrown, game);
  if (!isReal && sector < 0) await tumble(tray.element, clock);
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {number[]} fields
 */
async function walk({ board, clock, pawns }, seat, fields) {
  const pace = Math.min(1, COUNTED_STEPS / fields.length);
  for (const [step, field] of fields.entries()) {
    board.follow(field, true);
    await pawns.leap(seat, field, pace * HOP_MS);
    pawns.say(seat, String(step + 1));
    playStep(step);
    await clock.wait(pace * REST_MS);
  }
  await clock.wait(PAUSE_MS / 2);
  pawns.say(seat);
}

/**
 * Holds up a story, a card or a verdict, away from the pawn, until it has been read or tapped.
 * @param {Stage} stage
 * @param {Extract<Beat, { kind: "card" }>} beat
 * @param {Promise<unknown>} spoken
 */
async function showCard(stage, beat, spoken) {
  const { seat, title, text, tone, icon, signs: drawn } = beat;
  const { board, clock, overlay, pawns } = stage;
  const side = board.isHigh(pawns.field(seat)) ? "low" : "high";
  const card = html(
    "div",
    { class: `card told ${side}`, "data-tone": tone, "aria-hidden": "true" },
    html("div", { class: "pictures" }, image(beat.image) ?? emoji(icon), signs(drawn)),
    html("div", {}, html("h2", {}, prose(title)), html("p", {}, prose(text))),
  );
  overlay.show(card);
  playTune(tone === "good" || tone === "bad" ? tone : "card");
  clock.isHurried = false;
  const looking = beat.image ? LOOKING_MS : 0;
  await clock.wait(looking + READING.least + READING.perLetter * text.length);
  if (!clock.isHurried) await listen(stage, spoken);
  clock.isHurried = false;
  card.remove();
}

/**
 * Lets the voice finish, unless the game has gone on.
 * @param {Stage} stage
 * @param {Promise<unknown>} spoken
 */
async function listen({ clock }, spoken) {
  const limit = new Promise((resolve) => setTimeout(resolve, SPEECH_MS));
  if (!clock.isBehind) await clock.until(Promise.race([spoken, limit]));
}
