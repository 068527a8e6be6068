// The cards that wait for a player: a question, a task, a choice, or the result of a real spinner.

import { areLong } from "../class/question.js";
import { direction } from "../lib/direction.js";
import { button, emoji, html, prose, signs } from "../lib/dom.js";
import { image } from "../lib/image.js";
import { announce } from "../lib/notices.js";
import { letter, odds, token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";
import { peekButton } from "./overlay.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { AnswersView, Command, Face, Heading, WaitingView } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** A question of more letters than this is set smaller. */
const LONG = 90;

/**
 * @param {Turn} turn
 * @returns {HTMLElement | null}
 */
export function prompt(turn) {
  const { waiting, dice, throwing, sectors } = turn.game;
  if (waiting.kind === "question") return card(turn, waiting.heading, ...question(turn, waiting));
  if (waiting.kind === "choice") return card(turn, waiting.heading, ...choice(turn, waiting));
  if (waiting.kind !== "spinner" || dice === "computer" || !turn.isMine) return null;
  // Its signs are then keys beside the board, which stays in sight.
  if (sectors.length > 0) return null;
  const keys = waiting.cards.map((face, card) => option(turn, card + 1, { card }, face));
  const heading = { title: tr("page-which-card"), story: null, icon: throwing.icon };
  return card(turn, heading, html("div", { class: "options many" }, ...keys));
}

/**
 * What a voice reads of it.
 * @param {Turn} turn
 */
export function promptAloud({ game: { waiting } }) {
  if (waiting.kind === "choice") {
    return waiting.options
      .flatMap(({ name, text, odds }, index) => [
        `${index + 1}.`,
        name,
        text,
        ...odds.map((card) => card.text),
      ])
      .join(" ");
  }
  if (waiting.kind !== "question") return "";
  const { answers, ask } = waiting;
  if ("answer" in answers) return tr("page-answer-is", answers.answer);
  const list = answers.kind === "listed" ? answers.list : [];
  return [ask, ...list.map((answer, index) => `${letter(index)}: ${answer}.`)].join(" ");
}

/**
 * @param {Turn} turn
 * @param {Heading} heading
 * @param {...Child} body
 */
function card(turn, { title, story, icon }, ...body) {
  const { player, isHeld } = turn;
  const header = html(
    "header",
    {},
    player && html("span", { class: "owner" }, token(player.look), prose(player.name)),
    html("h2", { id: "card-title" }, emoji(icon), prose(title)),
    peekButton(),
  );
  const content = html("div", { class: "content" }, story && html("p", {}, prose(story)), ...body);
  if (isHeld) {
    // The guest's phone may be locked or gone.
    const goOn = button({}, () => turn.reportSeen(), tr("page-do-not-wait"));
    content.append(html("p", { class: "awaited row" }, emoji("⏳"), tr("page-awaited"), goOn));
  }
  const named = { "aria-labelledby": "card-title", "data-color": player?.look.color };
  return html("section", { class: "card prompt", tabindex: 0, ...named }, header, content);
}

/**
 * @param {Turn} turn
 * @param {number | null} number It is the key that presses the button.
 * @param {Command} command
 * @param {Partial<Face>} words
 * @param {string} [alias] A letter that is shown in place of the number, and is a key too.
 */
function option(turn, number, command, { name, text, signs: drawn, odds: cards = [] }, alias) {
  const effect = text && html("small", {}, prose(text), odds(cards));
  return button(
    {
      class: "option",
      "data-key": number,
      "data-alias": alias?.toLowerCase(),
      disabled: !turn.isMine,
    },
    () => turn.send(command),
    html("kbd", {}, alias ?? String(number)),
    html("span", {}, name && prose(name), " ", effect),
    cards.length === 0 && signs(drawn),
  );
}

/**
 * @param {Turn} turn
 * @param {Extract<WaitingView, { kind: "choice" }>} choice
 */
function choice(turn, { options }) {
  const buttons = options.map((words, choose) => option(turn, choose + 1, { choose }, words));
  const advise = async () => {
    const advice = await turn.send("advise");
    if (!advice) return;
    buttons[advice.option].classList.add("advised");
    note.textContent = advice.sentence;
    announce(advice.sentence);
  };
  const note = html("span");
  const asking = button({ "data-key": "h" }, advise, emoji("💡"), tr("page-advice"));
  return [
    html("div", { class: "options choices" }, ...buttons),
    turn.isMine && html("div", { class: "row" }, asking, note),
  ];
}

/**
 * @param {Turn} turn
 * @param {Extract<WaitingView, { kind: "question" }>} question
 */
function question(turn, { ask, image: picture, stakes, answers }) {
  return [
    image(picture),
    ask && html("p", { class: ask.length > LONG ? "ask long" : "ask" }, prose(ask)),
    ...answering(turn, answers, ask),
    stakes && html("p", { class: "small" }, prose(stakes)),
  ];
}

/**
 * @param {Turn} turn
 * @param {AnswersView} answers
 * @param {string} ask
 * @returns {Child[]}
 */
function answering(turn, answers, ask) {
  switch (answers.kind) {
    case "listed": {
      // Where answers are numbers, a typed 2 would be meant as the answer itself.
      const hasDigits = answers.list.some((name) => /\p{N}/u.test(name));
      const keys = answers.list.map((name, pick) =>
        option(turn, hasDigits ? null : pick + 1, { pick }, { name }, letter(pick)),
      );
      const kind = areLong(answers.list) ? "options long" : "options";
      return [html("div", { class: kind, dir: direction(ask) }, ...keys)];
    }
    case "hidden": {
      const reveal = () => turn.send("reveal");
      const key = button(
        { class: "go large", "data-key": "s" },
        reveal,
        emoji("🔍"),
        tr("page-reveal"),
      );
      return [
        html("p", {}, tr("page-say-it")),
        turn.isMine && (turn.you.isHost ? key : html("p", {}, tr("page-host-reveals"))),
      ];
    }
    case "revealed": {
      const answer = html("p", { class: "ask answer" }, prose(answers.answer));
      return [answer, verdicts(turn, tr("page-right"), tr("page-wrong"))];
    }
    case "typed":
      return turn.isMine ? [typing(turn)] : [];
    case "missed":
      return [
        answers.typed && html("p", {}, prose(tr("page-answer-typed", answers.typed))),
        html("p", { class: "ask answer" }, prose(answers.answer)),
        verdicts(turn, tr("page-overrule"), tr("page-wrong")),
      ];
    case "task":
      return [verdicts(turn, tr("page-task-done"), tr("page-task-not-done"))];
  }
}

export function answerField() {
  return html("input", {
    "aria-label": tr("page-type-answer"),
    placeholder: tr("page-type-answer"),
    maxlength: 500,
    enterkeyhint: "done",
    // The device must not spell the word for the player.
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
}

/** @param {Turn} turn */
function typing(turn) {
  const field = answerField();
  const check = html("button", { class: "go" }, tr("page-check"));
  const giveUp = button({}, () => turn.send({ type: "" }), tr("page-no-idea"));
  const form = html(
    "form",
    { class: "typing" },
    field,
    html("div", { class: "row" }, check, giveUp),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) turn.send({ type: field.value });
  });
  return form;
}

/**
 * @param {Turn} turn
 * @param {string} yes
 * @param {string} no
 */
function verdicts(turn, yes, no) {
  if (!turn.isMine) return null;
  if (!turn.you.isHost) return html("p", {}, tr("page-host-judges"));
  const judging = (/** @type {boolean} */ judge) => () => turn.send({ judge });
  return html(
    "div",
    { class: "row" },
    button({ class: "go large", "data-key": 1 }, judging(true), emoji("👍"), yes),
    button({ class: "no large", "data-key": 2 }, judging(false), emoji("👎"), no),
  );
}
