// The long texts: the rules, and the log of the game.

import { get } from "../lib/api.js";
import { html, prose } from "../lib/dom.js";
import { token } from "../lib/token.js";
import { tr } from "../lib/words.js";
import { openDialog } from "./dialog.js";

/** @import { LogEntry, Player } from "../types.js" */

export async function openRules() {
  /** @type {string[]} The lines of the legend, in which only headings are not indented. */
  const lines = await get("rules");
  const blocks = lines.map((line) => {
    const depth = line.search(/\S/);
    return html(depth === 0 ? "h3" : "p", { class: depth > 5 && "nested" }, prose(line.trim()));
  });
  openText(tr("page-rules"), blocks);
}

/** @param {Player[]} players */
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
 * @param {HTMLElement[]} blocks
 */
function openText(title, blocks) {
  const scrolling = { class: "reading", tabindex: 0, role: "group", "aria-label": title };
  openDialog(title, html("div", scrolling, ...blocks));
}
