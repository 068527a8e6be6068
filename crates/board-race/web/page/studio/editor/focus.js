// Where the focus goes in the editor's forms.

const INPUTS = "textarea, input, select";

/**
 * Notes the input that has the focus, before a view is drawn in which rows may have moved.
 * The function that it gives moves the focus to where that question or field is now, or else takes
 * it away, so that no key goes to whatever has come into its place.
 * @param {Element} root
 * @param {(at: string) => string} now What this page's own changes have made of an address.
 * @param {boolean} mayStay Whether it stays in a row that has itself changed, as after an undo.
 */
export function holdFocus(root, now, mayStay) {
  const old = document.activeElement;
  if (!(old instanceof HTMLElement && old.dataset.at && root.contains(old))) return () => {};
  const at = now(old.dataset.at);
  const [{ language }, caret] = [old.dataset, Reflect.get(old, "selectionEnd")];
  const inputs = () =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(`${old.tagName}[data-at]`)]);
  return () => {
    const alike = inputs().filter((input) => input.dataset.language === language);
    const moved = at.includes("/cards/")
      ? alike.filter((input) => input.dataset.at?.endsWith(at.slice(at.indexOf("@"))))
      : [];
    const twin =
      alike.find((input) => input.dataset.at === at) ?? (moved.length === 1 ? moved[0] : undefined);
    if (twin === old || (mayStay && !twin)) return;
    // Leaving an input would enter the number that is half typed in it.
    if (old instanceof HTMLInputElement) old.value = old.defaultValue;
    old.blur();
    twin?.focus();
    if (twin instanceof HTMLTextAreaElement) twin.setSelectionRange(caret, caret);
  };
}

/**
 * Opens the folds around a place, and puts the focus in its first input. Says whether it has one.
 * @param {Element} root
 * @param {string} path
 */
export function focusOn(root, path) {
  const place = root.querySelector(`[data-path="${CSS.escape(path)}"]`);
  const input = place?.querySelector(INPUTS) ?? place?.querySelector("button");
  if (!(input instanceof HTMLElement)) return false;
  for (
    let fold = input.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
  input.focus();
  return true;
}

/**
 * The text box that Enter goes on to from this one.
 * @param {Element} box
 */
export function nextBox(box) {
  const all = [...(box.closest(".form, table")?.querySelectorAll("textarea") ?? [])];
  const shown = all.filter((other) => !other.closest("details:not([open])"));
  return shown.at(shown.indexOf(/** @type {HTMLTextAreaElement} */ (box)) + 1);
}
