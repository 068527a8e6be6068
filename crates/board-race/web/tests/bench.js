// How soon after launch the page can be played, and how much it has fetched by then.
// The browser is open already, with an empty cache. The clock runs from the program's start until the
// button can throw, and the board and all other pictures are there.

import { launchBrowser, Server, TABLET } from "./harness.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
/** A new window goes on loading Chromium's own interface for about half a second of CPU. */
const WINDOW_MS = 2000;
const browser = await launchBrowser();
console.log("Targets: playable in 500 ms, under 500 KB");
for (const board of ["frog-pond", "snakes-and-ladders", "dragon-mountain"]) {
  const times = [];
  let bytes = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [server, page] = [new Server(), await browser.newPage({ viewport: TABLET })];
    await page.waitForTimeout(WINDOW_MS);
    const launched = Date.now();
    await server.start(board, "--players", "4", "--dice", "computer");
    await page.goto(server.address, { waitUntil: "commit" });
    const ready = await page.waitForFunction(
      () =>
        document.querySelector('.game:has(.track) .big[data-state="ready"]') &&
        [...document.images].every((image) => image.complete) &&
        Date.now(),
    );
    times.push(Number(await ready.jsonValue()) - launched);
    await page.waitForTimeout(500);
    bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.toJSON().transferSize ?? 0), 0),
    );
    await page.keyboard.press("Space");
    await page.locator(".die").waitFor();
    await page.close();
    await server.remove();
  }
  const median = times.sort((one, other) => one - other)[Math.floor(ROUNDS / 2)];
  console.log(`${board}: median ${median} ms, ${Math.round(bytes / 1000)} KB`);
}
await browser.close();
