// How soon a dropped spreadsheet of 1,000 questions is shown. The clock runs in the page, from the
// drop until the frame with the last question has been drawn.

import { gzipSync } from "node:zlib";
import { launchBrowser, Server, TABLET } from "./harness.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const QUESTIONS = 1000;
/** A new window goes on loading Chromium's own interface for about half a second of CPU. */
const WINDOW_MS = 2000;
const OFFICE = "http://schemas.openxmlformats.org";

/** @param {...[bytes: number, value: number]} fields Little-endian numbers. */
function pack(...fields) {
  const bytes = fields.flatMap(([length, value]) =>
    Array.from({ length }, (_, index) => Math.floor(value / 256 ** index) % 256),
  );
  return Buffer.from(bytes);
}

/** @param {Record<string, string>} files */
function zip(files) {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    // Gzip holds the same stream and the same checksum as a zip does.
    const [name, gzip] = [Buffer.from(path), gzipSync(text)];
    const [data, checksum, size] = [
      gzip.subarray(10, -8),
      gzip.subarray(-8, -4),
      gzip.subarray(-4),
    ];
    const method = pack([4, 20], [2, 8], [2, 0], [2, 33]);
    const facts = Buffer.concat([
      method,
      checksum,
      pack([4, data.length]),
      size,
      pack([4, name.length]),
    ]);
    const place = pack([10, 0], [4, body.length]);
    directory = Buffer.concat([directory, pack([4, 0x02014b50], [2, 20]), facts, place, name]);
    body = Buffer.concat([body, pack([4, 0x04034b50]), facts, name, data]);
  }
  const count = Object.keys(files).length;
  const end = pack(
    [8, 0x06054b50],
    [2, count],
    [2, count],
    [4, directory.length],
    [6, body.length],
  );
  return Buffer.concat([body, directory, end]);
}

/** @param {string[][]} rows */
function xlsx(rows) {
  const cell = (/** @type {string} */ text, /** @type {string} */ at) =>
    `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const cells = rows.map((row, index) => {
    const all = row.map((text, column) => cell(text, `${"ABCDE"[column]}${index + 1}`));
    return `<row r="${index + 1}">${all.join("")}</row>`;
  });
  const kinds = `${OFFICE}/officeDocument/2006/relationships`;
  const relation = (/** @type {string} */ kind, /** @type {string} */ target) =>
    `<Relationships><Relationship Id="r1" Type="${kinds}/${kind}" Target="${target}"/></Relationships>`;
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
  return zip({
    "[Content_Types].xml": `<Types><Override PartName="/xl/sheet.xml" ContentType="${type}"/></Types>`,
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relation("worksheet", "sheet.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${kinds}"><sheets><sheet name="Sums" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/sheet.xml": `<worksheet><sheetData>${cells.join("")}</sheetData></worksheet>`,
  });
}

const sums = Array.from({ length: QUESTIONS }, (_, index) => [
  `Each of ${index + 2} baskets holds seven apples. How many apples are there in all?`,
  ...[0, 1, 7, -1].map((slip) => `${7 * (index + 2) + slip} apples`),
]);
const bytes = [...xlsx([["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"], ...sums])];

const browser = await launchBrowser();
const times = [];
for (let round = 0; round < ROUNDS; round++) {
  const [server, page] = [await new Server().start(), await browser.newPage({ viewport: TABLET })];
  await page.goto(server.address.replace("/#", "/new#"));
  await page.waitForTimeout(WINDOW_MS);
  const time = await page.locator(".drop-zone").evaluate(
    async (zone, { bytes, count }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "sums.xlsx"));
      const dropped = performance.now();
      zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      while (document.querySelectorAll(".read-list li").length < count) {
        const problem = document.querySelector(".problem")?.textContent;
        if (problem) throw new Error(problem);
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
      return performance.now() - dropped;
    },
    { bytes, count: QUESTIONS },
  );
  times.push(Math.round(time));
  await page.close();
  await server.remove();
}
await browser.close();
times.sort((one, other) => one - other);
console.log(`Target: ${QUESTIONS} dropped questions are shown in 1000 ms`);
console.log(`median ${times[Math.floor(ROUNDS / 2)]} ms, slowest ${times[ROUNDS - 1]} ms`);
