// Building elements. Text only ever becomes a text node, so no name or story can be markup.

import { direction } from "./direction.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** A flag, or an emoji with its skin tone, keycap or tags, and those that are joined to it. */
const EMOJI =
  /((?:\p{RI}\p{RI}|\p{Emoji_Presentation}|\p{Emoji}(?=\uFE0F|\p{EMod}))(?:\uFE0F|\u20E3|\p{EMod}|[\u{E0020}-\u{E007F}]|\u200D\p{Emoji})*)/u;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes One that is `false` or missing is left out.
 * @param {Child[]} children
 * @returns {E}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  // What is typed runs in its own direction.
  const dir = (tag === "input" || tag === "textarea") && "auto";
  return fill(document.createElement(tag), { dir, ...attributes }, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} press
 * @param {...Child} children
 */
export function button(attributes, press, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  // Unlike a listener, this can be handed on to another element.
  element.onclick = () => void press();
  return element;
}

/**
 * A round button that shows only a picture.
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} press
 * @param {Attributes} attributes
 */
export function iconButton(icon, label, press, attributes = {}) {
  const named = { class: "round", "aria-label": label, title: label, "data-id": label };
  return button({ ...named, ...attributes }, press, emoji(icon));
}

/**
 * A link to another screen, which looks like a button.
 * @param {string} address
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function link(address, attributes, ...children) {
  const classes = `button ${attributes.class ?? ""}`;
  const own = { href: address, class: classes, "data-screen": true };
  return html("a", { "data-id": address, ...attributes, ...own }, ...children);
}

/**
 * A title that opens to show more.
 * @param {string} title
 * @param {...Node} content
 */
export function folded(title, ...content) {
  return html("details", {}, html("summary", {}, title), ...content);
}

/** @param {string} character */
export function emojiAddress(character) {
  return `/emoji/${encodeURIComponent(character)}`;
}

/**
 * An emoji as a picture, which needs no font.
 * @param {string} character
 * @param {string} alt
 */
export function emoji(character, alt = "") {
  return html("img", { class: "emoji", src: emojiAddress(character), alt, draggable: "false" });
}

/** @type {import("../types.js").Phrase[]} */
let phrases = [];

/**
 * Notes the languages of the texts about to be shown. Japanese and Chinese share many letters, but
 * draw them differently.
 * @param {typeof phrases} latest
 */
export function noteLanguages(latest) {
  phrases = latest;
}

/**
 * An author's text, in its own direction, with its line breaks and indentation, and with its emoji as
 * pictures.
 * @param {string} text
 */
export function prose(text) {
  const parts = text.split(EMOJI).map((part, index) => (index % 2 ? emoji(part, part) : part));
  const named = phrases.find((phrase) => phrase.text === text)?.language;
  const [dir, lang] = [direction(text), named ?? (/[ぁ-ゖァ-ヺ]/.test(text) && "ja")];
  const span = html("span", { dir, lang }, ...parts);
  if (/\n|\s\s\S/.test(text)) span.classList.add("lines");
  if (dir === "rtl") span.classList.add("right-to-left");
  return span;
}

/** @param {string} file An SVG file. */
export function drawingAddress(file) {
  return `data:image/svg+xml,${encodeURIComponent(file)}`;
}

/**
 * An SVG file as an image, in which nothing can run.
 * @param {string} file
 * @param {Attributes} attributes
 */
export function drawing(file, attributes) {
  return html("img", { src: drawingAddress(file), alt: "", draggable: "false", ...attributes });
}

/**
 * The signs of a field or a card, if it has any.
 * @param {string | null | undefined} file
 */
export function signs(file) {
  return file ? drawing(file, { class: "signs" }) : null;
}

/**
 * Replaces the children. The focus moves to the new element with the same `data-id`, so two controls
 * may share an id only if they do the same thing.
 * @param {Element} parent
 * @param {...Child} children
 */
export function replace(parent, ...children) {
  const focused = document.activeElement;
  const id = parent.contains(focused) && focused?.getAttribute("data-id");
  parent.replaceChildren(...present(children));
  const twin = id && parent.querySelector(`[data-id="${CSS.escape(id)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Replaces the children only if their data has changed. Doing it for nothing could lose a tap.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child[]} children
 */
export function redraw(parent, data, children) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(parent) !== json) replace(parent, ...children());
  drawnFrom.set(parent, json);
}

/**
 * Shows a whole screen, and puts the focus on its heading.
 * @param {HTMLElement} screen
 */
export function showScreen(screen) {
  document.getElementById("screen")?.replaceChildren(screen);
  const heading = screen.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus();
}

/**
 * Sets an element's `--fit` to the first of the sizes at which all of it is in sight, with no word
 * too wide for its line. If there is none, it keeps the last size and scrolls.
 * @param {HTMLElement} element
 * @param {number[]} sizes Shares of the usual size of type, largest first.
 * @returns {boolean} Whether its words fit.
 */
export function fit(element, sizes) {
  const blocks = [element, ...element.querySelectorAll("p, h2, li, .option > span, .tile > span")];
  const wordsFit = () => blocks.every((block) => block.scrollWidth <= block.clientWidth + 1);
  for (const size of sizes) {
    element.style.setProperty("--fit", String(size));
    if (element.scrollHeight <= element.clientHeight && wordsFit()) return true;
  }
  return wordsFit();
}
