// The board's picture: fitted to the window, and scrolled after the pawn if it is too long.

import { get } from "../lib/api.js";
import { drawing, drawingAddress, html } from "../lib/dom.js";
import { prefersStillness } from "../lib/settings.js";
import { tr } from "../lib/words.js";

/** @import { Picture } from "../types.js" */
/** @typedef {[x: number, y: number]} Point */

/** A board whose fields would be smaller than this, in `rem`, is scrolled instead. */
const SMALLEST_FIELD = 1.55;
/** The widths, in percent of the height, for which the server is asked to draw. */
const SHAPES = [60, 75, 90, 105, 120, 135, 150, 175, 200, 250];
/** The height of the yard below a START that is field 1, in fields. */
export const YARD = 0.9;

export class Board {
  /** What lies on the picture, in its pixels. */
  world = html("div", { class: "world" });
  element = html("div", { class: "board", tabindex: 0, role: "img" }, this.world);
  /** @type {Picture | undefined} */
  #picture;
  #shape = 0;
  /** Pixels for each of the picture's units. It is 0 until the picture has been fitted. */
  #scale = 0;
  #image = html("img", { alt: "" });
  #observer;

  /** @param {() => void} onLayout Called whenever the fields have moved. */
  constructor(onLayout) {
    this.element.setAttribute("aria-label", tr("page-board"));
    this.world.append(this.#image);
    this.onLayout = onLayout;
    this.#observer = new ResizeObserver(() => this.refresh());
    this.#observer.observe(this.element);
  }

  close() {
    this.#observer.disconnect();
    hangWallpaper(undefined);
  }

  get isDrawn() {
    return this.#picture !== undefined;
  }

  /** The number of START. */
  get start() {
    return this.#picture?.start ?? 0;
  }

  /** The shorter side of a field, in pixels. */
  get unit() {
    return (this.#picture?.unit ?? 0) * this.#scale;
  }

  /** Fetches the picture that suits the window, unless it is here already, and fits it. */
  async refresh() {
    const ratio = (100 * this.element.clientWidth) / this.element.clientHeight;
    const shape = SHAPES.reduce((best, wider) => (wider <= 1.05 * ratio ? wider : best));
    this.#fit();
    if (shape === this.#shape || !this.element.isConnected) return;
    this.#shape = shape;
    /** @type {Picture | undefined} */
    const picture = await get(`picture/${shape}`).catch(() => undefined);
    if (shape !== this.#shape) return;
    if (!picture) {
      // It is asked for again with the next view.
      this.#shape = 0;
      return;
    }
    const image = drawing(picture.svg, { class: "track" });
    this.#image.replaceWith(image);
    this.#image = image;
    this.#picture = picture;
    if (this.element.isConnected) hangWallpaper(picture);
    this.#scale = 0;
    this.#fit();
  }

  #fit() {
    if (!this.#picture) return;
    const { width, unit, start, fields, isInRows } = this.#picture;
    const [, y, , side] = fields[0];
    const yardEnd = isInRows && start !== 0 ? y + side / 2 + (YARD + 0.05) * unit : 0;
    const height = Math.max(this.#picture.height, yardEnd);
    const across = this.element.clientWidth / width;
    const whole = Math.min(across, this.element.clientHeight / height);
    const smallest = (SMALLEST_FIELD * parseFloat(getComputedStyle(this.element).fontSize)) / unit;
    const scale = whole >= smallest ? whole : Math.max(across, smallest);
    if (scale === this.#scale) return;
    this.#scale = scale;
    this.world.style.width = `${Math.floor(width * scale)}px`;
    this.world.style.height = `${Math.floor(height * scale)}px`;
    this.#image.style.height = `${Math.floor(this.#picture.height * scale)}px`;
    this.world.style.setProperty("--unit", `${this.unit}px`);
    this.onLayout();
  }

  /**
   * A field's centre and size, in pixels.
   * @param {number} field
   */
  area(field) {
    const box = this.#picture?.fields[field - this.#picture.start] ?? [0, 0, 0, 0];
    const [x, y, width, height] = box.map((length) => length * this.#scale);
    return { x, y, width, height };
  }

  /**
   * The strip in which pawns wait so as not to hide START: beside a gate, or below field 1. A path
   * and a spiral have none, since their START is large.
   */
  waitingArea() {
    if (!this.#picture?.isInRows) return undefined;
    const { x, y, width, height } = this.area(this.start);
    const edge = this.world.clientWidth;
    if (this.start === 0) {
      const left = x + width / 2 + 0.15 * height;
      return { x: (left + edge) / 2, y, width: edge - left, height };
    }
    const [left, top] = [x - width / 2 + 0.1 * this.unit, y + height / 2];
    const depth = 0.8 * YARD * this.unit;
    return { x: edge / 2, y: top + 0.6 * depth, width: edge - 2 * left, height: depth };
  }

  /**
   * The way along the drawn jump that leaves a field, if one does.
   * @param {number} field
   * @returns {Point[] | undefined}
   */
  path(field) {
    return this.#picture?.paths[field]?.map(([x, y]) => [x * this.#scale, y * this.#scale]);
  }

  /**
   * Scrolls a field to the middle, as far as the board's edges allow.
   * @param {number} field
   * @param {boolean} glides
   */
  follow(field, glides) {
    const { x, y } = this.area(field);
    this.element.scrollTo({
      left: x - this.element.clientWidth / 2,
      top: y - this.element.clientHeight / 2,
      behavior: glides && !prefersStillness() ? "smooth" : "instant",
    });
  }

  /**
   * Whether a field is in the upper half of what is on show.
   * @param {number} field
   */
  isHigh(field) {
    const y = this.area(field).y + this.world.offsetTop - this.element.scrollTop;
    return y < this.element.clientHeight / 2;
  }
}

/**
 * Gives the page the background of a picture's theme, or else its own.
 * @param {Picture | undefined} picture
 */
function hangWallpaper(picture) {
  const { dataset, style } = document.body;
  if (picture?.wallpaper) {
    dataset.wallpaper = picture.isDark ? "dark" : "light";
    style.setProperty("--wallpaper", `url("${drawingAddress(picture.wallpaper)}")`);
  } else {
    delete dataset.wallpaper;
  }
}
