// From questions to a game, and to paper.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, button, PHONE } from "./harness.js";
import { sees, setUp } from "./support.js";

/** @import { Page } from "playwright-core" */
/** @import { Server } from "./harness.js" */

const TABLES = join(import.meta.dirname, "../../../../fixtures/board-race/questions/tables.xlsx");

/**
 * @param {Server} server
 * @param {string} path
 */
function at(server, path) {
  return server.address.replace("/#", `${path}#`);
}

/**
 * The texts of the boards in the user's folder.
 * @param {Server} server
 */
function library(server) {
  const folder = join(server.home, "board-race/boards");
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith(".toml"))
    : [];
  return names.map((name) => readFileSync(join(folder, name), "utf8"));
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | number[]} content Text, or bytes.
 */
function drop(page, name, content) {
  return page.locator(".lesson").evaluate(
    (target, { name, content }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([typeof content === "string" ? content : new Uint8Array(content)], name),
      );
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, content },
  );
}

/**
 * Waits until a question is listed with this right answer.
 * @param {Page} page
 * @param {string} ask
 * @param {string} answer
 */
function asks(page, ask, answer) {
  const question = page.locator(".read-list li", { has: page.locator("strong", { hasText: ask }) });
  return question.locator(".is-right", { hasText: answer }).first().waitFor();
}

/**
 * Leaves the board to no chance.
 * @param {Page} page
 */
function fixSeed(page) {
  return page.evaluate(() => Reflect.set(crypto, "getRandomValues", () => [1]));
}

test("a clean spreadsheet is on the projector in six clicks", async (context) => {
  const { server, open } = setUp(context);
  await server.start();
  const page = await open();
  await page.evaluate(() => {
    Reflect.set(window, "clicks", 0);
    addEventListener("pointerdown", () =>
      Reflect.set(window, "clicks", Reflect.get(window, "clicks") + 1),
    );
  });
  await fixSeed(page);
  await page.locator('a[href="/new"]').click();
  const choose = button(page, /Choose a file/);
  await choose.waitFor();
  await assertAccessible(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose.click()]);
  await chooser.setFiles(TABLES);
  await asks(page, "2 × 6 = ?", "12");
  await assertAccessible(page);
  await button(page, "Next").click();
  await page.getByRole("img", { name: "The board" }).waitFor();
  await assertAccessible(page);
  assert.deepEqual(library(server), []);
  await button(page, "Play").click();
  await button(page, "Let's play!").click();
  await button(page, /First question/).waitFor();
  // Picking the file in the system's dialog is one more.
  assert.equal((await page.evaluate(() => Reflect.get(window, "clicks"))) + 1, 6);
  assert.match(library(server).join(), /rounds = "questions"/);
});

test("a doubtful list is settled on its sheet, and a bad file changes nothing", async (context) => {
  const { server, open } = setUp(context);
  await server.start();
  const page = await open({ address: at(server, "/new") });
  await drop(page, "old.csv", [...Buffer.from("Pound?;\xa35\nYen?;\xa57\n", "latin1")]);
  await button(page, /£5.*windows-1252/).click();
  await asks(page, "Yen?", "¥7");

  await drop(page, "colours.csv", "Red?,sky,rose,leaf\nGreen?,mud,ink,grass\nBlue?,sea,coal,snow");
  await sees(page, "Nothing says which option is right.");
  assert.ok(await button(page, "Next").isDisabled());
  await assertAccessible(page);
  for (const [letter, role] of Object.entries({
    A: "Question",
    B: "Option",
    C: "Option",
    D: "Option",
  })) {
    await page.getByLabel(`Column ${letter}`).selectOption(role);
  }
  await page.getByRole("radio", { name: "grass" }).check();
  await page.getByRole("radio", { name: "rose" }).check();
  await asks(page, "Red?", "rose");
  await sees(page, 'Row 3, "Blue?": it has no answer.');
  await assertAccessible(page);

  await drop(page, "broken.xlsx", "PK\x03\x04 and no more");
  await sees(page, "broken.xlsx is damaged");
  await drop(page, "test.pdf", "%PDF-1.4");
  await sees(page, "copy its text, and paste it here");
  // This file is empty, so only the page can have found it too large.
  await page.evaluate(() => Object.defineProperty(File.prototype, "size", { value: 251 << 20 }));
  await drop(page, "photos.xlsx", "");
  await sees(page, "That file is too large.");
  await page.reload();
  await asks(page, "Green?", "grass");
  await button(page, "Forget my choices").click();
  await page.locator(".offer").first().click();
  await asks(page, "Red?", "sky");
});

test("written questions outlast their tab, and only the board that is used gets a file", async (context) => {
  const { server, open } = setUp(context);
  await server.start();
  const first = await open({ address: at(server, "/new"), viewport: PHONE });
  await button(first, "I will type them").click();
  await first.getByRole("textbox", { name: "Question 1" }).focus();
  await first.keyboard.type("<b>2 + 2?\n4\n5\n\nNo answer?");
  await assertAccessible(first);
  await button(first, "I will paste them").click();
  await first.getByRole("textbox").fill("la leche - milk\nel pan - bread\nel agua - water");
  await assertAccessible(first);
  const page = await first.context().newPage();
  await first.close();

  await page.goto(new URL("/new", server.address).href);
  await fixSeed(page);
  await button(page, "I will type them").click();
  await button(page, "Clear all").click();
  await button(page, "Undo").click();
  await button(page, "Next").click();
  await asks(page, "<b>2 + 2?", "4");
  await sees(page, '"No answer?": it has no answer.');
  await page.goBack();
  await button(page, "I will paste them").click();
  await page.goForward();
  await button(page, "Swap sides").click();
  await asks(page, "milk", "la leche");
  await button(page, "Type the answer").click();
  await page.getByLabel("Answers").selectOption("Spanish");
  await button(page, "Next").click();

  await page.getByLabel("Minutes").selectOption("5");
  await button(page, /Players in turn/).click();
  await button(page, "Sea").click();
  await button(page, "Try another").click();
  await page.locator(".picture:not([aria-busy]) img").waitFor();
  const name = await page.locator(".proposal h2").innerText();
  for (const _ of ["once", "again"]) {
    await button(page, "Print").click();
    await sees(page, `Print: ${name}`);
    await page.goBack();
  }
  const boards = library(server);
  assert.equal(boards.length, 1);
  for (const line of [
    'theme = "sea"',
    "typed = true",
    'answer_language = "es"',
    'draw = "questions"',
  ]) {
    assert.ok(boards[0].includes(line), line);
  }
});

test("the print follows the board's file, and keeps the answers apart", async (context) => {
  const { server, open } = setUp(context);
  const board = (/** @type {string} */ name, finish = 12) =>
    `name = "${name}"\nfinish = ${finish}\nfields.3 = { ask = "7 × 8?", answer = "fifty-six" }`;
  server.write("sums.toml", board("Summs"));
  await server.start();
  const page = await open();
  await button(page, "Print: Summs").click();
  const shown = async (/** @type {string} */ part) =>
    decodeURIComponent(
      (await page.locator(`.${part} .leaf img`).first().getAttribute("src")) ?? "",
    );
  assert.doesNotMatch(await shown("pupils"), /fifty-six/);
  await page.getByText("Show these pages").click();
  assert.match(await shown("teacher"), /fifty-six/);
  await assertAccessible(page);
  await button(page, "Letter").click();
  await button(page, "4").click();
  await button(page, "Page 4").waitFor();

  server.write("sums.toml", board("Sums"));
  for (const [label, file] of [
    ["game", "sums.pdf"],
    ["answers", "sums-answers.pdf"],
  ]) {
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, `Download the ${label} (PDF)`).click(),
    ]);
    assert.equal(saved.suggestedFilename(), file);
    assert.match(
      readFileSync(await saved.path(), "latin1"),
      /^%PDF-.*MediaBox ?\[0 0 61[12][.\d]* 79[12]/s,
    );
    await sees(page, "Print: Sums");
  }
  server.write("sums.toml", board("Sums", 300));
  await page.reload();
  await page.getByRole("alert").getByText("200").waitFor();
});
