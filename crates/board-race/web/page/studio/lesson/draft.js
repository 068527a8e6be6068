// The game that is being made. The browser keeps it, so it outlasts a reload and a closed tab.

import { post, Refusal } from "../../lib/api.js";
import { showToast } from "../../lib/notices.js";
import { recall, remember } from "../../lib/storage.js";
import { tr } from "../../lib/words.js";
import { upload } from "../drop.js";

/** @import { BoardOrder, Choices } from "../../types.js" */

/** @typedef {"file" | "paste" | "type"} Source */
/** @typedef {{ id: string, name: string, topic: string | null }} HeldList The server has its content. */

/**
 * @typedef {object} Draft
 * @property {Source} source
 * @property {HeldList | null} file The one that was chosen last.
 * @property {HeldList | null} list The one that the choices were made for.
 * @property {Partial<Choices>} choices
 * @property {BoardOrder} order
 * @property {{ wish: string, id: string } | null} kept The last board that went to the library.
 */

export const USUAL_TEAMS = 6;

/** @type {Draft} */
export const draft = {
  source: "file",
  file: null,
  list: null,
  choices: {},
  order: {
    topic: "",
    isClass: true,
    players: USUAL_TEAMS,
    minutes: 20,
    right: 75,
    seconds: 30,
    theme: null,
    seed: 0,
  },
  kept: null,
  ...JSON.parse(recall("localStorage", "lesson") ?? "{}"),
};

/** @param {Partial<Draft>} changes */
export function change(changes) {
  remember("localStorage", "lesson", JSON.stringify(Object.assign(draft, changes)));
}

/** What the user wrote. Each has a key of its own, which no change in another tab can overwrite. */
export const written = {
  pasted: "",
  /** @type {string[][]} For each question: its text, the right answer and the wrong ones. */
  typed: [],
};

function recallWritten() {
  written.pasted = JSON.parse(recall("localStorage", "lesson.pasted") ?? '""');
  written.typed = JSON.parse(recall("localStorage", "lesson.typed") ?? "[]");
}
recallWritten();
addEventListener("storage", recallWritten);

/**
 * @template {keyof typeof written} Key
 * @param {Key} key
 * @param {(typeof written)[Key]} value
 */
export function write(key, value) {
  written[key] = value;
  remember("localStorage", `lesson.${key}`, JSON.stringify(value));
}

export function hasQuestions() {
  return draft.source === "file" ? draft.file !== null : writtenList() !== "";
}

/** The pasted text, or the typed questions as the JSON that the importer reads. */
function writtenList() {
  if (draft.source === "paste") return written.pasted.trim() && written.pasted;
  const rows = written.typed.map((row) => row.map((cell) => cell.trim()));
  // Among questions, a missing answer is a slip to be named. Without any answers they are tasks.
  const areTasks = rows.every(([, ...answers]) => !answers.some(Boolean));
  const cards = rows
    .filter((row) => row.some(Boolean))
    .map(([ask, answer, ...wrong]) => ({
      ask,
      answer: areTasks ? null : answer,
      wrong_answers: wrong.filter(Boolean),
    }));
  return cards.length > 0 ? JSON.stringify(cards) : "";
}

/**
 * The list of the chosen source. A text is sent each time, as it may have changed, or the program
 * may have been started again.
 */
export async function currentList() {
  if (!hasQuestions()) throw new Refusal(0, tr("page-new-nothing"));
  /** @type {HeldList} */
  const list =
    (draft.source === "file" && draft.file) ||
    (await upload("lists", new File([writtenList()], tr("page-new-pasted"))));
  if (list.id === draft.list?.id) return list;
  // What was said about rows and columns could teach wrong answers in a list that has changed.
  const { answering, isBothWays, ...lost } = draft.choices;
  const isRevision = list.name === draft.list?.name && !draft.kept?.wish.includes(draft.list.id);
  if (isRevision && Object.keys(lost).length > 0) showToast(tr("page-new-choices-lost"));
  const topic = (draft.source === "file" && list.topic) || "";
  const seed = crypto.getRandomValues(new Uint16Array(1))[0];
  change({
    list,
    choices: isRevision ? { answering, isBothWays } : {},
    order: isRevision ? draft.order : { ...draft.order, topic, seed },
  });
  return list;
}

/**
 * Makes the function that asks the server about the current list. While an answer is awaited, any
 * further calls become one, and only the last answer is shown.
 * @template Answer
 * @param {string} route
 * @param {() => unknown} body
 * @param {(answer: Answer) => void} show
 * @param {(error: unknown) => void} fail
 */
export function asker(route, body, show, fail) {
  let [isWaiting, isStale] = [false, false];
  return async function ask() {
    isStale = isWaiting;
    if (isWaiting) return;
    isWaiting = true;
    try {
      const answer = await post(`lists/${(await currentList()).id}/${route}`, body());
      if (!isStale) show(answer);
    } catch (error) {
      if (!isStale) fail(error);
    }
    isWaiting = false;
    if (isStale) await ask();
  };
}
