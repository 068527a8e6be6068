// The editor: it shows the views that the server sends, and sends the changes of its parts.

import { isDialogOpen } from "../../dialogs/dialog.js";
import { Refusal } from "../../lib/api.js";
import { button, html, prose, redraw } from "../../lib/dom.js";
import { announce, showToast } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { studioScreen } from "../frame.js";
import { fieldOf, isWithin, pathOf, renamed } from "./address.js";
import { Canvas } from "./canvas.js";
import { Connection } from "./connection.js";
import { removeBlanks } from "./controls.js";
import { Figures } from "./figures.js";
import { fileSheet, showLine } from "./file.js";
import { focusOn, holdFocus, nextBox } from "./focus.js";
import { morph } from "./morph.js";
import { panel } from "./panel.js";
import { takePictures } from "./pictures.js";
import { unsaved } from "./problems.js";
import { Questions } from "./questions.js";
import { Toolbar } from "./toolbar.js";

/** @import { Visit } from "../../lib/router.js" */
/** @import { ChangeOutcome, EditAction, EditorView, Looking, ProblemView } from "../../types.js" */
/** @import { Form } from "./controls.js" */

/** @param {Visit} visit */
export async function open(visit) {
  await new Editor(visit).open();
}

export class Editor {
  #visit;
  #address;
  #connection;
  #canvas;
  #figures;
  #questions = new Questions(this);
  #toolbar;
  #unsaved = html("div", { class: "unsaved", role: "alert" });
  #aim = html("div", { class: "aim banner", role: "status" });
  #panel = html("section", { class: "sheet inspector", "aria-labelledby": "form-title" });
  #file = html("section", { class: "sheet file", "aria-label": tr("page-edit-file") });
  #parts;
  #element;
  /** @type {EditorView | undefined} */
  #view;
  #tab = "board";
  /** @type {number | null} */
  #field = null;
  /** @type {string | null} The version of the board that the picture shows. */
  #drawn = null;
  /** @type {ChangeOutcome[]} Of all this page's changes. */
  #outcomes = [];
  /** Whether someone else has changed the board since the last view was drawn. */
  #isForeign = false;
  /** The same for this page's own undo, redo or tuning. */
  #isWholeChanged = false;
  #translated = new Set();
  /** @type {(() => unknown) | undefined} */
  #afterView;
  /** @type {Promise<unknown>} Changes to the whole board wait for each other. */
  #turn = Promise.resolve();

  /** @param {Visit} visit */
  constructor(visit) {
    const { app, id, query, signal } = visit;
    this.#visit = visit;
    this.#address = `/board/${id}`;
    this.#connection = new Connection(
      id,
      {
        looking: () => this.#looking(),
        onOutcomes: (outcomes, isForeign) => this.#hear(outcomes, isForeign),
        onView: (view) => this.#receive(view),
        onStatus: () => this.#drawStatus(),
      },
      signal,
    );
    this.form = this.#newForm();
    this.#toolbar = new Toolbar(this, `${this.#address}/edit`);
    this.#canvas = new Canvas(
      {
        onSelect: (field) => this.select(field),
        onOpen: () =>
          this.#connection.sync().then(() => focusOn(this.#panel, `fields/${this.#field}`)),
        onAction: (field, action) => this.form.send(field, action),
        onReshape: () => {
          this.#drawn = null;
          this.look();
        },
        onAim: () => this.#drawAim(),
      },
      signal,
    );
    this.#figures = new Figures(id, Number(query.get("players")), (action) => {
      // Tuning gives the selected field's number to another.
      if (this.#field !== null) this.select(null);
      this.changeWhole(action);
    });

    const keys = html("p", { id: "editor-keys", class: "keys-hint small" }, tr("page-edit-keys"));
    const stage = html(
      "div",
      { class: "stage" },
      this.#canvas.element,
      html("p", { class: "hint" }, tr("page-edit-hint")),
      this.#aim,
      keys,
      this.#figures.element,
    );
    const board = html("div", { class: "workbench" }, stage, this.#panel);
    this.#parts = { board, questions: this.#questions.element, file: this.#file };
    const frame = { title: "", tools: this.#toolbar.exits(), wide: true };
    this.#element = studioScreen(app, frame, this.#unsaved, ...Object.values(this.#parts));
    this.#element.querySelector("h1")?.after(this.#toolbar.element);
    this.#element.classList.add("editor");
    document.body.classList.add("editing");
    signal.addEventListener("abort", () => document.body.classList.remove("editing"));
    takePictures(
      () => this.form,
      (event) => this.#canvas.fieldUnder(event),
      signal,
    );
    for (const part of Object.values(this.#parts)) part.tabIndex = -1;
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#element.addEventListener("focusout", (event) => removeBlanks(event, this.form));
  }

  async open() {
    const { query, onQuery, show } = this.#visit;
    onQuery((query) => {
      this.#readQuery(query);
      this.look();
    });
    this.#readQuery(query);
    await this.look();
    if (!this.#view) throw new Refusal(0, this.#connection.trouble);
    show(this.#element);
    // A picture that is too large for its room opens at START, which is at the bottom.
    this.#canvas.element.scrollTop = this.#canvas.element.scrollHeight;
    this.#canvas.reveal();
    const [first] = this.#view.problems;
    if (first?.isError && (query.has("mend") || this.#view.content.tab === "file"))
      this.show(first, true);
  }

  look() {
    return this.#connection.look();
  }

  /** @param {number | null} field */
  select(field) {
    // Back leaves the fields, and does not walk through all that were looked at.
    this.#go(field === null ? "" : `?field=${field}`, this.#field !== null && field !== null);
  }

  closeField() {
    this.select(null);
    this.#canvas.focus();
  }

  /**
   * Opens another screen of this board, once all is saved.
   * @param {string} ending
   */
  async leaveFor(ending) {
    if (!(await this.#connection.sync())) return;
    const error = this.#view?.problems.find((problem) => problem.isError);
    if (error) {
      showToast(tr("page-edit-mend-first"));
      this.show(error);
    } else {
      this.#visit.app.go(this.#address + ending);
    }
  }

  /**
   * @param {ProblemView} problem
   * @param {number} fix
   */
  mend(problem, fix) {
    const { version = "", problems = [] } = this.#view ?? {};
    const label = `${problem.location}: ${problem.mends[fix]}`;
    this.#send(version, { mend: { problem: problems.indexOf(problem), fix } }, label);
  }

  /**
   * Goes to where a problem can be put right.
   * @param {ProblemView} problem
   * @param {boolean} replace Whether this takes the place of the page's address.
   */
  show({ path, line }, replace = false) {
    const [content, field] = [this.#view?.content, fieldOf(path)];
    const [row] = path.match(/^decks\/[^/]+\/cards\/\d+/) ?? [];
    let query = field === null ? "" : `?field=${field}`;
    if (isWithin(path, "decks")) query = "?tab=questions";
    if (content?.tab === "file" && !content.isReadable) query = "?tab=file";
    if (row) this.#questions.reveal(row);
    this.#afterView = () => {
      // A mistake that has no input is shown in the file.
      if (query === "?tab=file") showLine(line ?? 1);
      else if (focusOn(this.#element, path) || (row && focusOn(this.#element, row))) return;
      else if (field === null || field !== this.#field) this.#showInFile(line ?? 1);
    };
    this.#go(query, replace);
    this.look();
  }

  /** @param {number} line */
  #showInFile(line) {
    this.#afterView = () => showLine(line);
    this.#go("?tab=file", true);
  }

  /**
   * @param {string} query
   * @param {boolean} replace
   */
  #go(query, replace) {
    this.#visit.app.go(`${this.#address}/edit${query}`, { replace });
  }

  /** @param {URLSearchParams} query */
  #readQuery(query) {
    const field = query.get("field") ?? "";
    this.#tab = query.get("tab") ?? "board";
    this.#field = /^\d{1,5}$/.test(field) ? Math.min(Number(field), 0xffff) : null;
    this.#canvas.stopAiming();
    this.#canvas.select(this.#field);
  }

  /** @returns {Looking} */
  #looking() {
    if (this.#tab === "questions") return { tab: "questions", ...this.#questions.search };
    if (this.#tab === "file") return { tab: "file" };
    return { tab: "board", field: this.#field, shape: this.#canvas.shape, drawn: this.#drawn };
  }

  /**
   * The form for the view that has just come. Its addresses stay good through this page's own later
   * changes, as a dialog or a finger may hold one of them for a while.
   * @returns {Form}
   */
  #newForm() {
    const earlier = this.#outcomes.length;
    const now = (/** @type {string} */ at) =>
      this.#outcomes.slice(earlier).reduce((address, { alias }) => renamed(address, alias), at);
    return {
      board: this.#visit.id,
      send: ({ at, label }, action) => this.#send(now(at), action, label),
      typed: (at, language) => this.#connection.outbox.typed(now(at), language),
      now,
      pickField: (from, onPick) => this.#pickField(from, onPick),
      isFaulty: (path) =>
        this.#view?.problems.some((one) => one.isError && isWithin(one.path, path)) ?? false,
      translated: this.#translated,
      redraw: () => this.#draw(),
      focusNext: (path) => {
        this.#afterView = () => focusOn(this.#element, path);
      },
    };
  }

  /**
   * @param {string} at
   * @param {EditAction} action
   * @param {string} label
   */
  #send(at, action, label) {
    const field = fieldOf(pathOf(at));
    const isInField = this.#tab === "board" && field !== null && /@.*\//.test(at);
    this.#connection.send(at, action, isInField ? `${label} (${field})` : label);
  }

  /** @type {Form["pickField"]} */
  #pickField(from, onPick) {
    const isInTable = this.#tab === "questions";
    if (isInTable) this.#go("", false);
    this.#canvas.aim(from, (field) => {
      onPick(field);
      if (isInTable) history.back();
    });
  }

  /**
   * Undoes, redoes or tunes the board as it is once all earlier changes are made.
   * @param {EditAction} action
   */
  changeWhole(action) {
    const connection = this.#connection;
    const label = { undo: tr("page-edit-undo"), redo: tr("page-edit-redo") }[String(action)];
    this.#turn = this.#turn.then(async () => {
      const isBehind = connection.outbox.waiting.length > 0 || connection.trouble;
      if (isBehind && !(await connection.sync())) return showToast(connection.trouble);
      this.#isWholeChanged = true;
      connection.send(connection.version, action, label ?? tr("page-edit-tune"));
      if (label) announce(label);
      await connection.sync();
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, shiftKey } = event;
    if (isDialogOpen() || event.isComposing) return;
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && key.toLowerCase();
    const isSearch = target instanceof HTMLInputElement && target.type === "search";
    if ((letter === "z" || letter === "y") && !isSearch) {
      this.changeWhole(letter === "z" && !shiftKey ? "undo" : "redo");
    } else if (letter === "s") {
      this.#connection.sync();
    } else if (key === "Escape" && this.#canvas.isAiming) {
      this.#canvas.stopAiming();
    } else if (key === "Escape" && this.#field !== null) {
      if (this.#panel.contains(document.activeElement)) this.#canvas.focus();
      else this.closeField();
    } else if (
      key === "Enter" &&
      !shiftKey &&
      target instanceof HTMLElement &&
      target.matches(".growing > *")
    ) {
      this.#leaveBox(/** @type {HTMLTextAreaElement} */ (target));
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Enter goes on to the next text. After the table's last, it adds a question.
   * @param {HTMLTextAreaElement} box
   */
  async #leaveBox(box) {
    // The blank box for one more wrong answer comes with the view.
    if (/\/\d+$/.test(box.dataset.at ?? "") && box.value !== "") await this.#connection.sync();
    const [next, row] = [nextBox(box), box.closest("tr:not(.under)")];
    if (next) next.focus();
    else if (row?.querySelector("textarea")?.value && this.#questions.isAtEnd)
      this.#questions.addQuestion();
  }

  /**
   * @param {ChangeOutcome[]} outcomes
   * @param {boolean} isForeign
   */
  #hear(outcomes, isForeign) {
    this.#outcomes.push(...outcomes);
    this.#isForeign ||= isForeign;
    if (isForeign) showToast(tr("page-edit-changed-elsewhere"));
    for (const { notice, added } of outcomes) {
      if (notice) showToast(notice);
      if (added === null) continue;
      if (/^fields\/\d+$/.test(added)) {
        this.select(fieldOf(added));
        continue;
      }
      this.#afterView = () => focusOn(this.#element, added);
      if (/^decks\/[^/]+\/cards\/\d+$/.test(added)) {
        this.#questions.showAdded(added);
        this.look();
      }
    }
  }

  /** @param {EditorView} view */
  #receive(view) {
    const { content } = view;
    const restoreFocus =
      this.#isForeign || this.#isWholeChanged
        ? holdFocus(this.#element, this.form.now, !this.#isForeign)
        : undefined;
    const wasFocused = this.#element.contains(document.activeElement);
    if (this.#isForeign) this.#canvas.stopAiming();
    this.#isForeign = false;
    this.#isWholeChanged = false;
    this.#view = view;
    this.form = this.#newForm();
    if (content.tab === "board" && content.drawn) {
      this.#canvas.draw(content.drawn);
      this.#drawn = view.version;
    }
    // A file that could not be read stays on show when it has been mended.
    if (content.tab === "file" && this.#tab !== "file") this.#go("?tab=file", true);
    if (content.tab === "board") this.#field = content.form.field;
    this.#draw();
    restoreFocus?.();
    const after = this.#afterView;
    this.#afterView = undefined;
    after?.();
    // A button that has done its work may be gone.
    if (wasFocused && document.activeElement === document.body) this.#parts[content.tab].focus();
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const { content, problems } = view;
    const heading = this.#element.querySelector("h1");
    if (heading) redraw(heading, view.name, () => [prose(view.name || tr("page-edit-untitled"))]);
    for (const [tab, part] of Object.entries(this.#parts)) part.hidden = tab !== content.tab;
    this.#toolbar.draw(view);
    if (content.tab === "board") {
      const title = this.#panel.querySelector("h2")?.textContent;
      morph(this.#panel, ...panel(content.form, problems, this));
      this.#element.classList.toggle("has-field", content.form.field !== null);
      this.#canvas.mark(problems);
      this.#canvas.select(content.form.field);
      if (title !== content.form.title) this.#canvas.reveal();
      this.#drawAim();
      this.#figures.follow(view.version);
    } else if (content.tab === "questions") {
      this.#questions.draw(content, problems);
    } else {
      morph(this.#file, ...fileSheet(view, content, this));
    }
  }

  #drawAim() {
    const { isAiming } = this.#canvas;
    const cancel = button({}, () => this.#canvas.stopAiming(), tr("page-edit-cancel"));
    this.#element.classList.toggle("is-aiming", isAiming);
    morph(this.#aim, isAiming && html("p", {}, tr("page-edit-aim")), isAiming && cancel);
  }

  #drawStatus() {
    const discarded = () => {
      this.#drawStatus();
      this.#draw();
    };
    this.#toolbar.drawStatus(this.#connection);
    morph(this.#unsaved, ...unsaved(this.#connection, discarded));
    // A form whose field cannot be fetched must not pass for that of the selected one.
    const content = this.#view?.content;
    if (this.#connection.trouble && content?.tab === "board")
      this.#canvas.select(content.form.field);
  }
}
