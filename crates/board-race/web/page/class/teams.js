// The host's view of the class: the way in, the teams with their pupils, and the time limit.

import { wayIn } from "../dialogs/devices.js";
import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { switches } from "../dialogs/switches.js";
import { post } from "../lib/api.js";
import { button, emoji, html, prose, redraw } from "../lib/dom.js";
import { complain, explain } from "../lib/notices.js";
import { token } from "../lib/pieces.js";
import { tr } from "../lib/words.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { ClassCommand, ClassSettings, Member, PlayerView } from "../types.js" */

const TIME_LIMITS = [10, 20, 30, 60, 120];

/** @type {Classroom | undefined} */
let inDialog;

/** @param {ClassCommand} command */
export function manage(command) {
  return post("class", command).catch(complain);
}

export class Classroom {
  #door = html("div", { class: "way-in" });
  #teams = html("div", { class: "teams" });
  #settings = html("div", { class: "pair" });
  element = html("div", { class: "classroom" }, this.#door, this.#teams, this.#settings);
  /** @type {Set<string>} The guests who have been shown already, and so do not pop up again. */
  #known = new Set();

  /** @param {Turn} turn */
  show({ you, game: { players, canUndo, class: view } }) {
    if (!view || !you.register) return;
    const [{ settings }, { members }] = [view, you.register];
    redraw(this.#door, [you.invitation, settings.locked], () => {
      if (you.invitation && settings.locked)
        return [emoji("🔒"), html("p", {}, tr("page-door-is-closed"))];
      return wayIn(you);
    });
    const teams = players.map(({ name, look }) => ({ name, look }));
    redraw(this.#teams, [members, teams], () =>
      teams.map(({ name, look }, seat) =>
        html(
          "div",
          { "data-color": look.color, role: "group", "aria-label": name },
          html("h3", {}, token(look), prose(name)),
          ...members
            .filter((member) => member.seat === seat)
            .map((member) => this.#chip(member, players)),
        ),
      ),
    );
    const manned = players
      .filter((team, seat) => team.isComputer || members.some((member) => member.seat === seat))
      .map(({ name }) => name);
    const mayShrink = !canUndo && members.length > 0 && manned.length < players.length;
    const shrink = () => post("teams", manned).catch(complain);
    redraw(this.#settings, [settings, you.invitation?.code, mayShrink && manned], () => [
      ...(you.invitation ? switchesOf(settings) : []),
      mayShrink &&
        button({ "data-id": "shrink" }, shrink, emoji("🧹"), tr("page-drop-empty-teams")),
    ]);
  }

  /**
   * @param {Member} member
   * @param {PlayerView[]} players
   */
  #chip(member, players) {
    const { guest, name, isPresent } = member;
    const attributes = { class: !this.#known.has(guest) && "new", "data-id": guest };
    this.#known.add(guest);
    return button(
      attributes,
      () => openMember(member, players),
      name ? prose(name) : emoji("📱", tr("page-shared-device")),
      !isPresent && emoji("💤", tr("page-absent")),
    );
  }
}

/** @param {ClassSettings} settings */
function switchesOf(settings) {
  const set = (/** @type {Partial<ClassSettings>} */ changes) =>
    manage({ set: { ...settings, ...changes } });
  const limits = TIME_LIMITS.map((value) => ({ value, label: String(value) }));
  return [
    button(
      { "aria-pressed": String(settings.locked), "data-id": "door" },
      () => set({ locked: !settings.locked }),
      emoji("🔒"),
      tr("page-close-door"),
    ),
    switches(tr("page-time-limit"), settings.seconds, (seconds) => set({ seconds }), [
      { value: null, label: tr("page-no-limit") },
      ...limits,
    ]),
  ];
}

/** @param {Turn} turn */
export function openClassroom(turn) {
  inDialog = new Classroom();
  inDialog.show(turn);
  openDialog(tr("page-class"), inDialog.element).classList.add("widest");
}

/** @param {Turn} turn */
export function updateClassroomDialog(turn) {
  if (inDialog?.element.isConnected) inDialog.show(turn);
}

/**
 * @param {Member} member
 * @param {PlayerView[]} players
 */
function openMember({ guest, name, seat: own }, players) {
  const problem = html("p", { class: "problem", role: "alert" });
  const send = (/** @type {ClassCommand} */ command) =>
    post("class", command).then(closeDialog, (error) => problem.replaceChildren(explain(error)));
  const field = html("input", { value: name, "aria-label": tr("page-first-name"), required: true });
  const renaming = html("form", { class: "row" }, field, html("button", {}, tr("page-rename")));
  renaming.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ rename: { guest, name: field.value } });
  });
  const teams = players.map((team, seat) => ({
    value: seat,
    icon: team.look.token,
    label: team.name,
  }));
  const people = teams.filter(({ value }) => !players[value].isComputer);
  const remove = (/** @type {boolean} */ erases) => () => send({ remove: { guest, erases } });
  openDialog(
    name ?? tr("page-shared-device"),
    switches(tr("page-team"), own, (seat) => send({ move: { guest, seat } }), people),
    name && renaming,
    problem,
    html(
      "div",
      { class: "row" },
      button({}, remove(false), emoji("👋"), tr("page-send-out")),
      name && button({ class: "no" }, remove(true), tr("page-send-out-and-erase")),
    ),
  );
}
