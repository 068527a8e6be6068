// What the projector shows over the board in a class game: the pupils arriving, and each question.

import { peekButton } from "../game/overlay.js";
import { isolate } from "../lib/direction.js";
import { button, emoji, folded, html, iconButton, prose, redraw } from "../lib/dom.js";
import { letter, token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { asking, explanation, optionColor, tiles } from "./question.js";
import { Classroom, manage } from "./teams.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { AnswerView, ClassView, QuestionView, Register } from "../types.js" */

/** The last seconds of a time limit are shown in red. */
const LAST_SECONDS = 5;

/**
 * The card for this revision, unless the board is to be in sight.
 * @param {Turn} turn
 */
export function roundCard({ you, game }) {
  if (!game.class || game.class.stage === "board") return null;
  return new RoundCard(game.class, Boolean(you.register?.members.length));
}

/** A card lasts for one revision. Its parts are drawn anew only when they change, so no tap is lost. */
export class RoundCard {
  element = html("section", { class: "card prompt whole", tabindex: 0, "data-color": "black" });
  #tools = html("div", { class: "row" });
  #timer = html("strong", { class: "timer", role: "timer" });
  #progress = html("div", { class: "progress", role: "status" });
  #judging = html("div", { class: "judging" });
  #typed = html("div", { class: "row" });
  #classroom = new Classroom();

  /**
   * @param {ClassView} view
   * @param {boolean} hasDevices
   */
  constructor({ question, rule }, hasDevices) {
    const title = question ? tr("page-question", question.number) : tr("page-arriving");
    const heading = html("h2", { id: "card-title" }, title);
    const parts = question
      ? [...this.#question({ ...question, isTyped: question.isTyped && hasDevices }), this.#judging]
      : [this.#classroom.element, html("p", { class: "explanation" }, emoji("🎲"), " ", rule)];
    this.element.setAttribute("aria-labelledby", heading.id);
    this.element.append(
      html("header", {}, heading, this.#timer, this.#tools, peekButton()),
      html("div", { class: question?.image ? "content with-photo" : "content" }, ...parts),
    );
  }

  /** @param {QuestionView} question */
  #question(question) {
    const { options, isTyped, solution } = question;
    const most = Math.max(1, ...(solution?.counts ?? []));
    const tile = (/** @type {number} */ option) => {
      if (!solution) return html("div");
      const [count, isRight] = [solution.counts[option], option === solution.option];
      const tick = isRight && emoji("✅", tr("page-right"));
      const tally = html("strong", { class: "count" }, tick, " ", String(count));
      const element = html("div", { class: isRight ? "right" : "wrong" }, tally);
      element.style.setProperty("--share", String(count / most));
      return element;
    };
    const how = isTyped ? tr("page-type-it") : tr("page-say-it");
    const inWords = solution
      ? solution.answer && html("p", { class: "ask answer" }, prose(solution.answer))
      : html("p", {}, emoji(isTyped ? "⌨️" : "🗣️"), " ", how);
    return [
      ...asking(question),
      options.length > 0 ? tiles(question, tile) : inWords,
      solution ? explanation(solution) : this.#progress,
      solution && isTyped && folded(tr("page-what-was-typed"), this.#typed),
    ];
  }

  /**
   * @param {Turn} turn
   * @param {ClassView} view
   * @param {Register} register
   */
  update(turn, { question, settings, secondsLeft }, register) {
    if (!question) {
      this.#classroom.show(turn);
      return;
    }
    this.element.classList.toggle("paused", settings.paused);
    this.#timer.textContent = settings.paused ? tr("page-paused") : String(secondsLeft ?? "");
    this.#timer.classList.toggle("last", (secondsLeft ?? Infinity) <= LAST_SECONDS);
    const pause = () => manage({ set: { ...settings, paused: !settings.paused } });
    const pausing = { "aria-pressed": String(settings.paused), "data-key": "p" };
    redraw(this.#tools, settings, () => [
      !question.solution && iconButton("⏸️", tr("page-pause"), pause, pausing),
      iconButton("🗑️", tr("page-throw-out"), () => turn.send({ round: "throwOut" })),
    ]);
    this.#showProgress(register);
    redraw(this.#judging, register.byHand, () =>
      register.byHand.map(([seat, answer]) => teamKeys(turn, question, seat, answer)),
    );
    redraw(this.#typed, register.typed, () =>
      register.typed.map(({ text: typed, count, isRight }) =>
        button(
          { "aria-pressed": String(isRight), "data-id": `typed ${typed}` },
          () => manage({ overrule: { typed, isRight: !isRight } }),
          emoji(isRight ? "✅" : "❌"),
          prose(`${isolate(typed)} ×${count}`),
        ),
      ),
    );
  }

  /** @param {Register} register */
  #showProgress({ answered, awaited }) {
    const all = answered + awaited;
    this.#progress.hidden = all === 0;
    this.#progress.style.setProperty("--share", String(answered / Math.max(all, 1)));
    const count = tr("page-answered", `${answered} / ${all}`);
    redraw(this.#progress, count, () => [count]);
  }
}

/**
 * The teacher's keys for one team: what it holds up, and then whether it was right.
 * @param {Turn} turn
 * @param {QuestionView} question
 * @param {number} seat
 * @param {AnswerView} answer
 */
function teamKeys(turn, { options, solution }, seat, answer) {
  const { name, look } = turn.game.players[seat];
  const pick = (/** @type {string} */ _, /** @type {number} */ picked) =>
    button(
      {
        "aria-pressed": String(answer.picked === picked),
        "data-id": `pick ${seat} ${picked}`,
        "data-color": optionColor(picked),
      },
      () => turn.send({ round: { answer: { seat, pupil: null, given: { picked } } } }),
      letter(picked),
    );
  const mark = (/** @type {boolean} */ isRight) =>
    button(
      {
        "aria-pressed": String(answer.isRight === isRight),
        "data-id": `mark ${seat} ${isRight}`,
        "data-color": isRight ? "green" : "red",
      },
      () => turn.send({ round: { mark: { seat, pupil: null, isRight } } }),
      isRight ? emoji("👍", tr("page-right")) : emoji("👎", tr("page-wrong")),
    );
  const keys = solution ? [mark(true), mark(false)] : options.map(pick);
  const team = html("span", { class: "owner" }, token(look), prose(name));
  const named = { role: "group", "aria-label": name, "data-color": look.color };
  return keys.length > 0 && html("div", named, team, ...keys);
}

/**
 * What the big button does next.
 * @param {Turn} turn
 * @param {ClassView} view
 * @returns {[label: string, icon: string, action?: () => unknown]}
 */
export function nextStep(turn, { stage, question }) {
  const { throwing, players } = turn.game;
  if (stage === "open") {
    return [tr("page-reveal"), "🔍", () => turn.send({ round: { close: { silent: [] } } })];
  }
  if (stage !== "closed") {
    const label = stage === "arriving" ? tr("page-first-question") : tr("page-next-question");
    return [label, "💬", () => turn.send({ round: "ask" })];
  }
  const isJudged = question?.solution?.scores.some(
    ([, of], seat) => of > 0 && !players[seat].isComputer,
  );
  const { register } = turn.you;
  const isEarly = register?.lacksMarks || (!isJudged && register?.byHand.length);
  if (isEarly) return [tr("page-judge-teams"), "👍"];
  return [throwing.action, throwing.icon, () => turn.send("roll")];
}

/**
 * What a voice reads of the question in play.
 * @param {ClassView} view
 */
export function roundAloud({ stage, question }) {
  if (!question || stage === "board") return "";
  const { ask, options, solution } = question;
  if (!solution) return [ask, ...options.map((text, at) => `${letter(at)}: ${text}.`)].join(" ");
  return [solution.answer && tr("page-answer-is", solution.answer), solution.explanation].join(" ");
}
