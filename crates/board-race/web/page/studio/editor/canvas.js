// The board's picture, on which fields are chosen and jumps are drawn. To a screen reader it is a
// list of fields. Their places come from the picture, as a track can have any shape.

import { html, svg } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { fieldOf } from "./address.js";
import { Drawing } from "./drawing.js";

/** @import { DrawnBoard, EditAction, ProblemView } from "../../types.js" */

/** A board whose fields would be smaller than this, in pixels, is scrolled instead. */
const SMALLEST_FIELD = 26;
/** Digits that follow each other within this time are one number. */
const DIGITS_MS = 900;
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, EditAction>} */
const ACTIONS = { "+": "insertField", "=": "insertField", "-": "removeField", Delete: "remove" };

/**
 * @typedef {object} Listener
 * @property {(field: number | null) => void} onSelect
 * @property {() => void} onOpen The selected field's form is to get the focus.
 * @property {(field: { at: string, label: string }, action: EditAction) => void} onAction
 * @property {() => void} onReshape Another shape of picture would fit better.
 * @property {() => void} onAim Picking a field has begun or ended.
 */

export class Canvas {
  #drawing = new Drawing();
  #list = html("div", {
    class: "spots",
    role: "listbox",
    tabindex: 0,
    "aria-describedby": "editor-keys",
  });
  #line = svg("line", { "marker-end": "url(#arrow)" });
  #arrow = svg(
    "svg",
    { class: "arrow", "aria-hidden": "true" },
    svg(
      "marker",
      { id: "arrow", orient: "auto", overflow: "visible" },
      svg("path", { d: "M-1-1.4 1.4 0-1 1.4z" }),
    ),
    this.#line,
  );
  #world = html("div", { class: "world" }, this.#drawing.element, this.#list, this.#arrow);
  element = html("div", { class: "canvas" }, this.#world);
  /** The width of the room for the picture, in percent of its height. */
  shape = 120;
  #listener;
  /** @type {DrawnBoard | undefined} */
  #board;
  /** @type {number | null} */
  #selected = null;
  /** @type {{ from: number | null, to: number, onPick: (field: number) => void } | undefined} */
  #aim;
  /** @type {number | null} The field that a pointer went down on. */
  #pressed = null;
  #digits = { typed: "", time: 0 };

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#list.setAttribute("aria-label", tr("page-edit-fields"));
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
    this.#list.addEventListener("pointerdown", (event) => this.#onDown(event));
    addEventListener("pointermove", (event) => this.#onMove(event), { signal });
    addEventListener("pointerup", (event) => this.#onUp(event), { signal });
    addEventListener("pointercancel", () => this.#endDrag(), { signal });
    const observer = new ResizeObserver(() => this.#onResize());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get isAiming() {
    return this.#aim !== undefined;
  }

  get #start() {
    return this.#board?.picture.start ?? 0;
  }

  get #finish() {
    return this.#start + (this.#board?.fields.length ?? 1) - 1;
  }

  /** @param {DrawnBoard} board */
  draw(board) {
    const { svg: file, width, height, fields } = board.picture;
    this.#drawing.show(file);
    const before = this.#board;
    this.#board = board;
    this.#arrow.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#line.setAttribute("stroke-width", String(0.14 * board.picture.unit));
    const spots = /** @type {HTMLElement[]} */ ([...this.#list.children]);
    for (const spare of spots.slice(fields.length)) spare.remove();
    /** @type {(drawn: DrawnBoard, index: number) => string} */
    const describe = ({ picture, fields: views }, index) =>
      [
        picture.width,
        picture.height,
        picture.start,
        picture.fields[index],
        views[index]?.label,
      ].join();
    fields.forEach(([x, y, across, down], index) => {
      if (before && describe(before, index) === describe(board, index)) return;
      const spot = spots[index] ?? this.#list.appendChild(html("div", { role: "option" }));
      const shares = [
        (x - across / 2) / width,
        (y - down / 2) / height,
        across / width,
        down / height,
      ];
      const [left, top, wide, high] = shares.map((share) => `${100 * share}%`);
      Object.assign(spot.style, { left, top, width: wide, height: high });
      spot.id = `field-${this.#start + index}`;
      spot.setAttribute("aria-label", board.fields[index].label);
      spot.title = board.fields[index].label;
    });
    this.#fit();
    this.#highlight();
  }

  /** @param {ProblemView[]} problems */
  mark(problems) {
    for (const spot of this.#list.querySelectorAll("[data-problem]"))
      spot.removeAttribute("data-problem");
    for (const { path, isError } of [...problems].reverse()) {
      this.#spot(fieldOf(path))?.setAttribute("data-problem", isError ? "error" : "warning");
    }
  }

  /**
   * The field that a pointer is over, unless something else covers the board there.
   * @param {MouseEvent} event
   */
  fieldUnder(event) {
    const isOver = event.target instanceof Node && this.element.contains(event.target);
    const field = isOver ? this.#fieldAt(event) : null;
    return field === null ? undefined : this.#board?.fields[field - this.#start];
  }

  /** @param {number | null} field */
  select(field) {
    this.#selected = field;
    this.#highlight();
  }

  reveal() {
    this.#spot(this.#aim?.to ?? this.#selected)?.scrollIntoView({
      block: "nearest",
      inline: "nearest",
    });
  }

  focus() {
    this.#list.focus({ preventScroll: true });
  }

  /**
   * The next field that is chosen goes to `onPick`, and is not selected.
   * @param {number | null} from
   * @param {(field: number) => void} onPick
   */
  aim(from, onPick) {
    this.#aim = { from, to: from ?? this.#start, onPick };
    this.#highlight();
    this.#listener.onAim();
    this.focus();
  }

  /** Has the end of a jump from the selected field picked. */
  #aimJump() {
    const from = this.#selected;
    if (from === null) return;
    this.aim(from, (jump) => jump !== from && this.#act(from, { jump }));
  }

  /** Ends picking a field, and any drag. */
  stopAiming() {
    this.#pressed = null;
    if (!this.#aim) return;
    this.#aim = undefined;
    this.#highlight();
    this.#listener.onAim();
  }

  /**
   * @param {number} field
   * @param {EditAction} action
   */
  #act(field, action) {
    const target = this.#board?.fields[field - this.#start];
    if (target) this.#listener.onAction(target, action);
  }

  /** @param {number | null} field */
  #spot(field) {
    return field === null ? undefined : this.#list.children[field - this.#start];
  }

  /** @param {number} field */
  #centre(field) {
    return this.#board?.picture.fields[field - this.#start] ?? [0, 0];
  }

  #highlight() {
    const active = this.#spot(this.#aim?.to ?? this.#selected);
    this.#list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    active?.setAttribute("aria-selected", "true");
    if (active) this.#list.setAttribute("aria-activedescendant", active.id);
    else this.#list.removeAttribute("aria-activedescendant");
    this.element.classList.toggle("aiming", this.isAiming);
    this.#showArrow(this.#aim?.from ?? null, this.#aim?.to ?? null);
  }

  /**
   * @param {number | null} from
   * @param {number | null} to
   */
  #showArrow(from, to) {
    const isShown = from !== null && to !== null && from !== to;
    this.#arrow.toggleAttribute("hidden", !isShown);
    if (!isShown) return;
    const [[x1, y1], [x2, y2]] = [this.#centre(from), this.#centre(to)];
    for (const [name, value] of Object.entries({ x1, y1, x2, y2 }))
      this.#line.setAttribute(name, String(value));
  }

  #onResize() {
    const { offsetWidth, offsetHeight } = this.element;
    if (offsetHeight === 0) return;
    this.#fit();
    const shape = Math.round(Math.min(250, Math.max(50, (100 * offsetWidth) / offsetHeight)));
    // A line of text that comes or goes must not rearrange the fields.
    if (Math.abs(shape / this.shape - 1) < 0.25) return;
    this.shape = shape;
    this.#listener.onReshape();
  }

  #fit() {
    if (!this.#board) return;
    const { width, height, unit } = this.#board.picture;
    const across = this.element.clientWidth / width;
    const whole = Math.min(across, this.element.clientHeight / height);
    const fits = whole * unit >= SMALLEST_FIELD;
    const scale = fits ? whole : Math.max(across, SMALLEST_FIELD / unit);
    this.element.classList.toggle("fits", fits);
    this.#world.style.width = `${Math.floor(width * scale)}px`;
    this.#world.style.height = `${Math.floor(height * scale)}px`;
  }

  /**
   * The field under a pointer, or just beside it.
   * @param {MouseEvent} event
   */
  #fieldAt({ clientX, clientY }) {
    if (!this.#board) return null;
    const { width, fields } = this.#board.picture;
    const box = this.#world.getBoundingClientRect();
    const [x, y] = [clientX - box.x, clientY - box.y].map((length) => (length * width) / box.width);
    const distances = fields.map(([cx, cy, across, down]) =>
      Math.max(Math.abs(x - cx) / across, Math.abs(y - cy) / down),
    );
    const least = Math.min(...distances);
    return least < 0.75 ? this.#start + distances.indexOf(least) : null;
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    this.#pressed = event.button === 0 && event.isPrimary ? this.#fieldAt(event) : null;
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (this.#aim) this.#showArrow(this.#aim.from, this.#fieldAt(event) ?? this.#aim.to);
    else if (this.#pressed !== null) this.#showArrow(this.#pressed, this.#fieldAt(event));
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const pressed = this.#pressed;
    if (pressed === null) return;
    const field = this.#fieldAt(event);
    this.#endDrag();
    if (field === null) return;
    if (this.#aim) {
      this.#pick(field);
      return;
    }
    if (field !== pressed) this.#act(pressed, { jump: field });
    this.#listener.onSelect(pressed);
  }

  #endDrag() {
    this.#pressed = null;
    this.#highlight();
  }

  /** @param {number} field */
  #pick(field) {
    const aim = this.#aim;
    this.stopAiming();
    aim?.onPick(field);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const now = this.#aim?.to ?? this.#selected;
    const next = this.#fieldFor(event, now);
    if (next !== undefined && this.#aim) {
      this.#aim.to = next;
      this.#highlight();
      this.reveal();
    } else if (next !== undefined) {
      this.#listener.onSelect(next);
    } else if (now === null) {
      return;
    } else if (event.key === "Enter" || event.key === " ") {
      if (this.#aim) this.#pick(now);
      else this.#listener.onOpen();
    } else if (event.key.toLowerCase() === "j") {
      this.#aimJump();
    } else if (event.key in ACTIONS && !this.#aim && !event.repeat) {
      this.#act(now, ACTIONS[event.key]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * The field that a key moves to, if it moves.
   * @param {KeyboardEvent} event
   * @param {number | null} now
   */
  #fieldFor({ key, timeStamp }, now) {
    const within = (/** @type {number} */ field) =>
      Math.max(this.#start, Math.min(this.#finish, field));
    if (/^\d$/.test(key)) {
      const longer = timeStamp - this.#digits.time < DIGITS_MS ? this.#digits.typed + key : key;
      this.#digits = { typed: Number(longer) <= this.#finish ? longer : key, time: timeStamp };
      return within(Number(this.#digits.typed));
    }
    this.#digits.time = -DIGITS_MS;
    if (key in DIRECTIONS)
      return now === null ? this.#start : this.#neighbour(now, DIRECTIONS[key]);
    const from = now ?? this.#start;
    const field = { Home: this.#start, End: this.#finish, PageUp: from + 1, PageDown: from - 1 }[
      key
    ];
    return field === undefined ? undefined : within(field);
  }

  /**
   * The nearest field in a direction, where a step aside counts for more than one ahead.
   * @param {number} field
   * @param {[number, number]} direction
   */
  #neighbour(field, [right, down]) {
    const [x, y] = this.#centre(field);
    const least = 0.4 * (this.#board?.picture.unit ?? 0);
    const costs = (this.#board?.picture.fields ?? []).map(([cx, cy]) => {
      const ahead = (cx - x) * right + (cy - y) * down;
      const aside = Math.abs((cx - x) * down + (cy - y) * right);
      return ahead > least ? ahead + 2 * aside : Infinity;
    });
    const cheapest = Math.min(...costs);
    return cheapest === Infinity ? field : this.#start + costs.indexOf(cheapest);
  }
}
