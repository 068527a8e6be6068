// What home does with a board as a whole: adding, copying, renaming, downloading and deleting it.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { download, post } from "../lib/api.js";
import { button, emoji, folded, html, prose } from "../lib/dom.js";
import { complain, explain, showToast, withdrawUndo } from "../lib/notices.js";
import { tr } from "../lib/words.js";
import { upload } from "./drop.js";

/** @import { ListedBoard } from "../types.js" */
/** @import { Home } from "./home.js" */

/** The endings of the files that hold questions, and never a board. */
const QUESTIONS = /\.(xlsx?|ods|csv|tsv|docx|odt)$/i;

let isCopying = false;

/**
 * Adds a board's file to the user's games. A spreadsheet starts a game from questions instead.
 * @param {Home} home
 * @param {File} file
 */
export async function addBoard(home, file) {
  try {
    if (QUESTIONS.test(file.name)) {
      /** @type {{ id: string }} */
      const { id } = await upload("lists", file);
      if (home.element.isConnected) home.app.go(`/new?list=${id}`);
      return;
    }
    const added = await home.refresh(await upload("boards", file));
    showToast(tr("page-game-added", added?.name));
  } catch (error) {
    const close = button({}, closeDialog, tr("page-done"));
    const reason = html("p", { class: "problem reason", role: "alert" }, explain(error));
    openDialog(tr("page-game-not-added", file.name), reason, close);
  }
}

/**
 * Opens the editor. A built-in board stays as it is, and the user gets a copy to change.
 * @param {Home} home
 * @param {ListedBoard} board
 */
export async function editBoard({ app }, { id, file }) {
  if (isCopying) return;
  isCopying = true;
  const own = file ? id : await post(`boards/${id}/copy`, {}).catch(complain);
  isCopying = false;
  if (own) app.go(`/board/${own}/edit`);
}

/**
 * @param {Home} home
 * @param {ListedBoard} board
 * @param {boolean} isBroken
 */
export function openActions(home, board, isBroken) {
  const { id, name, file } = board;
  /** @type {(icon: string, label: string, act: () => unknown) => HTMLElement} */
  const action = (icon, label, act) => {
    const press = () => {
      closeDialog();
      Promise.resolve(act()).catch(complain);
    };
    return button({}, press, emoji(icon), label);
  };
  const copy = async () => {
    await home.refresh(await post(`boards/${id}/copy`, {}));
    showToast(tr("page-game-copied"));
  };
  const actions = html(
    "div",
    { class: "actions stack" },
    action("✏️", file ? tr("page-game-edit") : tr("page-game-edit-copy"), () =>
      editBoard(home, board),
    ),
    !isBroken && action("🖨️", tr("page-game-print"), () => home.app.go(`/board/${id}/print`)),
    !isBroken && action("📑", tr("page-game-copy"), copy),
    file && !isBroken && action("🏷️", tr("page-game-rename"), () => askForName(home, board)),
    action("📦", tr("page-game-download"), () => download(`boards/${id}/download`)),
    file && action("🗑️", tr("page-delete"), () => remove(home, board)),
  );
  openDialog(name, actions, file && html("p", { class: "small" }, tr("page-game-file", file)));
}

/**
 * @param {Home} home
 * @param {ListedBoard} board
 */
function askForName(home, { id, name }) {
  const input = html("input", { value: name, required: true });
  const problem = html("p", { class: "problem", role: "alert" });
  const form = html(
    "form",
    { class: "naming stack" },
    html("label", { class: "stack" }, tr("page-game-name"), input),
    problem,
    html("button", { class: "go" }, tr("page-game-rename")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      if (input.value !== name) await post(`boards/${id}/rename`, { name: input.value });
      closeDialog();
      await home.refresh(id);
    } catch (error) {
      problem.textContent = explain(error);
    }
  });
  openDialog(name, form);
  input.focus();
  input.select();
}

/**
 * @param {Home} home
 * @param {ListedBoard} board
 */
async function remove(home, { id, name }) {
  const deleted = await post(`boards/${id}/delete`, {});
  await home.refresh();
  showToast(tr("page-game-deleted", name), () => restore(home, deleted));
  // The button that had the focus is gone with its box.
  document.getElementById("toast")?.querySelector("button")?.focus();
}

/**
 * @param {Home} home
 * @param {string} id
 */
async function restore(home, id) {
  withdrawUndo();
  await home.refresh(await post(`boards/${id}/restore`, {}));
}

/**
 * The boards that can be brought back.
 * @param {Home} home
 * @param {ListedBoard[]} boards
 */
export function deletedBoards(home, boards) {
  const rows = boards.map(({ id, name }) =>
    button(
      { class: "save", "data-id": id },
      () => restore(home, id).catch(complain),
      emoji("↩️"),
      html("strong", {}, prose(name)),
      html("span", { class: "small" }, tr("page-game-restore")),
    ),
  );
  const list = html("div", { class: "saves" }, ...rows);
  return rows.length > 0 && folded(tr("page-deleted-games", rows.length), list);
}
