// Where cards, questions and the result lie, over the board.

import { html, replace } from "../lib/dom.js";

/** The sizes of type to try, as shares of the usual one. A card that fits in none scrolls. */
const SIZES = [1, 0.92, 0.85, 0.78, 0.72];

export class Overlay {
  element = html("div", { class: "overlay" });

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
    // Pictures, and the end's chart, come after the card that they are on.
    this.element.addEventListener("load", () => this.#fit(), { capture: true });
    new MutationObserver(() => this.#fit()).observe(this.element, {
      childList: true,
      subtree: true,
    });
  }

  /** @param {Element | null} card */
  show(card) {
    replace(this.element, card);
  }

  /** Sets the card in the largest type in which all of it is in sight. */
  #fit() {
    const card = this.element.firstElementChild;
    if (!(card instanceof HTMLElement)) return;
    for (const size of SIZES) {
      card.style.setProperty("--fit", String(size));
      if (card.scrollHeight <= card.clientHeight) return;
    }
  }
}
