// The main things that people do with the page, in Firefox and in WebKit. `scripts/check-browsers`
// runs this. Controls are found by their classes, so that the steps serve for every language.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { LAN, PATIENCE_MS, PHONE, Server } from "./harness.js";
import { BROWSERS, launch, Page } from "./webdriver.js";

const LAPTOP = { width: 1280, height: 860 };
const QUIZ = `name = "Quiz"
finish = 12
[fields]
2 = { ask = "The capital of Peru?", answer = "Lima", wrong_answers = ["Quito", "Cusco"] }
3 = { choose = [{ text = "Rest" }, { text = "Run", move = 4 }] }
`;
const WORDS = "la leche - milk\nel pan - bread\nel agua - water\nla sal - salt";
const HOME = 'header a[href="/"]';

/** @typedef {(page: Page, server: Server) => Promise<void>} Step It begins where the last one ended. */

/** @type {Step} */
async function playGame(page) {
  await page.find(".box .lid img:not(.emoji)");
  await page.shoot("home");
  await page.click(".home > header .round:last-child");
  await page.click("dialog fieldset button:nth-child(3)");
  await page.find('dialog button:nth-child(3)[aria-pressed="true"]');
  await page.shoot("settings");
  await page.type(Key.ESCAPE);
  await page.click(".own .go");
  await page.click(".entrant input");
  await page.type("Żaneta");
  await page.click(".setup fieldset button:last-child");
  await page.shoot("setup");
  await page.click(".setup .go");

  await page.click('.keys [data-key="2"]');
  await page.find(".card .ask", "The capital of Peru?");
  await page.shoot("question");
  await page.click(".option", "Lima");
  await page.click('.keys [data-key="3"]');
  await page.find(".option", "Run");
  await page.shoot("choice");
  await page.click(".option", "Run");
  await page.click('.keys [data-key="6"]');
  await page.find('.pawn[data-field="8"]');
  await page.find('.keys [data-key="1"]:not([data-too-soon])');
  await page.shoot("game");
  await page.type("1");
  await page.find('.pawn[data-field="8"] ~ .pawn[data-field="8"]');
  await page.click('.keys [data-key="4"]');
  await page.find(".ending h2", "Żaneta");
  await page.shoot("ending");
  await page.click(".ending .row button:not(.go)");
  await page.find(".results td", "Lima");
  await page.shoot("results");
  await page.type(Key.ESCAPE);
  await page.driver.navigate().back();
}

/** @type {Step} */
async function editBoard(page, server) {
  const saved = async (/** @type {string} */ fields) => {
    const isSaved = () => readFileSync(join(server.home, "quiz.toml"), "utf8") === QUIZ + fields;
    await page.driver.wait(isSaved, PATIENCE_MS, `Waiting for the file to end in ${fields}`);
  };
  await page.click('a[href$="/edit"]');
  await page.find(".figures .minutes");
  await page.shoot("editor");
  await page.click("#field-5");
  await page.click('[data-path="fields/5/text"] textarea');
  await page.type("Cake!");
  const story = '5 = { text = "Cake!" }\n';
  await saved(story);
  // The drawing lies under the fields, in a shadow root.
  const drawn = () => document.querySelector(".track")?.shadowRoot?.innerHTML;
  const before = await page.driver.executeScript(drawn);

  const [from, to] = [await page.find("#field-6"), await page.find("#field-10")];
  await page.driver
    .actions()
    .move({ origin: from })
    .press()
    .move({ origin: to })
    .release()
    .perform();
  await saved(`${story}6 = { goto = 10 }\n`);
  await page.find(".figures .was");
  assert.notEqual(await page.driver.executeScript(drawn), before);
  await page.shoot("editor-field");
  await page.typeWithControl("z");
  await saved(story);

  await page.click('.tabs [href$="questions"]');
  await page.find(".questions textarea", "Lima");
  await page.shoot("editor-questions");
  await page.click('.tabs [href$="file"]');
  await page.find(".source textarea", "Cake!");
  await page.shoot("editor-file");
  await page.click(HOME);
}

/** @type {Step} */
async function makeLesson(page) {
  await page.click('a[href="/new"]');
  await page.find(".drop-zone");
  await page.shoot("lesson-file");
  await page.click(".give fieldset button:nth-child(2)");
  await page.find(".give textarea", "", (box) => box.sendKeys(WORDS.replaceAll("\n", Key.ENTER)));
  // The words go through the system's clipboard, and are pasted outside any box.
  await page.typeWithControl("a");
  await page.typeWithControl("x");
  await page.click(".give fieldset button:nth-child(1)");
  await page.typeWithControl("v");
  assert.equal(await (await page.find(".give textarea")).getAttribute("value"), WORDS);
  await page.click(".way-on .go");
  await page.click(".ways fieldset button:nth-child(2)");
  await page.find(".read-list li:first-child .is-right:not(:only-of-type)", "milk");
  await page.find(".read-list li:first-child", "salt");
  await page.shoot("lesson-check");
  await page.click(".way-on .go");
  await page.find(".picture:not([aria-busy]) img");
  await page.shoot("lesson-board");

  await page.click(".way-on:enabled button:nth-of-type(3)");
  const leaf = await page.find(".pupils .leaf img");
  await page.driver.wait(
    () => page.driver.executeScript("return arguments[0].naturalWidth", leaf),
    PATIENCE_MS,
  );
  await page.shoot("print");
  await page.click("header > .row a");
}

/** @type {Step} */
async function playRound(page, server) {
  const { driver } = page;
  await page.click(".team-count button", "2");
  await page.click(".setup fieldset:not(.team-count *) button:first-child");
  await page.click(".setup .go");
  const code = await (await page.find(".invitation .code")).getText();
  const projector = await driver.getWindowHandle();
  await driver.switchTo().newWindow("window");
  const phone = await driver.getWindowHandle();
  await page.open(new URL(`/#join=${code}`, server.address).href, { ...PHONE, height: 740 });
  await page.click(".door input:not(.code)");
  await page.type("Ola");
  await page.shoot("pupil-name");
  await page.type(Key.ENTER);
  await page.find(".pupil h1", "Ola");

  await driver.switchTo().window(projector);
  await page.find(".teams button", "Ola");
  await page.shoot("class");
  await page.click('.big[data-state="ready"]');
  const asked = await (await page.find(".whole .ask")).getText();
  const [, answer] = WORDS.match(`${asked.match(/(la|el) \w+/)?.[0]} - (.*)`) ?? [];
  await page.shoot("class-question");

  await driver.switchTo().window(phone);
  await page.find(".tile", answer);
  await page.shoot("pupil-question");
  await page.click(".tile", answer);
  await page.find('.verdict[data-tone="good"]');
  await page.shoot("pupil-verdict");
  assert.deepEqual(await page.faults(), []);
  await driver.close();

  await driver.switchTo().window(projector);
  await page.find(".tile.right", answer);
  await page.find(".tile.right .count", "1");
  await page.shoot("class-verdict");
  await page.click('.big[data-state="ready"]');
  await page.find('.pawn:not([data-field="0"])');
  await page.shoot("class-throw");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  for (const language of ["en", "pl"]) {
    test(`${name}, ${language}: a game, an edit, a lesson and a class round`, async (context) => {
      const server = new Server();
      context.after(() => server.remove());
      server.write("quiz.toml", QUIZ);
      await server.start("--lang", language, ...LAN);
      const { driver, close } = await launch(browser);
      context.after(close);
      const folder = process.env.PICTURES;
      const page = new Page(driver, folder && join(folder, `${name}-${language}`));
      await page.open(server.address, LAPTOP);
      for (const step of [playGame, editBoard, makeLesson, playRound]) {
        await step(page, server).catch(async (failure) => {
          await page.shoot("failure");
          throw failure;
        });
        assert.deepEqual(await page.faults(), []);
      }
    });
  }
}
