// Trying a board out: the game's own screen, on a game that is not the room's and is never saved.

import { divertGame, get, post } from "../../lib/api.js";
import { emoji, html, link } from "../../lib/dom.js";
import { complain } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { GameScreen } from "../../screens/game.js";

/** @import { Visit } from "../../lib/router.js" */
/** @import { GameView, You } from "../../types.js" */

/** @param {Visit} visit */
export async function open({ app, id, query, signal, show }) {
  const field = query.get("field");
  const editor = `/board/${id}/edit${field === null ? "" : `?field=${Number(field)}`}`;
  await post("trial/start", { board: id, field: Number(field) || 0 });
  /** @type {{ you: You, game: GameView }} */
  const first = await get("trial/view");
  if (signal.aborted) return;

  // A trial has no results to look at.
  const receive = (/** @type {typeof first} */ { you, game }) =>
    screen.receive(you, { ...game, asks: false });
  divertGame("trial/", () => get("view").then(receive, complain), signal);
  const screen = new GameScreen({ ...app, go: () => app.go(editor) }, first.game);
  signal.addEventListener("abort", () => screen.close());
  const back = link(editor, { class: "go" }, emoji("✏️"), tr("page-edit-back"));
  const bar = html("div", { class: "trial-bar" }, back, html("p", {}, tr("page-edit-trial")));
  show(html("div", { class: "trial" }, bar, document.querySelector(".game")));
  receive(first);
}
