// How soon home shows with 300 boards, and the pictures in view follow. SAVES adds unfinished games.
// The program has just started, the browser's cache is empty, and the clock runs from the request.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser, move, openDevice, Server } from "./harness.js";

const BOARDS = 300;
const SAVES = Number(process.env.SAVES ?? 0);
const QUESTIONS = 100;
const ROUNDS = Number(process.env.ROUNDS ?? 7);
/** A new window goes on loading Chromium's own interface for about half a second of CPU. */
const WINDOW_MS = 2000;

const source = join(import.meta.dirname, "../../../../boards");
const names = readdirSync(source).filter((name) => name.endsWith(".toml"));
const builtIn = names.map((name) => readFileSync(join(source, name), "utf8"));

/**
 * Every other board is a built-in one, and the rest are lessons.
 * @param {number} number
 */
function board(number) {
  if (number % 2) return builtIn[(number >> 1) % builtIn.length];
  const card = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    `{ ask = "What is ${index} + ${number}?", answer = "${index + number}", wrong_answers = ["a", "b"] }`;
  const cards = Array.from({ length: QUESTIONS }, card).join(",\n");
  const fields = [3, 7, 12, 18, 25, 31].map((field) => `${field} = { draw = "all" }`).join("\n");
  return `name = "Lesson ${number}"\nfinish = 40\n[fields]\n${fields}\n[decks.all]\ncards = [${cards}]`;
}

/** The save of a lesson that was cut short. */
async function unfinishedSave() {
  const server = new Server();
  server.write("lesson.toml", board(0));
  await server.start("lesson.toml", "--players", "4", "--dice", "computer", "--save", "game.toml");
  const { page } = await openDevice(browser, server.address);
  await move(page, () => page.keyboard.press("Space"));
  await page.close();
  const text = readFileSync(join(server.home, "game.toml"), "utf8");
  await server.remove();
  return text;
}

const browser = await launchBrowser();
const save = await unfinishedSave();
/** @type {Record<string, number[]>} */
const times = { "home can be used": [], "the first eight pictures are there": [] };
for (let round = 0; round < ROUNDS; round++) {
  const server = new Server();
  const folder = join(server.home, "board-race/boards");
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < BOARDS; number++) {
    writeFileSync(join(folder, `${number}.toml`), board(number));
  }
  const saves = join(server.home, "board-race/saves");
  mkdirSync(saves);
  for (let number = 0; number < SAVES; number++) writeFileSync(join(saves, `${number}.toml`), save);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(0);
  await server.start();
  await page.waitForTimeout(WINDOW_MS);
  const asked = Date.now();
  await page.goto(server.address, { waitUntil: "commit" });
  const awaited = [".own .box .go", ".own .lid img:not(.emoji)"];
  for (const [index, list] of Object.values(times).entries()) {
    const shown = await page.waitForFunction(
      (selector) => document.querySelectorAll(selector).length >= 8 && Date.now(),
      awaited[index],
    );
    list.push(Number(await shown.jsonValue()) - asked);
  }
  await page.close();
  await server.remove();
}
await browser.close();
console.log(`Target: home with ${BOARDS} boards and ${SAVES} saves in 500 ms`);
for (const [what, list] of Object.entries(times)) {
  console.log(`${what}: median ${list.sort((one, other) => one - other)[ROUNDS >> 1]} ms`);
}
