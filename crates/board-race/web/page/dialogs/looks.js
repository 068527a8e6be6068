// Picking a token and a colour.

import { button, emoji, html, replace } from "../lib/dom.js";
import { token } from "../lib/pieces.js";
import { tr, words } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { Look, Named } from "../types.js" */

/**
 * @param {string} name
 * @param {Look} current
 * @param {Look[]} others What they have cannot be taken.
 * @param {(look: Look) => unknown} change Called once the dialog has closed, if the look is new.
 */
export function openLooks(name, current, others, change) {
  const look = { ...current };
  const choices = html("div", { class: "looks" });

  /**
   * @template {keyof Look} Part
   * @param {Part} part
   * @param {string} title
   * @param {Named<Look[Part]>[]} options
   * @param {(id: Look[Part]) => Node} picture
   */
  function group(part, title, options, picture) {
    const buttons = options.map(({ id, name }) => {
      const state = {
        "aria-pressed": String(look[part] === id),
        disabled: others.some((other) => other[part] === id),
      };
      const pick = () => {
        look[part] = id;
        render();
      };
      return button({ "aria-label": name, "data-id": id, ...state }, pick, picture(id));
    });
    return html("fieldset", {}, html("legend", {}, title), html("div", {}, ...buttons));
  }

  function render() {
    const tokens = group("token", tr("page-token"), words.tokens, (id) => emoji(id));
    const colors = group("color", tr("page-color"), words.colors, (color) =>
      token({ ...look, color }),
    );
    replace(choices, tokens, colors);
  }
  render();
  const done = button({ class: "go" }, closeDialog, tr("page-done"));
  openDialog(name, choices, done).addEventListener("close", () => {
    if (look.token !== current.token || look.color !== current.color) change(look);
  });
}
