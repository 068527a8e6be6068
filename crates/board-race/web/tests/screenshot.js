// Takes the README's picture of the page, into the file that the argument names.

import { launchBrowser, openDevice, press, Server } from "./harness.js";

const browser = await launchBrowser();
const game = ["--names", "Ola,Jan,Maja,Tom", "--dice", "computer", "--seed", "5"];
const server = await new Server().start("frog-pond", ...game);
const viewport = { width: 1280, height: 760 };
const { page } = await openDevice(browser, server.address, { viewport });
for (let turn = 0; turn < 9; turn++) await press(page, /Throw!$/);
await page.evaluate(() => document.querySelector("button:focus")?.setAttribute("inert", ""));
await page.screenshot({ path: process.argv[2], animations: "disabled" });
await browser.close();
await server.remove();
