// How pawns and an author's texts are shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, PHONE, press, settled } from "./harness.js";
import { boxes, sees, setUp } from "./support.js";

test("pawns wait below a START that is field 1", async (context) => {
  const { server, open } = setUp(context);
  // Without a theme, the picture has no scenery around the track.
  server.write("plain.toml", "start = 1\nfinish = 100");
  await server.start("plain.toml", "--players", "10", "--dice", "manual");
  const page = await open({ viewport: PHONE });
  await settled(page);
  const [track, world, ...pawns] = await boxes(page, ".track", ".world", ".pawn");
  assert.equal(pawns.length, 10);
  for (const { top, bottom } of pawns) {
    assert.ok((top + bottom) / 2 > track.bottom && bottom <= world.bottom);
  }
});

test("a phone shows the whole opening, and the rules show colours, last", async (context) => {
  const { server, open } = setUp(context);
  await server.start("rainbow-garden", "--names", "Ola,Jan", "--dice", "computer");
  const page = await open({ viewport: PHONE });
  await settled(page);
  assert.ok(
    await page.locator(".story").evaluate((text) => text.scrollHeight <= text.clientHeight + 1),
  );
  await page.keyboard.press("?");
  const colored = page.locator(".rules h4:has(.signs)");
  assert.equal(await colored.first().innerText(), "4 Butterfly");
  assert.match(await colored.last().innerText(), /^10 16 28 34/);
});

test("every kind of emoji in a text becomes one picture", async (context) => {
  const { server, open } = setUp(context);
  const all = ["🐸", "❤️", "1️⃣", "🇵🇱", "🇬🇧", "☝🏽", "👩🏽‍🚀", "🧑🏻‍🤝‍🧑🏿", "🏳️‍🌈"];
  server.write("emoji.toml", `name = "1 #${all.join("")}"\nfinish = 9`);
  await server.start("emoji.toml", "--players", "1", "--dice", "manual");
  const page = await open();
  await settled(page);
  const pictures = page.locator("h1 img");
  assert.deepEqual(
    await pictures.evaluateAll((images) => images.map((image) => image.getAttribute("alt"))),
    all,
  );
});

test("markup in a name and in a board stays text", async (context) => {
  const { server, open } = setUp(context);
  const markup = "<u id=x>&amp;</u><script>x()</script>";
  const texts = `label = "${markup}", text = "${markup}", ask = "${markup}"`;
  const board = `name = "${markup}"\nabout = "${markup}"\nfinish = 2\n`;
  server.write("markup.toml", `${board}fields.1 = { ${texts}, answer = "${markup}" }`);
  await server.start("markup.toml", "--names", markup, "--dice", "manual");
  const page = await open();
  const staysText = async (/** @type {string} */ selector) => {
    await page.locator(selector).getByText(markup).first().waitFor();
    assert.equal(await page.locator("#x, body script").count(), 0);
  };

  await staysText(".roster");
  await press(page, "1");
  await press(page, "Show the answer");
  await staysText(".answer");
  await press(page, "Wrong");
  await press(page, "2");
  await staysText(".missed");
  assert.ok(
    await page.locator(".track").evaluate((image) => Reflect.get(image, "naturalWidth") > 0),
  );
  for (const name of ["The game so far", "How to play"]) {
    await button(page, name).click();
    await staysText(".reading");
    await assertAccessible(page);
    await button(page, "Close").click();
  }
  await button(page, "Other games").click();
  await staysText(".shelf");
});

test("ten pawns stay apart, a long board follows them, and Polish is a tap away", async (context) => {
  const { server, open } = setUp(context);
  server.write("long.toml", "finish = 600\nfields.1.goto = 400");
  await server.start("long.toml", "--players", "10", "--dice", "manual");
  const page = await open({ viewport: PHONE });
  for (let seat = 0; seat < 10; seat++) await press(page, "1");

  await page.waitForFunction(() => {
    const boxes = [".board", ".pawn"].map((selector) => document.querySelector(selector));
    const [board, pawn] = boxes.map((element) => element?.getBoundingClientRect());
    return board && pawn && pawn.top > board.top && pawn.bottom < board.bottom;
  });
  const pawns = await boxes(page, ".pawn");
  for (const [seat, one] of pawns.entries()) {
    for (const other of pawns.slice(seat + 1)) {
      assert.ok(Math.hypot(one.x - other.x, one.y - other.y) > one.width - 0.5);
    }
  }

  await button(page, "Settings").click();
  await button(page, "Polski").click();
  await sees(page, "Player 1, ile wypadło?");
  assert.equal(await page.locator("html").getAttribute("lang"), "pl");
});

test("line breaks and indentation are kept on cards, in the story and in the log", async (context) => {
  const { server, open } = setUp(context);
  const question = 'ask = "if x:\\n  y", answer = "a\\n  b", wrong_answers = ["c\\n  d"]';
  server.write("lines.toml", `finish = 9\nfields.1 = { text = "one\\n  two", ${question} }`);
  await server.start("lines.toml", "--names", "Ola", "--dice", "manual");
  const page = await open();
  await press(page, "1");
  const card = await page.locator(".prompt").innerText();
  for (const text of ["one\n  two", "if x:\n  y", "a\n  b", "c\n  d"])
    assert.ok(card.includes(text), card);
  await press(page, /c\s+d/);
  assert.match(await page.locator(".story").innerText(), /a\n {2}b/);
  await button(page, "The game so far").click();
  assert.match(await page.locator(".reading").innerText(), /one\n {2}two/);
});
