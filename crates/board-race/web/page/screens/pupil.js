// A pupil's screen in a class game: the question, large answers, and then their own result.

import { nameForm } from "../class/name.js";
import { Outbox } from "../class/outbox.js";
import { asking, explanation, tiles } from "../class/question.js";
import { roundAloud } from "../class/round.js";
import { closeDialog } from "../dialogs/dialog.js";
import { openSettings } from "../dialogs/settings.js";
import { celebrate } from "../game/ending.js";
import { answerField } from "../game/prompt.js";
import { post } from "../lib/api.js";
import {
  button,
  emoji,
  fit,
  html,
  iconButton,
  noteLanguages,
  prose,
  redraw,
  showScreen,
} from "../lib/dom.js";
import { image } from "../lib/image.js";
import { announce } from "../lib/notices.js";
import { medal, scorePill, token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";

/** @import { App } from "../main.js" */
/** @import { AnswerView, ClassView, GameView, QuestionView, You } from "../types.js" */

/** A pupil whose page has been silent for ten seconds is absent. */
const REPORT_MS = 3000;
/** The sizes of type to try for a long word, as shares of the usual one. */
const SIZES = [1, 0.9, 0.8, 0.7, 0.6];

export class PupilScreen {
  #app;
  #header = html("header");
  #body = html("div", { class: "body" });
  #timer = html("div", { class: "time-bar" });
  #status = html("p", { class: "status", role: "status" });
  #element = html("div", { class: "pupil" }, this.#header, this.#timer, this.#body, this.#status);
  #nameForm;
  #outbox = new Outbox(() => this.#showAnswer());
  #reports = window.setInterval(() => this.#report(), REPORT_MS);
  /** @type {{ you: You, game: GameView, view: ClassView } | undefined} */
  #shown;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#nameForm = nameForm(app);
    // The header is as wide as the body, and fitting does not resize it.
    new ResizeObserver(() => this.#fit()).observe(this.#header);
  }

  close() {
    clearInterval(this.#reports);
    this.#outbox.follow("", 0);
    closeDialog();
  }

  /**
   * @param {You} you
   * @param {GameView} game
   */
  receive(you, game) {
    const [{ seat }, view, before] = [you, game.class, this.#shown];
    if (seat === null || !view) {
      this.#shown = undefined;
      if (!this.#nameForm.isConnected) showScreen(this.#nameForm);
      return;
    }
    this.#shown = { you, game, view };
    noteLanguages(game.phrases);
    const { name, look, place } = game.players[seat];
    const open = view.stage === "open" ? view.question : null;
    const key = open ? JSON.stringify([open.number, open.ask, open.image, open.options]) : "";
    this.#outbox.follow(key, game.revision);
    this.#element.dataset.color = look.color;
    redraw(this.#header, [name, look, you.name], () => [
      token(look),
      html("h1", {}, you.name && html("small", {}, prose(you.name)), " ", prose(name)),
      iconButton("⚙️", tr("page-settings"), () => openSettings(this.#app)),
    ]);
    if (open) {
      redraw(this.#body, key, () => [...asking(open), this.#answering(open, key)]);
    } else {
      const parts = between(you, game, view, seat);
      redraw(this.#body, parts.innerHTML, () => [parts]);
    }
    for (const key of this.#body.querySelectorAll("button")) key.disabled = view.settings.paused;
    this.#showTime(view);
    this.#showAnswer();
    if (!this.#element.isConnected) showScreen(this.#element);
    this.#fit();
    // A letter such as ń may only now have asked for its font.
    document.fonts.ready.then(() => this.#fit());
    if (before?.game.revision === game.revision) return;
    this.#report();
    announce(open ? roundAloud(view) : (this.#body.querySelector(".verdict")?.textContent ?? ""));
    if (before && place === 1) celebrate(this.#element);
  }

  #fit() {
    this.#body.classList.remove("cramped");
    this.#body.classList.toggle("cramped", !fit(this.#body, SIZES));
  }

  #report() {
    const revision = this.#shown?.game.revision;
    // The stream's banner says so if the server cannot be reached.
    if (revision !== undefined && !document.hidden) post("here", { revision }).catch(() => {});
  }

  /**
   * @param {QuestionView} question
   * @param {string} key
   */
  #answering(question, key) {
    if (question.options.length > 0) {
      const pick = (/** @type {number} */ picked) => () => this.#outbox.send({ picked });
      return tiles(question, (option) => button({ "data-id": `${key} ${option}` }, pick(option)));
    }
    if (!question.isTyped) return html("p", { class: "verdict" }, emoji("🗣️"), tr("page-say-it"));
    const field = answerField();
    const send = html("button", { class: "go large" }, tr("page-send"));
    const form = html("form", { class: "typing" }, field, send);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (field.value.trim()) this.#outbox.send({ typed: field.value });
    });
    return form;
  }

  /** @param {ClassView} view */
  #showTime({ secondsLeft, settings: { seconds, paused } }) {
    for (const animation of this.#timer.getAnimations()) animation.cancel();
    this.#timer.hidden = secondsLeft === null || paused;
    if (!secondsLeft || !seconds) return;
    this.#timer.animate({ width: [`${(100 * secondsLeft) / seconds}%`, "0%"] }, 1000 * secondsLeft);
  }

  #showAnswer() {
    if (!this.#shown) return;
    const [{ you, view }, { waiting, sent }] = [this.#shown, this.#outbox];
    /** @type {Partial<AnswerView>} */
    const { picked = null, typed = null } = Object(waiting ?? sent ?? you.answer);
    for (const [option, tile] of this.#body.querySelectorAll(".tile").entries()) {
      tile.setAttribute("aria-pressed", String(option === picked));
    }
    let [icon, words] = ["", ""];
    if (view.settings.paused) [icon, words] = ["⏸️", tr("page-paused")];
    else if (waiting) [icon, words] = ["⏳", tr("page-sending")];
    else if (typed !== null) [icon, words] = ["📨", tr("page-sent-typed", typed)];
    else if (picked !== null) [icon, words] = ["📨", tr("page-sent")];
    this.#status.hidden = view.stage !== "open";
    redraw(this.#status, words, () => [icon && emoji(icon), words && prose(words)]);
  }
}

/**
 * What is shown while no question is open.
 * @param {You} you
 * @param {GameView} game
 * @param {ClassView} view
 * @param {number} seat
 */
function between({ answer }, { players, waiting }, { question, places, rule, stage }, seat) {
  const { name, look } = players[seat];
  const solution = question?.solution;
  const place = html("p", { class: "place" }, tr("page-team-place"), " ", medal(places[seat]));
  if (waiting.kind === "over") {
    const title = html("p", { class: "ask long" }, prose(waiting.title));
    return html(
      "div",
      { class: "between" },
      html("p", { class: "verdict" }, token(look)),
      title,
      place,
    );
  }
  if (!question || !solution) {
    const team = html("p", { class: "verdict" }, token(look), prose(tr("page-your-team", name)));
    return html("div", { class: "between" }, team, html("p", {}, rule));
  }
  const score = scorePill(solution.scores[seat]);
  return html(
    "div",
    { class: "between" },
    verdict(answer),
    image(question.image),
    html("p", { class: "small" }, prose(question.ask)),
    solution.answer &&
      html("p", { class: "ask long answer" }, prose(tr("page-answer-is", solution.answer))),
    explanation(solution),
    score && html("p", {}, tr("page-team-score"), " ", score),
    // Before the first move, all the pawns stand level.
    (stage !== "closed" || question.number > 1) && place,
  );
}

/** @param {AnswerView} answer */
function verdict({ isRight, picked, typed }) {
  let [tone, icon, words] = ["neutral", "👀", tr("page-look-up")];
  if (isRight) [tone, icon, words] = ["good", "🎉", tr("page-you-were-right")];
  else if (isRight === false) [tone, icon, words] = ["bad", "🙈", tr("page-you-were-wrong")];
  const given = isRight === false && picked === null && typed && html("small", {}, prose(typed));
  return html("p", { class: "verdict", "data-tone": tone }, emoji(icon), words, given);
}
