// A linter that keeps the page within what the oldest supported browsers can do, by MDN's data.
// TypeScript's `lib` and `target` hold the language itself to ES2022.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 100, firefox: 115 };
const PAGE = join(import.meta.dirname, "../page");
/** Where these are missing, the page only looks a little plainer, or asks whether they are there. */
const HARMLESS = new Set([
  ...["text-wrap", "scrollbar-width", "overscroll-behavior", "accent-color", "cursor", "resize"],
  ...["-webkit-tap-highlight-color", "outline", "userActivation", "hasBeenActive"],
  ...["content-visibility", "contain-intrinsic-size"],
]);
/** What MDN's data does not list under a name that stands in the source. */
const PATTERNS = {
  css: {
    "a decimal aspect ratio": /@media[^{]*aspect-ratio:\s*[\d.]+\s*\)/g,
    "a range in a media query": /@media[^{]*[<>]/g,
    "a new unit": /\d(?:[dsl]v(?:[hwib]|min|max)|cq[hwib]|r?lh)\b/g,
    nesting: /&|;\s*[.[>:][^;{}]*\{/g,
  },
  js: {
    "a lookbehind": /\(\?<[=!]/g,
    "a static block": /\bstatic \{/g,
    "a separate transform":
      /[{,]\s*(?:translate|rotate|scale): ["`]|style\.(?:translate|rotate|scale)\b/g,
  },
};

/** @typedef {{ [name: string]: any }} Feature A node of MDN's tree. */
/** @type {Feature} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * How many of the browsers have a feature without a prefix, by these versions.
 * @param {Feature} feature
 * @param {Record<string, number>} versions
 */
function support(feature, versions) {
  const has = (/** @type {[string, number]} */ [browser, version]) =>
    [feature.__compat.support[browser]].flat().some((entry) => {
      const since = Number.parseFloat(String(entry?.version_added).replace("≤", ""));
      return since <= version && !entry.flags && !entry.prefix && !entry.alternative_name;
    });
  return Object.entries(versions).filter(has).length;
}

/** @param {Feature | undefined} feature */
function isTooNew(feature) {
  return Boolean(feature?.__compat) && support(Object(feature), FLOOR) < Object.keys(FLOOR).length;
}

/** The names of members and classes that browsers have now, but that mean nothing at the floor. */
function newNames() {
  const today = { safari: Infinity, chrome: Infinity, firefox: Infinity };
  const [fresh, old] = [new Set(), new Set()];
  for (const [name, owner] of [...Object.entries(api), ...Object.entries(javascript.builtins)]) {
    // The members of a class that is too new, such as `status`, are mostly ordinary words.
    const members = isTooNew(owner) ? [] : Object.entries(owner);
    for (const [key, feature] of [[name, owner], ...members]) {
      if (!feature.__compat) continue;
      const plain = key.replace(/_static$/, "");
      if (!isTooNew(feature)) old.add(plain);
      else if (support(feature, today) > 1) fresh.add(plain);
    }
  }
  return new Set([...fresh].filter((name) => !old.has(name)));
}

/** @typedef {(index: number, what: string) => void} Report */

/**
 * @param {string} text
 * @param {Report} report
 */
function checkStyles(text, report) {
  for (const { 1: property, 2: value, index } of text.matchAll(/([\w-]+):\s([^;{}]+);/g)) {
    const before = text.slice(0, index).trimEnd().split("\n").at(-1) ?? "";
    // A declaration may follow its own fallback, or its twin with a prefix.
    if (HARMLESS.has(property) || before.includes(`${property}:`)) continue;
    const feature = css.properties[property];
    if (isTooNew(feature)) report(index, property);
    for (const [word, bracket] of [...value.matchAll(/([a-z][\w-]*)(\(?)/g)].map((found) =>
      found.slice(1),
    )) {
      const isNew = bracket
        ? isTooNew(css.types[word] ?? css.types.color[word])
        : isTooNew(feature?.[word]);
      if (isNew) report(index, `${property}: ${word}`);
    }
  }
  for (const { 0: whole, 1: name, index } of text.matchAll(/::?([a-z][\w-]+)(?=[^;{}]*\{)/g)) {
    if (isTooNew(css.selectors[name])) report(index, whole);
  }
  for (const { 0: whole, 1: name, index } of text.matchAll(/@([\w-]+)/g)) {
    if (isTooNew(css["at-rules"][name])) report(index, whole);
  }
}

/**
 * @param {string} text
 * @param {Report} report
 */
function checkScript(text, report) {
  for (const { 1: name, index } of text.matchAll(/(?:[\w)\]]\??\.|new )([A-Za-z]\w+)/g)) {
    if (tooNew.has(name) && !HARMLESS.has(name) && !ours.has(name)) report(index, name);
  }
  for (const { index } of text.matchAll(/:has\(/g)) report(index, ":has");
}

const tooNew = newNames();
const files = readdirSync(PAGE, { recursive: true, encoding: "utf8" });
const read = (/** @type {string} */ file) => readFileSync(join(PAGE, file), "utf8");
/** The names that the page or the server gives to its own keys and methods. */
const ours = new Set(
  files
    .filter((file) => /\.[jt]s$/.test(file))
    .flatMap((file) => [
      ...read(file).matchAll(/(\w+)\??: |^ +(?:async |get )?(\w+)(?:\(.*\) \{$| = )/gm),
    ])
    .map(([, key, member]) => key ?? member),
);

for (const file of files.filter((name) => /\.(css|js)$/.test(name))) {
  const isStyles = file.endsWith(".css");
  // What is inside `@supports` has a fallback. Lines are kept, for the sake of their numbers.
  const exempt = /\/\*[\s\S]*?\*\/|^\s*\/\/.*|^@supports[\s\S]*?^\}/gm;
  const text = read(file).replace(exempt, (part) => part.replace(/[^\n]/g, " "));
  /** @type {Report} */
  const report = (index, what) => {
    const line = text.slice(0, index).split("\n").length;
    console.error(
      `page/${file}:${line}: ${what} is too new for Safari 15.4, Chrome 100 or Firefox 115`,
    );
    process.exitCode = 1;
  };
  (isStyles ? checkStyles : checkScript)(text, report);
  for (const [what, pattern] of Object.entries(PATTERNS[isStyles ? "css" : "js"])) {
    for (const { index } of text.matchAll(pattern)) report(index, what);
  }
}
