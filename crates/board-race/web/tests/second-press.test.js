// A second tap or key never works a control that the first one has brought up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, fields, letTimePass, move, PHONE, press, settled } from "./harness.js";
import { sees, setUp } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * Taps the middle of a button twice, half a second apart, whatever has come there in between.
 * @param {Page} page
 * @param {string | RegExp} name
 * @param {() => Promise<unknown>} between
 */
async function tapTwice(page, name, between) {
  await letTimePass(page, 5000);
  await button(page, name).click({ trial: true });
  const box = await button(page, name).boundingBox();
  assert.ok(box);
  const tap = () =>
    page.mouse.click(box.x + box.width / 2 - 20 * Number(box.width > 80), box.y + box.height / 2);
  await tap();
  await between();
  await letTimePass(page, 500);
  await tap();
}

/**
 * Gives the last entry of the log. The server has by then answered whatever a tap has sent.
 * @param {Page} page
 */
async function lastLogged(page) {
  await letTimePass(page, 5000);
  await page.keyboard.press("l");
  const entry = await page.locator(".entry").first().innerText();
  await page.keyboard.press("Escape");
  return entry;
}

test("taps that hurry a pawn enter no throw, and answer no question", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual");
  const page = await open({ viewport: PHONE, speed: 0.001 });
  const hurryUntil = async (/** @type {string} */ state) => {
    while ((await page.locator(`.game[data-state="${state}"]`).count()) === 0) {
      await page.locator(".board").dispatchEvent("click");
    }
  };
  await button(page, "5").click();
  await tapTwice(page, /Tap to hurry/, () => hurryUntil("dice"));
  assert.match(await lastLogged(page), /^Ola throws 5/);

  await button(page, "2").click();
  await button(page, /Tap to hurry/).waitFor();
  await page.keyboard.press("2");
  await hurryUntil("question");
  await letTimePass(page, 500);
  await page.keyboard.press("2");
  assert.doesNotMatch(await lastLogged(page), /Lima/);
});

test("a double tap judges no answer, redoes no throw and closes no dialog", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual");
  const page = await open({ viewport: PHONE });
  await press(page, "5");
  await press(page, "1");
  await tapTwice(page, "Show the answer", () => sees(page, "fifty-six"));
  await lastLogged(page);
  await press(page, "Wrong");

  // The same control takes a second tap: both throws are taken back.
  await tapTwice(page, "Take back a move", () => sees(page, "Jan, what did you throw?"));
  await sees(page, "Ola, what did you throw?");
  await tapTwice(page, "Settings", () => sees(page, "Sounds"));
  assert.equal(await page.locator("dialog[open]").count(), 1);
});

test("a double tap or Enter removes one player", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan,Maja,Tom");
  const page = await open();
  await button(page, "Change the players").click();
  await button(page, "Remove: Player 4").press("Enter");
  await page.keyboard.press("Enter");
  await tapTwice(page, "Remove: Player 1", async () => {});
  const names = page
    .locator("input")
    .evaluateAll((all) => all.map((input) => Reflect.get(input, "value")));
  assert.deepEqual(await names, ["Jan", "Maja"]);
});

test("a second Enter does not press the button that has taken the focus", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "computer");
  const page = await open();
  await button(page, "Settings").click();
  await page.locator("dialog").waitFor();
  await letTimePass(page, 5000);
  await button(page, "Close").press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  await letTimePass(page, 500);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("dialog").count(), 0);
  assert.doesNotMatch(await lastLogged(page), /throws/);
});

test("a key that is pressed on and on gets through after three seconds", async (context) => {
  const { server, open } = setUp(context);
  server.write("plain.toml", "finish = 99");
  await server.start("plain.toml", "--names", "Ola,Jan", "--dice", "computer");
  const page = await open();
  await settled(page);
  const pressSpace = async () => {
    await letTimePass(page, 500);
    await page.keyboard.press("Space");
  };
  await move(page, pressSpace);
  for (let count = 0; count < 5; count++) await pressSpace();
  assert.equal((await fields(page))[1], 0);
  await move(page, pressSpace);
  assert.ok((await fields(page))[1] > 0);
});
