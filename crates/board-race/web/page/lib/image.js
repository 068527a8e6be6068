// The author's own pictures. They are fetched with the page's token, which an <img> cannot send.

import { request } from "./api.js";
import { html, prose } from "./dom.js";

/** @import { ImageView } from "../types.js" */

/** A picture that did not arrive is asked for again so often, after ever longer waits. */
const RETRIES = 4;
const RETRY_MS = 700;

/**
 * The address of each picture that has arrived, or is on its way.
 * @type {Map<string, string | Promise<string | undefined>>}
 */
const addresses = new Map();

/** @param {string} name */
async function fetchImage(name) {
  for (let attempt = 0; attempt <= RETRIES; attempt++) {
    const file = await request(`image/${name}`)
      .then((response) => response.blob())
      .catch(() => null);
    if (file) {
      const address = URL.createObjectURL(file);
      addresses.set(name, address);
      return address;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * 2 ** attempt));
  }
  addresses.delete(name);
}

/**
 * A picture, which takes its room before it has arrived. Without its file it is its description.
 * @param {ImageView | null | undefined} view
 * @param {string} classes
 */
export function image(view, classes = "photo") {
  if (!view) return null;
  const { name, width, height, description: alt } = view;
  if (!name) return html("span", { class: "lost-photo" }, prose(alt));
  const element = html("img", {
    class: classes,
    alt,
    width,
    height,
    draggable: "false",
    "data-image": name,
  });
  const address = addresses.get(name) ?? fetchImage(name);
  addresses.set(name, address);
  if (typeof address === "string") {
    element.src = address;
  } else {
    // Without a source, a browser would show the description, which may give the answer away.
    element.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;
    address.then((arrived) => {
      // The editor may have kept an earlier element in the place of this one.
      const all = [element, ...document.querySelectorAll(`[data-image="${name}"]`)];
      for (const each of all) each.setAttribute("src", arrived ?? "");
    });
  }
  return element;
}
