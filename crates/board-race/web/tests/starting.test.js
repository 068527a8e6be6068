// Choosing a game and its players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, fields, PHONE, press, settled } from "./harness.js";
import { boxes, sees, setUp } from "./support.js";

test("only the dice are asked for, and the pawns line up beside START", async (context) => {
  const { server, open } = setUp(context);
  const mudField = "fields.12 = { move = -1, label = 'Mud', icon = '💦' }";
  server.write("rows.toml", `finish = 24\ncolumns = 6\n${mudField}`);
  await server.start("rows.toml", "--names", "Ola,Jan");
  const page = await open();
  await sees(page, "Which dice?");
  assert.equal(await page.locator("input").count(), 0);
  await assertAccessible(page);
  await button(page, "Real ones").click();
  await sees(page, "Ola, what did you throw?");
  await settled(page);
  // START takes two of the six columns.
  const [board, pawn] = await boxes(page, ".track", ".pawn");
  assert.ok(pawn.x > board.x + board.width / 3);

  await button(page, "How to play").click();
  const mud = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: "12 Mud" }) });
  await mud.locator(".emoji").waitFor();
  await assertAccessible(page);
});

test("a typed name brings back its look, and a game in progress is offered first", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual");
  const first = await open();
  await press(first, "5");
  await server.kill();
  await server.start("quiz.toml");
  const page = await open({ viewport: PHONE });
  await page.getByLabel("The name of player 1").fill("jan");
  await page.getByLabel("The name of player 2").fill("Ola");
  const colors = page
    .locator(".entrant")
    .evaluateAll((rows) => rows.map((row) => row.dataset.color));
  assert.deepEqual(await colors, ["red", "green"]);
  const [offer, form] = await boxes(page, ".save", "form");
  assert.ok(offer.bottom < form.top);
  await assertAccessible(page);
  await button(page, /^Quiz/).click();
  await settled(page);
  assert.deepEqual(await fields(page), [5, 0]);
});
