// Editing a board: on its picture, in its table of questions, and when things go wrong.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  editorAddress,
  fields,
  PHONE,
  press,
  settled,
} from "./harness.js";
import { sees, setUp } from "./support.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

const PLAIN = "# For Saturday\nname = 'Mine'\nfinish = 20 # short\n";
const RIVERS = `name = "Mine"
finish = 12
[fields]
3 = { draw = "rivers" }
[decks.rivers]
cards = [
    { ask = "Paris?", answer = "Seine" },
    { ask = "Londn?", answer = "Thames" }, # easy
    { ask = "Kraków?", answer = "Vistula" },
]
`;

/**
 * @param {TestContext} context
 * @param {string} text The board's file.
 * @param {Parameters<ReturnType<typeof setUp>["open"]>[0] & { query?: string }} options
 */
async function edit(context, text, { query = "", ...options } = {}) {
  const { server, open } = setUp(context);
  server.write("mine.toml", PLAIN);
  await server.start();
  const address = await editorAddress(server, "Mine", query);
  server.write("mine.toml", text);
  const page = await open({ address, ...options });
  const path = join(server.home, "mine.toml");
  /** The file, once the page has no change left to save. */
  const file = async (tab = page) => {
    await tab.locator('.saving[data-state="saved"]').waitFor();
    return readFileSync(path, "utf8");
  };
  return { server, page, file, path, address };
}

/**
 * @param {Page} page
 * @param {string} name
 */
function box(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

test("a parent makes a board on its picture, tunes it and tries it", async (context) => {
  const { server, page, file } = await edit(context, PLAIN);
  await sees(page, "About 1.");
  await assertAccessible(page);
  await box(page, "Name").fill("Ola is 7");
  await page.getByRole("radio", { name: "Party" }).check();

  await page.locator("#field-3").dragTo(page.locator("#field-15"));
  await page.getByRole("heading", { name: "Field 3" }).waitFor();
  await page.locator(".minutes .was").waitFor();
  await page.locator("#field-7").click();
  await page.getByRole("heading", { name: "Field 7" }).waitFor();
  await button(page, "Miss turns").click();
  await box(page, "Story").fill("Cake!");
  await page.locator(".chosen-icon").click();
  await assertAccessible(page);
  await button(page, "birthday cake").click();
  const made = await file();
  assert.match(made, /^# For Saturday\nname = "Ola is 7"\nfinish = 20 # short\ntheme = "party"\n/);
  assert.match(made, /3 = { goto = 15 }\n7 = { skip = 1, text = "Cake!", icon = "🎂" }/);
  await assertAccessible(page);

  await button(page, "Change the length").click();
  await page.getByLabel("Minutes").fill("4");
  await button(page, "Make it last 4 min").click();
  await page.getByText(/^About (3\.[7-9]|4|4\.[1-3]) min$/).waitFor();
  await button(page, "Undo").click();
  await page.locator('#field-20[aria-label="FINISH"]').waitFor();
  assert.equal(await file(), made);

  await page.locator("#field-7").click();
  await button(page, "Try from here").click();
  await settled(page);
  assert.deepEqual(await fields(page), [7, 7]);
  await press(page, /Throw/);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Back to the editor" }).click();
  await page.reload();
  assert.equal(await box(page, "Story").inputValue(), "Cake!");
  const data = readdirSync(join(server.home, "board-race"), { recursive: true });
  assert.deepEqual(
    data.filter((name) => /saves.+toml/.test(String(name))),
    [],
  );
});

test("fields are changed by keyboard, and by touch", async (context) => {
  const { page, file } = await edit(context, PLAIN, { viewport: PHONE, hasTouch: true });
  await page.getByRole("listbox").focus();
  for (const key of ["4", "j", "1", "2", "Enter"]) await page.keyboard.press(key);
  assert.match(await file(), /\n4 = { goto = 12 }/);
  await page.keyboard.press("+");
  assert.match(await file(), /finish = 21.*\n4 = { goto = 13 }/s);
  await page.getByRole("heading", { name: "Field 5" }).waitFor();
  await page.keyboard.press("-");
  assert.match(await file(), /finish = 20.*\n4 = { goto = 12 }/s);

  await button(page, "Jump to another field").tap();
  await page.locator("#field-2").tap();
  assert.match(await file(), /\n5 = { goto = 2 }/);
  await assertAccessible(page);
  await page.goBack();
  await page.getByRole("heading", { name: "Board and rules" }).waitFor();
  await page.goForward();
  await page.getByRole("heading", { name: "Field 5" }).waitFor();
});

test("a teacher mends a typo, and adds, pastes and deletes questions", async (context) => {
  const { page, file } = await edit(context, RIVERS);
  await page.getByRole("link", { name: "Questions" }).click();
  await page.getByRole("searchbox").fill("londn");
  await sees(page, "1 row");
  await box(page, "Deck “rivers”, card 2: Question").fill("London?");
  assert.equal(await file(), RIVERS.replace("Londn", "London"));
  assert.equal(await page.locator("tbody").count(), 1);

  await button(page, "+ Add a question").click();
  await page.locator('[data-path$="cards/3"] textarea:focus').waitFor();
  await page.keyboard.type("Rome?\nTiber\nPo\n");
  // Enter on the blank wrong answer adds a row, which goes again when it is left blank.
  await page.locator('[data-at$="/wrong_answers/1"]:focus').press("Enter");
  await page.locator('[data-path$="cards/4"] textarea:focus').blur();
  await sees(page, "4 rows");
  assert.match(await file(), /{ ask = "Rome\?", answer = "Tiber", wrong_answers = \["Po"\] }/);
  await button(page, "+ Add a question").click();
  await page.locator('[data-path$="cards/4"] textarea:focus').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Question\tAnswer\nCairo?\tNile\nVienna?\tDanube\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await sees(page, "6 rows");
  await button(page, "Delete: Deck “rivers”, card 1").click();
  const asked = [...(await file()).matchAll(/ask = "(.*?)"/g)].map(([, question]) => question);
  assert.deepEqual(asked, ["London?", "Kraków?", "Rome?", "Cairo?", "Vienna?"]);
  await button(page, "More: Deck “rivers”, card 1").click();
  await page.locator(".under .form").waitFor();
  await assertAccessible(page);
});

test("typing and arrows change only what they are meant for", async (context) => {
  const quiz = `finish = 12
[fields]
3 = { ask = { en = "Paris?", pl = "Paryż?" }, answer = "Seine", wrong_answers = ["A", "B", "C"] }
`;
  const { page, file } = await edit(context, quiz, { query: "?tab=questions" });
  await page.locator('[data-at$="/ask"]').fill("");
  assert.doesNotMatch(await file(), /Paris/);
  await page.keyboard.type("Lyon?");
  await page.locator('[data-at$="/wrong_answers/0"]').fill("");
  await page.keyboard.press("Tab");
  await file();
  await page.keyboard.press("End");
  await page.keyboard.type("ee");
  await page.getByRole("searchbox").focus();
  const typed = await file();
  assert.match(typed, /en = "Lyon\?"/);
  assert.match(typed, /pl = "Paryż\?".*\["Bee", "C"\]/);

  await page.getByRole("link", { name: "Board", exact: true }).click();
  await page.locator("#field-3").click();
  const effect = page.locator(".is-effect select").first();
  for (const key of ["ArrowUp", "ArrowDown", "Tab"]) await effect.press(key);
  assert.equal(await file(), typed);
  for (const key of ["Home", "Enter"]) await effect.press(key);
  assert.doesNotMatch(await file(), /Lyon/);
});

test("no edit is lost, and none lands on another question", async (context) => {
  const { server, page, file, path } = await edit(context, RIVERS, { query: "?tab=questions" });
  const address = page.url().split("#")[0];
  await box(page, "Deck “rivers”, card 1: Question").waitFor();
  await server.kill();
  await box(page, "Deck “rivers”, card 1: Answer").fill("La Seine");
  await box(page, "Deck “rivers”, card 2: Question").fill("London?");
  await sees(page, "This browser keeps them");
  await assertAccessible(page);
  const tab = await page.context().newPage();
  await page.close();

  const outside = RIVERS.replace(/.*Paris.*\n/, "");
  server.write("mine.toml", outside);
  await server.start();
  await tab.goto(address);
  await sees(tab, "These changes were not made");
  assert.equal(await box(tab, "Deck “rivers”, card 1: Answer").first().inputValue(), "La Seine");
  assert.equal(await file(tab), outside.replace("Londn", "London"));
  await button(tab, "Throw away").click();

  // The caret follows its question when another program moves that.
  await box(tab, "Deck “rivers”, card 2: Answer").click();
  server.write("mine.toml", RIVERS);
  await tab.locator('[data-path$="cards/2"] textarea:focus').waitFor();

  // A folder in the file's place makes every save fail.
  renameSync(path, `${path}.away`);
  mkdirSync(path);
  await tab.keyboard.type(" river");
  await sees(tab, "This browser keeps them");
  rmdirSync(path);
  renameSync(`${path}.away`, path);
  assert.equal(await file(tab), RIVERS.replace("Vistula", "Vistula river"));
});

test("a broken board opens at its mistake, and is mended", async (context) => {
  const broken = 'finish = 20\n[fields]\n4 = { gotto = 9 }\n6 = { label = "Oak }\n';
  const { page, file } = await edit(context, broken, { query: "?mend" });
  await sees(page, "Line 4");
  await assertAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type('"');
  await button(page, "Problems: 1").click();
  await page.locator('#field-4[aria-selected][data-problem="error"]').waitFor();
  await assertAccessible(page);
  await button(page, "Change it to goto").click();
  assert.equal(await file(), broken.replace("gotto", "goto").replace("Oak", 'Oak"'));
});

test("a game says that its board has been edited, and its rematch takes the new one", async (context) => {
  const { server, open } = setUp(context);
  server.write("mine.toml", "name = 'Old'\nfinish = 1");
  await server.start("mine.toml", "--players", "2", "--dice", "computer");
  const page = await open();
  await press(page, /Throw/);
  server.write("mine.toml", "name = 'New'\nfinish = 9");
  await page.reload();
  await sees(page, "has been edited since");
  await page.locator(".ending .go").click();
  await page.getByRole("heading", { name: "New", exact: true }).waitFor();
  assert.deepEqual(await page.locator(".outdated").allTextContents(), [""]);
});
