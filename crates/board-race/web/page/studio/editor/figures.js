// How long a game takes and who wins it, beside what that was before the last change.

import { closeDialog, openDialog } from "../../dialogs/dialog.js";
import { get } from "../../lib/api.js";
import { button, emoji, html } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { tr } from "../../lib/words.js";
import { target } from "./controls.js";
import { morph, on } from "./morph.js";

/** @import { EditAction, Forecast } from "../../types.js" */

const MOST_PLAYERS = 10;
const USUAL_PLAYERS = 2;
const MOST_MINUTES = 600;
/** The figures take every core, so they wait for a pause in the typing, and for the picture. */
const PAUSE_MS = 250;

export class Figures {
  element = html("section", { class: "sheet figures", "aria-label": tr("page-edit-figures") });
  #board;
  #onTune;
  #players;
  #version = "";
  /** @type {{ version: string, players: number, forecast: Forecast | null } | undefined} */
  #now;
  /** @type {Forecast | null} */
  #before = null;
  #isFetching = false;

  /**
   * @param {string} board
   * @param {number} players How many the address asks for, or else 0.
   * @param {(action: EditAction) => void} onTune
   */
  constructor(board, players, onTune) {
    const wanted = players || Number(recall("localStorage", "editor-players"));
    this.#players = wanted >= 1 && wanted <= MOST_PLAYERS ? Math.floor(wanted) : USUAL_PLAYERS;
    this.#board = board;
    this.#onTune = onTune;
    this.#draw();
  }

  /**
   * One request runs at a time, so a run of changes costs two.
   * @param {string} version The board's.
   */
  async follow(version) {
    this.#version = version;
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#now?.version !== this.#version || this.#now.players !== this.#players) {
      this.element.setAttribute("aria-busy", "true");
      const [version, players] = [this.#version, this.#players];
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (version !== this.#version) continue;
      /** @type {Forecast | null | undefined} */
      const forecast = await get(`boards/${this.#board}/forecast/${players}`).catch(
        () => undefined,
      );
      if (forecast === undefined) break;
      this.#before = this.#now?.players === players ? (this.#now.forecast ?? this.#before) : null;
      this.#now = { version, players, forecast };
      this.element.setAttribute("aria-busy", "false");
      this.#draw();
    }
    this.#isFetching = false;
  }

  #playerCount() {
    const counts = Array.from({ length: MOST_PLAYERS }, (_, index) =>
      html("option", { selected: index + 1 === this.#players }, String(index + 1)),
    );
    const players = on(html("select", {}, ...counts), {
      onchange: (event) => {
        this.#players = Number(target(event).value);
        remember("localStorage", "editor-players", String(this.#players));
        this.follow(this.#version);
      },
    });
    return html("label", { class: "players" }, tr("page-edit-players"), players);
  }

  #draw() {
    const [now, before] = [this.#now?.forecast, this.#before];
    morph(
      this.element,
      this.#playerCount(),
      now && length(now, before),
      now && button({}, () => this.#askMinutes(now), tr("page-edit-tune")),
      now && now.chances.length > 1 && chances(now, before),
      now === undefined && html("p", {}, emoji("⏱️"), " …"),
      now === null && html("p", { class: "small" }, tr("page-edit-no-figures")),
    );
  }

  /** @param {Forecast} now */
  #askMinutes(now) {
    const range = { min: 1, max: MOST_MINUTES, required: true, autofocus: true };
    const minutes = html("input", { type: "number", value: Math.ceil(now.minutes), ...range });
    const submit = html("button", { class: "go" });
    const label = () => {
      submit.textContent = tr("page-edit-make-it-last", minutes.value || "…");
    };
    minutes.addEventListener("input", label);
    label();
    const form = html(
      "form",
      { class: "row tuning" },
      html("label", {}, tr("page-edit-tune-minutes"), minutes),
      this.#playerCount(),
      submit,
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      closeDialog();
      this.#onTune({ tune: { minutes: minutes.valueAsNumber, players: this.#players } });
    });
    openDialog(tr("page-edit-tune"), html("p", {}, tr("page-edit-about-tune")), form);
    minutes.select();
  }
}

/**
 * @param {Forecast} now
 * @param {Forecast | null} before
 */
function length(now, before) {
  // One ladder on a short board makes less than a minute's difference.
  const shown = (/** @type {Forecast} */ { minutes }) =>
    minutes.toLocaleString(document.documentElement.lang, {
      maximumFractionDigits: minutes < 10 ? 1 : 0,
    });
  const minutes = html("strong", {}, tr("page-edit-minutes", shown(now)));
  return html(
    "p",
    { class: "minutes" },
    emoji("⏱️"),
    minutes,
    was(shown(now), before && shown(before)),
  );
}

/**
 * @param {Forecast} now
 * @param {Forecast | null} before
 */
function chances(now, before) {
  const percent = (/** @type {number} */ chance) => `${Math.round(100 * chance)}%`;
  const seat = (/** @type {number} */ chance, /** @type {number} */ index) =>
    html(
      "li",
      {},
      html("span", { class: "plate" }, String(index + 1)),
      ` ${percent(chance)} `,
      was(percent(chance), before && percent(before.chances[index])),
    );
  const title = html("span", { class: "small" }, tr("page-edit-chances"));
  return html(
    "div",
    { class: "chances" },
    title,
    html("ol", { class: "row" }, ...now.chances.map(seat)),
  );
}

/**
 * @param {string} now
 * @param {string | null} before
 */
function was(now, before) {
  return (
    before !== null && before !== now && html("span", { class: "was" }, tr("page-edit-was", before))
  );
}
