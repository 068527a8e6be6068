// What the screens for making and printing share: a header with the way home.

import { openSettings } from "../dialogs/settings.js";
import { emoji, html, iconButton, link, prose } from "../lib/dom.js";
import { tr } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { App } from "../main.js" */

/**
 * @param {App} app
 * @param {{ title: string, tools?: Child[], wide?: boolean }} header A wide screen fills the window.
 * @param {...Child} content
 */
export function studioScreen(app, { title, tools = [], wide = false }, ...content) {
  const home = { class: "round", "aria-label": tr("page-home"), title: tr("page-home") };
  const settings = iconButton("⚙️", tr("page-settings"), () => openSettings(app));
  const header = html(
    "header",
    { class: "row" },
    link("/", home, emoji("🏠")),
    html("h1", {}, prose(title)),
    html("div", { class: "row" }, ...tools, settings),
  );
  return html("div", { class: wide ? "studio wide" : "studio" }, header, ...content);
}
