// A guest's way in.

import { keepToken, post, Refusal } from "../lib/api.js";
import { emoji, html, showScreen } from "../lib/dom.js";
import { explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";

const TOO_MANY_TRIES = 429;
const RETRY_MS = 2000;

/**
 * Asks for the short code, and trades it for a token.
 * @param {string} scanned The code from the QR code, which is tried at once. It may be empty.
 * @param {() => void} onJoined
 */
export function showJoin(scanned, onJoined) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const limits = { required: true, maxlength: 12 };
  const input = html("input", { class: "code", value: scanned, ...limits, ...typing });
  const problem = html("p", { class: "problem", role: "alert" });
  const submit = html("button", { class: "go" }, tr("page-join"));
  const form = html(
    "form",
    { class: "sheet door" },
    emoji("🎲"),
    html("h1", {}, tr("page-join-title")),
    html("label", {}, tr("page-join-code"), input),
    problem,
    submit,
    html("p", { class: "small" }, tr("page-join-host")),
  );

  async function join() {
    submit.disabled = true;
    try {
      keepToken(await post("join", { code: input.value }));
      onJoined();
    } catch (error) {
      problem.textContent = explain(error);
      // A class shares one address, so the tries that have run out may have been other people's.
      if (error instanceof Refusal && error.status === TOO_MANY_TRIES) {
        setTimeout(() => form.isConnected && join(), RETRY_MS);
      } else {
        submit.disabled = false;
        input.focus();
      }
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join();
  });
  showScreen(form);
  if (scanned) join();
  else input.focus();
}

export function showWaiting() {
  const heading = html("h1", {}, tr("page-joined"));
  const note = html("p", {}, tr("page-wait-for-host"));
  showScreen(html("div", { class: "sheet door" }, emoji("🎲"), heading, note));
}
