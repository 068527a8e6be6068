// Brings a form up to date in place. Replacing an input would cost its caret, an accent that is half
// typed, and a tablet's keyboard.

/** @import { Child } from "../../lib/dom.js" */

/** Unlike listeners, these can be handed from a new element to the one that stays. */
const HANDLERS = /** @type {const} */ ([
  "onclick",
  "oninput",
  "onchange",
  "onkeydown",
  "onblur",
  "onpaste",
]);

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Partial<Pick<HTMLElement, (typeof HANDLERS)[number]>>} handlers
 */
export function on(element, handlers) {
  return Object.assign(element, handlers);
}

/**
 * Gives an element these children, and keeps each that it has of the same tag and `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function morph(parent, ...children) {
  const spare = [...parent.childNodes];
  const pairs = children.flatMap((child) => {
    if (!child) return [];
    const wanted = typeof child === "string" ? new Text(child) : child;
    const index = spare.findIndex((old) => identity(old) === identity(wanted));
    return [{ wanted, old: index < 0 ? undefined : spare.splice(index, 1)[0] }];
  });
  for (const old of spare) old.remove();
  let next = parent.firstChild;
  for (const { wanted, old } of pairs) {
    if (old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? wanted, next);
    if (old instanceof Element && wanted instanceof Element) update(old, wanted);
    else if (old && old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function update(old, wanted) {
  const [value, shown] = [wanted, old].map((element) => Reflect.get(element, "value"));
  const isSame = old.getAttribute("value") === wanted.getAttribute("value");
  // Whether a fold is open is the user's choice, and `second-press.js` owns the other.
  const isOwn = (/** @type {string} */ name) => name !== "open" && name !== "data-too-soon";
  for (const name of old.getAttributeNames().filter(isOwn)) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (isOwn(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(wanted, name));

  const isFocused = old === document.activeElement;
  if (old instanceof HTMLTextAreaElement) {
    // A text is saved without the space that has just been typed at its end.
    if (isFocused ? shown.trim() !== value.trim() : shown !== value) old.value = value;
  } else if (old instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    old.checked = wanted.checked;
    if (shown !== value && !(isFocused && isSame)) old.value = value;
  } else {
    morph(old, ...wanted.childNodes);
    if (old instanceof HTMLSelectElement) old.value = value;
  }
}
