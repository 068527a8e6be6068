// Where cards, questions and the result lie, over the board.

import { html, iconButton, replace } from "../lib/dom.js";
import { tr } from "../lib/words.js";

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

/** Folds the card that it is on, to show the board under it, and unfolds it again. */
export function peekButton() {
  const toggle = () => {
    const isFolded = element.closest(".card")?.classList.toggle("folded");
    element.setAttribute("aria-pressed", String(isFolded));
  };
  const element = iconButton("👀", tr("page-peek"), toggle, { "aria-pressed": "false" });
  return element;
}
