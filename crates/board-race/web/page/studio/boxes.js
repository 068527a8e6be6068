// Boards as boxes on a shelf. A box gets its picture and its facts when it comes into view.

import { get } from "../lib/api.js";
import { button, drawing, emoji, html, iconButton, prose, redraw, replace } from "../lib/dom.js";
import { InView } from "../lib/in-view.js";
import { tr, words } from "../lib/words.js";
import { editBoard, openActions } from "./board-actions.js";

/** @import { About, ListedBoard, Picture } from "../types.js" */
/** @import { Home } from "./home.js" */

/** @typedef {{ about: About, picture?: string }} Details */

/** @type {Map<string, Details>} It outlasts the screen, so that Back shows the boxes whole. */
const known = new Map();

export class Boxes {
  #home;
  /** @type {Map<string, HTMLElement>} */
  #boxes = new Map();
  #inView;

  /**
   * @param {Home} home
   * @param {AbortSignal} signal
   */
  constructor(home, signal) {
    this.#home = home;
    this.#inView = new InView(signal);
  }

  /** @param {ListedBoard[]} boards */
  shelf(boards) {
    return html("div", { class: "shelf" }, ...boards.map((board) => this.#box(board)));
  }

  /**
   * Draws the eye and the focus to a board's box.
   * @param {string} id
   */
  point(id) {
    const box = this.#boxes.get(id);
    box?.classList.add("pointed");
    box?.querySelector("button")?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: "nearest" });
  }

  /** @param {ListedBoard} board */
  #box(board) {
    const [lid, text, buttons] = ["lid", "facts", "row"].map((name) =>
      html("div", { class: name }),
    );
    const box = html("article", { class: "box" }, lid, text, buttons);
    lid.addEventListener("click", () => buttons.querySelector("button")?.click());
    const details = known.get(keyOf(board));
    this.#boxes.set(board.id, box);
    this.#fill(box, board, details);
    // A broken board may be mended without a change to its file, by bringing back a picture.
    if (!details?.picture) {
      this.#inView.add(box, async () => this.#fill(box, board, await fetchDetails(board)));
    }
    return box;
  }

  /**
   * @param {Element} box
   * @param {ListedBoard} board
   * @param {Details | undefined} details
   */
  #fill(box, board, details) {
    const { about, picture } = details ?? {};
    const facts = about && "playable" in about ? about.playable : undefined;
    const mistake = about && "broken" in about ? about.broken : undefined;
    const isBroken = mistake !== undefined;
    const [lid, text, buttons] = box.children;
    box.classList.toggle("broken", isBroken);
    replace(lid, picture ? drawing(picture, {}) : emoji(isBroken ? "🩹" : "🎲"));
    replace(
      text,
      html("h3", {}, prose(board.name)),
      facts?.about && html("p", { class: "blurb" }, prose(facts.about)),
      isBroken && html("p", {}, html("strong", {}, tr("page-game-broken"))),
      html("p", { class: "small" }, mistake ?? facts?.summary),
    );
    redraw(buttons, isBroken, () => this.#buttons(board, isBroken));
  }

  /**
   * @param {ListedBoard} board
   * @param {boolean} isBroken
   */
  #buttons(board, isBroken) {
    const [home, { id, name }] = [this.#home, board];
    const go = (/** @type {string} */ rest) => () => home.app.go(`/board/${id}${rest}`);
    // The second-press guard and the focus both follow a button by this.
    const marked = (/** @type {string} */ what) => ({ "data-id": `${what} ${id}` });
    const named = (/** @type {string} */ label) => ({ "aria-label": label, ...marked("main") });
    const playing = { class: "go", ...named(tr("page-game-play-named", name)) };
    const play = button(playing, go(""), emoji("🎲"), tr("page-game-play"));
    if (!home.isHere) return isBroken ? [] : [play];
    const dots = html("span", { class: "ellipsis" }, "•••");
    const label = tr("page-game-more-named", name);
    const asking = { class: "round", "aria-label": label, title: label, ...marked("more") };
    const more = button(asking, () => openActions(home, board, isBroken), dots);
    if (isBroken) {
      const mending = named(tr("page-game-mend-named", name));
      return [button(mending, go("/edit?mend"), emoji("🔧"), tr("page-game-mend")), more];
    }
    return [
      play,
      iconButton(
        "✏️",
        tr("page-game-edit-named", name),
        () => editBoard(home, board),
        marked("edit"),
      ),
      iconButton("🖨️", tr("page-game-print-named", name), go("/print"), marked("print")),
      more,
    ];
  }
}

/** @param {ListedBoard} board */
function keyOf({ id, changed }) {
  return `${id} ${changed} ${words.language}`;
}

/**
 * @param {ListedBoard} board
 * @returns {Promise<Details | undefined>} Without them, the box stays plain, and still works.
 */
async function fetchDetails(board) {
  /** @type {Promise<[About, Picture | undefined]>} */
  const both = Promise.all([get(`about/${board.id}`), get(`preview/${board.id}`).catch(() => {})]);
  const [about, picture] = await both.catch(() => []);
  if (!about) return undefined;
  const details = { about, picture: picture?.svg };
  known.set(keyOf(board), details);
  return details;
}
