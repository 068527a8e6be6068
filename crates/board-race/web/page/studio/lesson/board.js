// Step 3: who plays and for how long, and the board that this makes. It gets a file only when the
// user goes on with it.

import { post } from "../../lib/api.js";
import { button, drawing, emoji, folded, html, iconButton, prose, replace } from "../../lib/dom.js";
import { explain } from "../../lib/notices.js";
import { tr, words } from "../../lib/words.js";
import { field, select } from "./controls.js";
import { asker, change, currentList, draft, USUAL_TEAMS } from "./draft.js";

/** @import { BoardOrder, BoardProposal } from "../../types.js" */
/** @import { Wizard } from "./screen.js" */
/** @typedef {(changes: Partial<BoardOrder>) => void} Reorder */

const USUAL_PLAYERS = 4;
const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const MINUTES = [5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90];
const PERCENTS_RIGHT = [30, 40, 50, 60, 75, 90, 100];
const SECONDS = [10, 15, 20, 30, 45, 60, 90, 120];
const LONGEST_TOPIC = 40;

/** @param {Wizard} wizard */
export async function boardStep(wizard) {
  await currentList().catch(wizard.fail);
  const picture = html("div", { class: "picture" }, html("p", {}, tr("page-new-drawing")));
  const caption = html("div", { class: "caption row", role: "status" });
  const [who, themes] = [
    html("div", { class: "who stack" }),
    html("div", { class: "themes row", role: "group", "aria-label": tr("page-new-theme") }),
  ];
  const actions = waysOn(wizard);
  const wish = () => ({ choices: draft.choices, order: draft.order });
  const search = asker("propose", wish, show, (error) => {
    settle(false);
    replace(picture, html("p", { class: "problem", role: "alert" }, explain(error)));
    replace(caption);
  });

  /** @param {BoardProposal} proposal */
  function show({ name, facts, repeats, picture: { svg } }) {
    settle(true);
    replace(picture, drawing(svg, { alt: tr("page-new-picture") }));
    replace(
      caption,
      html("h2", {}, prose(name)),
      html("p", {}, facts),
      repeats && html("p", { class: "note small" }, repeats),
    );
  }

  /** @param {boolean} hasBoard */
  function settle(hasBoard) {
    picture.removeAttribute("aria-busy");
    actions.disabled = !hasBoard;
  }

  /** @type {Reorder} */
  function reorder(changes) {
    change({ order: { ...draft.order, ...changes } });
    picture.setAttribute("aria-busy", "true");
    // Only a board that has been shown can be kept.
    actions.disabled = true;
    replace(who, ...whoPlays(reorder));
    replace(themes, ...themeButtons(reorder));
    search();
  }

  reorder({});
  const tryAnother = () => reorder({ seed: draft.order.seed + 1 });
  const another = button(
    { "data-harmless": true },
    tryAnother,
    emoji("🎲"),
    tr("page-new-another"),
  );
  return html(
    "div",
    { class: "ordering" },
    html("section", { class: "sheet" }, who, topic(reorder), assumptions(reorder)),
    html(
      "section",
      { class: "sheet proposal" },
      caption,
      picture,
      html("div", { class: "row" }, another, themes),
    ),
    actions,
  );
}

/**
 * @param {string} label
 * @param {"players" | "minutes" | "right" | "seconds"} key
 * @param {number[]} numbers
 * @param {Reorder} reorder
 * @param {(number: number) => string} name
 */
function numberField(label, key, numbers, reorder, name = String) {
  /** @type {[number, string][]} */
  const options = numbers.map((number) => [number, name(number)]);
  return field(
    label,
    select(key, draft.order[key], (number) => reorder({ [key]: number }), options),
  );
}

/** @param {Reorder} reorder */
function whoPlays(reorder) {
  const kinds = [
    { isClass: true, icon: "🏫", name: tr("page-new-class"), about: tr("page-new-class-about") },
    { isClass: false, icon: "👥", name: tr("page-new-turns"), about: tr("page-new-turns-about") },
  ].map(({ isClass, icon, name, about }) => {
    const isChosen = isClass === draft.order.isClass;
    const choose = () =>
      !isChosen && reorder({ isClass, players: isClass ? USUAL_TEAMS : USUAL_PLAYERS });
    const state = { "aria-pressed": String(isChosen), "data-id": `class-${isClass}` };
    return button(
      { class: "explained", ...state },
      choose,
      emoji(icon),
      html("strong", {}, name),
      html("span", { class: "small" }, about),
    );
  });
  const players = draft.order.isClass ? tr("page-new-teams") : tr("page-new-players");
  return [
    html("h2", {}, tr("page-new-who")),
    ...kinds,
    html(
      "div",
      { class: "fields row" },
      numberField(players, "players", PLAYERS, reorder),
      numberField(tr("page-new-minutes"), "minutes", MINUTES, reorder),
    ),
  ];
}

/** @param {Reorder} reorder */
function topic(reorder) {
  const input = html("input", { value: draft.order.topic, maxlength: LONGEST_TOPIC });
  input.addEventListener("input", () => reorder({ topic: input.value }));
  return field(tr("page-new-topic"), input);
}

/** @param {Reorder} reorder */
function assumptions(reorder) {
  return folded(
    tr("page-new-more"),
    html(
      "div",
      { class: "fields row" },
      numberField(
        tr("page-new-right"),
        "right",
        PERCENTS_RIGHT,
        reorder,
        (percent) => `${percent}%`,
      ),
      numberField(tr("page-new-seconds"), "seconds", SECONDS, reorder, (seconds) =>
        tr("page-new-seconds-n", seconds),
      ),
    ),
  );
}

/** @param {Reorder} reorder */
function themeButtons(reorder) {
  return words.themes.map(([{ id, name }, icon]) => {
    const isChosen = id === draft.order.theme;
    const state = { "aria-pressed": String(isChosen), "data-harmless": true };
    return iconButton(icon, name, () => reorder({ theme: isChosen ? null : id }), state);
  });
}

/**
 * The buttons that put the board in the library, and then open another screen.
 * @param {Wizard} wizard
 */
function waysOn({ app, signal, fail }) {
  let isKeeping = false;
  /** @param {(id: string) => string} address */
  const keepAnd = (address) => async () => {
    if (isKeeping) return;
    isKeeping = true;
    const id = await keep().catch(fail);
    isKeeping = false;
    if (id && !signal.aborted) app.go(address(id));
  };
  const play = keepAnd((id) => `/board/${id}?players=${draft.order.players}`);
  return html(
    "fieldset",
    { class: "sheet way-on", disabled: true },
    html("p", { class: "small" }, tr("page-new-will-keep")),
    button(
      {},
      keepAnd(() => "/"),
      emoji("📥"),
      tr("page-new-keep"),
    ),
    button(
      {},
      keepAnd((id) => `/board/${id}/edit?players=${draft.order.players}`),
      emoji("✏️"),
      tr("page-new-edit"),
    ),
    button(
      {},
      keepAnd((id) => `/board/${id}/print`),
      emoji("🖨️"),
      tr("page-new-print"),
    ),
    button({ class: "go large" }, play, emoji("▶️"), tr("page-new-play")),
  );
}

/** Gives the board's id. Coming back to the same board, to print it too, makes no second file. */
async function keep() {
  const list = await currentList();
  const { choices, order } = draft;
  const wish = JSON.stringify([list.id, choices, order]);
  const kept = draft.kept?.wish === wish ? draft.kept.id : null;
  /** @type {string} */
  const id = await post(`lists/${list.id}/keep`, { choices, order, kept });
  change({ kept: { wish, id } });
  return id;
}
