// How soon an edit is on the picture, and its figures beside it, with 200 fields and 1,000 questions.
// The clock runs in the page, from the click until the new picture has been painted.

import { editorAddress, launchBrowser, openDevice, Server } from "./harness.js";

const ROUNDS = Number(process.argv[2] ?? 9);
const special = Array.from({ length: 199 }, (_, index) => index + 1).flatMap((field) => {
  if (field % 3 === 0) return [`${field} = { draw = "quiz" }`];
  if (field % 21 === 1 && field < 180) return [`${field} = { goto = ${field + 16} }`];
  return field % 21 === 19 ? [`${field} = { goto = ${field - 14}, label = "Slide" }`] : [];
});
const cards = Array.from({ length: 1000 }, (_, n) => {
  const wrong = [1, 2, 3].map((off) => `"${7 * n + off}"`).join(", ");
  return `  { ask = "What is seven times ${n}?", answer = "${7 * n}", wrong_answers = [${wrong}] },`;
});
const { THEME, TRACK = "rows" } = process.env;
const look = THEME ? `theme = "${THEME}"\ntrack = "${TRACK}"` : "";
const lines = [
  look,
  "finish = 200",
  "[fields]",
  ...special,
  "[decks.quiz]",
  "cards = [",
  ...cards,
  "]",
];

const [browser, server] = [await launchBrowser(), new Server()];
server.write("large.toml", lines.join("\n"));
await server.start();
const address = await editorAddress(server, "large", "?field=50");
const { page } = await openDevice(browser, address, { viewport: { width: 1366, height: 768 } });
await page.locator('.figures[aria-busy="false"]').waitFor();

/**
 * Chooses an effect for the selected field, or types its label. The times are in milliseconds.
 * @param {string} selector
 * @param {string} value
 * @param {boolean} awaitsFigures
 */
function edit(selector, value, awaitsFigures) {
  return page.evaluate(
    async ({ selector, value, awaitsFigures }) => {
      const image = /** @type {HTMLElement} */ (document.querySelector(".track"));
      const input = /** @type {HTMLInputElement} */ (document.querySelector(selector));
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const began = Date.now();
      const loaded = new Promise((resolve) => image.addEventListener("load", resolve));
      input.value = value;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
      await loaded.then(frame);
      const picture = Date.now() - began;
      while (awaitsFigures && document.querySelector('.figures[aria-busy="true"]')) await frame();
      return { picture, figures: Date.now() - began };
    },
    { selector, value, awaitsFigures },
  );
}

/** @param {number[]} times */
function median(times) {
  return times.sort((one, other) => one - other)[Math.floor(times.length / 2)];
}

const [alone, next, typed] = [[], [], []].map(
  () => /** @type {Awaited<ReturnType<typeof edit>>[]} */ ([]),
);
for (let round = 0; round < ROUNDS; round++) {
  alone.push(await edit(".is-effect select", "skip", true));
  await edit(".is-effect select", "again", false);
  next.push(await edit(".is-effect select", "move", true));
  typed.push(await edit('[data-at$="/label"]', `Oak ${round}`, true));
}
console.log("Targets: on the picture in 100 ms, the figures in 1000 ms");
console.log(`An edit is on the picture: median ${median(alone.map((time) => time.picture))} ms`);
console.log(`A typed label is on it: median ${median(typed.map((time) => time.picture))} ms`);
console.log(`The figures follow: median ${median(alone.map((time) => time.figures))} ms`);
console.log(`An edit while figures are due: median ${median(next.map((time) => time.picture))} ms`);
await browser.close();
await server.remove();
