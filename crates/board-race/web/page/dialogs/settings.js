import { html } from "../lib/dom.js";
import { complain } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/settings.js";
import { canSpeak, hush, playTune, speak } from "../lib/sound.js";
import { tr, words } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";
import { switches } from "./switches.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { App } from "../main.js" */

/**
 * @param {App} app
 * @param {...Child} ofTheGame Settings that only a game has.
 */
export function openSettings(app, ...ofTheGame) {
  const speed = switches(tr("page-speed"), settings.speed, (speed) => changeSettings({ speed }), [
    { value: 1, icon: "🐢", label: tr("page-speed-counting") },
    { value: 2, icon: "🐇", label: tr("page-speed-quick") },
    { value: 5, icon: "🚀", label: tr("page-speed-fastest") },
  ]);
  const sound = onOrOff(tr("page-sound"), "🔔", settings.sound, (sound) => {
    changeSettings({ sound });
    playTune("good");
  });
  const speech = onOrOff(tr("page-speech"), "🗣️", settings.speech, (speech) => {
    hush();
    changeSettings({ speech });
    speak(tr("page-speech"));
  });
  const translate = (/** @type {string} */ language) => {
    changeSettings({ language });
    closeDialog();
    app.reload().catch(complain);
  };
  const languages = words.languages.map(({ id, name }) => ({ value: id, label: name }));
  openDialog(
    tr("page-settings"),
    speed,
    html("div", { class: "pair" }, sound, canSpeak && speech),
    switches(tr("page-language"), words.language, translate, languages),
    ...ofTheGame,
    html("p", { class: "small" }, tr("page-credits")),
  );
}

/**
 * @param {string} title
 * @param {string} icon
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 */
function onOrOff(title, icon, isOn, change) {
  return switches(title, isOn, change, [
    { value: false, label: tr("page-off") },
    { value: true, icon, label: tr("page-on") },
  ]);
}
