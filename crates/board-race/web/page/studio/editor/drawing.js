// The board's drawing in the editor. A large one takes long to parse and paint, and an edit changes
// little of it, so only the parts that differ are replaced.

import { html } from "../../lib/dom.js";

/** As `race-draw` writes a track: its definitions, and then one group that holds all the rest. */
const FILE = /^(<svg[^>]*>)(.*<\/defs>|)\n(<g [^>]*>)\n(.*)<\/g>\n<\/svg>\n$/s;

export class Drawing {
  element = html("div", { class: "track", "aria-hidden": "true" });
  /** It keeps the page's styles and ids apart from the drawing's. */
  #root = this.element.attachShadow({ mode: "open" });
  /** @type {WeakMap<Element, string>} */
  #markup = new WeakMap();

  /** @param {string} file */
  show(file) {
    const [, opening, definitions, group, content] = FILE.exec(file) ?? [];
    const [svg] = this.#update(this.#root, [`${opening}</svg>`]);
    const [, shownGroup] = this.#update(svg, [`<g>${definitions}</g>`, `${group}</g>`]);
    this.#update(shownGroup, split(content));
    this.element.dispatchEvent(new Event("load"));
  }

  /**
   * Gives `parent` an element for each part, and keeps those that it has already.
   * @param {Element | ShadowRoot} parent
   * @param {string[]} parts
   */
  #update(parent, parts) {
    const wanted = new Set(parts);
    const kept = [...parent.children].filter((old) => wanted.has(this.#markup.get(old) ?? ""));
    let at = 0;
    const found = parts.map((part) => (this.#markup.get(kept[at]) === part ? kept[at++] : null));
    const staying = new Set(found);
    for (const old of [...parent.children]) if (!staying.has(old)) old.remove();

    const fresh = parse(parts.filter((_, index) => !found[index])).reverse();
    let next = parent.firstElementChild;
    for (const [index, old] of found.entries()) {
      const element = old ?? fresh.pop();
      if (old) next = old.nextElementSibling;
      else if (element) this.#markup.set(parent.insertBefore(element, next), parts[index]);
    }
    return [...parent.children];
  }
}

/**
 * The markup of each outermost element. An element has a line, and a group also has one to end it.
 * @param {string} content
 */
function split(content) {
  /** @type {string[]} */
  const parts = [];
  let depth = 0;
  for (const line of content.split("\n").filter(Boolean)) {
    // An icon is a line of two elements, so every part is made a group.
    if (depth === 0) parts.push("<g>");
    if (/^<(g|svg) /.test(line)) depth++;
    else if (line.startsWith("</")) depth--;
    parts[parts.length - 1] += depth === 0 ? `${line}</g>` : line;
  }
  return parts;
}

/** @param {string[]} parts */
function parse(parts) {
  const file = `<svg xmlns="http://www.w3.org/2000/svg">${parts.join("")}</svg>`;
  return [...new DOMParser().parseFromString(file, "image/svg+xml").documentElement.children];
}
