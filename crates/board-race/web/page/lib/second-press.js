// Keeps a second tap or key press from landing on a control that the first one has brought up.
//
// People double-click, and children tap until something happens. So presses that follow each other
// quickly, in one place or on one key, are a burst, and a burst works only the controls that it
// found when it began. This one guard serves the whole page, with its dialogs and forms.
//
// A control is known by its `data-id` if it has one, so that it can be drawn anew and stay the same.
// A control with `data-harmless` is never held back.

/** A press that comes sooner than this after the one before belongs to the same burst. */
const BURST_MS = 800;
/** Somebody who goes on pressing a key for this long means it, and would otherwise never get on. */
const LONGEST_BURST_MS = 3000;
/** Nobody can have meant to press a control that has been there for less time than this. */
const NOTICE_MS = 300;
/** How far from the first tap a second one may land, in pixels. */
const REACH = 32;
/** A button gives way by a few pixels when it is pressed, which is not a move. */
const SLACK = 8;
const REVIEW_MS = 40;
const CONTROLS = ":is(button, input, summary, [data-id]):not(:disabled)";

/** @typedef {string | Element} Identity */

/** @type {Map<Identity, number>} When each control on the page appeared. */
let appeared = new Map();
/** The last tap, with the places of the controls that it could have hit. */
const tap = {
  time: -Infinity,
  x: 0,
  y: 0,
  places: /** @type {Map<Identity, DOMRect>} */ (new Map()),
};
/** The last key, when its burst began, and the control that the burst has pressed. */
const key = { name: "", time: -Infinity, began: 0, pressed: /** @type {Identity} */ ("") };
let reviewTimer = 0;

export function guardAgainstSecondPresses() {
  const attributeFilter = ["class", "data-id", "disabled", "open"];
  const changes = { childList: true, subtree: true, attributeFilter };
  new MutationObserver(review).observe(document.body, changes);
  addEventListener("pointerup", noteTap, { capture: true });
  addEventListener("keydown", noteKey, { capture: true });
  addEventListener("click", refuseSecondKey, { capture: true });
}

/** @param {Element} control */
function identify(control) {
  return control.getAttribute("data-id") ?? control;
}

/** Marks the controls that must not be tapped yet. The style sheet lets no tap reach those. */
function review() {
  const [now, before] = [performance.now(), appeared];
  const isInBurst = now - tap.time < BURST_MS;
  appeared = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const since = before.get(identify(control)) ?? now;
    appeared.set(identify(control), since);
    const isTooSoon =
      performance.now() - since < NOTICE_MS || (isInBurst && hasComeUnderFinger(control));
    control.toggleAttribute("data-too-soon", isTooSoon && !control.hasAttribute("data-harmless"));
  }
  clearTimeout(reviewTimer);
  // A card that is still growing moves its controls without a change to the document.
  if (isInBurst || document.querySelector(`${CONTROLS}[data-too-soon]`)) {
    reviewTimer = window.setTimeout(review, REVIEW_MS);
  }
}

/** @param {Element} control */
function hasComeUnderFinger(control) {
  const [box, earlier] = [control.getBoundingClientRect(), tap.places.get(identify(control))];
  const hasStayed = earlier && Math.hypot(box.x - earlier.x, box.y - earlier.y) < SLACK;
  return !hasStayed && isWithinReach(box);
}

/** @param {DOMRect} box */
function isWithinReach({ left, right, top, bottom }) {
  return Math.max(left - tap.x, tap.x - right, top - tap.y, tap.y - bottom) < REACH;
}

/** @param {PointerEvent} event */
function noteTap({ clientX, clientY, target }) {
  Object.assign(tap, { time: performance.now(), x: clientX, y: clientY, places: new Map() });
  key.name = "";
  for (const control of document.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    if (!isWithinReach(box)) continue;
    // A control is not yet there for the finger while it is covered or held back.
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isTapped = target instanceof Node && control.contains(target);
    if (isTapped || control.contains(onTop)) tap.places.set(identify(control), box);
  }
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const [now, name] = [performance.now(), event.key === " " ? "Enter" : event.key];
  const isTyping = event.target instanceof HTMLInputElement && event.key !== "Enter";
  // A key that is held down would play everybody's turns.
  if (event.repeat && name === "Enter" && !isTyping) event.preventDefault();
  if (name !== key.name) {
    Object.assign(key, { name, began: now, pressed: "" });
  } else if (now - key.time >= BURST_MS || now - key.began >= LONGEST_BURST_MS) {
    Object.assign(key, { began: now - NOTICE_MS, pressed: "" });
  }
  key.time = now;
}

/**
 * Every key works by a click on a control, also a shortcut and Enter in a form.
 * @param {MouseEvent} event
 */
function refuseSecondKey(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  // A screen reader clicks with neither a pointer nor a key.
  const isByKey = event.detail === 0 && key.name && performance.now() - key.time < BURST_MS;
  if (!control || !isByKey) return;
  const identity = identify(control);
  const isNew = (appeared.get(identity) ?? 0) >= key.began;
  const hasTakenFocus = key.name === "Enter" && key.pressed !== "" && key.pressed !== identity;
  if ((isNew || hasTakenFocus) && !control.hasAttribute("data-harmless")) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    key.pressed = identity;
  }
}
