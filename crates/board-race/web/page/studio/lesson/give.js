// Step 1: the questions come from a file, are pasted, or are typed in.

import { switches } from "../../dialogs/switches.js";
import { button, emoji, html, replace } from "../../lib/dom.js";
import { showToast, withdrawUndo } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { acceptDrops, fileButton } from "../drop.js";
import { change, currentList, draft, write, written } from "./draft.js";
import { typedQuestions } from "./typing.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Source } from "./draft.js" */
/** @import { Wizard } from "./screen.js" */

/** @param {Wizard} wizard */
export function giveStep(wizard) {
  const step = html("div", { class: "sheet give" });
  const choose = (/** @type {Source} */ source) => {
    change({ source });
    wizard.fail(null);
    render();
    step.querySelector("textarea")?.focus();
  };

  function render() {
    const sources = switches(tr("page-new-where"), draft.source, choose, [
      { value: "file", icon: "📂", label: tr("page-new-file") },
      { value: "paste", icon: "📋", label: tr("page-new-paste") },
      { value: "type", icon: "✏️", label: tr("page-new-type") },
    ]);
    if (draft.source === "file") replace(step, sources, ...fromFile(wizard));
    else if (draft.source === "paste") replace(step, sources, pasteBox(), footer("pasted", ""));
    else replace(step, sources, ...typedQuestions(), footer("typed", []));
  }

  /**
   * Replaces all that was written. Nothing that was chosen for it holds for what comes next.
   * @template {keyof typeof written} Key
   * @param {Key} key
   * @param {(typeof written)[Key]} value
   */
  function startAnew(key, value) {
    const before = written[key];
    const { list, choices, order } = draft;
    write(key, value);
    change({ list: null });
    render();
    if (before.length === 0) return;
    showToast(value.length > 0 ? tr("page-new-replaced") : tr("page-new-removed"), () => {
      write(key, before);
      change({ list, choices, order });
      render();
    });
  }

  /**
   * @template {keyof typeof written} Key
   * @param {Key} key
   * @param {(typeof written)[Key]} blank
   */
  function footer(key, blank) {
    const clear = () => startAnew(key, blank);
    const next = () => currentList().then(() => wizard.go("check"), wizard.fail);
    return html(
      "div",
      { class: "row way-on" },
      button({ class: "quiet", "data-id": "clear" }, clear, emoji("🗑️"), tr("page-new-clear")),
      html("p", { class: "small" }, tr("page-new-kept-here")),
      button({ class: "go large" }, next, tr("page-new-next"), emoji("➡️")),
    );
  }

  /**
   * Pasting works wherever the focus is, and so do whole rows in a field of one line.
   * @param {ClipboardEvent} event
   */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isOneCell = event.target instanceof HTMLInputElement && !text.trim().includes("\t");
    if (event.target instanceof HTMLTextAreaElement || isOneCell) return;
    event.preventDefault();
    const file = event.clipboardData?.files[0];
    if (text && draft.source === "paste" && written.pasted.trim()) {
      withdrawUndo();
      write("pasted", `${written.pasted.trimEnd()}\n${text}`);
      choose("paste");
    } else if (text) {
      // What was pasted before is out of sight, and may be last week's.
      startAnew("pasted", text);
      choose("paste");
    } else if (file) {
      wizard.takeFile(file);
    }
  }

  const { signal } = wizard;
  document.addEventListener("paste", paste, { signal });
  // An Undo would now overwrite what is being written.
  step.addEventListener("input", withdrawUndo);
  // Another tab has written something, which typing here would otherwise overwrite.
  addEventListener("storage", render, { signal });
  render();
  return step;
}

/**
 * @param {Wizard} wizard
 * @returns {Child[]}
 */
function fromFile({ takeFile, go, signal }) {
  const zone = fileButton(
    { class: "drop-zone" },
    takeFile,
    emoji("📂"),
    html("strong", {}, tr("page-new-choose")),
    html("span", { class: "small" }, tr("page-new-kinds")),
  );
  acceptDrops(zone, takeFile, signal);
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string} */ cells) => {
    const texts = cells.split("|").map((text) => text.trim());
    return html("tr", {}, ...texts.map((text) => html(tag, {}, text)));
  };
  const rows = [tr("page-new-example-1"), tr("page-new-example-2"), tr("page-new-example-3")];
  const example = html(
    "table",
    { class: "cells" },
    html("caption", {}, tr("page-new-example")),
    row("th", tr("page-new-headings")),
    ...rows.map((cells) => row("td", cells)),
  );
  const more = html("p", { class: "small" }, tr("page-new-example-more"));
  const goOn = () => go("check");
  return [
    html("div", { class: "from-file" }, zone, html("div", { class: "stack" }, example, more)),
    draft.file &&
      html(
        "div",
        { class: "row" },
        button({}, goOn, emoji("📄"), tr("page-new-go-on", draft.file.name)),
      ),
  ];
}

function pasteBox() {
  const placeholder = tr("page-new-paste-example");
  const box = html("textarea", { rows: 12, placeholder, spellcheck: "false" });
  box.value = written.pasted;
  box.addEventListener("beforeinput", () => {
    const replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
    if (replacesAll) change({ list: null });
  });
  box.addEventListener("input", () => write("pasted", box.value));
  return html("label", { class: "labelled" }, tr("page-new-paste-here"), box);
}
