// The long texts: the rules, and the log of the game.

import { get } from "../lib/api.js";
import { emoji, html, prose, signs } from "../lib/dom.js";
import { odds, token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { openDialog } from "./dialog.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { LogEntry, Pile, PlayerView, Rules, RulesEntry } from "../types.js" */

export async function openRules() {
  /** @type {Rules} */
  const { about, sections } = await get("rules");
  const blocks = sections.flatMap(({ title, entries }) => [
    html("h3", {}, title),
    html("ul", { class: "rules" }, ...entries.map(rule)),
  ]);
  openText(tr("page-rules"), [about && html("p", {}, prose(about)), ...blocks]);
}

/**
 * Its pictures, and beside them its fields, its words and its cards.
 * @param {RulesEntry} entry
 */
function rule({ icon, signs: drawn, swatch, fields, label, text, piles }) {
  const plates = fields.flatMap((field) => [html("span", { class: "plate" }, field), " "]);
  const heading =
    fields.length > 0 && html("h4", {}, signs(swatch), ...plates, label && prose(label));
  return html(
    "li",
    {},
    html("span", { class: "pictures" }, icon && emoji(icon), signs(drawn)),
    html("div", {}, heading, prose(text), ...piles.map(pile)),
  );
}

/** @param {Pile} pile */
function pile({ option, cards }) {
  return html("div", {}, option !== null && `(${option})`, odds(cards));
}

/** @param {PlayerView[]} players */
export async function openLog(players) {
  /** @type {LogEntry[]} Newest first. */
  const entries = await get("log");
  const lines = entries.map(({ seat, text }) =>
    html("p", { class: "entry" }, seat !== null && token(players[seat].look), prose(text)),
  );
  openText(tr("page-log"), lines);
}

/**
 * @param {string} title
 * @param {Child[]} blocks
 */
function openText(title, blocks) {
  const scrolling = { class: "reading", tabindex: 0, role: "group", "aria-label": title };
  openDialog(title, html("div", scrolling, ...blocks)).classList.add("text");
}
