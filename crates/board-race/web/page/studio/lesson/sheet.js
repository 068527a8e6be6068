// The list's own rows, with a role to choose above each column.

import { switches } from "../../dialogs/switches.js";
import { button, emoji, html, prose, redraw, replace } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { field, select } from "./controls.js";
import { draft } from "./draft.js";

/** @import { Choices, ColumnRole, ListReview, ListSheet } from "../../types.js" */

const ENCODINGS = [
  ...["1250", "1251", "1252", "1253", "1254", "1255", "1256", "1257"].map(
    (page) => `windows-${page}`,
  ),
  ...["ISO-8859-2", "ISO-8859-15", "IBM866", "KOI8-R", "macintosh"],
  ...["Big5", "EUC-KR", "GBK", "Shift_JIS", "UTF-16LE"],
];

/** The panel stays on the page while the list is read again, so it keeps its scrolling. */
export class SheetPanel {
  #title = html("h2");
  #source = html("div", { class: "fields row" });
  #head = html("thead");
  #rows = html("tbody");
  #table = html(
    "div",
    { class: "scroller", role: "region", tabindex: 0, "aria-label": tr("page-new-rows") },
    html("table", { class: "cells" }, this.#head, this.#rows),
  );
  #foot = html("div", { class: "row" });
  element = html(
    "section",
    { class: "sheet rows" },
    this.#title,
    this.#table,
    this.#source,
    this.#foot,
  );
  #choose;

  /** @param {(choices: Partial<Choices>) => void} choose It replaces all the choices. */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {ListReview} review */
  show(review) {
    const { sheet, outcome } = review;
    this.#title.textContent = sheet?.hasRoles ? tr("page-new-columns") : tr("page-new-how-read");
    this.#table.hidden = !sheet;
    if (sheet) {
      replace(this.#head, this.#roles(sheet));
      const { columns, rows, needsMarks, shown } = sheet;
      const drawn = [columns, rows, needsMarks, shown.roles, shown.hasHeader];
      redraw(this.#rows, drawn, () => rows.map((row, index) => this.#row(sheet, row, index)));
    }
    replace(this.#source, ...this.#sourceControls(review));
    const hasChoices = Object.values(draft.choices).some((choice) => choice !== undefined);
    const mayMark = sheet?.hasRoles && !sheet.needsMarks && sheet.columns.length > 2;
    replace(
      this.#foot,
      mayMark && html("p", { class: "small" }, tr("page-new-mark-how")),
      outcome.kind === "doubt" && outcome.advice && html("p", {}, outcome.advice),
      hasChoices &&
        button(
          { "data-id": "forget" },
          () => this.#choose({}),
          emoji("↩️"),
          tr("page-new-start-over"),
        ),
    );
  }

  /** @param {Partial<Choices>} changes */
  #change(changes) {
    this.#choose({ ...draft.choices, ...changes });
  }

  /** @param {ListSheet} sheet */
  #roles({ columns, hasRoles, shown }) {
    /** @type {[ColumnRole, string][]} */
    const options = [
      ["skip", shown.roles ? tr("page-new-role-skip") : tr("page-new-role-none")],
      ["question", tr("page-new-role-question")],
      ["answer", tr("page-new-role-answer")],
      ["wrong", tr("page-new-role-wrong")],
      ["option", tr("page-new-role-option")],
      ["correct", tr("page-new-role-correct")],
      ["also", tr("page-new-role-also")],
      ["explanation", tr("page-new-role-explanation")],
    ];
    const length = columns[columns.length - 1][0] + 1;
    const roles = Array.from({ length }, (_, index) => shown.roles?.[index] ?? "skip");
    const cells = columns.map(([index, letter]) => {
      const choose = (/** @type {ColumnRole} */ role) => {
        roles[index] = role;
        const { sheet, delimiter, hasHeader } = shown;
        this.#change({ sheet, delimiter, hasHeader, roles, pointer: null });
      };
      const list = hasRoles && select(`role-${index}`, roles[index], choose, options);
      if (list) list.setAttribute("aria-label", tr("page-new-column", letter));
      return html("th", { scope: "col", "data-role": roles[index] }, html("div", {}, letter), list);
    });
    return html("tr", {}, html("td"), ...cells);
  }

  /**
   * @param {ListSheet} sheet
   * @param {[number, string[]]} row
   * @param {number} place
   */
  #row({ columns, needsMarks, shown }, [number, texts], place) {
    const isHeader = place === 0 && shown.hasHeader === true;
    const cells = columns.map(([index], position) => {
      const [role, text] = [shown.roles?.[index], texts[position]];
      if (!needsMarks || role !== "option" || !text || isHeader) {
        return html("td", { "data-role": role }, prose(text));
      }
      const checked = shown.marks[number] === index;
      const tick = html("input", {
        type: "radio",
        name: `row-${number}`,
        checked,
        "data-harmless": true,
      });
      tick.addEventListener("change", () =>
        this.#change({ marks: { ...draft.choices.marks, [number]: index } }),
      );
      return html("td", { "data-role": role }, html("label", {}, tick, prose(text)));
    });
    return html(
      "tr",
      { class: isHeader && "headings" },
      html("th", { scope: "row" }, String(number)),
      ...cells,
    );
  }

  /**
   * What has to be settled before there are columns. Other rows make the other choices void.
   * @param {ListReview} review
   */
  #sourceControls({ choices, sheets, sheet, outcome }) {
    const { encoding, delimiter, hasHeader, sheet: name } = sheet?.shown ?? choices;
    const split = (/** @type {string | null} */ delimiter) => this.#choose({ encoding, delimiter });
    const asksEncoding = encoding !== null || (outcome.kind === "doubt" && outcome.isEncoding);
    const same = (/** @type {string[]} */ texts) =>
      texts.map((text) => /** @type {[string | null, string]} */ ([text, text]));
    return [
      sheet?.hasRoles &&
        switches(tr("page-new-first-row"), hasHeader, (hasHeader) => this.#change({ hasHeader }), [
          { value: true, label: tr("page-new-header") },
          { value: false, label: tr("page-new-no-header") },
        ]),
      sheets.length > 1 &&
        field(
          tr("page-new-sheet"),
          select("sheet", name, (sheet) => this.#choose({ sheet }), same(sheets)),
        ),
      ...(delimiter === null ? [] : delimiterControls(delimiter, split)),
      asksEncoding &&
        field(
          tr("page-new-encoding"),
          select("encoding", encoding, (encoding) => this.#choose({ encoding }), same(ENCODINGS)),
        ),
    ];
  }
}

/**
 * @param {string} current
 * @param {(delimiter: string | null) => void} change
 */
function delimiterControls(current, change) {
  /** @type {[string, string][]} */
  const named = [
    ["tab", tr("page-new-tab")],
    ["semicolon", tr("page-new-semicolon")],
    ["comma", tr("page-new-comma")],
    ["first-comma", tr("page-new-first-comma")],
    ["dash", tr("page-new-dash")],
    ["pipe", tr("page-new-pipe")],
    ["none", tr("page-new-whole-lines")],
  ];
  const value = named.some(([name]) => name === current) ? "" : current;
  const own = html("input", { value, size: 6, "data-id": "own-delimiter", "data-harmless": true });
  own.addEventListener("change", () => change(own.value || null));
  return [
    field(tr("page-new-delimiter"), select("delimiter", current, change, named)),
    field(tr("page-new-own-delimiter"), own),
  ];
}
