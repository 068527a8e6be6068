// Questions as they will be asked, and the ways to ask a word list.

import { switches } from "../../dialogs/switches.js";
import { button, emoji, html, prose } from "../../lib/dom.js";
import { image } from "../../lib/image.js";
import { tr, words } from "../../lib/words.js";
import { field, select } from "./controls.js";

/** @import { InView } from "../../lib/in-view.js" */
/** @import { Choices, ListQuestion, ListQuestions } from "../../types.js" */

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/**
 * It is made of spans, so that it can stand in a button.
 * @param {ListQuestion} asked
 * @param {InView} [inView] With it, the picture is fetched only when it comes into view.
 */
export function question(asked, inView) {
  const { ask, answers, right, isTyped, alsoRight, explanation } = asked;
  const chip = (/** @type {string} */ text, /** @type {boolean} */ isRight) =>
    html(
      "span",
      { class: isRight ? "chip is-right" : "chip" },
      isRight &&
        html("span", { class: "tick", role: "img", "aria-label": tr("page-new-is-right") }),
      prose(text),
    );
  const kind = [
    tr("page-new-is-task"),
    isTyped ? tr("page-new-is-typed") : tr("page-new-is-spoken"),
  ];
  const heading = html("strong", {}, prose(ask));
  const addPicture = () => heading.prepend(image(asked.image, "thumbnail") ?? "");
  if (asked.image && inView) inView.add(heading, addPicture);
  else if (asked.image) addPicture();
  return html(
    "span",
    { class: "as-asked" },
    heading,
    html(
      "span",
      { class: "chips row" },
      ...answers.map((text, index) => chip(text, index === right)),
      ...alsoRight.map((text) => chip(text, true)),
      answers.length < kind.length && html("span", { class: "small" }, kind[answers.length]),
    ),
    explanation && html("span", { class: "small" }, prose(explanation)),
  );
}

/**
 * @param {ListQuestion[]} questions
 * @param {InView} inView
 */
export function questionList(questions, inView) {
  inView.forget();
  const item = (/** @type {ListQuestion} */ asked) =>
    html("li", {}, html("span", { class: "plate" }, String(asked.row)), question(asked, inView));
  return html("ol", { class: "read-list" }, ...questions.map(item));
}

/**
 * @param {ListQuestions} read
 * @param {Choices} choices
 * @param {(changes: Partial<Choices>) => void} change
 */
export function waysToAsk({ hasPairs, swapped, languages }, choices, change) {
  const answering = switches(
    tr("page-new-answering"),
    choices.answering,
    (/** @type {Choices["answering"]} */ answering) => change({ answering }),
    [
      { value: "asListed", icon: "🗣️", label: tr("page-new-aloud") },
      { value: "multipleChoice", icon: "🔠", label: tr("page-new-choice") },
      { value: "typed", icon: "⌨️", label: tr("page-new-typed") },
    ],
  );
  const { isBothWays } = choices;
  const direction = html(
    "fieldset",
    {},
    html("legend", {}, tr("page-new-direction")),
    html(
      "div",
      { class: "row" },
      swapped &&
        button({ "data-id": "swap" }, () => change(swapped), emoji("🔄"), tr("page-new-swap")),
      button(
        { "data-id": "both-ways", "aria-pressed": String(isBothWays) },
        () => change({ isBothWays: !isBothWays }),
        emoji("↔️"),
        tr("page-new-both-ways"),
      ),
    ),
  );
  return [hasPairs && answering, hasPairs && direction, languagePair(languages, change)];
}

/**
 * @param {(string | null)[]} current Those of the questions and of the answers.
 * @param {(changes: Partial<Choices>) => void} change
 */
function languagePair(current, change) {
  /** @type {[string | null, string][]} */
  const options = [[null, "—"], ...knownLanguages(current)];
  const side = (/** @type {string} */ label, /** @type {number} */ index) => {
    // The two go together, so the other starts as the page's language.
    const choose = (/** @type {string | null} */ tag) => {
      const [ask, answer] = current.map(
        (old, its) => (its === index ? tag : old) ?? words.language,
      );
      change({ languages: tag ? [ask, answer] : null });
    };
    return field(label, select(`language-${index}`, current[index], choose, options));
  };
  const sides = [tr("page-new-ask-language"), tr("page-new-answer-language")].map(side);
  const legend = html("legend", {}, tr("page-new-languages"));
  return html("fieldset", {}, legend, html("div", { class: "fields row" }, ...sides));
}

/**
 * The languages with a tag of two letters that the browser can name, and those in use.
 * @param {(string | null)[]} inUse
 * @returns {[string, string][]}
 */
function knownLanguages(inUse) {
  const names = new Intl.DisplayNames(words.language, { type: "language", fallback: "none" });
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const known = pairs.filter((tag) => names.of(tag) && new Intl.Locale(tag).language === tag);
  const tags = new Set([...known, ...inUse.flatMap((tag) => tag ?? [])]);
  /** @type {[string, string][]} */
  const named = [...tags].map((tag) => [tag, names.of(tag) ?? tag]);
  return named.sort(([, one], [, other]) => one.localeCompare(other, words.language));
}
