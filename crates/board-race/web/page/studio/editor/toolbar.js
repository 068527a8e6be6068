// Above the editor: its parts, whether it is saved, undo and redo, and the ways to the other screens.

import { button, emoji, html, iconButton, link } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { morph } from "./morph.js";

/** @import { EditorView } from "../../types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Editor } from "./screen.js" */

export class Toolbar {
  #editor;
  #address;
  #tabs = html("nav", { class: "tabs", "aria-label": tr("page-edit-parts") });
  #status = html("span", { class: "saving" });
  #undo = iconButton("↩️", tr("page-edit-undo"), () => this.#editor.changeWhole("undo"));
  #redo = iconButton("↪️", tr("page-edit-redo"), () => this.#editor.changeWhole("redo"));
  element = html("div", { class: "bar" }, this.#tabs, this.#status, this.#undo, this.#redo);

  /**
   * @param {Editor} editor
   * @param {string} address The editor's own.
   */
  constructor(editor, address) {
    this.#editor = editor;
    this.#address = address;
  }

  exits() {
    /** @type {(icon: string, label: string, ending: string) => HTMLElement} */
    const exit = (icon, label, ending) =>
      button(
        { class: ending ? "exit" : "exit go" },
        () => this.#editor.leaveFor(ending),
        emoji(icon),
        label,
      );
    return [
      exit("🎲", tr("page-edit-try"), "/try"),
      exit("🖨️", tr("page-edit-print"), "/print"),
      exit("🏁", tr("page-edit-play"), ""),
    ];
  }

  /** @param {EditorView} view */
  draw({ content, problems, canUndo, canRedo }) {
    this.#undo.disabled = !canUndo;
    this.#redo.disabled = !canRedo;
    /** @type {(tab: string, label: string) => HTMLElement} */
    const tab = (tab, label) => {
      const address = this.#address + (tab === "board" ? "" : `?tab=${tab}`);
      return link(address, { "aria-current": tab === content.tab && "page" }, label);
    };
    const [first] = problems;
    const label = tr("page-edit-problems", problems.length);
    const count = { class: "problem-count", "aria-label": label, title: label };
    const sign = emoji(first?.isError ? "⛔" : "⚠️");
    morph(
      this.#tabs,
      tab("board", tr("page-edit-board")),
      tab("questions", tr("page-edit-questions")),
      tab("file", tr("page-edit-file")),
      first && button(count, () => this.#editor.show(first), sign, String(problems.length)),
    );
  }

  /** @param {Connection} connection */
  drawStatus({ trouble, outbox }) {
    const waiting = trouble ? "unsaved" : "saving";
    const state = outbox.waiting.length === 0 ? "saved" : waiting;
    const words = {
      saved: tr("page-edit-saved"),
      saving: tr("page-edit-saving"),
      unsaved: tr("page-edit-unsaved"),
    };
    this.#status.dataset.state = state;
    morph(this.#status, words[state]);
  }
}
