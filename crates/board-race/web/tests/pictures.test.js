// The user's own pictures: from a spreadsheet to a class on another computer, and in the editor.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, button, editorAddress, LAN, PHONE, press } from "./harness.js";
import { guestAddress, sees, setUp } from "./support.js";

/** @import { Locator, Page } from "playwright-core" */

const FIXTURES = join(import.meta.dirname, "../../../../fixtures/board-race");
const SAVED = join(FIXTURES, "format-3/pictures/saved-pictures");
const [FIRST, SECOND] = readdirSync(SAVED).map((name) => join(SAVED, name));

/**
 * Drops or pastes a file.
 * @param {Locator} target
 * @param {"drop" | "paste"} way
 * @param {string} path
 * @param {string} name
 */
function give(target, way, path, name = "photo.jpg") {
  return target.evaluate(
    (element, { way, name, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
      element.dispatchEvent(
        way === "drop"
          ? new DragEvent(way, { dataTransfer: data, ...at })
          : new ClipboardEvent(way, { clipboardData: data, bubbles: true }),
      );
    },
    { way, name, bytes: [...readFileSync(path)] },
  );
}

/**
 * Waits until a picture has arrived in this part of the page.
 * @param {Page} page
 * @param {string} selector
 */
function showsPicture(page, selector) {
  return page.locator(`${selector} img[data-image][src^="blob:"]`).first().waitFor();
}

test("a spreadsheet with pictures becomes a class game that plays on another computer", async (context) => {
  const [mine, theirs] = [setUp(context), setUp(context)];
  await mine.server.start();
  const author = await mine.open({ address: mine.server.address.replace("/#", "/new#") });
  await give(author.locator(".lesson"), "drop", join(FIXTURES, "questions/shapes.xlsx"), "形.xlsx");
  await showsPicture(author, ".read-list");
  await button(author, "Next").click();
  await button(author, "Play").click();
  await button(author, "Let's play!").waitFor();
  await author.goto(mine.server.address);
  await button(author, /^More: .*形/).click();
  const downloading = author.waitForEvent("download");
  await button(author, "Download, to pass on").click();
  const download = await downloading;
  assert.match(download.suggestedFilename(), /\.boardrace$/);

  await theirs.server.start(...LAN);
  const host = await theirs.open();
  await give(host.locator(".home"), "drop", await download.path(), download.suggestedFilename());
  await button(host, /^Play: .*形/).click();
  await button(host, "Let's play!").click();
  const pupil = await theirs.open({ address: await guestAddress(host), viewport: PHONE });
  await pupil.getByLabel("First name").fill("Ola");
  await button(pupil, "Join").click();
  await sees(pupil, "Your team:");
  // The game has its own copy.
  rmSync(join(theirs.server.home, "board-race/boards"), { recursive: true });
  await press(host, "First question");
  for (const page of [host, pupil]) {
    await showsPicture(page, ".frame");
    await page.getByRole("img", { name: /^A (red|blue|green) shape$/ }).waitFor();
    await assertAccessible(page);
  }
});

test("a picture is dropped, pasted or chosen in the editor, and a bad one changes nothing", async (context) => {
  const { server, open } = setUp(context);
  server.write("mine.toml", "name = 'Mine'\nfinish = 9 # short\n");
  await server.start();
  const page = await open({ address: await editorAddress(server, "Mine", "") });
  const file = () => readFileSync(join(server.home, "mine.toml"), "utf8");

  await give(page.locator(".canvas").getByLabel("Field 3"), "drop", FIRST);
  await page.locator(".canvas").getByLabel("Field 3").click();
  await showsPicture(page, ".inspector");
  assert.match(file(), /3 = \{ picture = \{ file = "pictures\/\w{24}\.\w+" \} \}/);
  await assertAccessible(page);

  await page.keyboard.press("Escape");
  await give(button(page, /^Background: Add/), "paste", SECOND);
  await showsPicture(page, '[data-path="background"]');
  const choosing = page.waitForEvent("filechooser");
  await button(page, /^Pawns: Add/).click();
  await (await choosing).setFiles([FIRST, SECOND]);
  await showsPicture(page, '[data-path="pawns/1"]');
  await assertAccessible(page);

  const before = file();
  await give(button(page, /^Pawns: Add/), "drop", join(server.home, "quiz.toml"), "words.png");
  await sees(page, "is not a PNG, JPEG or WebP");
  assert.equal(file(), before);
  assert.equal(readdirSync(join(server.home, "pictures")).length, 2);
});
