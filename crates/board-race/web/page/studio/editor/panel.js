// Beside the picture: the form of the selected field, or else of the board and its rules.

import { button, emoji, html, iconButton } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { fieldOf, pathOf } from "./address.js";
import { controls } from "./controls.js";
import { problemList } from "./problems.js";

/** @import { EditAction, FormView, ProblemView } from "../../types.js" */
/** @import { Editor } from "./screen.js" */

/**
 * @param {FormView} view
 * @param {ProblemView[]} problems
 * @param {Editor} editor
 */
export function panel(view, problems, editor) {
  const { field } = view;
  const own = field === null ? problems : problems.filter(({ path }) => fieldOf(path) === field);
  const content = html(
    "div",
    { class: "form", "data-key": pathOf(view.at), "data-path": pathOf(view.at) },
    problemList(own, editor, field === null),
    ...controls(view.controls, editor.form),
    field !== null && fieldTools(view, field, editor),
  );
  const title = html("h2", { id: "form-title" }, view.title);
  return [html("header", {}, title, ...(field === null ? [] : navigation(field, editor))), content];
}

/**
 * @param {number} field
 * @param {Editor} editor
 */
function navigation(field, editor) {
  return [
    iconButton("◀️", tr("page-edit-previous-field"), () => editor.select(Math.max(0, field - 1))),
    iconButton("▶️", tr("page-edit-next-field"), () => editor.select(field + 1)),
    iconButton("✖️", tr("page-edit-close-field"), () => editor.closeField()),
  ];
}

/**
 * @param {FormView} view
 * @param {number} field
 * @param {Editor} editor
 */
function fieldTools({ at, title, isEnd, controls }, field, editor) {
  /** @type {(icon: string, label: string, action: EditAction) => HTMLElement} */
  const tool = (icon, label, action) => {
    const send = () => editor.form.send({ at, label: `${title}: ${label}` }, action);
    // A double click must not remove the field that has moved up.
    const id = action === "removeField" && `${action} ${at}`;
    return button({ "data-key": label, "data-id": id }, send, emoji(icon), label);
  };
  const isSet = controls.some((control) => control.isSet);
  return html(
    "div",
    { class: "field-tools" },
    button({}, () => editor.leaveFor(`/try?field=${field}`), emoji("🎲"), tr("page-edit-try-here")),
    tool("➕", tr("page-edit-insert"), "insertField"),
    isSet && tool("🧽", tr("page-edit-clear"), "remove"),
    !isEnd && tool("🗑️", tr("page-edit-remove"), "removeField"),
  );
}
