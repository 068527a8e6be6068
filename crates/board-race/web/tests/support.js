// What the test files share: a browser, a quiz, and a few ways of looking at the page.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launchBrowser, openDevice, Server } from "./harness.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

export const MAX_MOVES = 150;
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
export function setUp(context) {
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
export function sees(page, text) {
  return page.locator("main, dialog, .banner").getByText(text).first().waitFor();
}

/**
 * Where the elements lie that each selector finds, all at one moment.
 * @param {Page} page
 * @param {...string} selectors
 * @returns {Promise<DOMRect[]>}
 */
export function boxes(page, ...selectors) {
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
export async function guestAddress(host) {
  return `${new URL(host.url()).origin}/#join=${await host.locator(".invite .code").innerText()}`;
}
