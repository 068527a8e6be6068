// The end of a game: who won, how the race went, and which questions were missed.

import { openResults } from "../dialogs/results.js";
import { get } from "../lib/api.js";
import { button, emoji, html, prose } from "../lib/dom.js";
import { image } from "../lib/image.js";
import { complain } from "../lib/notices.js";
import { medal, token } from "../lib/pieces.js";
import { prefersStillness } from "../lib/settings.js";
import { playTune } from "../lib/sound.js";
import { tr, words } from "../lib/words.js";
import { chart } from "./chart.js";
import { peekButton } from "./overlay.js";

/** @import { App } from "../main.js" */
/** @import { Miss, PlayerView, Summary, WaitingView } from "../types.js" */
/** @import { Turn } from "./turn.js" */

const CONFETTI = 70;

/**
 * @param {App} app
 * @param {Turn} turn
 * @param {Extract<WaitingView, { kind: "over" }>} over
 */
export function ending(app, turn, { title, length, canPlayOn }) {
  const { players, throwing } = turn.game;
  const winner = players.find((player) => player.place === 1);
  const cup = html("span", { class: "champion" }, winner && token(winner.look), emoji("🏆"));
  const heading = html("h2", { id: "card-title" }, prose(title));
  const actions = html(
    "div",
    { class: "row" },
    turn.game.asks &&
      turn.you.isHere &&
      button({}, () => openResults(app).catch(complain), emoji("📊"), tr("page-results")),
    canPlayOn && button({}, () => turn.send("playOn"), emoji("🥈"), tr("page-play-on")),
    button(
      { class: "go large" },
      () => turn.send("rematch"),
      emoji(throwing.icon),
      tr("page-rematch"),
    ),
  );
  const figure = html("figure", {}, html("figcaption", { class: "small" }, length));
  const story = html("p", { class: "last-story" }, prose(turn.game.story));
  const result = html("div", { class: "result" }, story, podium(players), figure);
  const content = html("div", { class: "content" }, result);
  if (turn.you.isHost) result.append(actions);
  get("summary").then((/** @type {Summary} */ summary) => {
    figure.prepend(chart(summary, players));
    content.parentElement?.classList.toggle("with-misses", Boolean(summary.missed?.length));
    if (summary.missed) content.append(misses(summary.missed, players));
  }, complain);
  const named = { "aria-labelledby": heading.id, "data-color": winner?.look.color ?? "blue" };
  const header = html("header", {}, winner && cup, heading, peekButton());
  return html("section", { class: "card prompt ending", tabindex: 0, ...named }, header, content);
}

/**
 * The places, once there are several.
 * @param {PlayerView[]} players
 */
function podium(players) {
  const placed = players.flatMap(({ place, ...player }) => (place ? [{ place, ...player }] : []));
  const steps = placed
    .sort((one, other) => one.place - other.place)
    .map(({ place, look, name }) => html("li", {}, medal(place), token(look), prose(name)));
  return steps.length > 1 && html("ol", { class: "podium" }, ...steps);
}

/**
 * @param {Miss[]} missed
 * @param {PlayerView[]} players
 */
function misses(missed, players) {
  const lists = players.map(({ name, look }, seat) => {
    const items = missed
      .filter((miss) => miss.seat === seat)
      .map(({ ask, image: picture, answer, times }) => {
        const right = answer && html("strong", {}, prose(answer));
        const shown = image(picture, "thumbnail");
        return html("li", {}, shown, prose(ask), " ", right, times > 1 && ` (×${times})`);
      });
    const heading = html("h4", {}, token(look), prose(name));
    return (
      items.length > 0 &&
      html("div", { "data-color": look.color }, heading, html("ul", {}, ...items))
    );
  });
  const title = missed.length > 0 ? tr("page-missed") : tr("page-none-missed");
  return html("div", { class: "missed" }, html("h3", {}, title), ...lists);
}

/** @param {HTMLElement} parent */
export function celebrate(parent) {
  playTune("win");
  if (prefersStillness()) return;
  for (let count = 0; count < CONFETTI; count++) {
    const color = words.colors[count % words.colors.length].id;
    const scrap = html("span", { class: "confetti", "data-color": color });
    const [left, drift, turns] = [100 * Math.random(), 30 * Math.random() - 15, 6 * Math.random()];
    const keyframes = [
      { transform: `translate(${left}vw, -5vh) rotate3d(1, 1, 1, 0turn)` },
      { transform: `translate(${left + drift}vw, 105vh) rotate3d(1, 1, 1, ${turns}turn)` },
    ];
    const timing = { duration: 2200 + 1500 * Math.random(), delay: 1000 * Math.random() };
    parent.append(scrap);
    scrap.animate(keyframes, timing).onfinish = () => scrap.remove();
  }
}
