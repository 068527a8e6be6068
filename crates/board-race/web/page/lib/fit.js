/**
 * Sets an element's `--fit` to the first of the sizes at which all of it is in sight, with no word
 * too wide for its line. If there is none, it keeps the last size and scrolls.
 * @param {HTMLElement} element
 * @param {number[]} sizes Shares of the usual size of type, largest first.
 * @returns {boolean} Whether its words fit.
 */
export function fit(element, sizes) {
  const blocks = [element, ...element.querySelectorAll("p, h2, li, .option > span, .tile > span")];
  const wordsFit = () => blocks.every((block) => block.scrollWidth <= block.clientWidth + 1);
  for (const size of sizes) {
    element.style.setProperty("--fit", String(size));
    if (element.scrollHeight <= element.clientHeight && wordsFit()) return true;
  }
  return wordsFit();
}
