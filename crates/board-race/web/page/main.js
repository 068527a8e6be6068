// Starts the page, and chooses the screen for each view that the server sends.

import { closeDialog } from "./dialogs/dialog.js";
import { gameScreen, joinScreen, pupilScreen, router } from "./lazy.js";
import { hasToken, keepToken } from "./lib/api.js";
import { emoji, html, showScreen } from "./lib/dom.js";
import { showConnection, withdrawUndo } from "./lib/notices.js";
import { guardAgainstSecondPresses } from "./lib/second-press.js";
import { Stream } from "./lib/stream.js";
import { loadWords } from "./lib/words.js";

/** @import { Lazy } from "./lazy.js" */
/** @import { RoutedScreen } from "./lib/router.js" */
/** @import { GameScreen } from "./screens/game.js" */
/** @import { PupilScreen } from "./screens/pupil.js" */
/** @import { View } from "./types.js" */

/**
 * What a screen may ask of the page.
 * @typedef {object} App
 * @property {(address: string, options?: { replace?: boolean }) => void} go Opens another screen.
 * @property {() => void} openGame Shows the game that is in the room by now.
 * @property {() => View | undefined} view The latest.
 * @property {(listener: () => void, signal: AbortSignal) => void} watch Hears of each new view.
 * @property {() => void} reconnect Fetches the view again.
 * @property {() => Promise<void>} reload Shows everything anew, in the chosen language.
 */

const GAME = "/game";
/** Home and a game's form give way to a game that another page of the host's starts. */
const WAITS_FOR_GAME = /^\/(board\/[^/]+)?$/;
const RETRY_MS = 1000;

/** What follows the `#`: the host's token, or `join=` and a code. */
const fragment = location.hash.slice(1);
const news = new EventTarget();
/** @type {View | undefined} */
let view;
/** @type {GameScreen | PupilScreen | RoutedScreen | "waiting" | undefined} */
let screen;
let code = fragment.startsWith("join=") ? fragment.slice("join=".length) : "";

/** @type {App} */
const app = {
  go(address, { replace = false } = {}) {
    setAddress(address, replace);
    show();
  },
  openGame() {
    // The last view may be older than the game, so a new one is awaited.
    setAddress(GAME);
    stream.open();
  },
  view: () => view,
  watch: (listener, signal) => news.addEventListener("view", listener, { signal }),
  reconnect: () => stream.open(),
  async reload() {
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
    if (next.you.isHost) followGame(next);
    view = next;
    show();
    news.dispatchEvent(new Event("view"));
  },
  onConnection: showConnection,
  onRefused: askToJoin,
});

/**
 * Takes the host to what the command line asked for, or to a game that has just begun. A game that
 * an earlier run left is only offered.
 * @param {View} next
 */
function followGame({ game }) {
  const isArrival = !view && fragment !== "" && location.pathname === "/";
  const isNew = view && view.game?.firstRevision !== game?.firstRevision;
  const isWanted = isArrival || (isNew && WAITS_FOR_GAME.test(location.pathname));
  if (isWanted && game && !game.isRestored) setAddress(GAME);
  else if (isArrival) history.replaceState("arrival", "");
}

/**
 * @param {string} address
 * @param {boolean} replace
 */
function setAddress(address, replace = false) {
  if (replace || address === currentAddress()) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}

function currentAddress() {
  return location.pathname + location.search;
}

function show() {
  if (!view) return;
  const { you, game } = view;
  if (!game && location.pathname === GAME) setAddress("/", true);
  if (you.isHost && location.pathname !== GAME) {
    const { RoutedScreen } = need(router);
    if (!RoutedScreen || (screen instanceof RoutedScreen && screen.followAddress())) return;
    leaveScreen();
    screen = new RoutedScreen(app);
  } else if (!game) {
    const { showWaiting } = need(joinScreen);
    if (!showWaiting || screen === "waiting") return;
    leaveScreen();
    screen = "waiting";
    showWaiting();
    // A whole class should not have to fetch these at the moment when the game begins.
    pupilScreen.load().then(() => gameScreen.load());
  } else if (game.class && !you.isHost) {
    const { PupilScreen } = need(pupilScreen);
    if (!PupilScreen) return;
    // It outlasts a restart of the server, as it may hold an answer that is still to be sent.
    if (!(screen instanceof PupilScreen)) {
      leaveScreen();
      screen = new PupilScreen(app);
    }
    screen.receive(you, game);
  } else {
    const { GameScreen } = need(gameScreen);
    if (!GameScreen) return;
    if (!(screen instanceof GameScreen && screen.firstRevision === game.firstRevision)) {
      leaveScreen();
      screen = new GameScreen(app, game);
    }
    screen.receive(you, game);
  }
}

/**
 * A part's exports. There are none until it has arrived, and then the view is shown again.
 * @template Module
 * @param {Lazy<Module>} part
 * @returns {Partial<Module>}
 */
function need(part) {
  if (!part.module) part.load().then(show);
  return part.module ?? {};
}

function leaveScreen() {
  if (typeof screen === "object") screen.close();
  screen = undefined;
  closeDialog();
  withdrawUndo();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[data-screen]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  app.go(link.getAttribute("href") ?? "/");
}

/** @param {DragEvent} event */
function keepDroppedFile(event) {
  // The browser would leave the page, to show a file that was dropped beside its target.
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

async function askToJoin() {
  // It may still be open with the token of the host.
  stream.close();
  view = undefined;
  leaveScreen();
  showConnection(true);
  const { showJoin } = await joinScreen.load();
  showJoin(code, () => stream.open());
  code = "";
}

/** Nothing can be said without the words, so the dice bounce until they come. */
async function waitForWords() {
  for (;;) {
    try {
      return await loadWords();
    } catch {
      showScreen(html("div", { class: "busy" }, emoji("🎲"), html("h1", {}, "board-race…")));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

guardAgainstSecondPresses();
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", show);
addEventListener("click", followLink);
addEventListener("dragover", keepDroppedFile);
addEventListener("drop", keepDroppedFile);
// A projector must not show the host's token. A guest's code stays until it can be used.
if (fragment && !code) {
  keepToken(fragment);
  setAddress(currentAddress());
}
await waitForWords();
setAddress(currentAddress());
if (hasToken()) stream.open();
else askToJoin();
