// The games that could go on, and the saves that do not open.

import { askAboutGuests } from "../dialogs/guests.js";
import { askToDelete, IN_ROOM } from "../dialogs/results.js";
import { post } from "../lib/api.js";
import { button, emoji, folded, html, iconButton, prose } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { tr } from "../lib/words.js";

/** @import { App } from "../main.js" */
/** @import { FaultySave, ListedSave } from "../types.js" */

const SHOWN_AT_FIRST = 3;

/**
 * @param {App} app
 * @param {ListedSave[]} saves
 * @param {() => unknown} [onDeleted] With it, each game has a button that deletes it.
 */
export function unfinishedGames(app, saves, onDeleted) {
  const resume = (/** @type {string} */ id) => () =>
    askAboutGuests(app.view(), (keepsGuests) =>
      post("resume", { id, keepsGuests }).catch(complain),
    );
  const rows = saves.map(({ id, name, positions, date, icon, isOpen }) =>
    html(
      "div",
      { class: "saved-game" },
      button(
        { class: "save" },
        isOpen ? app.openGame : resume(id),
        emoji(icon),
        html("strong", {}, prose(name)),
        html("time", { class: "small" }, date),
        html("span", { class: "small" }, positions),
      ),
      onDeleted &&
        iconButton(
          "🗑️",
          tr("page-delete-save-named", name),
          () => askToDelete(isOpen ? IN_ROOM : id, name, onDeleted),
          { "data-id": `delete ${id}` },
        ),
    ),
  );
  const older = rows.splice(SHOWN_AT_FIRST);
  return (
    rows.length > 0 &&
    html(
      "section",
      { class: "unfinished stack" },
      html("h2", {}, tr("page-unfinished")),
      html("div", { class: "saves" }, ...rows),
      older.length > 0 && folded(tr("page-older"), html("div", { class: "saves" }, ...older)),
    )
  );
}

/**
 * @param {FaultySave[]} saves
 * @param {() => unknown} [onDeleted]
 */
export function faultySaves(saves, onDeleted) {
  const rows = saves.map(({ id, reason }) =>
    html(
      "div",
      { class: "saved-game" },
      id &&
        onDeleted &&
        iconButton("🗑️", tr("page-delete"), () => askToDelete(id, tr("page-delete"), onDeleted), {
          "data-id": `delete ${id}`,
        }),
      html("p", {}, reason),
    ),
  );
  return rows.length > 0 && folded(tr("page-faulty-files"), ...rows);
}
