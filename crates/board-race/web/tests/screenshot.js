// Takes the manual's pictures of the page, into the folder that the argument names.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { button, editorAddress, LAN, launchBrowser, openDevice, press, Server } from "./harness.js";

const BIRTHDAY = `
name = "Maja's birthday hunt"
finish = 36
theme = "party"
track = "path"
[fields]
3 = { goto = 12, icon = "🎈", label = "Balloon ride" }
7 = { skip = 1, icon = "🎂", label = "Cake!", text = "Stop for a second slice." }
10 = { secret = true, icon = "🎁", text = "Look under the blue cushion." }
15 = { again = true, icon = "🥳" }
19 = { move = 3, icon = "🛼" }
23 = { goto = 16, icon = "🕺", label = "Dad's dancing" }
27 = { ask = "Sing a song!", icon = "🎤" }
32 = { move = -2, icon = "🐶", label = "Rex" }
`;
const PLANETS = `name = "Class 4b: the planets"\nfinish = 40\ntheme = "space"\ntrack = "spiral"
fields = { 4.goto = 21, 12.again = true, 17.skip = 1, 33.goto = 18 }`;
const RIVERS = `name = "Class 5a: rivers"\nfinish = 40\ntheme = "jungle"\nrules.rounds = "rivers"
[[decks.rivers.cards]]
ask = "Which river flows through Cairo?"
answer = "The Nile"
wrong_answers = ["The Niger", "The Tigris", "The Congo"]
explanation = "Its delta begins just north of the city."`;
const PUPILS = "Ola Jan Ewa Max Iza Leo Ada Tom Zoe Ben Mia Sam".split(" ");

const [browser, server] = [await launchBrowser(), new Server()];
mkdirSync(join(server.home, "board-race/boards"), { recursive: true });
server.write("board-race/boards/birthday.toml", BIRTHDAY);
server.write("board-race/boards/planets.toml", PLANETS);
await server.start("frog-pond", "--names", "Ola,Jan,Maja,Tom", "--dice", "computer", "--seed", "5");
const viewport = { width: 1280, height: 760 };
const { page } = await openDevice(browser, server.address, { viewport });

/** @param {string} name */
async function shoot(name) {
  await page.waitForTimeout(1500);
  await page.evaluate(() => document.querySelector("button:focus")?.setAttribute("inert", ""));
  await page.screenshot({ path: join(process.argv[2], `${name}.png`), animations: "disabled" });
}

for (let turn = 0; turn < 9; turn++) await press(page, /Throw!$/);
await shoot("browser");
await page.goto(new URL(server.address).origin);
await page.locator(".home img").first().waitFor();
await shoot("home");
await page.goto(await editorAddress(server, "Maja's birthday hunt", "?field=7"));
await page.locator('.figures[aria-busy="false"]').waitFor();
await shoot("editor");

await server.kill();
server.write("rivers.toml", RIVERS);
await server.start(
  "rivers.toml",
  "--names",
  "Frogs,Foxes,Pandas,Cats",
  "--dice",
  "computer",
  ...LAN,
);
await page.goto("about:blank");
await page.goto(server.address);
const code = await page.locator(".invite .code").innerText();
const pupils = [];
for (const name of PUPILS) {
  const { page: pupil } = await openDevice(browser, new URL(`/#join=${code}`, server.address).href);
  await pupil.getByLabel("First name").fill(name);
  await button(pupil, "Join").click();
  await button(page, name).waitFor();
  pupils.push(pupil);
}
await press(page, "First question");
for (const [index, pupil] of pupils.entries()) {
  await button(pupil, { 2: /Niger/, 5: /Congo/, 10: /Niger/ }[index] ?? /Nile/).click();
}
await page.locator(".count").first().waitFor();
await shoot("class");
await browser.close();
await server.remove();
