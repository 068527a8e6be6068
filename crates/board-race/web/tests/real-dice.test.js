// Entering what real dice and spinners gave.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  fields,
  move,
  PHONE,
  press,
  settled,
  TABLET,
} from "./harness.js";
import { boxes, sees, setUp } from "./support.js";

test("a spinner is called one, points at what it gave, and has keys when real", async (context) => {
  const { server, open } = setUp(context);
  await server.start("rainbow-garden", "--names", "Ola,Jan");
  const page = await open();
  await sees(page, "Which spinner?");
  await button(page, "A real one").click();
  await sees(page, "Ola, what did you spin?");
  await assertAccessible(page);
  await press(page, /yellow/);
  assert.deepEqual(await fields(page), [3, 0]);

  await button(page, "Settings").click();
  await move(page, () => page.getByRole("group", { name: "Spinner" }).getByText("screen").click());
  const slow = await open({ speed: 0.001 });
  await button(slow, "Jan Spin!").waitFor();
  await button(page, "Close").click();
  await press(page, "Jan Spin!");
  const turned = await slow.locator(".overlay .needle path").getAttribute("transform");
  const sector = slow.locator(".overlay .spinner image").nth(Number(turned?.match(/\d+/)) / 60);
  assert.equal(await sector.getAttribute("href"), await page.locator(".spun").getAttribute("src"));
});

test("a real spinner's keys are large, apart, and larger than the last spin", async (context) => {
  const { server, open } = setUp(context);
  await server.start("rainbow-garden", "--names", "Computer,Ola", "--dice", "manual");
  for (const [viewport, least] of /** @type {const} */ ([
    [PHONE, 48],
    [TABLET, 72],
  ])) {
    const page = await open({ viewport });
    await press(page, /red/);
    const keys = ['[data-key="1"]', '[data-key="2"]', '[data-key="6"]'];
    const [first, second, last, spun] = await boxes(page, ...keys, ".spun");
    assert.ok(first.width >= least && second.left - first.right >= 5);
    assert.ok(spun.width < first.width && last.bottom <= viewport.height);
    const name = page.locator(".owner > :last-child");
    assert.ok(await name.evaluate((text) => text.scrollWidth <= text.clientWidth));
  }
});

test("all twenty sides of a real die are in sight, and can be typed", async (context) => {
  const { server, open } = setUp(context);
  server.write("d20.toml", "finish = 99\nrules.sides = 20");
  await server.start("d20.toml", "--players", "3", "--dice", "manual");
  const page = await open({ viewport: PHONE });
  await settled(page);
  for (const viewport of [PHONE, { width: PHONE.height, height: PHONE.width }]) {
    await page.setViewportSize(viewport);
    const [controls, last] = await boxes(page, ".controls", '[data-key="20"]');
    assert.ok(last.bottom <= controls.bottom && controls.bottom <= viewport.height);
  }
  for (const keys of ["12", "1\n", "7", "215"]) await move(page, () => page.keyboard.type(keys));
  // There is no 21, so the 1 begins a new number.
  assert.deepEqual(await fields(page), [12 + 15, 1, 7]);
});

test("two dice are asked for one at a time, and the first can be taken back", async (context) => {
  const { server, open } = setUp(context);
  await server.start("goose", "--names", "Ola,Jan", "--dice", "manual");
  const page = await open({ viewport: PHONE });
  const places = () => page.locator(".places > span").allInnerTexts();
  await sees(page, "First die, Ola?");
  await page.keyboard.type("8");
  await sees(page, "Type what one die shows, from 1 to 6.");
  await page.keyboard.type("1");
  await sees(page, "Next die, Ola?");
  assert.deepEqual(await places(), ["1", "?"]);
  await assertAccessible(page);
  await page.keyboard.press("Backspace");
  assert.deepEqual(await places(), ["?", "?"]);
  // Somebody who types a total has thrown neither 1 and 2, nor a 1.
  await page.keyboard.type("10");
  assert.deepEqual(await places(), ["?", "?"]);
  await page.keyboard.type("12");
  await sees(page, "These dice? Press Enter.");
  await move(page, () => page.keyboard.press("Enter"));
  await move(page, () => page.keyboard.type("22"));
  assert.deepEqual(await fields(page), [3, 4]);
});
