// The table of questions, which is edited in place, and the decks below it.

import { button, emoji, html, iconButton, prose } from "../../lib/dom.js";
import { showToast } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { isWithin, pathOf } from "./address.js";
import { controls, target, textBox } from "./controls.js";
import { morph, on } from "./morph.js";
import { rowPicture } from "./pictures.js";
import { problemList } from "./problems.js";

/** @import { Control, DeckView, Input, ProblemView, QuestionRow, QuestionSearch, QuestionTable } from "../../types.js" */
/** @import { Editor } from "./screen.js" */

const USUAL_SPACING = 3;

export class Questions {
  element = html("section", { class: "sheet questions", "aria-label": tr("page-edit-questions") });
  /** @type {QuestionSearch} */
  search = { words: "", deck: null, page: 0, reveal: null, pinned: [], open: null };
  #editor;
  /** @type {QuestionTable | undefined} */
  #table;
  #isAddingQuestion = false;
  /** The path of the blank question that was added last. */
  #added = "";

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    // A row whose typo has been mended no longer has the words that found it. It is pinned before
    // its box sends the change.
    this.element.addEventListener(
      "input",
      ({ target }) => {
        const path = target instanceof Element && target.closest("tbody")?.dataset.path;
        if (path && !this.search.pinned.includes(path)) this.search.pinned.push(path);
      },
      { capture: true },
    );
    this.element.addEventListener("focusout", (event) => this.#dropBlankRow(event));
  }

  /**
   * A new row that is left blank would be asked in the game, so it goes again. It stays while the
   * user is in another window, perhaps to copy what is to be pasted into it.
   * @param {FocusEvent} event
   */
  #dropBlankRow({ target, relatedTarget }) {
    const body = target instanceof HTMLTextAreaElement ? target.closest("tbody") : null;
    if (!body || body.dataset.path !== this.#added || !document.hasFocus()) return;
    if (relatedTarget instanceof Node && body.contains(relatedTarget)) return;
    const row = this.#table?.rows.find(({ at }) => pathOf(at) === this.#added);
    const isBlank = [...body.querySelectorAll("textarea")].every((box) => box.value.trim() === "");
    // A deck needs one card.
    const mayGo = row && !row.form && !this.#added.endsWith("/0");
    this.#added = "";
    if (isBlank && mayGo) this.#editor.form.send({ at: row.at, label: row.title }, "remove");
  }

  /** @param {string} path Of a row that has just been added. */
  showAdded(path) {
    this.#added = this.#isAddingQuestion ? path : "";
    this.#isAddingQuestion = false;
    this.reveal(path);
  }

  /** Whether the last row on show is the last of all. */
  get isAtEnd() {
    return this.search.words === "" && this.search.page + 1 === this.#table?.pages;
  }

  /**
   * Has the next view hold this row, whatever was searched for.
   * @param {string} path
   */
  reveal(path) {
    const deck =
      this.search.deck !== null && isWithin(path, this.search.deck) ? this.search.deck : null;
    Object.assign(this.search, { words: "", deck, reveal: path, pinned: [] });
  }

  /** Adds a row to the deck that is chosen, or else to the last on show. */
  addQuestion() {
    const last = this.#table?.rows.at(-1);
    const decks = this.#table?.decks ?? [];
    const chosen = this.search.deck ?? pathOf(last?.at ?? "");
    const deck = decks.find(({ at }) => isWithin(chosen, pathOf(at))) ?? decks.at(0);
    this.#isAddingQuestion = true;
    const at = deck?.cards ?? this.#table?.at ?? "";
    this.#editor.form.send({ at, label: tr("page-edit-add-question") }, "addQuestion");
  }

  /**
   * @param {QuestionTable} table
   * @param {ProblemView[]} problems
   */
  draw(table, problems) {
    this.#table = table;
    Object.assign(this.search, { page: table.page, reveal: null });
    const hasRow = (/** @type {ProblemView} */ { path }) =>
      table.rows.some(({ at }) => isWithin(path, pathOf(at)));
    const ofDecks = problems.filter(
      (problem) => isWithin(problem.path, "decks") && !hasRow(problem),
    );
    const isEmpty = table.rows.length === 0;
    const nothing = this.search.words
      ? tr("page-edit-nothing-found")
      : tr("page-edit-no-questions");
    const rows = table.rows.map((row) => this.#row(row, problems));
    morph(
      this.element,
      this.#toolbar(table),
      problemList(ofDecks, this.#editor, true),
      isEmpty ? html("p", { class: "note" }, nothing) : html("table", {}, headings(), ...rows),
      !isEmpty && this.#pager(table),
      this.#decks(table),
    );
  }

  /** @param {Partial<QuestionSearch>} change */
  #look(change) {
    Object.assign(this.search, change);
    this.#editor.look();
  }

  /** @param {QuestionTable} table */
  #toolbar({ decks }) {
    const anew = { page: 0, pinned: [], open: null };
    const label = tr("page-edit-search");
    const named = { "aria-label": label, placeholder: label, "data-harmless": true };
    const search = on(html("input", { type: "search", value: this.search.words, ...named }), {
      oninput: (event) => this.#look({ ...anew, words: target(event).value }),
    });
    const options = decks.map(({ at, name }) =>
      html("option", { value: pathOf(at), selected: pathOf(at) === this.search.deck }, name),
    );
    const all = html("option", { value: "" }, tr("page-edit-all-decks"));
    const deck = on(html("select", { "aria-label": tr("page-edit-deck") }, all, ...options), {
      onchange: (event) => this.#look({ ...anew, deck: target(event).value || null }),
    });
    const add = button(
      { class: "go" },
      () => this.addQuestion(),
      `+ ${tr("page-edit-add-question")}`,
    );
    return html("div", { class: "toolbar row" }, search, decks.length > 1 && deck, add);
  }

  /**
   * @param {QuestionRow} row
   * @param {ProblemView[]} problems
   */
  #row(row, problems) {
    const { form } = this.#editor;
    const { at, title } = row;
    const path = pathOf(at);
    const remove = () => {
      Object.assign(this.search, { pinned: [], open: null });
      form.send(
        { at, label: tr("page-edit-delete", title) },
        row.isCard ? "remove" : { effect: "" },
      );
      showToast(tr("page-edit-deleted", title));
    };
    const toggle = () => this.#look({ open: row.form ? null : path });
    const tools = [
      iconButton("⚙️", tr("page-edit-details", title), toggle, {
        class: "round quiet",
        "aria-expanded": String(row.form !== null),
      }),
      iconButton("🗑️", tr("page-edit-delete", title), remove, {
        class: "round quiet",
        "data-id": `delete ${at}`,
      }),
    ];
    const cells = row.cells.map((cell) => html("td", {}, ...this.#boxes(cell, row)));
    const picture = rowPicture(row.picture, title, form);
    cells[0].append(html("div", { class: "with-row-photo" }, ...cells[0].children, picture));
    const own = problemList(
      problems.filter((problem) => isWithin(problem.path, path)),
      this.#editor,
      false,
    );
    // What the row shows already is folded away. It is there for its other languages.
    const isInRow = (/** @type {Control} */ control) =>
      row.does === null && [row, ...row.cells].some((shown) => shown.at === control.at);
    const rest = row.form?.map((control) => ({ ...control, isRare: isInRow(control) }));
    const details = rest && html("div", { class: "form" }, ...controls(rest, form));
    return html(
      "tbody",
      { "data-key": path, "data-path": path },
      html(
        "tr",
        {},
        html("th", { scope: "row", title }, row.number),
        ...cells,
        row.does !== null && html("td", { class: "does", colspan: 2 }, prose(row.does)),
        html("td", { class: "row-tools" }, ...tools),
      ),
      (own || details) && html("tr", { class: "under" }, html("td", { colspan: 5 }, own, details)),
    );
  }

  /**
   * @param {Control} control
   * @param {QuestionRow} row
   * @param {number} [number] Its place in a list, from 1.
   * @returns {HTMLElement[]}
   */
  #boxes(control, row, number) {
    const { input } = control;
    if (input.kind === "list")
      return input.items.flatMap((item, index) => this.#boxes(item, row, index + 1));
    if (input.kind !== "text") return [];
    const cell = {
      ...control,
      label: `${row.title}: ${control.label} ${number ?? ""}`.trim(),
      about: "",
    };
    const isQuestion = control.at.endsWith("/ask");
    const usual = isQuestion ? tr("page-edit-type-question") : control.label;
    const box = textBox(cell, asBeingTyped(control.at, input), this.#editor.form, {
      placeholder: number ? tr("page-edit-type-wrong") : usual,
    });
    const deck = this.#table?.decks.find(({ at }) => isWithin(pathOf(row.at), pathOf(at)));
    return [on(box, { onpaste: isQuestion && deck ? (event) => this.#paste(event, deck) : null })];
  }

  /**
   * Rows or cells that are pasted into a blank question become questions.
   * @param {ClipboardEvent} event
   * @param {DeckView} deck
   */
  #paste(event, deck) {
    const paste = event.clipboardData?.getData("text/plain") ?? "";
    const isBlank = event.target instanceof HTMLTextAreaElement && event.target.value === "";
    if (!isBlank || !/[\t\n]/.test(paste.trim())) return;
    event.preventDefault();
    this.#added = "";
    this.#editor.form.send({ at: deck.cards, label: deck.name }, { paste });
  }

  /** @param {QuestionTable} table */
  #pager({ found, page, pages }) {
    /** @type {(icon: string, label: string, to: number) => HTMLElement} */
    const turn = (icon, label, to) => {
      const go = () => {
        this.#look({ page: to, open: null });
        this.element.scrollTo(0, 0);
      };
      return iconButton(icon, label, go, { disabled: to < 0 || to >= pages });
    };
    return html(
      "div",
      { class: "pager row" },
      html("span", { class: "small", role: "status" }, found),
      pages > 1 && turn("◀️", tr("page-edit-earlier"), page - 1),
      pages > 1 && html("span", {}, `${page + 1} / ${pages}`),
      pages > 1 && turn("▶️", tr("page-edit-later"), page + 1),
    );
  }

  /** @param {QuestionTable} table */
  #decks({ at, decks }) {
    const label = tr("page-edit-add-deck");
    const add = button(
      { class: "add" },
      () => this.#editor.form.send({ at, label }, "add"),
      `+ ${label}`,
    );
    const title = html("h2", {}, tr("page-edit-decks"));
    return html(
      "div",
      { class: "decks" },
      title,
      ...decks.map((deck, index) => this.#deck(deck, index)),
      add,
    );
  }

  /**
   * @param {DeckView} deck
   * @param {number} index It stays when the deck is renamed.
   */
  #deck({ at, cards, name, summary, controls: all }, index) {
    const { form } = this.#editor;
    const spacing = html("input", { type: "number", min: 1, max: 100, value: USUAL_SPACING });
    const spread = on(html("button", {}, tr("page-edit-spread")), {
      onclick(event) {
        const input = target(event).parentElement?.querySelector("input");
        if (input?.reportValidity())
          form.send({ at, label: name }, { spread: Number(input.value) || USUAL_SPACING });
      },
    });
    const remove = () => form.send({ at, label: tr("page-edit-delete", name) }, "remove");
    const content = html(
      "div",
      { class: "form" },
      ...controls(all, form),
      html(
        "div",
        { class: "row tuning" },
        html("label", {}, tr("page-edit-spacing"), spacing),
        spread,
      ),
      html(
        "div",
        { class: "row" },
        button(
          {},
          () => form.send({ at: cards, label: name }, "add"),
          `+ ${tr("page-edit-add-card")}`,
        ),
        button(
          { class: "quiet", "data-id": `delete ${at}` },
          remove,
          emoji("🗑️"),
          tr("page-edit-delete-deck"),
        ),
      ),
    );
    const title = html(
      "summary",
      {},
      html("strong", {}, prose(name)),
      " ",
      html("span", { class: "small" }, summary),
    );
    return html(
      "details",
      { class: "item", "data-key": index, "data-path": pathOf(at) },
      title,
      content,
    );
  }
}

/**
 * A translation that is cleared to be typed anew stays in its box. The server offers another
 * language in its place, which the typing would overwrite.
 * @param {string} at
 * @param {Extract<Input, { kind: "text" }>} input
 */
function asBeingTyped(at, input) {
  const box = document.activeElement;
  if (!(box instanceof HTMLTextAreaElement) || box.lang || input.language === null) return input;
  const { language, at: focused = "" } = box.dataset;
  const isCleared = !input.versions.find((version) => version.language === language)?.text;
  return language && isCleared && pathOf(focused) === pathOf(at)
    ? { ...input, language, text: "" }
    : input;
}

function headings() {
  const names = [
    tr("page-edit-number"),
    tr("page-edit-question"),
    tr("page-edit-answer"),
    tr("page-edit-wrong-answers"),
  ];
  const tools = html(
    "th",
    { scope: "col" },
    html("span", { class: "unseen" }, tr("page-edit-row-tools")),
  );
  return html(
    "thead",
    {},
    html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)), tools),
  );
}
