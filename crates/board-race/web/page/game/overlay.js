// Where cards, questions and the result lie, over the board.

import { fit, html, iconButton, replace } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** The sizes of type to try, as shares of the usual one. A card that fits in none scrolls. */
const SIZES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6];

export class Overlay {
  element = html("div", { class: "overlay" });

  #board;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
    new ResizeObserver(() => this.#fit()).observe(this.element);
    // Pictures, and the end's chart, come after the card that they are on.
    this.element.addEventListener("load", () => this.#fit(), { capture: true });
    new MutationObserver(() => this.#fit()).observe(this.element, {
      childList: true,
      subtree: true,
      // A card is folded by a button.
      attributeFilter: ["aria-pressed"],
    });
  }

  /** @param {Element | null | undefined} card */
  show(card) {
    replace(this.element, card);
    this.#fit();
  }

  /** Gives the card its room, and the largest type in which all of it is in sight. */
  #fit() {
    const card = this.element.firstElementChild;
    const isAsking = card?.matches(".prompt:not(.folded)") ?? false;
    this.element.classList.toggle("asking", isAsking);
    this.element.classList.toggle("filled", isAsking && card?.matches(".whole"));
    // Tab must not go to what the card hides.
    this.#board.tabIndex = isAsking ? -1 : 0;
    if (!(card instanceof HTMLElement)) return;
    card.classList.remove("cramped");
    card.classList.toggle("cramped", !fit(card, SIZES));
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
