// The real program on loopback, and pages of it in headless Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const PROGRAM =
  process.env.BOARD_RACE ?? join(import.meta.dirname, "../../../../target/debug/board-race");
/** Generous, as the machine may be busy. Nothing waits this long unless it fails. */
export const PATIENCE_MS = 90_000;
export const PHONE = { width: 360, height: 640 };
export const TABLET = { width: 1024, height: 768 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** `--lan`, with no interface but loopback. */
export const LAN = ["--lan", "--address", "127.0.0.1"];

/** @param {...string} names The first of these programs that is installed is found. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  const quiet = ["--disable-background-networking", "--disable-quic", "--disable-gpu"];
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return chromium.launch({ executablePath, args: [...quiet, loopbackOnly] });
}

/** A folder of its own, and the program that runs in it. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "board-race-"));
  /** The host's. */
  address = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    writeFileSync(join(this.home, name), text);
  }

  /**
   * Starts it, on the port that it had before if it had one. No game is left to chance.
   * @param {...string} options
   */
  async start(...options) {
    const port = this.address ? new URL(this.address).port : "0";
    const language = options.includes("--lang") ? [] : ["--lang", "en"];
    const seed = options.includes("--seed") ? [] : ["--seed", "1"];
    const env = { ...process.env, XDG_DATA_HOME: this.home, APPDATA: this.home };
    const all = ["web", "--no-open", "--port", port, ...language, ...seed, ...options];
    const child = spawn(PROGRAM, all, {
      cwd: this.home,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    const first = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    assert.ok(first.value, "the program printed no address");
    this.address = first.value;
    return this;
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}

/**
 * A device of its own. `faults` gathers its script errors, and its requests to any other host.
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {BrowserContextOptions & { speed?: number }} options
 */
export async function openDevice(browser, address, { speed = 20, ...options } = {}) {
  const { origin } = new URL(address);
  const localStorage = [{ name: "board-race.settings", value: JSON.stringify({ speed }) }];
  const storageState = { cookies: [], origins: [{ origin, localStorage }] };
  const context = await browser.newContext({ viewport: TABLET, storageState, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  // The page ignores a press that comes too soon. To it, an age passes between any two moments.
  await context.addInitScript(() => {
    let now = 0;
    performance.now = () => {
      now += 10_000;
      return now;
    };
  });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
  );
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(origin) && !/^(data|blob):/.test(url)) faults.push(url);
  });
  await page.goto(address);
  return { page, faults };
}

/**
 * Moves the clock by which the page tells a second press from a new one, and then holds it still.
 * @param {Page} page
 * @param {number} milliseconds
 */
export async function letTimePass(page, milliseconds) {
  await page.evaluate(async (step) => {
    const now = performance.now() + step;
    performance.now = () => now;
    // The page reviews its controls every 40 ms.
    await new Promise((resolve) => setTimeout(resolve, 50));
  }, milliseconds);
}

/**
 * Waits until nothing is being played out, and gives what the game then waits for.
 * @param {Page} page
 */
export async function settled(page) {
  const game = page.locator('.game[data-state]:not([data-state="playing"]):has(.track)');
  return game.getAttribute("data-state");
}

/**
 * Does something that changes the game, and waits until that has been played out.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function move(page, action) {
  await settled(page);
  const before = await page.locator(".game").getAttribute("data-revision");
  await action();
  await page.locator(`.game:not([data-revision="${before}"])`).waitFor();
  return settled(page);
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/**
 * Presses a button that changes the game.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export function press(page, name) {
  return move(page, () => button(page, name).click());
}

/**
 * The field that each pawn is drawn on.
 * @param {Page} page
 */
export function fields(page) {
  return page.locator(".pawn").evaluateAll((all) => all.map((pawn) => Number(pawn.dataset.field)));
}

/**
 * Fails if axe-core finds anything on the page as it now is.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await /** @type {typeof axe} */ (Reflect.get(window, "axe")).run();
    return violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html.slice(0, 200))]);
  });
  assert.deepEqual(violations, []);
}

/**
 * The host's address of the editor, for the board with this name.
 * @param {Server} server
 * @param {string} name
 * @param {string} query
 */
export async function editorAddress(server, name, query) {
  const { origin, hash } = new URL(server.address);
  const headers = { Authorization: `Bearer ${hash.slice(1)}` };
  /** @type {{ boards: { id: string, name: string }[] }} */
  const { boards } = await (await fetch(`${origin}/api/lobby`, { headers })).json();
  return `${origin}/board/${boards.find((board) => board.name === name)?.id}/edit${query}${hash}`;
}
