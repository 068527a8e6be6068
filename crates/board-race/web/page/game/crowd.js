/** @import { Point } from "./board.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Area By its centre. */

/** How far a crowd may spill over its field, as a share of the field's size. */
const SPILL = 1.2;

/**
 * Lays out so many pawns on one field, in even, centred rows, as large as they can be without touching.
 * @param {number} count
 * @param {Area} area
 * @param {number} largest The size of a lone pawn.
 * @param {number} edge The width of the board, within which they stay.
 * @param {number} spill
 * @returns {{ size: number, places: Point[] }}
 */
export function arrange(
  count,
  { x, y, width, height },
  largest,
  edge,
  spill = count > 4 ? SPILL : 1,
) {
  const sizeWith = (/** @type {number} */ columns) =>
    Math.min(largest, (spill * width) / columns, (spill * height) / Math.ceil(count / columns));
  let columns = count;
  for (let fewer = count - 1; fewer > 0; fewer--) {
    if (sizeWith(fewer) > sizeWith(columns)) columns = fewer;
  }
  const [size, rows] = [sizeWith(columns), Math.ceil(count / columns)];
  columns = Math.ceil(count / rows);
  const reach = (size * columns) / 2;
  const middle = Math.min(Math.max(x, reach), edge - reach);
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const across = (index % columns) - (inRow - 1) / 2;
    return /** @type {Point} */ ([middle + across * size, y + (row - (rows - 1) / 2) * size]);
  });
  return { size, places };
}

/**
 * The same for pawns that queue from the left end of a strip.
 * @param {number} count
 * @param {Area} strip
 * @param {number} largest
 * @param {number} edge
 * @returns {{ size: number, places: Point[] }}
 */
export function queue(count, strip, largest, edge) {
  const { size, places } = arrange(count, strip, largest, edge, 1);
  const shift = places[0][0] - size / 2 - (strip.x - strip.width / 2);
  return { size, places: places.map(([x, y]) => [x - shift, y]) };
}
