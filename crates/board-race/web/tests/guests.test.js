// A host and guests, each on a device of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, fields, LAN, move, PHONE, press, settled } from "./harness.js";
import { guestAddress, sees, setUp } from "./support.js";

test("a quiz with a host and two guests", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const code = await host.locator(".invite .code").innerText();
  const { origin } = new URL(server.address);
  const ola = await open({ address: `${origin}/#join=${code}`, viewport: PHONE });
  await button(ola, "Ola").click();
  const jan = await open({ address: origin, viewport: PHONE });
  await jan.getByLabel("The code on the host's screen").fill("AAAAAA");
  await button(jan, "Join").click();
  await sees(jan, "That is not the code.");
  await assertAccessible(jan);
  await jan.getByLabel("The code on the host's screen").fill(code.toLowerCase());
  await button(jan, "Join").click();
  await button(jan, "Jan").click();
  await button(jan, "Ola is playing…").waitFor();

  await press(ola, "1");
  for (const page of [host, ola, jan]) {
    await sees(page, "7 × 8?");
    assert.doesNotMatch(await page.content(), /fifty-six/);
  }
  await sees(ola, "The host will then show the answer.");
  for (const page of [ola, jan]) assert.equal(await button(page, "Show the answer").count(), 0);
  await press(host, "Show the answer");
  for (const page of [host, ola, jan]) await sees(page, "fifty-six");
  assert.equal(await button(ola, "Right").count(), 0);
  assert.match(await jan.getByRole("log").innerText(), /7 × 8\?\s+The answer: fifty-six$/);
  await assertAccessible(host);
  await press(host, "Wrong");

  await button(jan, "2").waitFor();
  await press(jan, "2");
  assert.ok(await button(ola, /Lima/).isDisabled());
  await assertAccessible(jan);
  await press(jan, /Lima/);
  await button(ola, "5").click();
  for (const page of [host, ola, jan]) {
    await sees(page, "Ola wins!");
    assert.deepEqual(await fields(page), [6, 2]);
    assert.match(await page.locator(".missed").innerText(), /Ola\s+7 × 8\? fifty-six$/);
  }
  assert.equal(await button(ola, "Play again!").count(), 0);

  await button(host, /^Join in!/).click();
  await assertAccessible(host);
  await button(host, "Free the seat: Jan").click();
  await button(jan, "Who are you?").waitFor();
  await sees(jan, "Your seat has been freed");
  await jan.getByText("You are only watching.", { exact: true }).waitFor({ state: "attached" });
});

test("the host waits for the guest to see the question, but need not", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const ola = await open({ address: await guestAddress(host), speed: 0.001 });
  await button(ola, "Ola").click();
  await button(ola, "1").click();
  await host.locator('.prompt:has(.awaited):not(:has([data-key="s"]))').waitFor();
  await button(host, "Do not wait").click();
  await button(host, "Show the answer").waitFor();
});

test("a tab that opens the guests' code is a guest, and the host's stays the host", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const [address, tab] = [await guestAddress(host), await host.context().newPage()];
  const second = await host.context().newPage();
  await second.goto(`${new URL(address).origin}/game`);
  await button(second, "Other games").waitFor();
  await tab.goto(address);
  await button(tab, "Jan").click();
  await button(tab, "Ola is playing…").waitFor();
  assert.equal(await button(tab, "Other games").count(), 0);

  for (const page of [second, host]) {
    await page.reload();
    await button(page, "Other games").waitFor();
  }
  await press(host, "5");
  assert.deepEqual(await fields(host), [5, 0]);
});

test("a guest who sits down does not cut a typed number in two", async (context) => {
  const { server, open } = setUp(context);
  server.write("d12.toml", "finish = 99\nrules.sides = 12");
  await server.start("d12.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const jan = await open({ address: await guestAddress(host) });
  await settled(host);
  await host.keyboard.type("1");
  await button(jan, "Jan").click();
  await host.getByAltText("Plays on a device of their own").waitFor();
  await move(host, () => host.keyboard.type("2"));
  assert.deepEqual(await fields(host), [12, 0]);
});

test("a guest who sits down does not spoil half a throw, and another can share the seat", async (context) => {
  const { server, open } = setUp(context);
  await server.start("goose", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const address = await guestAddress(host);
  const [jan, other] = [await open({ address }), await open({ address })];
  await button(other, "Jan").waitFor();
  await button(host, "1").click();
  await button(jan, "Jan").click();
  await button(other, "Jan").click();
  await other.locator(".roster .you").waitFor();
  await host.getByAltText("Plays on a device of their own").waitFor();
  await press(host, "2");
  assert.deepEqual(await fields(host), [3, 0]);
});

test("a reload and a restart in mid-question keep the game and the seat", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const ola = await open({ address: await guestAddress(host) });
  await button(ola, "Ola").click();
  await press(ola, "2");
  const answers = await ola.locator(".option").allInnerTexts();

  for (const page of [host, ola]) {
    await page.reload();
    await sees(page, "The capital of Peru?");
  }
  await server.kill();
  await sees(ola, "The connection is down.");
  await server.start(...LAN);
  for (const page of [host, ola])
    await page.locator("#offline:empty").waitFor({ state: "attached" });
  await settled(ola);
  assert.deepEqual(await ola.locator(".option").allInnerTexts(), answers);
  await press(ola, /Lima/);
  await sees(host, "Jan, what did you throw?");
  assert.deepEqual(await fields(host), [2, 0]);
});

test("a guest leaves a seat, and a new game is for new guests if the host says so", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const address = await guestAddress(host);
  const guest = await open({ address });
  await button(guest, "Ola").click();
  await button(guest, "Leave my seat").click();
  await button(guest, "Who are you?").waitFor();

  await button(host, "Other games").click();
  await button(host, "Play: Frog Pond").click();
  await button(host, "Let's play!").click();
  await assertAccessible(host);
  await button(host, "New guests, with a new code").click();
  await sees(guest, "Join the game");
  await settled(host);
  assert.notEqual(await guestAddress(host), address);
});

test("a guest whose address has run out of tries gets in with no retyping", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const address = await guestAddress(await open());
  const guest = await open({ address: new URL(address).origin });
  await guest.route("**/api/join", (route) => route.fulfill({ status: 429, body: "Wait." }), {
    times: 1,
  });
  await guest.getByLabel("The code on the host's screen").fill(address.slice(-6));
  await button(guest, "Join").click();
  await button(guest, "Ola").waitFor();
});
