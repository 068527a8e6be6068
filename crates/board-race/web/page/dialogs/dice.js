// The choice between dice on the screen and real ones. A spinner and cards have the same.

import { tr } from "../lib/words.js";
import { switches } from "./switches.js";

/** @import { DiceMode, Throwing } from "../types.js" */

/**
 * @param {Throwing} throwing
 * @returns {{ value: DiceMode, icon: string, label: string }[]}
 */
export function diceModes({ icon, real }) {
  return [
    { value: "computer", icon: "💻", label: tr("page-dice-screen") },
    { value: "manual", icon, label: real },
  ];
}

/**
 * @param {Throwing} throwing
 * @param {DiceMode} current
 * @param {(dice: DiceMode) => void} change
 */
export function diceSwitches(throwing, current, change) {
  return switches(throwing.name, current, change, diceModes(throwing));
}
