// Takes the manual's picture of the themes, into the JPEG file that the argument names.

import { launchBrowser, Server } from "./harness.js";

const LOOKS = {
  meadow: "path",
  forest: "rows",
  jungle: "path",
  sea: "path",
  mountain: "path",
  cave: "spiral",
  castle: "spiral",
  space: "spiral",
  party: "path",
};
const FIELDS = `
  3.goto = 12
  7.again = true
  17.move = 2
  21.skip = 1
  24 = { secret = true, text = "Boo!" }
  27.goto = 15
`;

const pictures = [];
for (const [theme, track] of Object.entries(LOOKS)) {
  const server = new Server();
  server.write("a.toml", `finish = 30\ntheme = "${theme}"\ntrack = "${track}"\n[fields]${FIELDS}`);
  await server.start("a.toml", "--names", "Ola", "--dice", "computer");
  const { origin, hash } = new URL(server.address);
  const headers = { Authorization: `Bearer ${hash.slice(1)}` };
  const { svg } = await (await fetch(`${origin}/api/picture/135`, { headers })).json();
  pictures.push(`<div>${svg}<br>${theme}, ${track}</div>`);
  await server.remove();
}
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1320, height: 600 } });
const grid = "display: grid; grid-template-columns: repeat(3, 1fr); gap: 8px";
const type = "font: 16px DejaVu Sans; text-align: center";
await page.setContent(`<body style="${grid}; ${type}">${pictures.join("")}</body>`);
await page.screenshot({ path: process.argv[2], fullPage: true, quality: 68 });
await browser.close();
