// Starts the page, and chooses the screen for each view that the server sends.

import { hasToken, keepToken } from "./lib/api.js";
import { showConnection } from "./lib/notices.js";
import { guardAgainstSecondPresses } from "./lib/second-press.js";
import { Stream } from "./lib/stream.js";
import { loadWords } from "./lib/words.js";
import { GameScreen } from "./screens/game.js";
import { showHome } from "./screens/home.js";
import { showJoin, showWaiting } from "./screens/join.js";
import { PupilScreen } from "./screens/pupil.js";

/** @import { View } from "./types.js" */

/**
 * What a screen may ask of the page.
 * @typedef {object} App
 * @property {() => void} openLobby
 * @property {() => void} openGame
 * @property {() => boolean} isInLobby
 * @property {() => View | undefined} view The latest.
 * @property {() => void} reconnect Fetches the view again.
 * @property {() => Promise<void>} translate Shows everything anew in the chosen language.
 */

/** What follows the `#`: the host's token, or `join=` and a code. */
const fragment = location.hash.slice(1);
// A projector must not show the host's token to the room.
history.replaceState(null, "", "/");
addEventListener("hashchange", () => location.reload());

/** @type {View | undefined} */
let view;
/** @type {GameScreen | PupilScreen | "lobby" | "waiting" | undefined} */
let screen;
let wantsLobby = false;
let code = fragment.startsWith("join=") ? fragment.slice("join=".length) : "";

/** @type {App} */
const app = {
  openLobby: () => navigate(true),
  openGame: () => navigate(false),
  isInLobby: () => screen === "lobby",
  view: () => view,
  reconnect: () => stream.open(),
  async translate() {
    await loadWords();
    leaveScreen();
    stream.open();
  },
};

const stream = new Stream({
  onView(next) {
    // A device that scans the guests' code is a guest, even if it was once the host.
    if (code && next.you.isHost) {
      askToJoin();
      return;
    }
    code = "";
    // The host is offered the game that an earlier run left, and does not land in it.
    if (!view) wantsLobby = fragment !== "" && next.game?.isRestored === true;
    else if (view.game?.firstRevision !== next.game?.firstRevision) wantsLobby = false;
    if (screen === "lobby" && view?.you.invitation?.code !== next.you.invitation?.code)
      leaveScreen();
    view = next;
    show();
  },
  onConnection: showConnection,
  onRefused: askToJoin,
});

/** @param {boolean} toLobby */
function navigate(toLobby) {
  wantsLobby = toLobby;
  show();
}

function show() {
  if (!view) return;
  const { you, game } = view;
  if (game?.class && !you.isHost) {
    // It outlasts a restart of the server, as it may hold an answer that is still to be sent.
    if (!(screen instanceof PupilScreen)) {
      leaveScreen();
      screen = new PupilScreen(app);
    }
    screen.receive(you, game);
    return;
  }
  if (game && !(you.isHost && wantsLobby)) {
    if (!(screen instanceof GameScreen && screen.firstRevision === game.firstRevision)) {
      leaveScreen();
      screen = new GameScreen(app, game);
    }
    screen.receive(you, game);
    return;
  }
  const wanted = you.isHost ? "lobby" : "waiting";
  if (screen === wanted) return;
  leaveScreen();
  screen = wanted;
  if (you.isHost) showHome(app);
  else showWaiting();
}

function leaveScreen() {
  if (typeof screen === "object") screen.close();
  screen = undefined;
}

function askToJoin() {
  // It may still be open with the token of the host.
  stream.close();
  leaveScreen();
  showConnection(true);
  showJoin(code, () => stream.open());
  code = "";
}

guardAgainstSecondPresses();
if (fragment && !code) keepToken(fragment);
await loadWords();
if (hasToken()) stream.open();
else askToJoin();
