// Whole games, by touch and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, fields, move, PHONE, press, settled } from "./harness.js";
import { MAX_MOVES, sees, setUp } from "./support.js";

test("a whole game by taps, from the shelf to a rematch", async (context) => {
  const { server, open } = setUp(context);
  await server.start("--seed", "3");
  const page = await open({ viewport: PHONE, hasTouch: true });
  await sees(page, "What shall we play?");
  await assertAccessible(page);
  await button(page, "Play: Frog Pond").tap();
  await page.getByLabel("The name of player 1").fill("Ola");
  await page.getByLabel("The name of player 2").fill("ola");
  await button(page, "Let's play!").tap();
  await sees(page, "Two players are named ola.");
  await assertAccessible(page);
  await page.getByLabel("The name of player 2").fill("Jan");
  await button(page, "Token and colour: Player 1").tap();
  await button(page, "Unicorn").tap();
  await button(page, "Pink").tap();
  await assertAccessible(page);
  await button(page, "Done").tap();
  await page.locator('.entrant[data-color="pink"]').waitFor();
  await button(page, "Let's play!").tap();

  let state = await settled(page);
  await assertAccessible(page);
  const token = page.locator('.pawn[data-color="pink"] img');
  assert.equal(await token.getAttribute("src"), `/emoji/${encodeURIComponent("🦄")}`);
  for (let moves = 0; state !== "over" && moves < MAX_MOVES; moves++) {
    state = await move(page, () => button(page, /Throw!$/).tap());
  }
  assert.ok((await fields(page)).includes(24));
  await page.getByRole("heading", { name: /^(Ola|Jan) wins!$/ }).waitFor();
  await page.getByRole("img", { name: /^The race, move by move/ }).waitFor();
  await assertAccessible(page);

  await press(page, "Play again!");
  assert.deepEqual(await fields(page), [0, 0]);
  await button(page, "Jan Throw!").waitFor();
});

test("a whole game by keyboard alone, against the computer", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola", "--computers", "1", "--dice", "manual");
  const page = await open({ reducedMotion: "reduce" });
  const key = (/** @type {string} */ name) => move(page, () => page.keyboard.press(name));
  const tabTo = async (/** @type {string} */ name) => {
    const isFocused = () =>
      button(page, name).evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 40 && !(await isFocused()); tabs++) await page.keyboard.press("Tab");
    assert.ok(await isFocused(), `Tab does not reach ${name}`);
  };

  assert.equal(await key("3"), "choice");
  await tabTo("Give me a hint");
  await page.keyboard.press("Enter");
  await sees(page, "The computer would take option 2.");
  await assertAccessible(page);
  assert.equal(await key("u"), "dice");
  await tabTo("Settings");
  await page.keyboard.press("Enter");
  await tabTo("On the screen");
  await assertAccessible(page);
  await key("Space");
  await page.keyboard.press("Escape");
  await tabTo("Ola Throw!");

  // From here on the focus must be in the right place by itself.
  const mine = page.locator('.big[data-state="ready"], .prompt [data-key]:enabled, .ending');
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    await mine.first().waitFor();
    if ((await settled(page)) === "over") break;
    await key((await mine.first().getAttribute("data-key")) ?? "Space");
  }
  assert.match(await page.getByRole("log").innerText(), /wins!/);
  await tabTo("Play again!");
});

test("after a click on a tool, Space throws and does not press the tool again", async (context) => {
  const { server, open } = setUp(context);
  server.write("plain.toml", "finish = 99");
  await server.start("plain.toml", "--names", "Ola,Jan", "--dice", "computer");
  const page = await open();
  await press(page, "Ola Throw!");
  await press(page, "Jan Throw!");
  await press(page, "Take back a move");
  await move(page, () => page.keyboard.press("Space"));
  assert.ok((await fields(page)).every((field) => field > 0));

  await button(page, "Settings").click();
  await button(page, "Close").click();
  await page.locator(".big:focus").waitFor();
  await button(page, "Settings").click();
  await page.locator("dialog").press("Escape");
  await page.locator(".big:focus").waitFor();
});

test("the answers of a question have letters, and a letter or a digit picks one", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual");
  const page = await open();
  for (const keys of ["abc", "123"]) {
    await press(page, "2");
    assert.deepEqual(await page.locator(".option kbd").allTextContents(), ["A", "B", "C"]);
    const answers = await page.locator(".option").allInnerTexts();
    const right = answers.findIndex((answer) => answer.includes("Lima"));
    await move(page, () => page.keyboard.press(keys[right]));
  }
  assert.deepEqual(await fields(page), [2, 2]);
});
