// Sounds and reading aloud, both made by the browser itself.

import { settings } from "./settings.js";
import { words } from "./words.js";

/** @typedef {{ notes: number[], beat: number, wave: OscillatorType }} Tune Notes are semitones from C5. */

/** @satisfies {Record<string, Tune>} */
const TUNES = {
  dice: { notes: [-20, -13, -22, -15, -18, -24], beat: 0.08, wave: "square" },
  up: { notes: [-5, -1, 2, 7, 11, 14], beat: 0.11, wave: "triangle" },
  down: { notes: [12, 10, 7, 5, 2, 0, -3, -5, -8], beat: 0.08, wave: "sine" },
  good: { notes: [4, 7, 12], beat: 0.11, wave: "triangle" },
  bad: { notes: [-8, -12], beat: 0.24, wave: "triangle" },
  card: { notes: [7, 14], beat: 0.09, wave: "sine" },
  win: { notes: [0, 4, 7, 12, 7, 12, 16, 16], beat: 0.16, wave: "triangle" },
};
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** @type {AudioContext | undefined} */
let audio;

/** Browsers let sound begin only in a tap or a key press, and a throw is played out after those. */
function wake() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
}
addEventListener("click", wake);
addEventListener("keydown", wake);

/** @param {keyof typeof TUNES} name */
export function playTune(name) {
  play(TUNES[name]);
}

/**
 * A note higher for each step of a walk.
 * @param {number} step From 0.
 */
export function playStep(step) {
  play({ notes: [MAJOR_SCALE[step % MAJOR_SCALE.length]], beat: 0.12, wave: "sine" });
}

/** @param {Tune} tune */
function play({ notes, beat, wave }) {
  // Before the first tap, notes would pile up, and then all sound at once.
  if (navigator.userActivation?.hasBeenActive !== false) wake();
  if (!settings.sound || !audio) return;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * beat;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 523.25 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(wave === "square" ? 0.06 : 0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 1.8 * beat);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.8 * beat);
  }
}

export const canSpeak = "speechSynthesis" in window;

/**
 * Reads aloud, after whatever is being read.
 * @param {string} text
 * @param {import("../types.js").Phrase[]} phrases Where these occur, their own language is spoken.
 * @returns {Promise<unknown>} Settled once it has been read, or cannot be.
 */
export function speak(text, phrases = []) {
  if (!settings.speech || !canSpeak) return Promise.resolve();
  return Promise.all(byLanguage(text, phrases).map((part) => utter(part.text, part.language)));
}

/**
 * Cuts a text wherever one of the phrases stands in it as whole words.
 * @param {string} text
 * @param {import("../types.js").Phrase[]} phrases
 */
function byLanguage(text, phrases) {
  const longestFirst = phrases.filter((phrase) => phrase.text);
  longestFirst.sort((one, other) => other.text.length - one.text.length);
  const isLetter = (/** @type {number} */ at) => /\p{L}/u.test(text.charAt(at));
  const parts = [];
  let plain = "";
  for (let at = 0; at < text.length; ) {
    const found = longestFirst.find(
      (phrase) =>
        text.startsWith(phrase.text, at) && !isLetter(at - 1) && !isLetter(at + phrase.text.length),
    );
    if (found) parts.push({ text: plain, language: words.language }, found);
    plain = found ? "" : plain + text[at];
    at += found ? found.text.length : 1;
  }
  parts.push({ text: plain, language: words.language });
  // A voice would read a full stop that stands alone as "dot".
  return parts.filter((part) => /[^\s.,:;]/.test(part.text));
}

/**
 * Speaks with a voice on this device, if it has one for the language.
 * @param {string} text
 * @param {string} language
 */
function utter(text, language) {
  const utterance = new SpeechSynthesisUtterance(text);
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(language));
  utterance.lang = language;
  utterance.voice = voices.find((voice) => voice.localService) ?? null;
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => {
    utterance.onend = resolve;
    utterance.onerror = resolve;
  });
}

export function hush() {
  if (settings.speech && canSpeak) speechSynthesis.cancel();
}
