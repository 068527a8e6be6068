// Typed answers, explanations, and the voices of a word list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, move, PHONE, press, settled } from "./harness.js";
import { sees, setUp } from "./support.js";

const WORDS = `
finish = 9
[rules.throw]
ask = "the milk"
answer = "la leche"
typed = true
explanation = "It is feminine."
answer_language = "es"
if_right = { move = 1 }
`;

/** Turns the voice on, and notes what it would say. */
function listen() {
  localStorage.setItem("board-race.settings", JSON.stringify({ speech: true, speed: 3 }));
  /** @type {string[]} */
  const spoken = [];
  Object.assign(window, { spoken });
  speechSynthesis.speak = (utterance) => {
    spoken.push(`${utterance.lang}: ${utterance.text}`);
    setTimeout(() => utterance.dispatchEvent(new Event("end")));
  };
}

/** Notes the text of each card that is held up, since the next question soon takes its place. */
function watchCards() {
  const cards = new Set();
  Object.assign(window, { cards });
  const note = () => cards.add(document.querySelector(".card.told")?.textContent);
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

test("a typed answer is checked, may be overruled, and is read in its language", async (context) => {
  const { server, open } = setUp(context);
  server.write("words.toml", WORDS);
  await server.start("words.toml", "--names", "Ola,Jan", "--dice", "computer");
  const page = await open({ viewport: PHONE });
  await settled(page);
  await page.addInitScript(listen);
  await page.addInitScript(watchCards);
  await page.reload();
  await settled(page);
  const field = page.getByLabel("Your answer");
  assert.ok(await field.evaluate((input) => input === document.activeElement));
  await assertAccessible(page);
  const sent = await page.evaluate(() => document.body.innerHTML);
  assert.ok(!sent.includes("leche"));

  // Its letters and its space are keys of the game anywhere else.
  await page.keyboard.type("Ur lache");
  await page.keyboard.press("Enter");
  await sees(page, "“Ur lache” is not it");
  await assertAccessible(page);
  await press(page, "Count it as right");
  const cards = async () => String(await page.evaluate("[...window.cards]"));
  assert.match(await cards(), /It is feminine\./);

  await field.fill(" La Leche");
  await move(page, () => page.keyboard.press("Enter"));
  assert.match((await page.locator(".story").textContent()) ?? "", /Jan is right!/);
  const spoken = await page.evaluate("window.spoken");
  assert.ok(spoken.includes("es: la leche"), spoken);
  assert.ok(!spoken.some((/** @type {string} */ part) => /^en: .*leche/.test(part)), spoken);
});
