// The board's drawing in the editor. A large one takes long to lay out and paint, and an edit
// changes little of it, so only the parts that differ are replaced.

import { html } from "../../lib/dom.js";

export class Drawing {
  element = html("div", { class: "track", "aria-hidden": "true" });
  /** It keeps the page's styles and ids apart from the drawing's. */
  #root = this.element.attachShadow({ mode: "closed" });
  /** @type {WeakMap<Element, string>} */
  #markup = new WeakMap();
  #file = "";

  /** @param {string} file An SVG file whose last element is the group of all that is drawn. */
  show(file) {
    if (file === this.#file) return;
    this.#file = file;
    const fresh = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
    const [definitions, group] = [[...fresh.children].slice(0, -1), fresh.lastElementChild];
    const parts = [...(group?.children ?? [])];
    group?.replaceChildren();
    fresh.replaceChildren();
    const [svg] = this.#update(this.#root, [fresh]);
    const shownGroup = this.#update(svg, group ? [...definitions, group] : []).pop();
    if (shownGroup) this.#update(shownGroup, parts);
    this.element.dispatchEvent(new Event("load"));
  }

  /**
   * Makes `parent` hold these elements, or their equals where it has those already.
   * @param {Element | ShadowRoot} parent
   * @param {Element[]} elements
   */
  #update(parent, elements) {
    for (const element of elements) this.#markup.set(element, element.outerHTML);
    const wanted = new Set(elements.map((element) => this.#markup.get(element)));
    for (const old of [...parent.children]) if (!wanted.has(this.#markup.get(old))) old.remove();
    let next = parent.firstElementChild;
    const shown = elements.map((element) => {
      const kept = next;
      if (!kept || this.#markup.get(kept) !== this.#markup.get(element))
        return parent.insertBefore(element, kept);
      next = kept.nextElementSibling;
      return kept;
    });
    for (const spare of [...parent.children].slice(shown.length)) spare.remove();
    return shown;
  }
}
