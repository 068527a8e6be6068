// The results of a game with questions, and the list of past games. Only for the host.

import { download, get, post } from "../lib/api.js";
import { isolate } from "../lib/direction.js";
import { button, emoji, folded, html, prose } from "../lib/dom.js";
import { image } from "../lib/image.js";
import { complain, explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";
import { askAboutGuests } from "./guests.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { App } from "../main.js" */
/** @import { Cell, ImageView, PastGame, Results, ResultsView } from "../types.js" */

const EXTENSIONS = ["xlsx", "csv", "pdf"];
/** The id of the game in the room. */
export const IN_ROOM = "room";

/** @param {App} app */
export async function openPastGames(app) {
  /** @type {PastGame[]} */
  const games = await get("past");
  const rows = games.map(({ id, name, positions, date, icon }) =>
    button(
      { class: "save" },
      () => openResults(app, id).catch(complain),
      emoji(icon),
      html("strong", {}, prose(name)),
      html("time", { class: "small" }, date),
      html("span", { class: "small" }, prose(positions)),
    ),
  );
  const none = rows.length === 0 && html("p", {}, tr("page-no-past-games"));
  openDialog(tr("page-past-games"), html("div", { class: "saves" }, ...rows), none);
}

/**
 * @param {App} app
 * @param {string} id
 */
export async function openResults(app, id = IN_ROOM) {
  /** @type {ResultsView} */
  const { results, canPractise } = await get(`results/${id}`);
  const problem = html("p", { class: "problem", role: "alert" });
  const explainHere = (/** @type {unknown} */ error) => problem.replaceChildren(explain(error));
  const downloads = EXTENSIONS.map((extension) => {
    const save = () => download(`results/${id}/${extension}`).catch(explainHere);
    return button({ class: "go" }, save, emoji("💾"), `.${extension}`);
  });
  const practise = () =>
    askAboutGuests(app.view(), (keepsGuests) =>
      post("practise", { id, keepsGuests }).then(closeDialog, (error) => {
        closeDialog();
        complain(error);
      }),
    );
  const hasAnswers = results.questions.length > 0;
  const actions = html(
    "div",
    { class: "row" },
    ...(hasAnswers ? downloads : []),
    canPractise && button({}, practise, emoji("🔁"), tr("page-practise")),
    button({}, () => askToDelete(id, results.board, app.reload), emoji("🗑️"), tr("page-delete")),
  );
  const none = [html("p", {}, tr("page-no-results"))];
  const parts = hasAnswers ? tables(results) : none;
  const sheet = html("div", { class: "results" }, ...parts);
  openDialog(tr("page-results-of", results.board), actions, problem, sheet).classList.add("widest");
}

/**
 * A game is deleted for good, since it may hold pupils' names.
 * @param {string} id
 * @param {string} name
 * @param {() => unknown} onDeleted
 */
export function askToDelete(id, name, onDeleted) {
  const remove = () => {
    closeDialog();
    post("delete", { id }).then(onDeleted).catch(complain);
  };
  openDialog(
    name,
    html("p", {}, tr("page-delete-warning")),
    button({}, closeDialog, tr("page-keep")),
    button({ class: "no" }, remove, tr("page-delete")),
  );
}

/**
 * @param {ImageView} picture
 * @param {string} ask Its first line stands in for the picture where that cannot be shown.
 */
function illustrated(picture, ask) {
  const words = ask.split("\n").slice(1).join("\n");
  return html("span", { class: "illustrated" }, image(picture, "thumbnail"), prose(words));
}

/** @param {Results} results */
function tables({ questions, teams, pupils }) {
  const inOrder = [...questions].sort((one, other) => one.number - other.number);
  const numbers = () =>
    inOrder.map(({ number, ask }) => html("abbr", { title: ask }, String(number)));
  const hardest = table(
    tr("page-hardest"),
    ["#", tr("page-question", ""), tr("page-right"), tr("page-answer"), tr("page-mistake")],
    questions.map(({ number, ask, image: picture, answer, mistake, ...score }) => [
      String(number),
      picture?.name ? illustrated(picture, ask) : prose(ask),
      share(score),
      answer && prose(answer),
      mistake && prose(`${isolate(mistake.answer)} ×${mistake.count}`),
    ]),
  );
  const byTeam = table(
    tr("page-teams"),
    [tr("page-team"), tr("page-right"), ...numbers()],
    teams.map((team) => [
      prose(`${team.place}. ${isolate(team.name)}`),
      share(team),
      ...team.answers.map(cell),
    ]),
  );
  const byPupil = table(
    tr("page-pupils"),
    [tr("page-first-name"), tr("page-team"), tr("page-right"), ...numbers()],
    pupils.map((pupil) => [
      prose(pupil.name),
      prose(pupil.team),
      share(pupil),
      ...pupil.answers.map(cell),
    ]),
  );
  // This page may be on a projector, so the pupils are shown only when asked for.
  return [pupils.length > 0 && folded(tr("page-show-pupils"), byPupil), hardest, byTeam];
}

/**
 * @param {string} title
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
function table(title, headings, rows) {
  const head = html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)));
  const body = rows.map(([first, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, first), ...cells.map((one) => html("td", {}, one))),
  );
  const whole = html(
    "table",
    {},
    html("caption", {}, title),
    html("thead", {}, head),
    html("tbody", {}, ...body),
  );
  return html(
    "div",
    { class: "scrolling", tabindex: 0, role: "region", "aria-label": title },
    whole,
  );
}

/** @param {{ right: number, of: number }} score */
function share({ right, of }) {
  if (of === 0) return null;
  const bar = html(
    "span",
    { class: "share" },
    `${Math.round((100 * right) / of)}% (${right}/${of})`,
  );
  bar.style.setProperty("--share", String(right / of));
  return bar;
}

/** @param {Cell | null} answer It is missing for one who was absent. */
function cell(answer) {
  if (!answer) return null;
  const { given, right, of } = answer;
  const tone = right === of ? "good" : right === 0 ? "bad" : "neutral";
  const mark = right > 0 ? emoji("✅", tr("page-right")) : emoji("❌", tr("page-wrong"));
  return html(
    "span",
    { "data-tone": tone },
    of > 1 ? `${right}/${of}` : mark,
    " ",
    given && prose(given),
  );
}
