// The games that could go on. They are offered before any new one.

import { askAboutGuests } from "../dialogs/guests.js";
import { post } from "../lib/api.js";
import { button, emoji, folded, html, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { tr } from "../lib/words.js";

/** @import { App } from "../main.js" */
/** @import { ListedSave } from "../types.js" */

const SHOWN_AT_FIRST = 3;

/**
 * @param {App} app
 * @param {ListedSave[]} saves
 */
export function unfinishedGames(app, saves) {
  const resume = (/** @type {string} */ id) => () =>
    askAboutGuests(app.view(), (keepsGuests) =>
      post("resume", { id, keepsGuests }).catch(complain),
    );
  const rows = saves.map(({ id, name, positions, date, icon, isOpen }) =>
    button(
      { class: "save" },
      isOpen ? app.openGame : resume(id),
      emoji(icon),
      html("strong", {}, prose(name)),
      html("time", { class: "small" }, date),
      html("span", { class: "small" }, positions),
    ),
  );
  const older = rows.splice(SHOWN_AT_FIRST);
  return (
    rows.length > 0 &&
    html(
      "section",
      { class: "unfinished" },
      html("h2", {}, tr("page-unfinished")),
      html("div", { class: "saves" }, ...rows),
      older.length > 0 && folded(tr("page-older"), html("div", { class: "saves" }, ...older)),
    )
  );
}
