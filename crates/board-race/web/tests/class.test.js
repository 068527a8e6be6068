// A class: the projector, the pupils' screens, and the results.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, button, fields, LAN, PHONE, press, settled } from "./harness.js";
import { guestAddress, MAX_MOVES, sees, setUp } from "./support.js";

/** @import { Page } from "playwright-core" */

const GAME = ["class.toml", "--names", "Frogs,Foxes", "--dice", "computer"];
const NAMES = ["Ola", "Jan", "Ewa", "Max", "Iza", "Leo", "Ada", "Tom"];
const CHOICE = "wrong_answers = ['Quito', 'Cusco'], answer_position = 2";

/** @param {string} keys Those of the board's one question, besides its text and its answer. */
function board(keys) {
  const card = `ask = 'The capital of Peru?', answer = 'Lima', explanation = 'Since 1535.', ${keys}`;
  return `name = 'Capitals'\nfinish = 9\nrules.rounds = 'q'\ndecks.q.cards = [{ ${card} }]`;
}

/**
 * @param {Page} pupil
 * @param {string} name
 */
async function enrol(pupil, name) {
  await pupil.getByLabel("First name").fill(name);
  await button(pupil, "Join").click();
  await sees(pupil, "Your team:");
}

/**
 * @param {Page[]} pupils
 * @param {RegExp} option
 */
async function answer(pupils, option) {
  for (const pupil of pupils) await button(pupil, option).click();
}

test("eight pupils play a whole game, through a reload, a restart and a dropped pupil", async (context) => {
  const { server, open } = setUp(context);
  server.write("class.toml", board(CHOICE));
  await server.start(...GAME, ...LAN);
  const host = await open();
  const address = await guestAddress(host);
  /** @type {Page[]} */
  const pupils = [];
  for (const name of NAMES) {
    pupils.push(await open({ address, viewport: PHONE, hasTouch: true }));
    await enrol(pupils[pupils.length - 1], name);
  }
  await button(host, "Tom").waitFor();
  const team = host.getByRole("group", { name: "Frogs" }).getByRole("button");
  assert.deepEqual(await team.allInnerTexts(), ["Ola", "Ewa", "Iza", "Ada"]);
  await assertAccessible(host);

  const [ola, jan, ...others] = pupils.slice(0, -1);
  await press(host, "First question");
  await answer([ola, jan], /Quito/);
  await answer([ola], /Lima/);
  await sees(ola, "Sent!");
  await ola.reload();
  await ola.locator('.tile[aria-pressed="true"]', { hasText: "Lima" }).waitFor();
  await sees(host, "Answers: 2 / 8");
  await assertAccessible(ola);
  await assertAccessible(host);

  await server.kill();
  await answer([others[0]], /Lima/);
  await sees(others[0], "Sending…");
  await server.start(...GAME, ...LAN);
  await sees(others[0], "Sent!");
  await sees(host, "Answers: 3 / 8");
  await pupils[7].close();
  await answer(others.slice(1), /Lima/);
  await sees(host, "Since 1535.");
  assert.deepEqual(
    await host
      .locator(".count")
      .allInnerTexts()
      .then((all) => all.map(Number)),
    [1, 6, 0],
  );
  assert.deepEqual(await host.locator(".score").allInnerTexts(), ["4/4", "2/3"]);
  assert.doesNotMatch(await host.locator("main").innerText(), /Jan/);
  await sees(ola, "Right!");
  await sees(jan, "Not this time");
  await sees(jan, "The answer: Lima");
  await assertAccessible(jan);
  await assertAccessible(host);

  for (let round = 0; (await press(host, "Throw!")) !== "over"; round++) {
    assert.ok(round < MAX_MOVES);
    await press(host, "Next question");
    await answer([ola, jan, ...others], /Lima/);
    await sees(host, "Since 1535.");
  }
  assert.ok((await fields(host)).includes(9));
  await sees(jan, "Your team's place:");

  await host.locator(".ending").getByRole("button", { name: "Results" }).click();
  await host.getByText("Each pupil's answers").click();
  await host.getByRole("row", { name: /^Jan Foxes .*Quito/ }).waitFor();
  await assertAccessible(host);
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    button(host, ".xlsx").click(),
  ]);
  assert.equal(download.suggestedFilename(), "capitals-results.xlsx");
  assert.equal((await readFile(await download.path(), "latin1")).slice(0, 2), "PK");
  await button(host, "Delete the game").click();
  await host.locator("dialog .no").click();
  await sees(host, "What shall we play?");
  await sees(ola, "Join the game");
});

test("with no devices the teacher taps for the teams, undoes, throws out and finishes", async (context) => {
  const { server, open } = setUp(context);
  server.write("class.toml", board(CHOICE));
  await server.start("class.toml");
  const host = await open();
  await button(host, "6").click();
  await button(host, "Let's play!").click();
  await press(host, "First question");
  const key = host.getByRole("group", { name: "Panda" }).getByRole("button", { name: "B" });
  await key.click();
  await sees(host, "Answers: 1 / 6");
  await press(host, "Show the answer");
  await press(host, "Throw!");
  const moved = async () => (await fields(host)).map((field) => field > 0);
  assert.deepEqual(await moved(), [false, false, true, false, false, false]);
  await press(host, "Take back a move");
  assert.ok(!(await moved()).includes(true));
  await press(host, "Throw!");
  await press(host, "Next question");
  await press(host, "Throw this question out");
  await press(host, "Finish now");
  assert.equal(await settled(host), "over");
  assert.match(await host.locator(".ending h2").innerText(), /Panda/);
  assert.notEqual(await press(host, "Take back a move"), "over");
});

test("the teacher moves and renames a pupil, pauses, and overrules a typed answer", async (context) => {
  const { server, open } = setUp(context);
  server.write("class.toml", board("typed = true"));
  await server.start(...GAME, ...LAN);
  const host = await open();
  const pupil = await open({ address: await guestAddress(host), viewport: PHONE });
  await enrol(pupil, "Xx");
  await button(host, "Xx").click();
  await host.getByLabel("First name").fill("Ola");
  await button(host, "Rename").click();
  await button(host, "Ola").click();
  await button(host, "Foxes").click();
  await pupil.getByRole("heading", { name: "Ola Foxes" }).waitFor();

  await press(host, "First question");
  await pupil.getByLabel("Your answer").fill("Limma");
  await button(host, "Pause").click();
  await sees(pupil, "Paused");
  await button(host, "Pause").click();
  await button(pupil, "Send").click();
  await sees(pupil, "Not this time");
  await host.getByText("What was typed").click();
  await button(host, /Limma/).click();
  await sees(pupil, "Right!");
  await press(host, "Finish now");
  await host.locator(".ending").getByRole("button", { name: "Results" }).click();
  await button(host, ".xlsx").waitFor();
  assert.equal(await button(host, "Practise what went badly").count(), 0);
});

test("undo opens a spoken question again, and then every team needs a mark", async (context) => {
  const { server, open } = setUp(context);
  server.write("class.toml", board(""));
  await server.start(...GAME);
  const host = await open();
  await press(host, "First question");
  await press(host, "Show the answer");
  await press(host, "Take back a move");
  await press(host, "Show the answer");
  const mark = (/** @type {string} */ name) =>
    host.getByRole("group", { name }).getByRole("button").first();
  await mark("Frogs").click();
  await mark("Frogs").and(host.locator('[aria-pressed="true"]')).waitFor();
  await sees(host, "Mark each team");
  await mark("Foxes").click();
  await press(host, "Throw!");
  assert.ok((await fields(host)).every((field) => field > 0));
});

test("a pupil whose name has answers is asked whether they are theirs", async (context) => {
  const { server, open } = setUp(context);
  server.write("class.toml", board(CHOICE));
  await server.start(...GAME, ...LAN);
  const host = await open();
  const address = await guestAddress(host);
  const first = await open({ address, viewport: PHONE });
  await enrol(first, "Ola");
  await press(host, "First question");
  await answer([first], /Lima/);
  await sees(host, "Since 1535.");
  await button(host, "The class").click();
  await button(host, "Ola").click();
  await host.getByRole("button", { name: "Remove", exact: true }).click();

  const second = await open({ address, viewport: PHONE });
  await second.getByLabel("First name").fill("Ola");
  await button(second, "Join").click();
  await sees(second, "Welcome back, Ola of team Frogs!");
  await button(second, "That is not me").click();
  await sees(second, "Add the first letter");
  await button(second, "Join").click();
  await button(second, "That is me").click();
  await sees(second, "Right!");
});
