// A spinner: a disc with a sign on each sector, and a needle.

import { drawingAddress, svg } from "../lib/dom.js";

/** @import { Stage } from "./stage.js" */

const SPIN_MS = 1600;
const REST_MS = 600;
const RADIUS = 48;
/** How far the signs are from the middle. */
const RING = 32;

/**
 * @param {string[]} sectors Their signs, clockwise from the top.
 * @param {number} chosen The sector at which the needle points. It may lie between two.
 */
export function spinner(sectors, chosen) {
  const degrees = 360 / sectors.length;
  const size = Math.min(22, 140 / sectors.length);
  const parts = sectors.flatMap((signs, index) => {
    const angle = (index * degrees * Math.PI) / 180;
    const [x, y] = [RING * Math.sin(angle) - size / 2, -RING * Math.cos(angle) - size / 2];
    return [
      svg("line", { y2: -RADIUS, transform: `rotate(${(index + 0.5) * degrees})` }),
      svg("image", { href: drawingAddress(signs), x, y, width: size, height: size }),
    ];
  });
  const arrow = { d: "M0-22L7-9H3V11H-3V-9H-7Z", transform: `rotate(${chosen * degrees})` };
  const needle = svg("g", { class: "needle" }, svg("path", arrow));
  const frame = { class: "spinner", viewBox: "-50 -50 100 100", "aria-hidden": "true" };
  return svg("svg", frame, svg("circle", { r: RADIUS }), ...parts, needle);
}

/**
 * Holds a spinner up over the board, and spins it.
 * @param {Stage} stage
 * @param {string[]} sectors
 * @param {number} chosen
 */
export async function spin({ clock, overlay }, sectors, chosen) {
  const disc = spinner(sectors, chosen);
  const [needle] = disc.getElementsByClassName("needle");
  overlay.show(disc);
  const keyframes = [{ transform: "rotate(-3.4turn)" }, { transform: "rotate(0turn)" }];
  await clock.animate(needle, keyframes, SPIN_MS, "ease-out");
  await clock.wait(REST_MS);
  disc.remove();
}
