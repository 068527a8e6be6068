// Text that runs from right to left. The server puts such text into Unicode's isolates, so that it
// does not disturb its sentence. Names come without them, since the page also sends those back.

const RIGHT_TO_LEFT_LETTER =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
const MARK = /[\u2066-\u2069]/;
/** Each line is one right-to-left isolate. */
const ALL_RIGHT_TO_LEFT = /^\s*(?:\u2067[^\u2069]*\u2069\s*)+$/;

/**
 * A name or an answer, made ready to stand in a sentence.
 * @param {string} text
 */
export function isolate(text) {
  return isUnmarked(text) ? `\u2068${text}\u2069` : text;
}

/**
 * The `dir` for an element that holds just this text.
 * @param {string} text
 */
export function direction(text) {
  if (isUnmarked(text)) return "auto";
  return ALL_RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

/** @param {string} text */
function isUnmarked(text) {
  return RIGHT_TO_LEFT_LETTER.test(text) && !MARK.test(text);
}
