// The board's file as text, for a mistake that no form can show.

import { html } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { target } from "./controls.js";
import { on } from "./morph.js";
import { problemList } from "./problems.js";

/** @import { EditorView } from "../../types.js" */
/** @import { Editor } from "./screen.js" */

/**
 * @param {EditorView} view
 * @param {{ text: string, isReadable: boolean }} file
 * @param {Editor} editor
 */
export function fileSheet({ version, problems }, { text, isReadable }, editor) {
  const to = { at: version, label: tr("page-edit-file-text") };
  const shown = editor.form.typed(version, null) ?? text;
  const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const box = html("textarea", { "aria-label": to.label, "data-at": version, ...plain }, shown);
  on(box, { oninput: (event) => editor.form.send(to, { source: target(event).value }) });

  // The numbers lie behind the text, and mark the lines that have problems.
  const count = shown.split("\n").length;
  const numbers = Array.from({ length: count }, (_, index) => index + 1).join("\n");
  const marks = problems.flatMap(({ line }) =>
    line === null
      ? []
      : [html("pre", { class: "faulty" }, "\n".repeat(line - 1), html("mark", {}, " "))],
  );
  const behind = html(
    "div",
    { class: "behind", "aria-hidden": "true" },
    ...marks,
    html("pre", {}, numbers),
  );
  const onScroll = () => {
    const scrolled = document.querySelector(".source textarea")?.scrollTop ?? 0;
    document.querySelector(".source .behind")?.scrollTo(0, scrolled);
  };
  box.addEventListener("scroll", onScroll);

  const about = isReadable ? tr("page-edit-about-file") : tr("page-edit-unreadable");
  const verdict = problemList(
    problems,
    { mend: (problem, fix) => editor.mend(problem, fix), show: ({ line }) => showLine(line ?? 1) },
    true,
  );
  return [
    html("p", {}, about),
    verdict || html("p", { class: "note fine" }, tr("page-edit-no-problems")),
    html("div", { class: "source" }, behind, box),
  ];
}

/**
 * Puts the caret at the end of a line, in the middle of the box.
 * @param {number} line From 1.
 */
export function showLine(line) {
  const box = document.querySelector(".source textarea");
  if (!(box instanceof HTMLTextAreaElement)) return;
  const end = box.value.split("\n").slice(0, line).join("\n").length;
  box.setSelectionRange(end, end);
  box.focus();
  box.scrollTop = line * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}
