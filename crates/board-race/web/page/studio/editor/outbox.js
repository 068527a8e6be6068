// The changes that are not in the board's file yet. Each is in the browser's storage from the key
// that made it until the server has answered, so a closed tab or a stopped server loses none.

import { post, Refusal } from "../../lib/api.js";
import { recall, remember } from "../../lib/storage.js";
import { tr } from "../../lib/words.js";
import { pathOf, renamed } from "./address.js";

/** @import { Change, ChangeOutcome, EditAction, EditorReply } from "../../types.js" */
/**
 * A change as it is stored. `reason` says why a stale one was not made, unless its place had changed.
 * @typedef {Change & { board: string, label: string, isSent?: boolean, isStale?: boolean, reason?: string | null }} Stored
 */

/**
 * What a change types, if it types anything.
 * @param {EditAction} action
 */
export function typing(action) {
  if (typeof action === "string") return undefined;
  if ("source" in action) return { text: action.source, language: null };
  if ("paste" in action) return { text: action.paste, language: "pasted" };
  return "text" in action ? action.text : undefined;
}

/**
 * Whether a change gives fields or items other numbers than those that the page shows.
 * @param {Change} change
 */
function renumbers({ at, action }) {
  if (action === "remove") return /\/\d+$/.test(at);
  if (typeof action === "object") return "tune" in action || /^(finish|start)$/.test(pathOf(at));
  return ["insertField", "removeField", "removeBlanks"].includes(action);
}

export class Outbox {
  /** Whether the browser has let the changes be stored. */
  isStored = true;
  #board;
  /** @type {Stored[]} */
  #changes;
  /** The ids of all that this tab has had. Any others in the storage are another tab's. */
  #known = new Set();

  /**
   * It takes over what earlier tabs have left.
   * @param {string} board
   */
  constructor(board) {
    this.#board = board;
    this.#changes = stored().filter((change) => change.board === board);
    for (const { id } of this.#changes) this.#known.add(id);
    // A server that has been restarted no longer knows whether it has added these rows.
    for (const change of this.waiting.filter(({ isSent }) => isSent)) {
      const { id, action } = change;
      if (action === "add" || action === "addQuestion") this.dismiss(id);
      else if (typing(action)?.language === "pasted")
        this.giveUp([change], tr("page-edit-perhaps-pasted"));
    }
  }

  get waiting() {
    return this.#changes.filter((change) => !change.isStale);
  }

  /** Those that were turned down. They stay until they are dismissed. */
  get stale() {
    return this.#changes.filter((change) => change.isStale);
  }

  /**
   * @param {string} at
   * @param {EditAction} action
   * @param {string} label What the change is to, in words.
   */
  add(at, action, label) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const change = { id, at, action, board: this.#board, label };
    const last = this.#changes.at(-1);
    if (last && !last.isSent && isRetyped(last, change)) this.#changes.pop();
    this.#changes.push(change);
    this.#known.add(change.id);
    this.#store();
  }

  /** The changes to send. They stay here until they are settled. */
  send() {
    for (const change of this.waiting) change.isSent = true;
    if (this.waiting.length > 0) this.#store();
    return this.waiting.map(({ id, at, action }) => ({ id, at, action }));
  }

  /** Notes that none of the changes that were sent has been made. */
  takeBack() {
    for (const change of this.waiting) change.isSent = false;
    this.#store();
  }

  /**
   * Lists changes as not made.
   * @param {Stored[]} changes
   * @param {string} reason
   */
  giveUp(changes, reason) {
    for (const change of changes) Object.assign(change, { isStale: true, reason });
    if (changes.length > 0) this.#store();
  }

  /**
   * While nothing is saved the page keeps its old numbers, so a renumbering would spoil all later changes.
   * @param {string} reason
   */
  giveUpRenumbering(reason) {
    this.giveUp(this.waiting.filter(renumbers), reason);
  }

  /** @param {ChangeOutcome[]} outcomes */
  settle(outcomes) {
    for (const { id, status, alias, notice } of outcomes) {
      const settled = this.#changes.find((change) => change.id === id);
      if (!settled) continue;
      // Typed text is kept even if it was refused.
      settled.isStale = status === "stale" || (status === "refused" && !!typing(settled.action));
      settled.reason = notice;
      const isOver = (/** @type {Stored} */ change) =>
        change === settled ? !settled.isStale : change.isStale && isRetyped(change, settled);
      this.#changes = this.#changes.filter((change) => !isOver(change));
      for (const change of this.waiting) change.at = renamed(change.at, alias);
    }
    if (outcomes.length > 0) this.#store();
  }

  /** @param {string} id */
  dismiss(id) {
    this.#changes = this.#changes.filter((change) => change.id !== id);
    this.#store();
  }

  /**
   * The text that is on its way to an address.
   * @param {string} at
   * @param {string | null} language
   */
  typed(at, language) {
    const texts = this.waiting
      .filter((change) => change.at === at)
      .map(({ action }) => typing(action));
    return texts.filter((text) => text?.language === language).at(-1)?.text;
  }

  #store() {
    const others = stored().filter(({ id }) => !this.#known.has(id));
    this.isStored = remember(
      "localStorage",
      "changes",
      JSON.stringify([...others, ...this.#changes]),
    );
  }
}

/**
 * Whether a change types the same text anew, which makes the earlier one needless.
 * @param {Change} earlier
 * @param {Change} later
 */
function isRetyped(earlier, later) {
  const [one, other] = [typing(earlier.action), typing(later.action)];
  const isSameText = one && one.language === other?.language && one.language !== "pasted";
  return Boolean(isSameText) && earlier.at === later.at;
}

/** @returns {Stored[]} Those of every tab and every board. */
function stored() {
  try {
    return [...JSON.parse(recall("localStorage", "changes") ?? "[]")];
  } catch {
    return [];
  }
}

/** Sends what closed editors have left, so that no screen shows a board without it. */
export async function sendLeftovers() {
  const waiting = stored().filter((change) => !change.isStale);
  for (const board of new Set(waiting.map((change) => change.board))) {
    const outbox = new Outbox(board);
    /** @type {EditorReply | null} */
    const reply = await post(`boards/${board}/edit`, { changes: outbox.send() }).catch((error) => {
      if (error instanceof Refusal && error.status === 404)
        outbox.giveUp(outbox.waiting, tr("page-edit-gone"));
      return null;
    });
    outbox.settle(reply?.outcomes ?? []);
  }
}
