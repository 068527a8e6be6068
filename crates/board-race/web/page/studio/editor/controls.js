// The inputs of a form. The server says which there are; each sends its changes to its address.

import { button, drawing, emoji, html, iconButton, prose } from "../../lib/dom.js";
import { tr } from "../../lib/words.js";
import { fieldOf, pathOf } from "./address.js";
import { chooseIcon } from "./icons.js";
import { on } from "./morph.js";
import { emptyBox, picture } from "./pictures.js";

/** @import { Attributes, Child } from "../../lib/dom.js" */
/** @import { Alternative, Control, EditAction, Input } from "../../types.js" */

/**
 * What a control may ask of the editor.
 * @typedef {object} Form
 * @property {string} board Its id.
 * @property {(to: { at: string, label: string }, action: EditAction) => void} send
 * @property {(at: string, language: string | null) => string | undefined} typed What is not saved yet.
 * @property {(at: string) => string} now What the page's later changes have made of an address.
 * @property {(from: number | null, onPick: (field: number) => void) => void} pickField On the board.
 * @property {(path: string) => void} focusNext The next view has the focus there.
 * @property {(path: string) => boolean} isFaulty
 * @property {Set<string>} translated The paths of the texts that are shown in every language.
 * @property {() => void} redraw
 */

/**
 * @template {Input["kind"]} Kind
 * @typedef {Extract<Input, { kind: Kind }>} InputOf
 */

/**
 * The common controls, and the others in a fold.
 * @param {Control[]} all
 * @param {Form} form
 * @returns {Child[]}
 */
export function controls(all, form) {
  const rare = all.filter((control) => control.isRare);
  const draw = (/** @type {Control} */ control) => labelled(control, form);
  const isNeeded = rare.some(({ at }) => form.isFaulty(pathOf(at)));
  const set = rare.filter((control) => control.isSet).map((control) => control.label);
  const summary = html(
    "summary",
    {},
    tr("page-edit-more"),
    " ",
    html("span", { class: "small" }, set.join(", ")),
  );
  return [
    ...all.filter((control) => !control.isRare).map(draw),
    rare.length > 0 &&
      html("details", { class: "more", open: isNeeded }, summary, ...rare.map(draw)),
  ];
}

/**
 * @param {Control} control
 * @param {Form} form
 */
function labelled(control, form) {
  const { at, label, about } = control;
  const [path, { kind }] = [pathOf(at), control.input];
  const name = html("span", { class: "name", "aria-hidden": "true" }, label);
  const hint = about && html("p", { class: "small about", id: idOf(control, "about") }, about);
  const own = { class: `control is-${kind}`, "data-key": `${path} ${kind}`, "data-path": path };
  if (kind === "switch")
    return html("div", own, html("label", {}, ...input(control, form), label), hint);
  const isGroup = ["list", "table", "picture", "pictures"].includes(kind);
  const group = { role: isGroup && "group", "aria-label": isGroup && label };
  return html("div", { ...own, ...group }, name, ...input(control, form), hint);
}

/**
 * A control's input, without its label.
 * @param {Control} control
 * @param {Form} form
 * @returns {Child[]}
 */
function input(control, form) {
  const { input } = control;
  switch (input.kind) {
    case "text":
      return texts(control, input, form);
    case "number":
      return [number(control, input, form)];
    case "line":
      return [line(control, { type: "text", value: input.value }, form)];
    case "switch": {
      const box = html("input", { ...named(control, form), type: "checkbox", checked: input.isOn });
      return [
        on(box, { onchange: (event) => form.send(control, { switch: target(event).checked }) }),
      ];
    }
    case "choice": {
      const hasPictures = input.options.some((option) => option.icon ?? option.drawing);
      const choose = (/** @type {string} */ enter) => form.send(control, { enter });
      return [(hasPictures ? tiles : select)(control, input, choose, form)];
    }
    case "effect":
      return effect(control, input, form);
    case "icon":
      return [icon(control, input, form)];
    case "picture":
      return picture(control, input, form, (description) => labelled(description, form));
    case "pictures":
      return [
        ...input.items.map((item) => labelled(item, form)),
        input.hasRoom && emptyBox(control, form, tr("page-picture-add-pawns")),
      ];
    case "table":
      return [html("div", { class: "nested" }, ...tableContent(control, input, form))];
    case "list":
      return list(control, input, form);
  }
}

/** @param {Event} event */
export function target(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * @param {Control} control
 * @param {string} part
 */
function idOf({ at, input }, part) {
  return `${part}-${input.kind}-${encodeURIComponent(pathOf(at))}`;
}

/**
 * What every input has.
 * @param {Control} control
 * @param {Form} form
 * @returns {Attributes}
 */
function named(control, form) {
  return {
    "aria-label": control.label,
    "aria-describedby": control.about !== "" && idOf(control, "about"),
    "aria-invalid": form.isFaulty(pathOf(control.at)) && "true",
    "data-at": control.at,
    "data-harmless": true,
  };
}

/**
 * One text for everybody, or one for each language.
 * @param {Control} control
 * @param {InputOf<"text">} input
 * @param {Form} form
 */
function texts(control, input, form) {
  const path = pathOf(control.at);
  if (input.language === null && !form.translated.has(path)) {
    const translate = () => {
      form.translated.add(path);
      form.redraw();
    };
    const mayTranslate = input.versions.length > 0 && input.text !== "";
    const label = tr("page-edit-translate", control.label);
    const own = { class: "translate quiet", "data-id": null };
    return [textBox(control, input, form), mayTranslate && iconButton("🌐", label, translate, own)];
  }
  return input.versions.map(({ language, name, text }) => {
    const version = { ...control, label: `${control.label} (${name})` };
    const tag = html("span", { class: "small", "aria-hidden": "true" }, language.toUpperCase());
    const box = textBox(version, { ...input, text, language }, form, { lang: language });
    return html("div", { class: "version", "data-key": language }, tag, box);
  });
}

/**
 * A box that grows with its text. Enter leaves it, and Shift+Enter starts a new line.
 * @param {Control} control
 * @param {InputOf<"text">} input
 * @param {Form} form
 * @param {Attributes} attributes
 */
export function textBox(control, { text, language, limit }, form, attributes = {}) {
  const shown = form.typed(control.at, language) ?? text;
  const isItem = /\/\d+$/.test(control.at);
  const own = {
    rows: 1,
    maxlength: limit,
    placeholder: isItem && "+",
    "data-language": language,
    "data-is-set": control.isSet && "true",
  };
  const box = html("textarea", { ...named(control, form), ...own, ...attributes }, shown);
  on(box, {
    oninput(event) {
      const { value, parentElement } = target(event);
      parentElement?.setAttribute("data-text", value);
      form.send(control, { text: { text: value, language } });
    },
  });
  return html("div", { class: "growing", "data-text": shown }, box);
}

/**
 * Texts of a list that were cleared go once the focus has left the list. Any sooner, the next text
 * would move up under the caret.
 * @param {FocusEvent} event
 * @param {Form} form
 */
export function removeBlanks({ target, relatedTarget }, form) {
  const listOf = (/** @type {EventTarget | null} */ box) =>
    box instanceof HTMLTextAreaElement ? box.dataset.at?.match(/^(.+)\/\d+$/)?.[1] : undefined;
  const at = listOf(target);
  if (!at || at === listOf(relatedTarget) || !document.hasFocus()) return;
  const boxes = [...document.querySelectorAll("textarea")].filter((box) => listOf(box) === at);
  const blank = boxes.find((box) => box.dataset.isSet && box.value.trim() === "");
  if (blank) form.send({ at, label: blank.getAttribute("aria-label") ?? "" }, "removeBlanks");
}

/**
 * An input that counts once it is left, as half a number is another number.
 * @param {Control} control
 * @param {Attributes} attributes
 * @param {Form} form
 */
function line(control, attributes, form) {
  const box = html("input", { ...named(control, form), autocomplete: "off", ...attributes });
  return on(box, {
    onchange(event) {
      // A browser gives an empty value for what is not a number.
      const { value, validity } = target(event);
      form.send(control, { enter: validity.badInput ? "?" : value });
    },
  });
}

/**
 * @param {Control} control
 * @param {InputOf<"number">} input
 * @param {Form} form
 */
function number(control, { value, min, max, isField, placeholder }, form) {
  const box = line(control, { type: "number", value, min, max, placeholder }, form);
  const enter = (/** @type {number} */ field) => form.send(control, { enter: String(field) });
  const pick =
    isField &&
    button(
      {},
      () => form.pickField(fieldOf(pathOf(control.at)), enter),
      emoji("🎯"),
      tr("page-edit-pick"),
    );
  return html("div", { class: "row" }, box, pick);
}

/** A list that changes so soon after a key was changed by that key, and not in its open menu. */
const KEY_MS = 50;
let isKeyFresh = false;
/** @type {Element | undefined} The list whose options are being gone through by keyboard. */
let browsed;

/**
 * An option that is reached by keyboard counts on Enter, or once the list is left. Otherwise each
 * one on the way would replace what the field had.
 * @param {Control} control
 * @param {{ options: Alternative[], chosen: string }} input
 * @param {(id: string) => void} choose
 * @param {Form} form
 */
function select(control, { options, chosen }, choose, form) {
  const all = options.map(({ id, name }) =>
    html("option", { value: id, selected: id === chosen }, name),
  );
  const box = html("select", named(control, form), ...all);
  const commit = (/** @type {Event} */ event) => {
    browsed = undefined;
    if (target(event).value !== chosen) choose(target(event).value);
  };
  return on(box, {
    onkeydown(event) {
      const isBrowsed = browsed === event.currentTarget;
      if (isBrowsed && event.key === "Escape") target(event).value = chosen;
      if (isBrowsed && event.key === "Enter") {
        event.preventDefault();
        commit(event);
      }
      isKeyFresh = true;
      setTimeout(() => {
        isKeyFresh = false;
      }, KEY_MS);
    },
    onchange(event) {
      if (isKeyFresh) browsed = target(event);
      else commit(event);
    },
    onblur: (event) => browsed === event.currentTarget && commit(event),
  });
}

/**
 * Radio buttons that show pictures.
 * @param {Control} control
 * @param {{ options: Alternative[], chosen: string }} input
 * @param {(id: string) => void} choose
 */
function tiles(control, { options, chosen }, choose) {
  const areSwatches = options.some((option) => option.drawing);
  const tile = (/** @type {Alternative} */ { id, name, icon, drawing: file }) => {
    const own = { type: "radio", name: idOf(control, "choice"), checked: id === chosen };
    const radio = html("input", { ...own, "aria-label": name, "data-harmless": true });
    const picture = file ? drawing(file, { class: "emoji" }) : emoji(icon ?? "🚫");
    const face = html(
      "span",
      { "aria-hidden": "true" },
      picture,
      !areSwatches && html("span", {}, name),
    );
    return html("label", { title: name }, on(radio, { onchange: () => choose(id) }), face);
  };
  const group = { role: "radiogroup", "aria-label": control.label };
  return html(
    "div",
    { class: areSwatches ? "choice-tiles swatches" : "choice-tiles", ...group },
    ...options.map(tile),
  );
}

/**
 * A plain field also offers the commonest effects as buttons.
 * @param {Control} control
 * @param {InputOf<"effect">} input
 * @param {Form} form
 */
function effect(control, input, form) {
  const choose = (/** @type {string} */ effect) => form.send(control, { effect });
  const isPlainField = input.chosen === "" && /^fields\/\d+$/.test(pathOf(control.at));
  const from = fieldOf(pathOf(control.at));
  const take = (/** @type {string} */ id) => {
    if (id === "goto") {
      form.pickField(from, (jump) => jump !== from && form.send(control, { jump }));
      return;
    }
    if (id === "ask") form.focusNext(`${pathOf(control.at)}/ask`);
    choose(id);
  };
  const offers = input.options.flatMap(({ id, name, icon }) =>
    icon ? [button({ "data-id": `effect ${id}` }, () => take(id), emoji(icon), name)] : [],
  );
  const offered = isPlainField && html("div", { class: "offers" }, ...offers);
  return [select(control, input, choose, form), offered];
}

/**
 * @param {Control} control
 * @param {InputOf<"icon">} input
 * @param {Form} form
 */
function icon(control, { icon }, form) {
  const choose = () => chooseIcon(control.label, (enter) => form.send(control, { enter }));
  const label = { "aria-label": `${control.label}: ${icon || tr("page-edit-choose-icon")}` };
  return html(
    "div",
    { class: "row" },
    button(
      { class: "chosen-icon", ...label },
      choose,
      icon ? prose(icon) : tr("page-edit-choose-icon"),
    ),
    icon && button({ class: "quiet" }, () => form.send(control, "remove"), tr("page-edit-no-icon")),
  );
}

/**
 * @param {Control} control
 * @param {InputOf<"table">} input
 * @param {Form} form
 */
function tableContent(control, { controls: inner, remove }, form) {
  const own = { class: "quiet", "data-id": `remove ${control.at}` };
  const bin = remove && button(own, () => form.send(control, "remove"), emoji("🗑️"), remove);
  return [...controls(inner, form), bin];
}

/**
 * @param {Control} control
 * @param {InputOf<"list">} input
 * @param {Form} form
 */
function list(control, { items, add }, form) {
  const item = (/** @type {Control} */ item, /** @type {number} */ index) => {
    const path = pathOf(item.at);
    const own = { class: "item", "data-key": path, "data-path": path };
    const numbered = { ...item, label: `${item.label} ${index + 1}`, about: "" };
    if (item.input.kind !== "table") return html("div", own, ...input(numbered, form));
    const summary = html("summary", {}, prose(`${index + 1}. ${item.input.summary}`));
    const content = html("div", { class: "nested" }, ...tableContent(item, item.input, form));
    return html("details", { ...own, open: form.isFaulty(path) }, summary, content);
  };
  return [
    ...items.map(item),
    add && button({ class: "add" }, () => form.send(control, "add"), add),
  ];
}
