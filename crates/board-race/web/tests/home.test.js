// Home: the user's own games, the page's addresses, and letting other devices in.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, button, PHONE, press, settled } from "./harness.js";
import { guestAddress, sees, setUp } from "./support.js";

/** @import { Page } from "playwright-core" */

const POND = "name = 'Pond' # ours\nfinish = 12\n";

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 * @param {number} times How often the text is repeated.
 */
async function drop(page, name, text, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.repeat(file.times)], file.name));
      return transfer;
    },
    { name, text, times },
  );
  await page.locator(".home").dispatchEvent("drop", { dataTransfer });
}

/**
 * @param {Page} page
 * @param {string} board
 * @param {string} action
 */
async function choose(page, board, action) {
  await button(page, `More: ${board}`).click();
  await button(page, action).click();
}

test("games are added, copied, renamed, downloaded, deleted, brought back and begun", async (context) => {
  const { server, open } = setUp(context);
  server.write("broken.toml", "name = 'Cave'\nfinish = 9\nfields.3.goto = 99");
  await server.start();
  const page = await open();
  const files = () => readdirSync(join(server.home, "board-race/boards")).sort();
  await sees(page, "Field 3:");
  await button(page, "Mend: Cave").waitFor();
  await assertAccessible(page);

  await drop(page, "film.toml", "#", 20 << 20);
  await sees(page, "may take at most 4 MiB");
  await assertAccessible(page);
  await button(page, "Done").click();
  await drop(page, "pond.toml", POND);
  await sees(page, "Added to your games: Pond");
  await choose(page, "Pond", "Make a copy");
  await choose(page, "Pond (copy)", "Rename");
  await page.getByLabel("The game's name").fill("<b>Żółw");
  await assertAccessible(page);
  await button(page, "Rename").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "<b>Żółw", "Download, to pass on"),
  ]);
  assert.equal(download.suggestedFilename(), "b-żółw.toml");
  assert.match(readFileSync(await download.path(), "utf8"), /<b>Żółw.* # ours/);

  await choose(page, "Pond", "Delete the game");
  await sees(page, "Deleted: Pond");
  assert.equal(await button(page, "Play: Pond").count(), 0);
  await assertAccessible(page);
  await button(page, "Undo").click();
  await choose(page, "Pond", "Delete the game");
  await sees(page, "Deleted: Pond");
  await page.reload();
  await page.getByText("Deleted games (1)").click();
  await assertAccessible(page);
  await button(page, "Pond Bring back").click();
  await button(page, "Play: Pond").waitFor();

  await button(page, "Edit: Frog Pond").click();
  await page.waitForURL(/\/board\/[0-9a-f]{16}\/edit$/);
  await page.goBack();
  await page.getByRole("link", { name: "A new board" }).click();
  await page.getByLabel("The game's name").fill("Birthday");
  await assertAccessible(page);
  await button(page, /^A blank board/).click();
  await page.waitForURL(/\/edit$/);
  await page.goBack();
  await button(page, "Play: Birthday").waitFor();
  assert.deepEqual(files(), [
    "birthday.toml",
    "deleted",
    "frog-pond-copy.toml",
    "pond-copy.toml",
    "pond.toml",
  ]);

  await drop(page, "sums.csv", "Question,Answer\n2 + 2?,four\n3 + 3?,six\n");
  await sees(page, "2 questions");
  await page.goBack();
  await page.locator(".home").waitFor();
  await page.getByRole("link", { name: "A game from questions" }).click();
  for (const text of ["last - week", "this - week"]) {
    await button(page, "In a file").click();
    await page.locator(".lesson").evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    assert.equal(await page.getByRole("textbox").inputValue(), text);
  }
  await page.getByRole("textbox").fill("next - week");
  assert.equal(await button(page, "Undo").count(), 0);
});

test("Back, Forward and Reload keep to the screen, and a save can be deleted", async (context) => {
  const { server, open } = setUp(context);
  await server.start();
  const page = await open({ viewport: PHONE });
  await button(page, "Play: Quiz").click();
  await sees(page, "Who is playing?");
  await page.reload();
  await button(page, "Real ones").click();
  await button(page, "Let's play!").click();
  await press(page, "5");
  await page.goBack();
  await sees(page, "Who is playing?");
  await page.goForward();
  await page.reload();
  await settled(page);
  assert.equal(page.url(), new URL("/game", server.address).href);

  await page.goto(new URL("/board/gone", server.address).href);
  await sees(page, "That is not here, or not any more.");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Delete the saved game: Quiz").click();
  await button(page, "Delete the game").click();
  await page.locator(".save").waitFor({ state: "detached" });
  assert.deepEqual(readdirSync(join(server.home, "board-race/saves")), []);
});

test("a class lets devices in, drops its empty teams, and shuts the devices out", async (context) => {
  const { server, open } = setUp(context);
  const deck = "decks.all.cards = [{ ask = 'Peru?', answer = 'Lima', wrong_answers = ['Quito'] }]";
  server.write("class.toml", `finish = 20\nrules.rounds = 'all'\n${deck}`);
  await server.start("class.toml", "--address", "127.0.0.1");
  const host = await open();
  await button(host, "3").click();
  await assertAccessible(host);
  await button(host, "Let's play!").click();
  await button(host, "Let other devices join").click();

  // The pupil's first request for the page's words is lost.
  const pupil = await open({ address: new URL("/fonts/OFL.txt", server.address).href });
  await pupil.route("**/api/words", (route) => route.abort(), { times: 1 });
  await pupil.goto(await guestAddress(host));
  await pupil.getByLabel("First name").fill("Ola");
  await button(pupil, "Join").click();
  await sees(pupil, "Your team:");
  const loaded = await pupil.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert.ok(!loaded.some((address) => address.includes("studio")));
  assert.equal(await host.locator(".pawn").count(), 3);
  await button(host, "Play without the empty teams").click();
  await host.locator(".pawn").nth(1).waitFor({ state: "detached" });
  await button(host, "Ola").waitFor();

  await host.locator(".invite").click();
  await host.locator("dialog").getByText("Nobody gets in?").click();
  await assertAccessible(host);
  await button(host, "Shut other devices out").click();
  await sees(pupil, "Join the game");
  await sees(host, "They need only a browser.");
  await assertAccessible(host);
});
