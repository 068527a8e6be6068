// The form in which questions are typed. There is always an empty one at its end.

import { html, iconButton } from "../../lib/dom.js";
import { showToast } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { write, written } from "./draft.js";

const WRONG_ANSWERS = 3;
const SHOWN_AT_FIRST = 3;

export function typedQuestions() {
  const list = html("ol", { class: "typed stack" });
  /** @type {string[][]} */
  let rows = [];
  const save = () =>
    write(
      "typed",
      rows.filter((row) => row.some(Boolean)),
    );
  const focus = (/** @type {number} */ index) =>
    list.children[index]?.querySelector("input")?.focus();

  function addEmpty() {
    while (rows.length < SHOWN_AT_FIRST || rows[rows.length - 1].some(Boolean)) {
      rows.push(Array(2 + WRONG_ANSWERS).fill(""));
      list.append(item(rows[rows.length - 1], rows.length - 1));
    }
  }

  /** @param {string[][]} shown */
  function render(shown) {
    rows = shown;
    list.replaceChildren(...rows.map(item));
    addEmpty();
  }

  /** @param {number} index */
  function remove(index) {
    const [removed] = rows.splice(index, 1);
    render(rows);
    save();
    focus(index);
    showToast(tr("page-new-removed"), () => {
      const restored = [...written.typed];
      restored.splice(index, 0, removed);
      write("typed", restored);
      render(restored);
    });
  }

  /**
   * @param {string[]} row
   * @param {number} index
   */
  function item(row, index) {
    const name = tr("page-new-question-n", index + 1);
    const inputs = row.map((value, cell) => {
      const label = [name, tr("page-new-role-answer")][cell] ?? tr("page-new-wrong-n", cell - 1);
      const input = html("input", { value, placeholder: label, "aria-label": label });
      input.toggleAttribute("data-harmless");
      input.addEventListener("input", () => {
        row[cell] = input.value;
        addEmpty();
        save();
      });
      input.addEventListener("keydown", ({ key, isComposing }) => {
        if (key !== "Enter" || isComposing) return;
        // An empty field, like the last one, ends the question.
        if (input.value && cell + 1 < row.length) inputs[cell + 1].focus();
        else focus(index + 1);
      });
      return input;
    });
    const bin = iconButton("✖️", tr("page-new-remove", index + 1), () => remove(index), {
      "data-id": null,
    });
    return html("li", {}, html("div", { role: "group", "aria-label": name }, ...inputs), bin);
  }

  render([...written.typed]);
  return [html("p", {}, tr("page-new-type-how")), list];
}
