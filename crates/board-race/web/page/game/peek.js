import { iconButton } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** Folds the card that it is on, to show the board under it, and unfolds it again. */
export function peekButton() {
  const toggle = () => {
    const isFolded = element.closest(".card")?.classList.toggle("folded");
    element.setAttribute("aria-pressed", String(isFolded));
  };
  const element = iconButton("👀", tr("page-peek"), toggle, { "aria-pressed": "false" });
  return element;
}
