// A board's problems with their mends, and the changes that could not be saved.

import { button, emoji, html } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { typing } from "./outbox.js";

/** @import { ProblemView } from "../../types.js" */
/** @import { Connection } from "./connection.js" */

/**
 * @typedef {object} Mender
 * @property {(problem: ProblemView, fix: number) => void} mend
 * @property {(problem: ProblemView) => void} show Goes to where it can be put right.
 */

/**
 * A sentence in which `this` is a piece of the file.
 * @param {string} sentence
 */
function withCode(sentence) {
  return sentence.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/**
 * @param {ProblemView[]} problems
 * @param {Mender} mender
 * @param {boolean} isElsewhere Whether they are shown away from their places.
 */
export function problemList(problems, mender, isElsewhere) {
  const item = (/** @type {ProblemView} */ problem) => {
    const { isError, location, sentence, mends } = problem;
    const sign = isError ? emoji("⛔", tr("page-edit-error")) : emoji("⚠️", tr("page-edit-warning"));
    const where = isElsewhere && html("strong", {}, `${location}: `);
    const mend = (/** @type {string} */ label, /** @type {number} */ fix) =>
      button(
        { "data-id": `${sentence} ${label}` },
        () => mender.mend(problem, fix),
        html("span", {}, ...withCode(label)),
      );
    const show = isElsewhere && button({}, () => mender.show(problem), tr("page-edit-show"));
    return html(
      "li",
      { class: isError ? "problem" : "note" },
      html(
        "p",
        {},
        sign,
        " ",
        where,
        ...withCode(
          isElsewhere ? sentence : sentence.replace(/^./, (first) => first.toUpperCase()),
        ),
      ),
      html("div", { class: "row" }, ...mends.map(mend), show),
    );
  };
  return problems.length > 0 && html("ol", { class: "problems stack" }, ...problems.map(item));
}

/**
 * Why nothing can be saved, and the changes that were turned down.
 * @param {Connection} connection
 * @param {() => void} onDiscard
 */
export function unsaved({ trouble, outbox }, onDiscard) {
  const stale = outbox.stale.map(({ id, label, action, reason }) => {
    const text = typing(action)?.text;
    const dismiss = () => {
      outbox.dismiss(id);
      onDiscard();
    };
    return html(
      "div",
      { class: "row", "data-key": id },
      html("strong", {}, label),
      html("span", {}, reason ?? tr("page-edit-overtaken")),
      text && html("textarea", { readonly: true, rows: 1, "aria-label": label }, text),
      button({}, dismiss, tr("page-edit-dismiss")),
    );
  });
  const discard = () => {
    for (const { id } of outbox.waiting) outbox.dismiss(id);
    onDiscard();
  };
  const fate = outbox.isStored ? tr("page-edit-kept") : tr("page-edit-keep-open");
  const isWaiting = outbox.waiting.length > 0;
  return [
    trouble &&
      html(
        "div",
        { class: "problem row" },
        html("p", {}, isWaiting && html("strong", {}, `${fate} `), trouble),
        isWaiting && button({}, discard, tr("page-edit-discard")),
      ),
    stale.length > 0 &&
      html("div", { class: "note" }, html("p", {}, tr("page-edit-stale")), ...stale),
  ];
}
