// The parts of a round's question that the projector and a pupil's screen share.

import { direction } from "../lib/direction.js";
import { emoji, html, prose } from "../lib/dom.js";
import { image } from "../lib/image.js";
import { letter } from "../lib/pieces.js";

/** @import { QuestionView, Solution } from "../types.js" */

/** An option has the same colour on every screen. */
const COLORS = ["blue", "orange", "purple", "teal", "pink", "brown"];
/** A question, an option or an option's word of more letters than this needs more room. */
const LONG = { ask: 80, option: 32, word: 11 };

/** @param {number} option */
export function optionColor(option) {
  return COLORS[option % COLORS.length];
}

/** @param {QuestionView} question */
export function asking({ ask, image: picture }) {
  return [
    picture && html("div", { class: picture.name && "frame" }, image(picture)),
    ask && html("p", { class: ask.length > LONG.ask ? "ask long" : "ask" }, prose(ask)),
  ];
}

/**
 * The options, as large coloured tiles.
 * @param {QuestionView} question
 * @param {(option: number) => HTMLElement} tile Makes the element that an option is put in.
 */
export function tiles({ ask, options }, tile) {
  const all = options.map((text, option) => {
    const element = tile(option);
    element.classList.add("tile");
    element.dataset.color = optionColor(option);
    element.prepend(html("kbd", {}, letter(option)), " ", prose(text));
    return element;
  });
  return html(
    "div",
    { class: areLong(options) ? "tiles long" : "tiles", dir: direction(ask) },
    ...all,
  );
}

/** @param {string[]} options */
export function areLong(options) {
  const words = options.flatMap((text) => text.split(/\s/));
  return (
    options.some(({ length }) => length > LONG.option) ||
    words.some(({ length }) => length > LONG.word)
  );
}

/** @param {Solution} solution */
export function explanation({ explanation: text }) {
  return text && html("p", { class: "explanation" }, emoji("💡"), " ", prose(text));
}
