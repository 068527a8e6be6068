// Turns an SVG picture into a PNG, with emoji in colour: `render.js FROM TO`.

import { readFile } from "node:fs/promises";
import { launchBrowser } from "./harness.js";

const [from = "", to] = process.argv.slice(2);
const browser = await launchBrowser();
const page = await browser.newPage();
await page.setContent(await readFile(from, "utf8"));
await page.locator("svg").screenshot({ path: to, omitBackground: true });
await browser.close();
