// A new board: its name, and what it starts as. The editor takes over from there.

import { get, post } from "../lib/api.js";
import { button, drawing, html, prose } from "../lib/dom.js";
import { explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";
import { studioScreen } from "./frame.js";

/** @import { Visit } from "../lib/router.js" */
/** @import { TemplateView } from "../types.js" */

/** @param {Visit} visit */
export async function open({ app, signal, show }) {
  const route = `templates/${Math.floor(Math.random() * 2 ** 32)}`;
  /** @type {TemplateView[]} */
  const templates = await get(route);
  const name = html("input", { placeholder: tr("page-usual-board-name") });
  const problem = html("p", { class: "problem", role: "alert" });
  let isCreating = false;

  /** @param {number} template */
  async function create(template) {
    if (isCreating) return;
    isCreating = true;
    try {
      const id = await post(route, { template, name: name.value.trim() || name.placeholder });
      // Back from the editor leads home, and does not offer to make the board again.
      if (!signal.aborted) app.go(`/board/${id}/edit`, { replace: true });
    } catch (error) {
      isCreating = false;
      problem.textContent = explain(error);
      name.focus();
    }
  }

  const boxes = templates.map(({ name: title, size, picture }, index) =>
    button(
      { class: "box template" },
      () => create(index),
      html("span", { class: "lid" }, drawing(picture.svg, {})),
      html("strong", {}, prose(title)),
      size,
    ),
  );
  show(
    studioScreen(
      app,
      { title: tr("page-new-board") },
      html(
        "div",
        { class: "sheet naming" },
        html("label", { class: "stack" }, tr("page-game-name"), name),
        problem,
      ),
      html("h2", {}, tr("page-start-from")),
      html("div", { class: "shelf" }, ...boxes),
    ),
  );
}
