// The screens of a game in play. They are most of the page, and home starts sooner without them.

export { GameScreen } from "./game.js";
export { PupilScreen } from "./pupil.js";
