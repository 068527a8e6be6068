// The pace of what is played on the board: the speed setting, and a tap that hurries.

import { prefersStillness, settings } from "../lib/settings.js";

const HURRY = 8;

export class Clock {
  /** Whether the players have asked to get on with it. A card is then still shown in full. */
  isHurried = false;
  /** Whether another move has been made already, so that this one must end quickly. */
  isBehind = false;
  /** @type {Set<() => void>} */
  #interruptions = new Set();

  /** Ends what is being waited for, and speeds up what follows. */
  hurry() {
    this.isHurried = true;
    for (const interrupt of this.#interruptions) interrupt();
  }

  /** @param {number} milliseconds At the slowest speed. */
  wait(milliseconds) {
    return this.until(new Promise((resolve) => setTimeout(resolve, this.#scale(milliseconds))));
  }

  /**
   * Waits for a promise, or for the next tap.
   * @param {Promise<unknown>} promise
   * @returns {Promise<void>}
   */
  until(promise) {
    return new Promise((resolve) => {
      const end = () => {
        this.#interruptions.delete(end);
        resolve();
      };
      this.#interruptions.add(end);
      promise.then(end);
    });
  }

  /**
   * Plays an animation that ends in the element's own style. For those who prefer stillness the
   * time passes without it.
   * @param {Element} element
   * @param {Keyframe[]} keyframes
   * @param {number} milliseconds At the slowest speed.
   * @param {string} easing
   */
  async animate(element, keyframes, milliseconds, easing = "linear") {
    const timing = { duration: this.#scale(milliseconds), easing };
    const animation = prefersStillness() ? undefined : element.animate(keyframes, timing);
    await this.wait(milliseconds);
    animation?.cancel();
  }

  /** @param {number} milliseconds */
  #scale(milliseconds) {
    return milliseconds / settings.speed / (this.isHurried || this.isBehind ? HURRY : 1);
  }
}
