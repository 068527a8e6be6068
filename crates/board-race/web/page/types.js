// What the server sends. The Rust side of each type is in `src/web/view`.

/**
 * @typedef {object} View All that one page shows.
 * @property {You} you
 * @property {Game | null} game
 *
 * @typedef {object} You
 * @property {boolean} isHost
 * @property {number | null} seat A guest's seat.
 * @property {Invitation | null} invitation For the host, with `--lan`.
 *
 * @typedef {{ address: string, code: string, qr: string }} Invitation
 *
 * @typedef {object} Game
 * @property {number} revision Grows by one with every change. A command names the one that it saw.
 * @property {number} firstRevision The revision at which the game was opened.
 * @property {string} name
 * @property {Player[]} players
 * @property {number | null} seat Who is in play.
 * @property {DiceMode} dice
 * @property {Throwing} throwing
 * @property {string[]} sectors The signs of a spinner's cards, if it can be drawn.
 * @property {Waiting} waiting
 * @property {Throw | null} lastThrow
 * @property {Beat[]} beats The way here from the revision before.
 * @property {string} story
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} isRestored Whether it is left from an earlier run, and has not been touched.
 * @property {boolean} isAwaited Whether the guest in turn has yet to see what is asked.
 * @property {string | null} warning
 *
 * @typedef {"computer" | "manual"} DiceMode
 * @typedef {{ name: string, icon: string, action: string, question: string, real: string }} Throwing
 *
 * @typedef {{ token: string, color: string }} Look
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {Look} look
 * @property {number} field
 * @property {string} standing The name, the field and any delay, in words.
 * @property {string | null} delay An emoji for what keeps the pawn waiting.
 * @property {number | null} place From 1.
 * @property {number | null} wins
 * @property {boolean} isComputer
 * @property {boolean} isTaken Whether a guest has the seat.
 *
 * @typedef {{ seat: number, pips: number[], sides: number, signs: string | null }} Throw
 *
 * @typedef {{ kind: "dice", count: number, sides: number }} Dice
 * @typedef {{ name: string | null, text: string, signs: string | null, odds: Face[] }} Face
 * @typedef {{ kind: "spinner", cards: Face[] }} Spinner
 * @typedef {{ title: string, story: string | null, icon: string }} Heading
 * @typedef {{ kind: "choice", heading: Heading, options: Face[] }} Choice
 * @typedef {{ kind: "listed", list: string[] } | { kind: "revealed", answer: string }
 *   | { kind: "hidden" } | { kind: "task" }} Answers
 * @typedef {{ kind: "question", heading: Heading, ask: string, stakes: string, answers: Answers }} Question
 * @typedef {{ kind: "over", title: string, length: string, canPlayOn: boolean }} Over
 * @typedef {Dice | Spinner | Choice | Question | Over} Waiting
 *
 * @typedef {{ title: string, text: string, tone: string, icon: string, signs: string | null }} Card
 * @typedef {{ kind: "say", sentence: string }
 *   | { kind: "throw" } & Throw
 *   | { kind: "walk", seat: number, fields: number[] }
 *   | { kind: "jump", seat: number, from: number, to: number }
 *   | { kind: "fly", moves: [seat: number, to: number][] }
 *   | { kind: "react", seat: number, icon: string }
 *   | { kind: "card", seat: number } & Card} Beat
 *
 * @typedef {[x: number, y: number]} Point
 * @typedef {object} Picture Its lengths are in one unit of its own.
 * @property {string} svg
 * @property {number} width
 * @property {number} height
 * @property {number} unit The shorter side of a field.
 * @property {number} start The number of the first of the fields.
 * @property {[x: number, y: number, width: number, height: number][]} fields By their centres.
 * @property {Record<number, Point[]>} paths Each ladder and snake, by the field that it leaves.
 *
 * @typedef {{ id: string, name: string, about: string | null, summary: string, icons: string[],
 *   throwing: Throwing }} ListedBoard
 * @typedef {{ id: string, name: string, positions: string, date: string, icon: string }} ListedSave
 * @typedef {{ name: string, isComputer: boolean, look: Look | null }} NewPlayer
 * @typedef {object} Lobby
 * @property {ListedBoard[]} boards
 * @property {ListedSave[]} saves
 * @property {string[]} errors A sentence for each file that does not open.
 * @property {string | null} chosen The id of the board that is chosen already.
 * @property {NewPlayer[]} players
 * @property {boolean} hasPlayers Whether the command line has said who plays.
 * @property {DiceMode} dice
 * @property {number} maxPlayers
 * @property {number} maxName
 *
 * @typedef {{ option: number | null, cards: { text: string, signs: string | null }[] }} Pile
 * @typedef {{ icon: string | null, signs: string | null, fields: string[], label: string | null,
 *   swatch: string | null, text: string, piles: Pile[] }} RulesEntry
 * @typedef {{ about: string | null, sections: { title: string, entries: RulesEntry[] }[] }} Rules
 *
 * @typedef {{ seat: number | null, text: string }} LogEntry
 * @typedef {{ seat: number, ask: string, answer: string | null, times: number }} Miss
 * @typedef {object} Summary
 * @property {number} start
 * @property {number} finish
 * @property {[throws: number, fields: number[]][]} race
 * @property {Miss[] | null} missed `null` unless questions were asked.
 *
 * @typedef {{ id: string, name: string }} Named
 * @typedef {{ language: string, messages: Record<string, string>, languages: Named[],
 *   tokens: Named[], colors: Named[] }} Words
 */

export {};
