// All that a game needs only after its first frame, if that waits for a throw of the screen's dice.

export { nextStep, roundAloud, roundCard } from "../class/round.js";
export { openClassroom, updateClassroomDialog } from "../class/teams.js";
export { openDevices } from "../dialogs/devices.js";
export { openSeats } from "../dialogs/guests.js";
export { openLooks } from "../dialogs/looks.js";
export { openLog, openRules } from "../dialogs/reading.js";
export { openResults } from "../dialogs/results.js";
export { openSettings } from "../dialogs/settings.js";
export { diceSwitches } from "../dialogs/switches.js";
export { celebrate, ending } from "./ending.js";
export { PipEntry } from "./pip-entry.js";
export { playBeats } from "./playback.js";
export { prompt, promptAloud } from "./prompt.js";
