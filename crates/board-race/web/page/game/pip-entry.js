// The keys for real dice. Several dice are asked for one at a time, each with a place of its own.

import { html, iconButton, prose, replace } from "../lib/dom.js";
import { tr } from "../lib/words.js";
import { face } from "./dice.js";

export class PipEntry {
  /** @type {number[]} */
  #pips = [];
  /** Whether the first die was typed, and nothing since has said that its number has ended. */
  #mayBeTens = false;
  #prompt = html("span", { "aria-live": "polite" });
  #places;
  #dice;
  #name;
  #send;

  /**
   * @param {{ count: number, sides: number }} dice
   * @param {string} name
   * @param {(pips: number[]) => unknown} send
   */
  constructor(dice, name, send) {
    this.#dice = dice;
    this.#name = name;
    this.#send = send;
    this.#places = Array.from({ length: dice.count }, () => html("span"));
    const erase = () => this.#show(this.#pips.slice(0, -1));
    const eraser = iconButton("⬅️", tr("page-erase"), erase, {
      class: null,
      "data-key": "backspace",
    });
    const places = html("span", { class: "places" }, ...this.#places, eraser);
    this.question = dice.count === 1 ? [this.#prompt] : [this.#prompt, places];
    this.keys = Array.from({ length: dice.sides }, (_, index) => this.#key(index + 1));
    this.#show([]);
  }

  /** Answers Space or Enter, which also confirm dice that could have been a total. */
  endNumber() {
    this.#mayBeTens = false;
    if (this.#pips.length < this.#dice.count) return;
    this.#send(this.#pips);
    this.#show([]);
  }

  /** Answers a digit that is on no side. The 1 of a total of 10 must not stay behind as a die. */
  dropTens() {
    if (this.#couldBeTotal(0)) this.#show([]);
  }

  /** @param {number} value */
  #key(value) {
    const attributes = { type: "button", class: "bare", "aria-label": value, "data-key": value };
    const key = html("button", attributes, face(value, this.#dice.sides));
    // A typed digit presses its key by script.
    key.addEventListener("click", (event) => this.#enter(value, !event.isTrusted));
    return key;
  }

  /**
   * @param {number} value
   * @param {boolean} isTyped
   */
  #enter(value, isTyped) {
    if (this.#pips.length === this.#dice.count) return;
    const isInDoubt = isTyped && this.#couldBeTotal(value);
    this.#show([...this.#pips, value]);
    if (!isInDoubt) this.endNumber();
    this.#mayBeTens = isTyped && this.#pips.length === 1;
  }

  /** @param {number} digit */
  #couldBeTotal(digit) {
    const { count, sides } = this.#dice;
    return this.#mayBeTens && this.#pips[0] * 10 + digit <= count * sides;
  }

  /** @param {number[]} pips */
  #show(pips) {
    this.#pips = pips;
    this.#mayBeTens = false;
    for (const [index, place] of this.#places.entries()) {
      place.textContent = String(pips[index] ?? "?");
      place.classList.toggle("asked", index === pips.length);
    }
    replace(this.#prompt, prose(this.#ask()));
  }

  #ask() {
    if (this.#dice.count === 1) return tr("page-pips", this.#name);
    if (this.#pips.length === this.#dice.count) return tr("page-confirm-dice");
    return this.#pips.length ? tr("page-next-die", this.#name) : tr("page-first-die", this.#name);
  }
}
