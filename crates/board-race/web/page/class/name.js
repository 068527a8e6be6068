// A pupil's way into a team.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { openSeats } from "../dialogs/guests.js";
import { get, post } from "../lib/api.js";
import { button, emoji, html } from "../lib/dom.js";
import { explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export function nameForm(app) {
  const field = html("input", { required: true, maxlength: 20, autocomplete: "off" });
  const problem = html("p", { class: "problem", role: "alert" });
  const explainHere = (/** @type {unknown} */ error) => problem.replaceChildren(explain(error));
  const offer = () => get("offer").then((value) => Object.assign(field, { value }), explainHere);
  const share = () => openSeats(app.view()?.game?.players ?? []);
  const join = html("button", { class: "go large" }, tr("page-join"));
  const form = html(
    "form",
    { class: "sheet door" },
    emoji("👋"),
    html("h1", {}, tr("page-take-seat")),
    html("label", {}, tr("page-first-name"), field),
    problem,
    join,
    button({}, offer, emoji("🎲"), tr("page-offer-name")),
    button({}, share, emoji("👥"), tr("page-share-device")),
  );
  const disown = () => {
    closeDialog();
    problem.replaceChildren(tr("page-add-initial"));
  };
  /** @param {boolean} isBack Whether the earlier answers under this name are said to be theirs. */
  async function enrol(isBack) {
    closeDialog();
    join.disabled = true;
    const greeting = await post("enrol", { name: field.value, isBack }).catch(explainHere);
    join.disabled = false;
    if (typeof greeting === "string") {
      const confirm = button({ class: "large" }, () => enrol(true), tr("page-that-is-me"));
      openDialog(greeting, confirm, button({ class: "large" }, disown, tr("page-not-me")));
      return;
    }
    // The server tells only the host of an arrival, so this page asks for its own view.
    app.reconnect();
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enrol(false);
  });
  return form;
}
