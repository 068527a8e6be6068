// What has to stay in sight and in order: in small windows, in other scripts, and in old browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, LAN, PHONE, PROJECTOR, press, settled } from "./harness.js";
import { boxes, guestAddress, sees, setUp } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * Resizes the window, and waits until none of these elements has anything cut off.
 * @param {Page} page
 * @param {{ width: number, height: number }} size
 * @param {string} selector
 */
async function fitsIn(page, size, selector) {
  await page.setViewportSize(size);
  await page.waitForFunction((wanted) => {
    const isWhole = (/** @type {Element} */ part) =>
      part.clientWidth > 20 &&
      part.scrollWidth <= part.clientWidth + 1 &&
      part.scrollHeight <= part.clientHeight + 2 &&
      part.getBoundingClientRect().bottom <= innerHeight;
    const parts = [...document.querySelectorAll(wanted)];
    return parts.length > 0 && parts.every(isWhole);
  }, selector);
}

test("the standings, the keys and a long question fit their windows", async (context) => {
  const { server, open } = setUp(context);
  const option = (/** @type {string} */ last) => `"${"niebezpieczeństwo ".repeat(4)}${last}"`;
  const answers = `answer = ${option("a")}, wrong_answers = [${["b", "c", "d"].map(option)}]`;
  server.write(
    "long.toml",
    `finish = 30\nfields.1 = { ask = "${"Why so? ".repeat(37)}", ${answers} }`,
  );
  await server.start("long.toml", "--names", "Oleńka,Janek,Małgorzata", "--dice", "manual", ...LAN);
  const page = await open();
  await settled(page);
  for (const size of [PHONE, { width: 1366, height: 650 }, { width: 667, height: 331 }]) {
    await fitsIn(page, size, ".panel, .roster, .roster .name, .keys");
  }
  await fitsIn(page, { width: 1000, height: 520 }, ".story");
  await page.setViewportSize({ width: 320, height: 256 });
  const [board] = await boxes(page, ".board");
  assert.ok(board.width > 300 && board.height > 200);

  await press(page, "1");
  await fitsIn(page, PROJECTOR, ".card:not(.cramped), .option > span");
  await page.setViewportSize(PHONE);
  assert.ok(await page.locator(".panel").isHidden());
  assert.equal(await page.locator(".board").getAttribute("tabindex"), "-1");

  // A folded card takes no keys, so it is still there to be unfolded.
  await page.locator(".card > header button").click();
  await page.keyboard.press("a");
  await page.locator(".card > header button").click();
  await press(page, /niebezpieczeństwo a$/);
  await sees(page, "Oleńka is right!");
});

test("six teams' names and their round's story fit a small projector, and a long word a phone", async (context) => {
  const { server, open } = setUp(context);
  const card = "{ ask = 'Konstantynopolitańczykowianeczka?' }";
  server.write("class.toml", `finish = 30\nrules.rounds = 'q'\ndecks.q.cards = [${card}]`);
  const names = "Czerwone Lisy,Lwy,Zielone Żaby,Orły,Niedźwiedzie,Delfiny";
  await server.start("class.toml", "--names", names, "--dice", "computer", ...LAN);
  const size = { width: 1280, height: 720 };
  const host = await open({ viewport: size });
  const pupil = await open({ address: await guestAddress(host), viewport: PHONE });
  await pupil.getByLabel("First name").fill("Ola");
  await button(pupil, "Join").click();
  await press(host, "First question");
  await fitsIn(pupil, PHONE, ".body:not(.cramped) > .ask");
  assert.equal(
    await pupil.locator(".ask > span").evaluate((word) => word.getClientRects().length),
    1,
  );
  await press(host, "Show the answer");
  await fitsIn(host, size, ".judging .owner > :last-child");
  for (const key of await button(host, "Right").all()) await key.click();
  await press(host, "Throw!");
  await fitsIn(host, size, ".story, .roster, .roster .name");
});

test("a text runs in its own direction, and a name does not turn its sentence", async (context) => {
  const { server, open } = setUp(context);
  const hebrew = '1 = { ask = "מה פירוש המילה dog?", answer = "כלב", wrong_answers = ["סוס"] }';
  server.write(
    "b.toml",
    `finish = 9\n[fields]\n${hebrew}\n2 = { ask = "直", ask_language = "ja" }`,
  );
  await server.start("b.toml", "--names", "שרה", "--dice", "manual");
  const page = await open();
  await press(page, "1");
  const [first, second] = await boxes(page, ".option");
  assert.ok(first.x > second.x);
  assert.equal(await page.locator(".ask > span").getAttribute("dir"), "rtl");
  await press(page, /כלב/);
  assert.match(await page.locator(".story").innerText(), /\u2067שרה\u2069 is right!/);
  assert.equal(await page.locator(".story > span").first().getAttribute("dir"), "ltr");
  await press(page, "1");
  assert.equal(await page.locator(".ask > span").getAttribute("lang"), "ja");
});

test("a browser that is too old is told so", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola", "--dice", "manual");
  const page = await open();
  await button(page, "1").waitFor();
  assert.equal(await page.locator(".too-old").count(), 0);
  await page.addInitScript(() => Reflect.deleteProperty(window, "HTMLDialogElement"));
  await page.reload();
  await page.getByText("This browser is too old for the game.").waitFor();
});
