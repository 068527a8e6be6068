// A pupil's way into a team.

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
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    join.disabled = true;
    await post("enrol", { name: field.value }).catch(explainHere);
    join.disabled = false;
    // The server tells only the host of an arrival, so this page asks for its own view.
    app.reconnect();
  });
  return form;
}
