// A game from questions, in three steps. Each has an address, so Back and Forward lead through them.

import { get } from "../../lib/api.js";
import { html, link } from "../../lib/dom.js";
import { explain } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";
import { acceptDrops, upload } from "../drop.js";
import { studioScreen } from "../frame.js";
import { boardStep } from "./board.js";
import { checkStep } from "./check.js";
import { change, hasQuestions } from "./draft.js";
import { giveStep } from "./give.js";

/** @import { Visit } from "../../lib/router.js" */

/**
 * What a step is given.
 * @typedef {object} Wizard
 * @property {Visit["app"]} app
 * @property {AbortSignal} signal
 * @property {(step: "check" | "board") => void} go
 * @property {(file: File) => Promise<void>} takeFile
 * @property {(error: unknown) => void} fail Says why something went wrong. `null` takes that away.
 */

/** @param {Visit} visit */
export async function open({ app, query, signal, show }) {
  const problem = html("p", { class: "problem", role: "alert" });
  const body = html("div", { class: "lesson" });
  const name = query.get("step") ?? "give";
  /** @type {Wizard} */
  const wizard = {
    app,
    signal,
    go: (step) => !signal.aborted && app.go(`/new?step=${step}`),
    fail(error) {
      problem.textContent = error === null ? "" : explain(error);
      problem.scrollIntoView({ block: "nearest" });
    },
    async takeFile(file) {
      wizard.fail(null);
      body.setAttribute("aria-busy", "true");
      try {
        const list = await upload("lists", file);
        if (signal.aborted) return;
        change({ file: list, source: "file" });
        if (name === "check") body.replaceChildren(await checkStep(wizard));
        else wizard.go("check");
      } catch (error) {
        wizard.fail(error);
      }
      body.removeAttribute("aria-busy");
    },
  };
  // The program was started with a file.
  if (query.has("list")) {
    change({ file: await get(`lists/${query.get("list")}`), source: "file" });
    return app.go("/new?step=check", { replace: true });
  }
  const steps = [
    { id: "give", address: "/new", label: tr("page-new-step-give"), make: giveStep },
    { id: "check", address: "/new?step=check", label: tr("page-new-step-check"), make: checkStep },
    { id: "board", address: "/new?step=board", label: tr("page-new-step-board"), make: boardStep },
  ];
  const current = steps.findIndex(({ id }) => id === name);
  if (current < 0 || (current > 0 && !hasQuestions())) return app.go("/new", { replace: true });

  const trail = steps.map(({ address, label }, index) => {
    const content = [html("span", { class: "plate" }, String(index + 1)), label];
    if (index < current) return link(address, {}, ...content);
    return html("span", { "aria-current": index === current && "step" }, ...content);
  });
  const tools = [html("nav", { class: "step-list", "aria-label": tr("page-new-steps") }, ...trail)];
  body.append(await steps[current].make(wizard));
  show(studioScreen(app, { title: tr("page-new-title"), tools }, problem, body));
  acceptDrops(document.documentElement, wizard.takeFile, signal);
}
