// A guest's way in.

import { keepToken, post } from "../lib/api.js";
import { emoji, html, showScreen } from "../lib/dom.js";
import { explain } from "../lib/notices.js";
import { tr } from "../lib/words.js";

/**
 * Trades the short code for a token.
 * @param {string} code
 * @returns {Promise<string | null>} Why it failed, if it did.
 */
export async function join(code) {
  try {
    keepToken(await post("join", { code }));
    return null;
  } catch (error) {
    return explain(error);
  }
}

/**
 * @param {string} failure
 * @param {() => void} onJoined
 */
export function showJoin(failure, onJoined) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = html("input", { class: "code", required: true, maxlength: 12, ...typing });
  const problem = html("p", { class: "problem", role: "alert" }, failure);
  const form = html(
    "form",
    { class: "sheet door" },
    emoji("🎲"),
    html("h1", {}, tr("page-join-title")),
    html("label", {}, tr("page-join-code"), input),
    problem,
    html("button", { class: "go" }, tr("page-join")),
    html("p", { class: "small" }, tr("page-join-host")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    problem.textContent = await join(input.value);
    if (!problem.textContent) onJoined();
  });
  showScreen(form);
  input.focus();
}

export function showWaiting() {
  const heading = html("h1", {}, tr("page-joined"));
  const note = html("p", {}, tr("page-wait-for-host"));
  showScreen(html("div", { class: "sheet door" }, emoji("🎲"), heading, note));
}
