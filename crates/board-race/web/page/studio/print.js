// A board on paper: its pages to look at, and the players' and the teacher's to download.

import { openDialog } from "../dialogs/dialog.js";
import { switches } from "../dialogs/switches.js";
import { download, get, request } from "../lib/api.js";
import { button, drawing, emoji, folded, html, link, prose, replace } from "../lib/dom.js";
import { InView } from "../lib/in-view.js";
import { complain, explain } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { tr } from "../lib/words.js";
import { studioScreen } from "./frame.js";

/** @import { PrintedPart, PrintView } from "../types.js" */
/** @typedef {{ paper: string, sheets: string }} Setting */

const PAPERS = ["A4", "A3", "Letter"];
const SHEETS = ["1", "2", "4"];

/** @param {import("../lib/router.js").Visit} visit */
export async function open({ app, id, signal, show }) {
  const oneOf = (/** @type {string[]} */ all, /** @type {string | null} */ wanted) =>
    all.find((value) => value === wanted) ?? all[0];
  /** @type {Setting} */
  const setting = {
    paper: oneOf(PAPERS, recall("localStorage", "paper")),
    sheets: oneOf(SHEETS, recall("sessionStorage", `sheets.${id}`)),
  };
  const route = (/** @type {string} */ rest) =>
    `boards/${id}/print${rest}?${new URLSearchParams(setting)}`;
  const problem = html("p", { class: "problem", role: "alert" });
  const tape = html("p", { class: "note small" }, tr("page-print-tape"));
  const parts = html(
    "div",
    { class: "parts" },
    html("p", { class: "sheet" }, tr("page-print-setting")),
  );
  const pages = new InView(signal);
  let [edition, latest] = [-1, 0];

  /** @param {unknown} error */
  function fail(error) {
    problem.textContent = explain(error);
    problem.scrollIntoView({ block: "nearest" });
  }

  /** Shows the pages anew if the setting or the board's file has changed. */
  async function refresh() {
    const ticket = ++latest;
    tape.hidden = setting.sheets === "1";
    /** @type {Promise<PrintView>} */
    const asking = get(route(""));
    await asking.catch(() => {});
    if (ticket !== latest) return;
    parts.removeAttribute("aria-busy");
    await asking.then(render, (error) => {
      edition = -1;
      replace(parts);
      fail(error);
    });
  }

  /** @param {PrintView} view */
  function render(view) {
    problem.textContent = "";
    if (view.edition === edition) return;
    edition = view.edition;
    screen.querySelector("h1")?.replaceChildren(prose(tr("page-print-of", view.name)));
    pages.forget();
    replace(
      parts,
      part("pupils", view.pupils, [
        tr("page-print-pupils"),
        tr("page-print-pupils-about"),
        tr("page-print-get-pupils"),
      ]),
      part("teacher", view.teacher, [
        tr("page-print-teacher"),
        tr("page-print-teacher-about"),
        tr("page-print-get-teacher"),
      ]),
    );
  }

  /**
   * @param {"pupils" | "teacher"} name
   * @param {PrintedPart} printed
   * @param {[title: string, about: string, action: string]} words
   */
  function part(name, { count, pages: sizes }, [title, about, action]) {
    const save = async () => {
      if (saving.hasAttribute("aria-busy")) return;
      saving.setAttribute("aria-busy", "true");
      await download(route(`/${name}`)).then(refresh, fail);
      saving.removeAttribute("aria-busy");
    };
    const saving = button({ class: "go", "data-id": name }, save, emoji("📥"), `${action} (PDF)`);
    const heading = html(
      "div",
      {},
      html("h2", {}, title),
      html("p", { class: "small" }, `${about} · ${count}`),
    );
    const page = (/** @type {number[]} */ size, /** @type {number} */ index) =>
      pageButton(pages, route(`/${name}/${index}`), tr("page-print-page", index + 1), size);
    const all = html(
      "div",
      { class: "pages", role: "group", "aria-label": title },
      ...sizes.map(page),
    );
    // The screen may be on a projector, so the answers are shown only when asked for.
    const shown = name === "teacher" ? folded(tr("page-print-show-answers"), all) : all;
    return (
      sizes.length > 0 &&
      html(
        "section",
        { class: `sheet ${name}` },
        html("div", { class: "row" }, heading, saving),
        shown,
      )
    );
  }

  /**
   * @param {keyof Setting} key
   * @param {string} title
   * @param {string[]} values
   */
  function choice(key, title, values) {
    const choose = (/** @type {string} */ value) => {
      setting[key] = value;
      remember("localStorage", "paper", setting.paper);
      remember("sessionStorage", `sheets.${id}`, setting.sheets);
      parts.setAttribute("aria-busy", "true");
      refresh();
    };
    return switches(
      title,
      setting[key],
      choose,
      values.map((value) => ({ value, label: value })),
    );
  }

  const form = html(
    "div",
    { class: "sheet paper" },
    choice("paper", tr("page-print-paper"), PAPERS),
    choice("sheets", tr("page-print-sheets"), SHEETS),
    tape,
  );
  const tools = [link(`/board/${id}`, {}, emoji("▶️"), tr("page-new-play"))];
  const screen = studioScreen(app, { title: tr("page-print-title"), tools }, form, problem, parts);
  show(screen);
  // The board may have been changed in another window meanwhile.
  addEventListener("focus", refresh, { signal });
  await refresh();
}

/**
 * A button that shows the page once it is in view, and enlarges it.
 * @param {InView} inView
 * @param {string} route
 * @param {string} name
 * @param {number[]} size
 */
function pageButton(inView, route, name, [width, height]) {
  const picture = async () => drawing(await (await request(route)).text(), {});
  const enlarge = async () => openDialog(name, await picture()).classList.add("enlarged");
  const paper = html("span", { class: "leaf" });
  paper.style.aspectRatio = `${width} / ${height}`;
  inView.add(paper, async () => paper.append(await picture()));
  const attributes = { class: "bare", "data-harmless": true };
  return button(attributes, () => enlarge().catch(complain), paper, name);
}
