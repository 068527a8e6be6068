// Where cards, questions and the result lie, over the board.

import { html, replace } from "../lib/dom.js";

/** The sizes of type to try, as shares of the usual one. A card that fits in none scrolls. */
const SIZES = [1, 0.92, 0.85, 0.78, 0.72];
/** A tap that comes sooner than this after the one before is part of the same burst. */
const BURST_MS = 600;

export class Overlay {
  element = html("div", { class: "overlay" });
  /** When the last tap of a burst came that began by hurrying a pawn. */
  #hurriedAt = 0;

  constructor() {
    this.element.addEventListener("click", (it) => this.#guard(it), { capture: true });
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

  /** Notes a tap that hurries. A card may come up under the finger before the next. */
  noteHurry() {
    this.#hurriedAt = Date.now();
  }

  /**
   * Keeps a burst of taps from answering a question that nobody has read.
   * @param {MouseEvent} event
   */
  #guard(event) {
    const isTap = event.detail > 0;
    const isOnButton = event.target instanceof Element && event.target.closest("button");
    if (isTap && isOnButton && Math.abs(Date.now() - this.#hurriedAt) < BURST_MS) {
      event.stopPropagation();
      this.noteHurry();
    }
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
