import { emojiAddress, svg } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** @import { PlayerView, Summary } from "../types.js" */

const [WIDTH, HEIGHT] = [600, 240];
const PLOT = { left: 42, right: 546, top: 20, bottom: 220 };
const TOKEN = 32;

/**
 * The race: each pawn's field after every throw, with its token at the end of its line.
 * @param {Summary} summary
 * @param {PlayerView[]} players
 */
export function chart({ start, finish, race }, players) {
  const [throws, last] = race[race.length - 1];
  const x = (/** @type {number} */ count) =>
    PLOT.left + ((PLOT.right - PLOT.left) * count) / Math.max(throws, 1);
  const y = (/** @type {number} */ field) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (field - start)) / (finish - start);

  const rulers = [start, Math.round((start + finish) / 2), finish].flatMap((field) => [
    svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(field), y2: y(field) }),
    svg("text", { x: PLOT.left - 6, y: y(field) + 5 }, String(field)),
  ]);
  const size = Math.min(TOKEN, HEIGHT / players.length);
  const ranking = [...players.keys()].sort(
    (one, other) => last[other] - last[one] || rank(players[one]) - rank(players[other]),
  );
  const heights = spread(
    ranking.map((seat) => y(last[seat])),
    size,
  );
  const runs = ranking.map((seat, index) => {
    const { color, token } = players[seat].look;
    const points = race.map(([count, fields]) => `${x(count)},${y(fields[seat])}`).join(" ");
    const [left, middle] = [WIDTH - TOKEN, heights[index]];
    const picture = { href: emojiAddress(token), width: size, height: size };
    return svg(
      "g",
      { "data-color": color },
      svg("path", { d: `M${PLOT.right} ${y(last[seat])}L${left} ${middle}` }),
      svg("polyline", { points }),
      svg("image", { ...picture, x: left, y: middle - size / 2 }),
    );
  });
  const label = tr("page-chart", players.map((player) => player.standing).join(", "));
  const frame = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  return svg("svg", { ...frame, "aria-label": label }, ...rulers, ...runs.reverse());
}

/** @param {PlayerView} player */
function rank({ place }) {
  return place ?? Number.MAX_SAFE_INTEGER;
}

/**
 * Moves the tokens apart, as little as keeps them in order and within the chart.
 * @param {number[]} heights From the top down.
 * @param {number} size
 */
function spread(heights, size) {
  let free = 0;
  return heights.map((height, index) => {
    const lowest = HEIGHT - (heights.length - index - 0.5) * size;
    const middle = Math.min(Math.max(height, free + size / 2), lowest);
    free = middle + size / 2;
    return middle;
  });
}
