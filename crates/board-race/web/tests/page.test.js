// The page, played as people play it. `scripts/check-page` runs this.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  button,
  fields,
  LAN,
  launchBrowser,
  move,
  openDevice,
  PHONE,
  press,
  Server,
  settled,
  TABLET,
} from "./harness.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

const MAX_MOVES = 150;
const QUIZ = `
name = "Quiz"
finish = 6
[fields]
1 = { ask = "7 × 8?", answer = "fifty-six", if_wrong = {} }
2 = { ask = "The capital of Peru?", answer = "Lima", wrong_answers = ["Quito", "Cusco"] }
3 = { choose = [{ text = "Rest" }, { text = "Run", move = 2 }] }
4 = { ask = "Hop on one leg." }
`;

const browser = await launchBrowser();
after(() => browser.close());

/**
 * A server with the quiz in its folder. It and its devices are checked and closed after the test.
 * @param {TestContext} context
 */
function setUp(context) {
  const server = new Server();
  server.write("quiz.toml", QUIZ);
  /** @type {Awaited<ReturnType<typeof openDevice>>[]} */
  const devices = [];
  context.after(async () => {
    for (const { page } of devices) await page.context().close();
    await server.remove();
    assert.deepEqual(
      devices.flatMap((device) => device.faults),
      [],
    );
  });
  /** @param {Parameters<typeof openDevice>[2] & { address?: string }} options */
  const open = async ({ address = server.address, ...options } = {}) => {
    devices.push(await openDevice(browser, address, options));
    return devices[devices.length - 1].page;
  };
  return { server, open };
}

/**
 * @param {Page} page
 * @param {string} text
 */
function sees(page, text) {
  return page.locator("main, dialog, .banner").getByText(text).first().waitFor();
}

/**
 * Where the elements lie that each selector finds, all at one moment.
 * @param {Page} page
 * @param {...string} selectors
 * @returns {Promise<DOMRect[]>}
 */
function boxes(page, ...selectors) {
  return page.evaluate(
    (all) =>
      all
        .flatMap((selector) => [...document.querySelectorAll(selector)])
        .map((element) => element.getBoundingClientRect().toJSON()),
    selectors,
  );
}

/**
 * What the QR code on the host's page holds.
 * @param {Page} host
 */
async function guestAddress(host) {
  return `${new URL(host.url()).origin}/#join=${await host.locator(".invite .code").innerText()}`;
}

test("a whole game by taps, from the shelf to a rematch", async (context) => {
  const { server, open } = setUp(context);
  await server.start("--seed", "3");
  const page = await open({ viewport: PHONE, hasTouch: true });
  await sees(page, "What shall we play?");
  await assertAccessible(page);
  await button(page, /^Frog Pond/).tap();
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
  await page.getByRole("img", { name: /^The race, throw by throw/ }).waitFor();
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
    const isFocused = () => button(page, name).evaluate((it) => it === document.activeElement);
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
  await press(page, "Take back a throw");
  await move(page, () => page.keyboard.press("Space"));
  assert.ok((await fields(page)).every((field) => field > 0));

  await button(page, "Settings").click();
  await button(page, "Close").click();
  await page.locator(".big:focus").waitFor();
});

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
  assert.equal(await button(jan, "Show the answer").count(), 0);
  await press(ola, "Show the answer");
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
});

test("the host cannot reveal an answer before the guest sees the question", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const ola = await open({ address: await guestAddress(host), speed: 0.001 });
  await button(ola, "Ola").click();
  await button(ola, "1").click();
  await host.locator('.prompt:has(.awaited):not(:has([data-key="s"]))').waitFor();
  await ola.reload();
  await button(host, "Show the answer").waitFor();
});

test("a tab that opens the guests' code is a guest, and the host's stays the host", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const [address, tab] = [await guestAddress(host), await host.context().newPage()];
  const second = await host.context().newPage();
  await second.goto(new URL(address).origin);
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

test("only the dice are asked for, and the pawns line up beside START", async (context) => {
  const { server, open } = setUp(context);
  await server.start("frog-pond", "--names", "Ola,Jan");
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

test("pawns wait below a START that is field 1", async (context) => {
  const { server, open } = setUp(context);
  await server.start("family-snakes", "--players", "10", "--dice", "manual");
  const page = await open({ viewport: PHONE });
  await settled(page);
  const [track, world, ...pawns] = await boxes(page, ".track", ".world", ".pawn");
  assert.equal(pawns.length, 10);
  for (const { top, bottom } of pawns) {
    assert.ok((top + bottom) / 2 > track.bottom && bottom <= world.bottom);
  }
});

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
    assert.ok(await name.evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
});

test("a phone shows the whole opening, and the rules show colours, last", async (context) => {
  const { server, open } = setUp(context);
  await server.start("rainbow-garden", "--names", "Ola,Jan", "--dice", "computer");
  const page = await open({ viewport: PHONE });
  await settled(page);
  assert.ok(await page.locator(".story").evaluate((it) => it.scrollHeight <= it.clientHeight + 1));
  await page.keyboard.press("?");
  const colored = page.locator(".rules h4:has(.signs)");
  assert.equal(await colored.first().innerText(), "4 Butterfly");
  assert.match(await colored.last().innerText(), /^10 16 28 34/);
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

test("a burst of taps that hurries a pawn answers no question", async (context) => {
  const { server, open } = setUp(context);
  await server.start("quiz.toml", "--names", "Ola,Jan", "--dice", "manual");
  const page = await open({ speed: 0.001 });
  await page.clock.setFixedTime(10_000);
  await button(page, "2").click();
  while ((await page.locator('.game[data-state="question"]').count()) === 0) {
    await page.locator(".board").dispatchEvent("click");
  }
  await button(page, /Quito/).click();
  await page.clock.setFixedTime(11_000);
  await button(page, /Lima/).click();
  await page.locator('.told[data-tone="good"]').waitFor();
});

test("a guest who sits down spoils neither half a throw nor another's choice of seat", async (context) => {
  const { server, open } = setUp(context);
  await server.start("goose", "--names", "Ola,Jan", "--dice", "manual", ...LAN);
  const host = await open();
  const address = await guestAddress(host);
  const [jan, other] = [await open({ address }), await open({ address })];
  await button(other, "Jan").waitFor();
  await button(host, "1").click();
  await button(jan, "Jan").click();
  await other.locator('.seats [value="Jan"]:disabled').waitFor();
  await host.getByAltText("Plays on a device of their own").waitFor();
  await press(host, "2");
  assert.deepEqual(await fields(host), [3, 0]);
});

test("every kind of emoji in a text becomes one picture", async (context) => {
  const { server, open } = setUp(context);
  const all = ["🐸", "❤️", "1️⃣", "🇵🇱", "🇬🇧", "☝🏽", "👩🏽‍🚀", "🧑🏻‍🤝‍🧑🏿", "🏳️‍🌈"];
  server.write("emoji.toml", `name = "1 #${all.join("")}"\nfinish = 9`);
  await server.start("emoji.toml", "--players", "1", "--dice", "manual");
  const page = await open();
  await settled(page);
  const pictures = page.locator("h1 img");
  assert.deepEqual(await pictures.evaluateAll((it) => it.map((it) => it.getAttribute("alt"))), all);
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
  assert.ok(await page.locator(".track").evaluate((it) => Reflect.get(it, "naturalWidth") > 0));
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
    const boxes = [".board", ".pawn"].map((it) => document.querySelector(it));
    const [board, pawn] = boxes.map((it) => it?.getBoundingClientRect());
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
