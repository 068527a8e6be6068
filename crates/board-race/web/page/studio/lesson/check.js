// Step 2: the questions as they will be asked, or what has to be settled before they can be.

import { button, emoji, html, prose, replace } from "../../lib/dom.js";
import { InView } from "../../lib/in-view.js";
import { tr } from "../../lib/words.js";
import { fileButton } from "../drop.js";
import { asker, change, draft } from "./draft.js";
import { question, questionList, waysToAsk } from "./questions.js";
import { SheetPanel } from "./sheet.js";

/** @import { Choices, ListOffer, ListQuestions, ListReview } from "../../types.js" */
/** @import { Wizard } from "./screen.js" */

/** @param {Wizard} wizard */
export async function checkStep({ go, fail, takeFile, signal }) {
  const inView = new InView(signal);
  const status = html("p", { class: "lines", role: "status" });
  const next = button(
    { class: "go large", disabled: true },
    () => go("board"),
    tr("page-new-next"),
    emoji("➡️"),
  );
  const another =
    draft.source === "file" && fileButton({}, takeFile, emoji("📂"), tr("page-new-another-file"));
  const bar = html("div", { class: "sheet way-on" }, status, another, next);
  const [ways, result] = [
    html("section", { class: "sheet ways" }),
    html("section", { class: "sheet read-out" }),
  ];
  const panel = new SheetPanel(choose);
  const step = html("div", { class: "check" }, bar);
  const columns = html("div", { class: "columns" }, html("div", {}, panel.element, ways), result);
  const read = asker("review", () => draft.choices, show, fail);

  /** @param {Partial<Choices>} choices */
  function choose(choices) {
    change({ choices });
    read();
  }

  /** Once it is open, it stays so. */
  function openSheet() {
    step.classList.add("with-sheet");
    panel.element.hidden = false;
  }

  /** @param {ListReview} review */
  function show(review) {
    const { outcome, choices, sheet, sheets } = review;
    fail(null);
    if (!columns.parentNode) step.append(columns);
    panel.show(review);
    bar.dataset.outcome = outcome.kind;
    next.disabled = outcome.kind !== "read";
    ways.hidden = outcome.kind !== "read";
    if (outcome.kind !== "read" || sheet?.needsMarks) openSheet();
    if (outcome.kind === "read") {
      const name =
        draft.source === "file" && html("span", { class: "small" }, ` ${draft.file?.name}`);
      // On a narrow screen, the rows that were left out are named far below.
      const loss = outcome.leftOut[0]?.replace(/:$/, "");
      replace(
        status,
        html("strong", {}, outcome.count),
        name,
        loss && html("span", { class: "note" }, loss),
      );
      const reveal = () => {
        openSheet();
        panel.element.querySelector("select")?.focus();
      };
      replace(
        ways,
        ...waysToAsk(outcome, choices, (changes) => choose({ ...draft.choices, ...changes })),
        draft.source !== "type" && html("p", { class: "small" }, outcome.method),
        (sheet || sheets.length > 1) &&
          button({ class: "reveal" }, reveal, emoji("🔎"), tr("page-new-change")),
      );
      replace(result, ...questions(outcome, inView));
    } else {
      replace(status, prose(outcome.kind === "doubt" ? outcome.cause : outcome.text));
      replace(result, ...offers(outcome.kind === "doubt" ? outcome.offers : [], choose));
    }
  }

  panel.element.hidden = true;
  await read();
  return step;
}

/**
 * @param {ListQuestions} read
 * @param {InView} inView
 */
function questions({ questions, leftOut: [heading, ...rows], hidden }, inView) {
  const lines = [heading, ...hidden].filter(Boolean).map((line) => html("strong", {}, line));
  const leftOut = html("ul", { tabindex: 0 }, ...rows.map((row) => html("li", {}, prose(row))));
  return [
    lines.length > 0 &&
      html("div", { class: "note left-out" }, lines.shift(), rows.length > 0 && leftOut, ...lines),
    html("h2", {}, tr("page-new-as-asked")),
    questions.some(({ isShuffled }) => isShuffled) &&
      html("p", { class: "small" }, tr("page-new-shuffled")),
    questionList(questions, inView),
  ];
}

/**
 * @param {ListOffer[]} all
 * @param {(choices: Choices) => void} choose
 */
function offers(all, choose) {
  const offer = (/** @type {ListOffer} */ { choices, method, question: asked, line }) =>
    button(
      { class: "offer" },
      () => choose(choices),
      asked ? question(asked) : html("strong", {}, prose(line)),
      html("span", { class: "small" }, method),
    );
  return all.length > 0 ? [html("h2", {}, tr("page-new-which")), ...all.map(offer)] : [];
}
