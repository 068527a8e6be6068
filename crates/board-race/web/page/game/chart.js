import { emojiAddress, svg } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** @import { Player, Summary } from "../types.js" */

const [WIDTH, HEIGHT] = [600, 240];
const PLOT = { left: 42, right: 540, top: 20, bottom: 220 };
const TOKEN = 32;

/**
 * The race: each pawn's field after every throw, with its token at the end of its line.
 * @param {Summary} summary
 * @param {Player[]} players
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
  const lines = players.map(({ look }, seat) => {
    const points = race.map(([count, fields]) => `${x(count)},${y(fields[seat])}`).join(" ");
    return svg("polyline", { points, "data-color": look.color });
  });
  // Every other token, from the top down, stands further out, so that neighbours stay apart.
  const ranking = [...players.keys()].sort((one, other) => last[other] - last[one]);
  const tokens = ranking.map((seat, rank) => {
    const corner = { x: PLOT.right - 6 + (rank % 2) * TOKEN, y: y(last[seat]) - TOKEN / 2 };
    const href = emojiAddress(players[seat].look.token);
    return svg("image", { href, width: TOKEN, height: TOKEN, ...corner });
  });
  const label = tr("page-chart", players.map((player) => player.standing).join(", "));
  const frame = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  return svg("svg", { ...frame, "aria-label": label }, ...rulers, ...lines, ...tokens.reverse());
}
