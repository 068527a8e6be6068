// The dialog in which a field's emoji is chosen.

import { closeDialog, openDialog } from "../../dialogs/dialog.js";
import { get } from "../../lib/api.js";
import { button, emojiAddress, html, replace } from "../../lib/dom.js";
import { complain } from "../../lib/notices.js";
import { tr } from "../../lib/words.js";

/** @import { IconGroup } from "../../types.js" */

const MOST_FOUND = 120;
const PICTOGRAPH = /\p{Extended_Pictographic}|\p{RI}/u;

/**
 * @param {string} title
 * @param {(icon: string) => void} onChoice
 */
export async function chooseIcon(title, onChoice) {
  /** @type {IconGroup[] | undefined} */
  const groups = await get("icons").catch(complain);
  if (!groups) return;
  const grid = html("div", { class: "icon-grid" });
  const tabs = html("div", { class: "row icon-groups" });
  const label = tr("page-edit-icon-search");
  const search = html("input", { type: "search", "aria-label": label, placeholder: label });

  const choice = (/** @type {[string, string]} */ [icon, name]) => {
    const choose = () => {
      closeDialog();
      onChoice(icon);
    };
    const picture = html("img", {
      loading: "lazy",
      src: emojiAddress(icon),
      alt: name,
      lang: "en",
    });
    return button({ class: "quiet", title: name }, choose, picture);
  };
  /** @param {IconGroup} [group] Without one, it shows what is searched for. */
  const show = (group) => {
    const icons = group?.icons ?? matching(groups, search.value.trim());
    replace(
      grid,
      ...icons.map(choice),
      icons.length === 0 && html("p", {}, tr("page-edit-nothing-found")),
    );
    grid.scrollTop = 0;
    const tab = (/** @type {IconGroup} */ other) =>
      button(
        { "aria-pressed": String(other === group), "data-id": other.name },
        () => show(other),
        other.name,
      );
    replace(tabs, ...groups.map(tab));
  };
  search.addEventListener("input", () => show(search.value.trim() ? undefined : groups[0]));
  show(groups[0]);
  openDialog(title, search, tabs, grid);
}

/**
 * @param {IconGroup[]} groups
 * @param {string} typed
 * @returns {[string, string][]}
 */
function matching(groups, typed) {
  if (PICTOGRAPH.test(typed)) return [[typed, typed]];
  const all = groups.slice(1).flatMap((group) => group.icons);
  const found = all.filter(([, name]) => name.toLowerCase().includes(typed.toLowerCase()));
  return found.sort(([, one], [, other]) => one.length - other.length).slice(0, MOST_FOUND);
}
