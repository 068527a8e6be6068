// Home: the user's own games, the games to go on with, and the built-in boards.

import { openDevices } from "../dialogs/devices.js";
import { openPastGames } from "../dialogs/results.js";
import { openSettings } from "../dialogs/settings.js";
import { get, post } from "../lib/api.js";
import { button, emoji, html, iconButton, link, redraw } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { devicesButton } from "../lib/pieces.js";
import { tr, words } from "../lib/words.js";
import { addBoard, deletedBoards } from "./board-actions.js";
import { Boxes } from "./boxes.js";
import { acceptDrops, fileButton } from "./drop.js";
import { faultySaves, unfinishedGames } from "./unfinished.js";

/** @import { Visit } from "../lib/router.js" */
/** @import { App } from "../main.js" */
/** @import { LobbyView } from "../types.js" */

/** So many of the user's games are shown at first, so that the other lists stay within reach. */
const SHOWN_AT_FIRST = 8;

/** @param {Visit} visit */
export async function open({ app, signal, show }) {
  /** @type {LobbyView} */
  const lobby = await get("lobby");
  if (signal.aborted) return;
  const named = history.state === "arrival" && lobby.chosen;
  history.replaceState(null, "");
  // Home lies under the board that the command line named, so that Back leads there.
  if (named) app.go(`/board/${named}?named`);
  else show(new Home(app, lobby, signal).element);
}

export class Home {
  app;
  #lobby;
  #boxes;
  #tools = html("div", { class: "row" });
  #search = html("input", { type: "search", "aria-label": tr("page-find-game") });
  #own = html("div", { class: "own stack" });
  #saves = html("div", { class: "saved" });
  #deleted = html("div", { class: "saved" });
  #showsAll = false;

  /**
   * @param {App} app
   * @param {LobbyView} lobby
   * @param {AbortSignal} signal
   */
  constructor(app, lobby, signal) {
    this.app = app;
    this.isHere = app.view()?.you.isHere === true;
    this.#lobby = lobby;
    this.#boxes = new Boxes(this, signal);
    const parade = ["🎲", ...words.tokens.slice(0, 4).map(({ id }) => id)].map((one) => emoji(one));
    const title = html("h1", {}, tr("page-choose-board"));
    this.element = html(
      "div",
      { class: "studio home" },
      html(
        "header",
        { class: "row" },
        html("div", { class: "parade" }, ...parade),
        title,
        this.#tools,
      ),
      this.isHere && this.#makers(),
      html(
        "section",
        { class: "stack" },
        html("header", { class: "row" }, html("h2", {}, tr("page-own-games")), this.#search),
        this.#own,
      ),
      this.#saves,
      html(
        "section",
        { class: "stack" },
        html("h2", {}, tr("page-built-in-games")),
        this.#boxes.shelf(lobby.boards.filter((board) => !board.file)),
      ),
      this.isHere && this.#deleted,
      this.#footer(),
    );
    this.#search.placeholder = tr("page-find-game");
    this.#search.addEventListener("input", () => this.#showOwn());
    if (this.isHere)
      acceptDrops(this.element, (file) => addBoard(this, file), signal, { takesMany: true });
    app.watch(() => this.#showTools(), signal);
    // The user may have been in the folder, or in another tab.
    addEventListener("focus", () => this.refresh().catch(() => {}), { signal });
    this.#showTools();
    this.#showLists();
  }

  /**
   * Reads the lists again.
   * @param {string} [id] A board to bring into view, and to give the focus.
   */
  async refresh(id) {
    this.#lobby = await get("lobby");
    if (id) this.#search.value = "";
    const place = this.#ownBoards().findIndex((board) => board.id === id);
    this.#showsAll ||= place >= SHOWN_AT_FIRST;
    this.#showLists();
    if (id) this.#boxes.point(id);
    return this.#lobby.boards.find((board) => board.id === id);
  }

  #showTools() {
    const { app } = this;
    const view = app.view();
    if (!view) return;
    const { you, game } = view;
    const isInPlay = game && !game.isRestored;
    const pastGames = () => openPastGames(app).catch(complain);
    redraw(this.#tools, [isInPlay, you.invitation], () => [
      isInPlay && button({ class: "go" }, app.openGame, emoji("▶️"), tr("page-back-to-game")),
      devicesButton(you, () => openDevices(app)),
      this.isHere && iconButton("📊", tr("page-past-games"), pastGames),
      iconButton("⚙️", tr("page-settings"), () => openSettings(app)),
    ]);
  }

  #showLists() {
    const { saves, errors, deleted } = this.#lobby;
    const onDeleted = this.isHere ? () => this.refresh() : undefined;
    this.#showOwn();
    redraw(this.#saves, [saves, errors], () => [
      unfinishedGames(this.app, saves, onDeleted),
      faultySaves(errors, onDeleted),
    ]);
    redraw(this.#deleted, deleted, () => [deletedBoards(this, deleted)]);
  }

  /** The one that was changed last comes first. */
  #ownBoards() {
    const own = this.#lobby.boards.filter((board) => board.file);
    return own.sort((one, other) => other.changed - one.changed);
  }

  #showOwn() {
    const own = this.#ownBoards();
    const wanted = plain(this.#search.value.trim());
    const found = own.filter(({ name }) => plain(name).includes(wanted));
    const shown = this.#showsAll ? found : found.slice(0, SHOWN_AT_FIRST);
    const showAll = () => {
      this.#showsAll = true;
      this.#showOwn();
      this.#boxes.point(found[SHOWN_AT_FIRST].id);
    };
    this.#search.hidden = own.length <= SHOWN_AT_FIRST && !wanted;
    redraw(this.#own, [shown, found.length, own.length], () => [
      found.length > 0
        ? this.#boxes.shelf(shown)
        : html(
            "p",
            { class: "empty" },
            wanted ? tr("page-no-game-found") : tr("page-no-own-games"),
          ),
      shown.length < found.length && button({}, showAll, tr("page-show-all-games", found.length)),
    ]);
  }

  #makers() {
    /** @type {(icon: string, title: string, hint: string) => Node[]} */
    const face = (icon, title, hint) => [
      emoji(icon),
      html("strong", {}, title),
      html("span", { class: "small" }, hint),
    ];
    const look = { class: "explained" };
    return html(
      "div",
      { class: "makers" },
      link("/new", look, ...face("📝", tr("page-from-questions"), tr("page-from-questions-hint"))),
      link("/new-board", look, ...face("🎨", tr("page-new-board"), tr("page-new-board-hint"))),
      fileButton(
        look,
        (file) => addBoard(this, file),
        ...face("📦", tr("page-add-file"), tr("page-add-file-hint")),
      ),
    );
  }

  #footer() {
    if (!this.isHere) return html("p", { class: "folder row" }, tr("page-only-there"));
    const open = () => post("folder", {}).catch(complain);
    return html(
      "div",
      { class: "folder row" },
      html("p", {}, tr("page-folder"), " ", html("strong", {}, this.#lobby.folder)),
      button({}, open, emoji("📂"), tr("page-open-folder")),
    );
  }
}

/**
 * Text without capitals and accents, so that "zolw" finds "Żółw".
 * @param {string} text
 */
function plain(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/ł/g, "l");
}
