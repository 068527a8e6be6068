// Loading what comes into view, one thing at a time, so that the server stays free for the user.

import { complain } from "./notices.js";

export class InView {
  /** @type {WeakMap<Element, () => unknown>} */
  #loaders = new WeakMap();
  /** @type {Set<Element>} */
  #waiting = new Set();
  #isLoading = false;
  #observer = new IntersectionObserver((changes) => this.#notice(changes), { rootMargin: "50%" });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.forget());
  }

  /**
   * @param {Element} element
   * @param {() => unknown} load Called once, when the element is near the window.
   */
  add(element, load) {
    this.#loaders.set(element, load);
    this.#observer.observe(element);
  }

  forget() {
    this.#observer.disconnect();
    this.#waiting.clear();
  }

  /** @param {IntersectionObserverEntry[]} changes */
  async #notice(changes) {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) this.#waiting.add(target);
      else this.#waiting.delete(target);
    }
    if (this.#isLoading) return;
    this.#isLoading = true;
    while (this.#waiting.size > 0) {
      const element = [...this.#waiting].reduce(earlier);
      this.#waiting.delete(element);
      this.#observer.unobserve(element);
      const load = this.#loaders.get(element);
      if (element.isConnected) await Promise.resolve().then(load).catch(complain);
    }
    this.#isLoading = false;
  }
}

/**
 * The one that comes first on the page.
 * @param {Element} one
 * @param {Element} other
 */
function earlier(one, other) {
  return one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? one : other;
}
