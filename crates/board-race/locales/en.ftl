## Everywhere

finish = FINISH
too-small = The window is too small. Make it at least { $columns }×{ $rows } to go on, or press q to quit.

## Values that an option refuses

value-seats = expected a whole number; a game takes from 1 to { $most } players in all
value-above-zero = expected a number above 0 and up to { $most }, such as 20 or 12.5
value-pace = expected two numbers of seconds from 0 to { $most }, as in { $usual }
value-address = expected an IP address, such as 192.168.1.20
value-yes-or-no = expected yes or no
value-encoding = expected a name such as utf-8, windows-1250 or iso-8859-2

## Files

file-too-large = { $file } is larger than the limit of { $limit } MiB
file-encoding = { $file }, line { $line }: the text's encoding is not UTF-8 (or UTF-16 with a BOM). Save the file again as UTF-8.
file-unreadable = cannot read { $file }: { $cause }
board-not-found = there is no file or built-in board named "{ $name }". The built-in boards are: { $known }.
board-not-found-nearest = there is no file or built-in board named "{ $name }". Did you mean { $nearest }?
board-has-errors = the board { $file } has errors
board-is-a-save = { $file } is a saved game, not a board. Open it with `board-race resume`.

## A board

board-unnamed = Unnamed board
board-summary = { $size }. About { $two } min for 2 players, { $four } for 4.
board-size = { $fields ->
        [one] 1 field
       *[other] { $fields } fields
    }, { $dice ->
        [0] no dice
        [one] 1 die
       *[other] { $dice } dice
    }
legend-rules = Rules
legend-fields = Special fields
legend-partial = These are the next ones on the way. `board-race show` lists them all.
legend-decks = Cards
legend-deck = { $name }: { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, dealt without repeats.
legend-deck-put-back = { $name }: the same odds every time.
legend-questions = Questions or tasks.
legend-other-cards = Other cards.
legend-color = Colour: { $color }.
list-or = { $others } or { $last }
list-then = { $first }, then the next { $next }
color-red = red
color-orange = orange
color-yellow = yellow
color-green = green
color-blue = blue
color-purple = purple
color-pink = pink
color-brown = brown
effect-goto = Go to field { $field }.
effect-goto-start = Go back to START.
effect-forward = Walk { $steps ->
        [one] 1 field
       *[other] { $steps } fields
    } forward.
effect-back = Walk { $steps ->
        [one] 1 field
       *[other] { $steps } fields
    } back.
effect-repeat = Walk your throw once more.
effect-swap-leader = Change places with the pawn furthest ahead.
effect-swap-last = Change places with the pawn furthest behind.
effect-skip = Miss { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }.
effect-again = Throw again.
effect-hold = Wait here until another pawn arrives.
effect-chance = Draw a card.
effect-none = Nothing happens.
effect-return = Go back to where you were.
effect-next = Walk to the next { $colors }.
effect-ask = Answer a question.
effect-task = Do a task.
effect-draw = Draw a card from “{ $deck }”.
effect-choose = Choose: { $options }
effect-stay = Stay where you are.
effect-if-right = If right: { $action }
effect-if-wrong = If wrong: { $action }
effect-if-done = If done: { $action }
effect-if-not-done = If not done: { $action }
effect-stop = Stop here, even with steps left.
effect-until = Throw { $totals } to leave.
rule-dice = Throw { $dice ->
        [one] one die
       *[other] { $dice } dice
    } with { $sides } sides.
rule-overshoot-win = The first to reach or pass FINISH wins.
rule-overshoot-stay = FINISH takes an exact throw: with too many pips, you stay where you are.
rule-overshoot-bounce = FINISH takes an exact throw: spare pips are counted backwards from it.
rule-collision-share = Pawns may share a field.
rule-collision-swap = Land on a pawn, and it goes to where you came from.
rule-collision-block = If a field is taken, you go back to where you came from.
rule-collision-send-home = Land on a pawn, and it goes back to START.
rule-no-chain = A field that you are sent to does not act.
rule-again-on = Throw again after a total of { $totals }.
rule-opening = From START, a throw of { $dice } takes you to field { $field }.
rule-hold = Anyone may land on a waiting pawn: it goes free, and the newcomer waits instead. If all are left waiting, it is a draw.
rule-lost-throw = An extra throw is lost if you have to miss a turn or wait.
rule-spinner = There are no dice: spin the spinner, and do what it shows.
rule-throw = There are no dice. On your turn: { $effect }
rule-again-on-double = Throw again when all the dice show the same.
rule-streak-lose-throw = If { $throws } throws in a row earn another, the last of them does not count, and your turn ends.
rule-streak-undo-turn = If { $throws } throws in a row earn another, you go back to where your turn began.
rule-streak-send-home = If { $throws } throws in a row earn another, you go back to START.
rule-no-color-ahead = If no field ahead has the colour, walk on to FINISH.

## A board's problems

check-clean = { $file }: no problems
check-summary = { $file }: { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }
problem-error = error
problem-warning = warning
problems-more = …and { $count } more.
fault-too-large = the board is larger than the limit of { $limit } MiB
fault-syntax = this is not valid TOML: { $detail }
fault-unclosed = a {"{"} brace, a "quote" or a 'quote' is opened on this line and never closed
fault-apostrophe = an apostrophe ends this text too early; put the text in double quotes, as in "It's far"
fault-unquoted = this is not a number, true or false; text goes in straight "quotes"
fault-dash = this dash is not a minus; type a plain -
fault-hard-space = this is a no-break space, as web pages and word processors have; type a plain space
fault-invisible = there is an invisible character here, { $code }, as copied text often has; delete it, or type the line again
fault-curly-quote = { $found } is a curly quote, as word processors make; type a straight " instead
fault-control-escape = `{ $escape }` stands for a control character, and will not show; for a backslash, write two
foreign-json = this is a JSON file, not a board.
foreign-markup = this is a web page or an XML file, not a board.
foreign-table = this is a table, such as CSV, not a board.
foreign-document = this is a document or a spreadsheet, not a board.
foreign-pdf = this is a PDF file, not a board.
foreign-picture = this is a picture, not a board.
foreign-prose = this is ordinary text, not a board.
foreign-example = A board is a plain text file like this:
foreign-questions = For a board from a list of questions: `board-race generate --questions FILE`.
fault-comma = a comma is missing between two keys on this line
fault-valueless = a key needs = and a value, as in `again = true`
fault-newer-format = this board has format { $format }, from a newer version of board-race; update the program to open it
fault-key-nearest = unknown key `{ $found }`; did you mean `{ $nearest }`?
fault-key-unknown = unknown key `{ $found }`; the keys here are: { $known }
fault-value-nearest = unknown value "{ $found }"; did you mean "{ $nearest }"?
fault-value-unknown = unknown value "{ $found }"; choose from: { $known }
fault-belongs-at-top = `{ $key }` belongs at the top of the file, above every [heading]
fault-belongs-in-rules = `{ $key }` belongs under the heading [rules]
fault-belongs-in-fields = field { $field } belongs under the heading [fields]
fault-not-a-field = `{ $found }` is not the number of a field
fault-not-a-number = `{ $key }` takes a whole number
fault-not-a-switch = `{ $key }` takes true or false
fault-not-a-text = `{ $key }` takes text in "quotes"
fault-not-a-list = `{ $key }` takes a list in [square brackets]
fault-not-a-table = `{ $key }` takes keys and values in {"{"} braces {"}"}
fault-not-effects = field { $field } takes keys in braces, as in `{ $field } = {"{"} goto = 12 {"}"}`
fault-not-fields = `fields` lists the special fields; the number of fields is set with `finish`
fault-missing = `{ $key }` is missing
fault-key-twice = `{ $key }` is given twice
fault-field-twice = field { $field } is given twice
fault-opening-twice = an opening with these dice is given twice
fault-out-of-range = `{ $key }` must be from { $min } to { $max }, not { $value }
fault-off-the-board = there is no field { $field }: the board runs from { $start } to { $finish }
fault-too-long = `{ $key }` has { $length } characters, and the limit is { $limit }
fault-card-count = `{ $key }` takes from 1 to { $limit } cards, not { $count }
fault-item-count = `{ $key }` takes a list of { $min } to { $max }, not of { $count }
fault-empty-list = `{ $key }` cannot be an empty list
fault-deck-count = a board takes up to { $limit } decks, not { $count }
fault-copy-count = the weights of a deck's cards may add up to { $limit }, not { $count }
fault-deck-nearest = there is no deck "{ $found }"; did you mean "{ $nearest }"?
fault-deck-unknown = there is no deck "{ $found }"; give its cards under the heading [decks.{ $heading }]
fault-not-an-emoji = `icon` takes one emoji, as in `icon = "🐸"`
fault-unserved = `{ $key }` means nothing without { $count ->
        [1] { $served }
       *[other] one of { $served }
    }
fault-empty-throw = `throw` needs one of `ask`, `draw`, `chance` and `choose`
fault-right-as-wrong = one of the wrong answers is the same as the `answer`
fault-needs-pips = `{ $key }` needs dice, but on this board `throw` takes their place
fault-double-of-one = `again_on_double` needs two dice or more; set `dice = 2`
fault-unused-deck = nothing draws from the deck "{ $name }"
fault-unused-color = no field has `color = "{ $color }"`, so this leads straight to FINISH
fault-unused-streak = `streak` never applies, as there is neither `again_on` nor `again_on_double`
fault-unused-on-card = `{ $key }` is ignored on a card that asks nothing
fault-unchecked = the board is too intricate to search, so traps, circles and fields that no pawn reaches were not looked for
fault-opening-dice = an opening needs one number for each die, and this board has { $dice }
fault-conflict = `{ $first }` and `{ $second }` cannot be combined; keep one of them
fault-effect-at-end = START and FINISH take only `label`, `text`, `color` and `icon` (START also `until`), not `{ $key }`
fault-trap = a trap: FINISH can never be reached from { $count ->
        [one] field
       *[other] fields
    } { $fields }
fault-trap-overshoot = a trap: no throw from { $count ->
        [one] field
       *[other] fields
    } { $fields } ever reaches FINISH exactly; change the rule for a throw past FINISH (`overshoot`), or add a field that moves the pawn on
fault-circle = { $count ->
        [one] field { $fields } sends
       *[other] fields { $fields } send
    } a pawn round in a circle
fault-unreached = no pawn can ever reach field { $field }

## Saves

save-not-a-save = { $file } is not a saved game. A board is opened with `board-race play`.
save-not-found = there is no file named { $file }. Without a name, `board-race resume` lists the unfinished games.
save-newer = { $file } has format { $format }, from a newer version of board-race. Update the program to open it.
save-damaged = { $file } is damaged, and has been left as it is ({ $cause }).
damage-syntax = line { $line } cannot be read, or the file is cut short
damage-value = `{ $key }` has an impossible value
damage-throw = throw { $number } is impossible
damage-positions = its throws do not lead to its positions
save-too-large = The game could not be saved: it has outgrown the limit of { $limit } MiB.
save-done = Saved to { $file }.
save-failed = The game could not be saved to { $file }: { $cause }.
save-no-folder = The game could not be saved in the data folder: { $cause }.
save-occupied = { $file } already holds something else, and has been left as it is. Choose another name or, if it is a saved game, open it with `board-race resume`.
save-replace = { $file } already holds something else. Replace it?
save-moved = { $old } holds something else, so this game is kept in { $new }.
save-hint =
    The game is saved. To go on with it:
      board-race resume { $file }
save-hint-listed = The game is saved. To go on with it: board-race resume
saved-title = Unfinished games
saved-empty = There are no unfinished games.
saved-ask-delete = Delete this game for good?
saved-deleted = The game has been deleted.
saved-not-deleted = The game could not be deleted: { $cause }.

## Setting up a game

player-name = Player { $seat }
computer-name = Computer
computer-numbered = Computer { $number }
names-count = A game takes from 1 to { $limit } players.
names-long = A name can have at most { $limit } characters.
names-same = Two players are named { $name }. Give each a name of their own.
auto-is-not-manual = --auto plays with the computer's dice, so it cannot go with --dice manual

## What happens in a game

place-start = START
place-finish = FINISH
place-field = field { $field }
event-threw = { $name } throws { $dice }.
event-threw-walked = { $name } throws { $dice } and walks to { $to }.
event-opened = That opening takes { $name } straight to { $to }.
event-bounced = { $name } bounces off FINISH, back to { $to }.
event-repeated = { $name } walks the throw once more, to { $to }.
event-forward = { $name } goes on to { $to }.
event-back = { $name } goes back to { $to }.
event-overshot = That is too far: { $name } needs exactly { $needed }, and stays put.
event-drew = The card says: { $card }
event-spared-circle = Field { $field } has acted once already, and lets the pawn rest.
event-spared-card = Field { $field } has cards too, but it is one card a throw.
event-spared-chain = Field { $field } does not act this time.
event-swapped = { $name } and { $other } change places, which takes { $name } to { $to }.
event-no-leader = There is nobody ahead to change places with.
event-no-last = There is nobody behind to change places with.
event-blocked = That field is taken, so { $name } goes back to { $to }.
event-displaced = { $name } is knocked off the field, to { $to }.
event-delayed = { $name } has to miss { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }.
event-caught = { $name } is stuck until another pawn arrives.
event-freed = { $name } is free to go.
event-again = { $name } throws again.
event-lost-throw = The extra throw is lost.
event-missed = { $name } misses { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }.
event-waited = { $name } waits on field { $field }.
event-won = { $name } wins!
event-draw = Every pawn is stuck, so the game is a draw.
event-unfinished = Nobody has won after 100,000 throws, so the game stops unfinished.
event-stayed = { $name } stays put.
event-stopped = Every pawn has to stop there.
event-stuck = It takes { $totals } to leave, so { $name } stays put.
event-penalized = That is one lucky throw too many!
event-spared-one = Field { $field } does not act: it is one card, question or choice a throw.
event-drew-question = { $name } draws a card.
event-spun = { $name } spins: { $card }
event-dealt = { $name } draws: { $card }
event-chose = { $name } chooses: { $option }
event-right = { $name } is right!
event-wrong = Not this time for { $name }.
event-done = { $name } did it!
event-not-done = { $name } did not manage it.
event-placed = { $name } takes place { $place }.
answer-is = The answer: { $answer }
prompt-choice = Choice
prompt-question = Question
prompt-task = Task
prompt-odds = { $chances ->
        [one] { $chances } chance
       *[other] { $chances } chances
    } in { $all }: { $action }
card-title = Card
field-title = Field { $field }

## Playing

turn = Turn: { $name }
standing = { $name }: { $field }
standing-placed = { $name }: place { $place }
nobody-else-finishes = { $positions } (nobody else can finish)
waits-for-choice = { $positions }; a choice is waiting
waits-for-answer = { $positions }; a question is waiting
show-waits-for-choice = The game waits for a choice.
show-waits-for-answer = The game waits for an answer: { $question }
card-numbers = What came up? { $cards }
standing-held = { $name }: { $field } (stuck)
standing-delayed = { $name }: { $field } ({ $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } to miss)
recap = The last throws:
tally = Games won: { $wins }.
undone = The last throw has been taken back.
not-over = The game is not over yet.
nothing-to-undo = There is no throw to take back.
nothing-to-redo = There is no throw to make again.
dice-computer = { $with ->
        [spinner] The spinner is spun on the screen.
        [cards] The cards are drawn on the screen.
       *[dice] The dice are thrown on the screen.
    }
dice-manual = { $with ->
        [spinner] You spin a real spinner, and say what came up.
        [cards] You draw real cards, and say which came up.
       *[dice] You throw real dice, and type the pips.
    }
pips-wanted = Type { $dice ->
        [one] one number from 1 to { $sides }.
       *[other] { $dice } numbers from 1 to { $sides }, one for each die.
    }
wanted-card = Type the number of what came up, from 1 to { $count }.
wanted-option = Type the number of an option, from 1 to { $count }.
wanted-letter = Type the letter of an answer, from a to { $last }.
wanted-verdict = Type `right` or `wrong`.
advice = The computer would take option { $option }.
nothing-to-advise = There is advice only for a choice.
computers-turn = It is the computer's turn.
playing-on = The race goes on for the other places.
cannot-play-on = Playing on needs a winner, and two more players who can move.

## Playing line by line

plain-boards = The built-in boards:
plain-ask-board = Which board? Type its number, its name or a file [1]:
plain-ask-players = How many players? Type 1–{ $limit }, or names with commas [{ $usual }]:
plain-players-unclear = Type a number from 1 to { $limit }, or names like this: Ola, Jan (for one player: Ola,)
plain-dice-modes =
    {"  "}1  computer  { $with ->
        [spinner] A spinner on the screen
        [cards] Cards on the screen
       *[dice] Dice on the screen
    }
    {"  "}2  manual    { $with ->
        [spinner] A real spinner, whose result you type
        [cards] Real cards, whose numbers you type
       *[dice] Real dice, whose pips you type
    }
plain-ask-dice = { $with ->
        [spinner] Which spinner?
        [cards] Which cards?
       *[dice] Which dice?
    } [1]:
plain-dice-unclear = Type 1 or 2.
plain-ask-saved = Type a game's number to go on, `delete` and its number, or `quit` [1]:
plain-saved-unclear = Type a number from 1 to { $count }, alone or after `delete`.
plain-yes-no = [y/N]
plain-hint = Type `help` for the special fields and the commands.
plain-drawing-off = The board is no longer drawn.
plain-drawing-on = The board is drawn again after every throw.
plain-ask-roll = { $name }, press Enter to throw:
plain-ask-pips = { $name }, type { $dice ->
        [one] your throw
       *[other] your { $dice } dice
    }:
plain-ask-over = The game is over. Press Enter to leave, or type `undo` or `rematch`:
plain-ask-play-on = Press Enter to leave, or type `play on` for the other places, `undo` or `rematch`:
plain-ask-spin = { $name }, press Enter to spin:
plain-ask-draw = { $name }, press Enter to draw a card:
plain-ask-card = { $name }, type the number of your card, 1–{ $count }:
plain-ask-spun = { $name }, spin, and type the number of what came up, 1–{ $count }:
plain-ask-option = { $name }, choose 1–{ $count }, or type `advice`:
plain-ask-letter = { $name }, type the letter of your answer:
plain-ask-aloud = { $name }, answer aloud, then press Enter to see the answer:
plain-ask-verdict = Was { $name } `right` or `wrong`?
plain-ask-task = { $name }, type `right` if you did it, or `wrong` if not:
plain-computer-throws = { $with ->
        [spinner] The spinner is on the screen: press Enter, or type `dice manual` for a real one.
        [cards] The cards are on the screen: press Enter, or type `dice manual` for real ones.
       *[dice] The dice are on the screen: press Enter, or type `dice manual` to use real ones.
    }
plain-unclear = That is not a throw or a command. Type `help` to see them.
plain-line-too-long = line { $line } of the input is longer than the limit of { $limit } KiB
plain-help =
    Commands
      (empty line)    Throw the dice on the screen
      4, or 3 6       The pips of your real dice
      2, or b         An option, a card of a real spinner, or a listed answer
      right, wrong    Judge a task or a spoken answer, which an empty line shows
      advice          Ask which option the computer would take
      play on         After a win, race for the other places
      undo, redo      Take back a throw, or make it again
      dice computer   Use dice on the screen
      dice manual     Use real dice
      rematch         Play again once the game is over; the next player begins
      save [FILE]     Save a copy; the game also saves itself after every throw
      drawing         Stop drawing the board, as for a screen reader, or start again
      help            Show this
      quit            Leave; `board-race resume` goes on later

## Keys

key-accept = OK
key-advice = advice
key-answer = answer
key-card = result
key-done = done
key-draw = draw
key-hurry = hurry
key-not-done = not done
key-play-on = play on for the other places
key-reveal = show the answer
key-right = right
key-spin = spin
key-wrong = wrong
key-back = back
key-board = board
key-cancel = cancel
key-change = change
key-choose = choose
key-delete = delete
key-dice = { $with ->
        [spinner] spinner
        [cards] cards
       *[dice] dice
    }
key-help = help
key-log = log
key-move = move
key-next = next
key-no = no
key-pips = pips
key-quit = quit
key-redo = redo
key-rematch = rematch
key-resume = go on
key-save = save
key-scroll = scroll
key-start = start the game
key-throw = throw
key-undo = undo
key-yes = yes
key-yes-letter = y

## Playing full-screen

menu-needs-terminal = the menu needs a terminal. Try `board-race play`, or see `board-race --help`.
menu-tagline = Throw the dice, and be the first to FINISH.
menu-new-game = New game
menu-resume = Resume a game
menu-edit = Make or edit a board
menu-print = Print a board
menu-lesson = A game from your questions
menu-quit = Quit
boards-to-play = Choose a board
boards-to-print = Choose a board to print
boards-to-edit = Choose a board to edit
boards-other = Another file…
boards-other-about = Open a board from another folder: type its path, or drag the file into this window.
boards-type-path = The board's file
boards-new = New or other file…
boards-new-about = Name a file to start a new board, blank or from a built-in one, or type the path of a board in another folder.
boards-name-file = The name of the board's file
boards-new-file = my-board.toml
form-title = { $board }: who is playing?
form-count = Players
form-count-about = From 1 to { $limit } can play.
form-name-about = Type a name, or keep the one shown. ← and → give the seat to the computer, or back; so does F2 once a name is typed.
form-person = person
form-computer = computer
form-right = The computer
form-right-value = is right { $percent }% of the time
form-right-about = Lower it to give a child a better chance.
form-dice = { $with ->
        [spinner] Spinner
        [cards] Cards
       *[dice] Dice
    }
form-dice-computer = on the screen
form-dice-manual = { $with ->
        [spinner] a real one
       *[other] real ones
    }, on the table
form-dice-about = { $with ->
        [spinner] With a real spinner you type what came up.
        [cards] With real cards you type which came up.
       *[dice] With real dice you type the pips.
    } You can switch during the game.
play-over = Game over
play-last-throw = { $name } threw { $dice }
play-last-card = { $name } had { $sign }
play-thinking = { $name } is thinking…
play-advised = ★ The computer would take this one.
play-answer-aloud = Say the answer aloud.
play-pace-quick = The pawns now move fast.
play-pace-counting = The pawns now move slowly enough to count their steps.
play-trial = This game is only a trial. Press q to go back to the editor, and save the board there.
play-computer-throws = { $with ->
        [spinner] The spinner is on the screen: press Enter, or d to use a real one.
        [cards] The cards are on the screen: press Enter, or d to use real ones.
       *[dice] The dice are on the screen: press Enter, or d to use real ones.
    }
play-save-as = Save a copy as
play-save-name = saved-game.toml
play-leave-unsaved = The game could not be saved. Leave all the same? If not, press s to save it somewhere else.
result-throws = The game took { $count ->
        [one] 1 throw
       *[other] { $count } throws
    }.
result-wins = { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
log-cut = … press l to read the whole throw …
log-title = The game so far
help-title = How to play
help-keys =
    Keys
      Enter, Space  Throw the dice, or hurry a walking pawn
      1, 2, 3…      Type the pips of real dice
      1–6, a        Take an option of a choice, or ask for advice
      a–f, y, n     Pick an answer, or judge a spoken one or a task
      Tab           Put a question away to see the board, or bring it back
      u, r          Undo a throw, or redo it
      d             Switch between dice on the screen and real ones
      f             Make the pawns faster, or slow enough to count again
      s             Save a copy; the game also saves itself after every throw
      l             Read the log of the game
      q             Quit; you can resume later
help-marks =
    Marks
      ▲14 ▼6  Go to that field      z2  Miss so many turns
      +3 -3   Walk on or back       ↻   Throw again
      ×2      Walk the throw again  ■   Wait for a pawn
      ↔▲ ↔▼   Swap: leader, last    ?   Draw a card
      «       Go back again         ?!  Question or task
      →♥      Walk to that colour   ◄►  Choice
      =6      Throw that to leave   Ø   Every pawn stops

## In a browser: the server

web-language = English
web-running = The game is at that address. Ctrl-C saves it and stops.
web-stopped = Stopped.
web-lan =
    Guests open { $address } and type the code { $code }.
    To be the host on another device, open { $host }
web-no-browser = no browser could be opened; open the address above yourself
web-cannot-listen = cannot start the server (--port 0 takes any free port)
web-no-network = --lan needs a network, and this machine is not connected to one
web-save-has-players = a saved game has its own players, dice, seed and file; leave those options out
web-no-memory = seats and tokens will not outlast this run, as their file cannot be used ({ $cause })
web-foreign = Open the game by the address that the program printed.
web-no-token = This page has not joined the game.
web-wrong-code = That is not the code. Look again at the host's screen.
web-too-many-codes = Too many wrong codes. Wait a few seconds, and try again.
web-too-many-requests = Too much at once. Wait a moment.
web-too-slow = The request took too long to arrive.
web-host-only = Only the host can do that.
web-not-your-seat = That is for another player to do.
web-seat-taken = Somebody has just taken that seat.
web-look-taken = Another player has just taken that token or colour.
web-stale = The game has moved on.
web-not-found = That is not here, or not any more.
web-failed = Something went wrong in the program.
web-throw = { $with ->
        [spinner] Spin!
        [cards] Draw!
       *[dice] Throw!
    }
web-which-dice = { $with ->
        [spinner] Which spinner?
        [cards] Which cards?
       *[dice] Which dice?
    }
web-real-dice = { $with ->
        [spinner] A real one
       *[other] Real ones
    }
menu-web = Play in a browser
token-frog = Frog
token-fox = Fox
token-panda = Panda
token-cat = Cat
token-unicorn = Unicorn
token-lion = Lion
token-rabbit = Rabbit
token-penguin = Penguin
token-monkey = Monkey
token-dog = Dog
token-pig = Pig
token-octopus = Octopus
token-dinosaur = Dinosaur
token-ball = Ball
token-car = Car
token-rocket = Rocket
token-alien = Alien
token-robot = Robot
paint-green = Green
paint-red = Red
paint-blue = Blue
paint-orange = Orange
paint-purple = Purple
paint-yellow = Yellow
paint-pink = Pink
paint-teal = Turquoise
paint-brown = Brown
paint-black = Black

## In a browser: the page. It gets every `page-` message, and fills in `$name`, the only variable.

page-offline = The connection is down. Trying again…
page-no-answer = The game does not answer. Is the program still running?
page-close = Close
page-done = Done
page-loading = Getting the boards out…
page-choose-board = What shall we play?
page-boards = Other games
page-back-to-game = Back to the game
page-unfinished = Go on with a game
page-older = Older games
page-faulty-files = Files that do not open
page-who-plays = Who is playing?
page-player = Player { $name }
page-computer = Computer
page-name-of = The name of player { $name }
page-look-of = Token and colour: { $name }
page-remove = Remove: { $name }
page-add-player = Add a player
page-add-computer = Add a computer
page-token = Token
page-color = Colour
page-change-players = Change the players
page-dice-screen = On the screen
page-start = Let's play!
page-join-title = Join the game
page-join-code = The code on the host's screen
page-join = Join
page-join-host = Are you the host? Open the address that the program printed.
page-joined = You are in!
page-wait-for-host = The host is choosing a game.
page-invite = Join in!
page-invite-scan = Scan the square, or open
page-invite-code = and type the code
page-qr = The QR code for joining
page-take-seat = Who are you?
page-watch = I will just watch
page-free-seat = Free the seat: { $name }
page-you = you
page-has-device = Plays on a device of their own
page-board = The board
page-players = The players
page-story = What has just happened
page-wins = Games won:
page-turn-of = { $name }, your turn!
page-hurry = Tap to hurry
page-your-turn = Your turn!
page-their-turn = is playing…
page-pips = { $name }, what did you throw?
page-which-sector = { $name }, what did you spin?
page-clear = Start again
page-which-card = What came up?
page-peek = Look at the board
page-advice = Give me a hint
page-awaited = The pawn is still on its way on the player's own screen…
page-say-it = Say your answer aloud.
page-reveal = Show the answer
page-answer-is = The answer: { $name }
page-right = Right
page-wrong = Wrong
page-task-done = Done
page-task-not-done = Not done
page-host-judges = The host says how it went.
page-rematch = Play again!
page-play-on = Race for the other places
page-chart = The race, throw by throw. At the end: { $name }
page-missed = Worth another look
page-none-missed = Not one wrong answer!
page-undo = Take back a throw
page-redo = Make the throw again
page-log = The game so far
page-rules = How to play
page-settings = Settings
page-speed = The pawns' speed
page-speed-counting = Counting
page-speed-quick = Quick
page-speed-fastest = Fastest
page-sound = Sounds
page-speech = Reading aloud
page-on = On
page-off = Off
page-language = Language
page-credits = Pictures: Twemoji (CC BY 4.0). Typeface: Nunito (SIL OFL 1.1).

## The editor: files

editor-needs-terminal = the editor needs a terminal that can show a full screen; a board can also be written in any text editor
editor-refused = cannot open { $file } in the editor; the file is left as it is
editor-work-kept = unsaved work on { $file } is kept, and will be offered the next time you edit that board
editor-work-beside = cannot write a recovery copy ({ $cause }), so the unsaved work is in { $file }
editor-found-beside = Unsaved work on this board was left in { $file }.
editor-work-lost = cannot write a recovery copy of the unsaved work: { $cause }
editor-recover-title = Unsaved work
editor-recover-question = The editor was closed before your changes to this board were saved. They were kept on { $when }.
editor-recover-yes = Go on with those changes
editor-recover-later = Not now, but keep them
editor-recover-never = Throw them away
editor-recovered = Your changes are back. Press u to see the saved board.
editor-copy-damaged = A recovery copy is damaged and cannot be opened. It is left as it is: { $file }
editor-copy-newer = A recovery copy comes from a newer version of board-race. It is left as it is: { $file }
editor-go-on = Go on
editor-saved = Saved { $file }.
editor-not-saved = Not saved
editor-save-failed = The board could not be saved ({ $cause }). Your work is still here.
editor-file-changed = { $file } has changed on disk since you opened it. Replacing it would lose those changes.
editor-file-exists = There already is a file named { $file }.
editor-replace = Replace it with my board
editor-save-as = Save under another name
editor-ask-name = The name of the new file, with a folder if you like.
editor-go-back = Go back
editor-leaving = Leave the editor
editor-leaving-question = { $file } has changes that are not saved.
editor-save-and-leave = Save and leave
editor-just-leave = Leave without saving

## The editor: the board

editor-new-title = A new board: what should it start from?
editor-new-blank = A blank board
editor-new-random = A random board
editor-welcome = Go to a field with the arrows, and press Enter to change it.
editor-unsaved = (unsaved)
editor-size = { $fields ->
        [one] 1 field
       *[other] { $fields } fields
    }
editor-length = ≈ { $turns } turns to finish
editor-minutes = { $players ->
        [one] 1 player
       *[other] { $players } players
    }: { $minutes } min
editor-players = Players
editor-about-players = How many players the minutes in the top line and the figures are for.
editor-analysing = Analysing the board…
editor-printed = Ready to print
editor-not-printed = Not printed
editor-endless = a very long game
editor-too-complex = too tangled to measure
editor-field = Field { $field }
editor-draws = { $cards ->
        [one] Draw the only card.
       *[other] Draw one of { $cards } cards.
    }
editor-checking = Checking the board…
editor-fine = ✓ No problems
editor-errors = { $count ->
        [one] ✗ 1 error
       *[other] ✗ { $count } errors
    }
editor-warnings = { $count ->
        [one] ! 1 warning
       *[other] ! { $count } warnings
    }
editor-unprintable = Too large to print (over { $limit } fields)
editor-aiming = Where does the pawn go? Pick the field, and press Enter.
editor-inserted = Field { $field } is new. The later ones have moved up by one.
editor-removed = Field { $field } is gone. The later ones have closed the gap.
editor-copied = Copied. Press v where you want it.
editor-not-copied = There is nothing to copy here. A whole field is copied on the board.
editor-no-copy = Nothing to paste here yet. Copy with c first.
editor-undone = Undone.
editor-redone = Redone.
editor-no-undo = There is nothing to undo.
editor-no-older-undo = Earlier changes cannot be undone: there was no room to keep them.
editor-no-redo = There is nothing to redo.
editor-typing-kept = What you typed is kept. Press u to take it back.
editor-still-checking = The board is still being checked. Try again in a moment.
editor-not-playable = A board with errors cannot be played. Press p to see them.
editor-refusal-obstructed = An error in the file is in the way. Press p to mend it.
editor-refusal-at-end = START and FINISH stay, and have no effect of their own.
editor-refusal-fields = A board has at most { $limit } fields.
editor-refusal-decks = A board has at most { $limit } decks.
editor-refusal-deck-exists = There already is a deck with that name.
editor-refusal-full = There is room for only { $limit } here.

## The editor: fields and cards

editor-yes = yes
editor-no = no
editor-effect = What happens
editor-about-effect = Press Enter to choose what happens to the pawn.
editor-also-skip = Then miss turns
editor-about-also-skip = How many turns the player misses after moving; 0 for none.
editor-also-again = Then throw again
editor-label = Label
editor-about-label = A short name, written on the field: Ladder, Swamp.
editor-story = Story
editor-about-story = Told to the player who lands here: a tale, a joke, a task.
editor-about-card-story = What is written on the card.
editor-kind-nothing = Nothing
editor-about-nothing = The pawn stays where it is.
editor-kind-goto = Jump to another field
editor-about-goto = A ladder or a snake. You pick its end on the board.
editor-kind-forward = Walk forward
editor-about-forward = The pawn walks a number of fields towards FINISH.
editor-kind-back = Walk back
editor-about-back = The pawn walks a number of fields towards START.
editor-kind-skip = Miss turns
editor-about-skip = The player sits out one turn, or more.
editor-kind-again = Throw again
editor-about-again = The player gets another throw at once.
editor-kind-repeat = Walk the throw once more
editor-kind-leader = Swap with the leader
editor-kind-last = Swap with the last
editor-kind-hold = Wait to be rescued
editor-kind-chance = Draw one of its own cards
editor-about-chance = A few cards that you write for this place alone. Each is put back.
editor-about = Description
editor-about-about = Whom the board suits, and how long it takes. It is shown in lists and on paper.
editor-start = Number of START
editor-about-start = 0 if pawns begin off the track; 1 if they begin on its first field.
editor-decks = Decks of cards
editor-about-decks = Questions, tasks or surprises that many fields can draw from.
editor-again-on-double = Again after a double
editor-about-again-on-double = Dice that all show the same earn another throw.
editor-streak = Too much luck
editor-about-streak = A penalty for several extra throws in a row, such as three sixes.
editor-throws = Lucky throws in a row
editor-about-throws = The last of them is not walked, and ends the turn.
editor-penalty = Penalty
editor-throw = Instead of dice
editor-about-throw = A spinner, a question or a choice that moves the pawn in place of dice.
editor-kind-return = Go back to where you were
editor-about-return = The pawn returns to the field on which its throw began.
editor-kind-next = Walk to the next colour
editor-about-next = The pawn walks to the nearest field ahead that has a colour you choose.
editor-draw = Deck
editor-about-draw = The cards that are drawn here. Other fields can share them.
editor-choose = Options
editor-about-choose = The player takes one of two to six options.
editor-ask = Question
editor-about-ask = A question to answer or, if it has no answer, a task to do.
editor-answer = Answer
editor-about-answer = The right answer. Without one, the players judge whether the task was done.
editor-wrong-answer = Wrong answer
editor-about-wrong-answer = With wrong answers it is multiple choice, and the program judges.
editor-if-right = If right
editor-about-if-right = What follows a right answer. Del brings back the usual.
editor-if-wrong = If wrong
editor-about-if-wrong = What follows a wrong answer. Del brings back the usual.
editor-stop = Pawns must stop
editor-about-stop = A walk that would pass this field ends on it.
editor-until = Leave only with
editor-about-until = The totals that let a pawn leave, such as 6. Put spaces between them.
editor-color = Colour
editor-about-color = The field's colour, which a card or a field can send a pawn to.
editor-icon = Picture
editor-about-icon = One emoji, drawn on the field.
editor-put-back = Cards go back
editor-about-put-back = Yes: any card can come at any time, as on a spinner. No: none repeats until all are dealt.
editor-about-cards = What the deck holds.
editor-kind-draw = Draw from a deck
editor-kind-choose = Choose between options
editor-kind-ask = A question or a task
editor-about-use-dice = Pawns move by the dice, as usual.
editor-then-color = Then on to
editor-about-then-color = A further colour to walk on to, in the same move.
editor-as-drawer = as set where the card is drawn
editor-none = none
editor-type-icon = Type or paste one…
editor-ask-icon = Paste an emoji, or type its English name, such as crocodile.
editor-lose-throw = the throw is lost
editor-undo-turn = back to where the turn began
editor-back-to-start = back to START
editor-delete-rule = Do without this rule
editor-option = { $owner }, option { $option }
editor-option-text = Name
editor-about-option-text = What the player is offered: The bridge, Swim across.
editor-about-consequence-story = Told to the player after the answer.
editor-add-option = + Add an option
editor-delete-option = Delete this option
editor-chooses = { $options ->
        [one] Take the only option.
       *[other] Choose one of { $options } options.
    }
editor-draws-from = Draw from the deck “{ $deck }”.
editor-named-deck = Deck “{ $deck }”
editor-add-deck = + Add a deck
editor-new-deck = A new deck
editor-deck-name = Name
editor-about-deck-name = A short name to know the deck by, such as Tables or Forfeits.
editor-about-deck-label = The heading of its cards, in the game and on paper.
editor-delete-deck = Delete this deck
editor-card-count = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
editor-about-add-deck-card = A card that does something: a walk, a jump, a missed turn.
editor-write-questions = + Write questions
editor-about-write-questions = Type one after another, or paste several lines to make a card of each.
editor-new-question = Card { $card }
editor-about-new-questions = An empty question ends the list.
editor-place-deck = Put it on the board
editor-about-place-deck = Makes every so many fields draw from this deck.
editor-ask-spacing = Every how many fields? Those that already do something are left alone.
editor-draw-count = { $count ->
        [0] nothing draws from it yet
        [one] drawn from in 1 place
       *[other] drawn from in { $count } places
    }
editor-deck-placed = { $count ->
        [0] None of those fields is free.
        [one] 1 more field draws from the deck.
       *[other] { $count } more fields draw from the deck.
    }
editor-import = Import questions
editor-add-import = + Import from a file
editor-ask-import = A spreadsheet (.xlsx, .ods, .xls), a CSV or a text file, with a question in each row.
editor-import-add = Add them
editor-import-replace = { $count ->
        [one] Replace the card that is there
       *[other] Replace the { $count } cards that are there
    }
editor-import-which = This can be read in more than one way. Which of these is right?
editor-imported = Added: { $what }.
editor-not-imported = Not imported
editor-pasted-text = the pasted text
editor-ask-steps = How many fields?
editor-ask-turns = How many turns?
editor-cards = Cards
editor-deck = The cards of field { $field }
editor-card = { $owner }, card { $card }
editor-add-card = + Add a card
editor-about-add-card = The fraction beside a card is the chance of drawing it.
editor-delete-card = Delete this card
editor-weight = Copies in the deck
editor-about-weight = The more copies a card has, the more often it is drawn.

## The editor: the board's settings

editor-board = Board and rules
editor-name = Name
editor-about-name = The title of your game.
editor-finish = Fields
editor-about-finish = The last one is FINISH. Boards of up to { $limit } can be printed.
editor-columns = Fields in a row
editor-about-columns = How the track is drawn. Leave it empty to fit the window.
editor-automatic = as many as fit
editor-dice = Dice
editor-about-dice = How many dice are thrown together.
editor-sides = Sides of a die
editor-about-sides = An ordinary die has 6.
editor-overshoot = A throw past FINISH
editor-win = wins
editor-stay = is lost
editor-bounce = bounces back
editor-collision = Landing on a pawn
editor-share = does no harm
editor-swap = swaps places with it
editor-block = is not allowed
editor-send-home = sends it to START
editor-chain = Chain reactions
editor-about-chain = Whether a field that a pawn is sent to acts as well.
editor-again-on = Throw again after
editor-about-again-on = The totals that earn another throw, such as 6. Put spaces between them.
editor-openings = Opening throws
editor-about-openings = Lucky throws that take a pawn from START straight to a field.
editor-opening = Opening { $number }
editor-add-opening = + Add an opening
editor-delete-opening = Delete this opening
editor-pips = The throw
editor-about-pips = One number for each die, in any order.
editor-leads-to = Leads to

## The editor: typing

editor-range = From { $min } to { $max }.
editor-want-number = Type a whole number from { $min } to { $max }.
editor-want-numbers = Type whole numbers from { $min } to { $max }, with spaces between them.
editor-want-dice = Type one number for each die: { $dice } in all.
editor-text-cut = A text has at most { $limit } characters, so the rest was left out.
editor-want-question = Type the question too.
editor-want-answer = Wrong answers need the right one above them.
editor-want-other-answer = A wrong answer is the same as the right one.
editor-want-emoji = That is neither one emoji nor the name of one.
editor-want-deck-name = Type a name for the deck.
editor-question-tip = Type a question or a task, and press Enter.
editor-answer-tip = Type the right answer. For a task, just press Enter.
editor-wrong-answer-tip = For multiple choice, type a wrong one. Else just press Enter.
editor-want-name = Type a name for the file.
editor-english = English
editor-polish = Polish
editor-tab-tip = Tab adds a version in Polish.
editor-versions-tip = Players see the version in their language, or else the other.

## The editor: problems

editor-problems = Problems
editor-no-problems = The board has no problems.
editor-part-board = Board
editor-written = Line { $line } of the file: { $written }
editor-fix-spell = Change it to `{ $word }`
editor-fix-relocate = Move it to where it belongs
editor-fix-join = Join it with the first one
editor-fix-renumber = Move it to field { $field }, which is free
editor-fix-delete = Delete that piece of the file
editor-fix-trim = Delete every field past FINISH
editor-fix-field = Open the field
editor-fix-deck = Open the deck
editor-fix-make-deck = Make a deck with that name
editor-fix-two-dice = Play with two dice
editor-fix-board = Open the board and rules

## The editor: keys

editor-key-change = change
editor-key-choose = choose
editor-key-done = done
editor-key-back = back
editor-key-clear = clear
editor-key-copy = copy
editor-key-paste = paste
editor-key-insert = insert
editor-key-remove = remove
editor-key-undo = undo
editor-key-redo = redo
editor-key-board = board
editor-key-decks = decks
editor-key-next-line = next line
editor-key-figures = figures
editor-key-import = import
editor-key-players = players
editor-key-problems = problems
editor-key-try = try it
editor-key-save = save
editor-key-save-as = save as
editor-key-help = help
editor-key-quit = quit
editor-key-move = move
editor-key-scroll = scroll
editor-key-language = other language
editor-key-reroll = other random boards
editor-help = Keys and signs
editor-help-arrows = Move over the board
editor-help-digits = Go to a field by its number
editor-help-tab = Next special field (with Shift, the previous)
editor-help-ends = START and FINISH
editor-help-enter = Change the field: its effect, label and story
editor-help-clear = Make the field plain, or clear a row of a form
editor-help-copy = Copy, cut, paste a field, card, effect or text
editor-help-insert = Insert or remove a field; jumps stay right
editor-help-undo = Undo and redo
editor-help-board = The board's name, size and rules
editor-help-decks = Decks of questions and other cards
editor-help-import = Import questions from a spreadsheet or a text file
editor-help-players = How many players the minutes are for
editor-help-figures = Figures: how long a game takes, and who wins
editor-help-print = Write a PDF to print
editor-help-problems = List errors (✗) and warnings (!), and mend them
editor-help-try = Try the board out in a game
editor-help-save = Save; save under another name
editor-help-other-end = The other end of the jump under the cursor
editor-help-length = The turns that one pawn needs, on average

## Figures

figures-analysing = Analysing
figures-simulating = Simulating
figures-title = { $name }: { $size }, { $players ->
        [one] 1 player
       *[other] { $players } players
    }
figures-visits = Visits to each field in an average game
figures-over = over { $visits }
figures-busiest = Busiest: { $fields }
figures-quickest = A lone pawn's quickest win: { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } ({ $key })
figures-quickest-key = [throw]→field
figures-quickest-key-cards = [throw]→field; ? is a lucky card
figures-quickest-key-no-dice = →field, with the luckiest cards and answers
figures-slow-quickest = The quickest win would take long to find. `analyze --exact` looks for it.
figures-no-quickest = A lone pawn cannot win: every way leads to a field that holds it.
figures-length = Length of a game, in turns
figures-length-together = Length of a game, in the turns of all players together
figures-mean = On average
figures-median = Half are over by
figures-p95 = 95% are over by
figures-mode = Most often
figures-min = Shortest
figures-min-seen = Shortest seen
figures-minutes = A game takes about { $minutes } min, with { $throws } throws at { $throw } s each.
figures-minutes-questions = A game takes about { $minutes } min, with { $throws } throws at { $throw } s each and { $questions } questions at { $question } s more.
figures-outcomes = Who wins
figures-draw = Draw
figures-unfinished = Unfinished
figures-fair = Fair: the best seat wins only { $times } times as often as the worst.
figures-unfair = The order matters: player { $seat } wins { $times } times as often as the worst seat.
figures-undecided = These games are too few to tell whether the order matters.
figures-hopeless = The order matters: some players practically never win.
figures-draws = A game is drawn when every pawn is stuck alone on a field that holds it. The lengths count such games too.
figures-lone-draws = Nobody frees a lone pawn from a field that holds it, so that is a draw, and makes the lengths short; try `--players 2`.
figures-lone = To see whether the board is fair, add `--players 2` or more.
figures-exact = These figures are exact.
figures-too-many-states = Exact figures are out of reach: the pawns affect each other in too many ways (the limit is { $states } positions).
figures-too-slow = Exact figures would take long, so these are simulated. `analyze --exact` tries for as long as it can.
figures-too-long = Exact figures are out of reach: a game can go on past { $turns } turns or throws.
figures-shuffled-deck = Exact figures are out of reach: the odds of a deck that is dealt without repeats change with every card.
figures-right = Everyone answers { $percent }% of the questions right; `--right` changes that.
figures-best-play = Everyone takes the best options.
figures-simulated = Games simulated: { $games }, with seed { $seed }. Brackets hold 95% intervals.
figures-stopped = { $games ->
        [one] 1 game was
       *[other] { $games } games were
    } stopped, unfinished, after { $throws } throws.
figures-gave-up = At that the simulation gave up.
figures-finished-only = The lengths are those of the finished games only.
figures-alone = With no such limit, a lone pawn needs { $turns } turns on average.

## Lists of questions

import-questions = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
import-tasks = { $count ->
        [one] 1 task
       *[other] { $count } tasks
    }
import-sheet = Sheet "{ $name }".
import-sheet-of-many = Sheet "{ $name }" (not read: { $others }).
import-text-tabs = Text in { $encoding }, split at tabs.
import-text-semicolons = Text in { $encoding }, split at semicolons.
import-text-commas = Text in { $encoding }, split at commas.
import-text-pipes = Text in { $encoding }, split at "|".
import-text-lines = Text in { $encoding }, a whole line at a time.
import-header = The header is row { $row }.
import-no-header = No header.
import-layout-tasks = Tasks in column { $question }, with no answers.
import-layout-answer = Questions in column { $question }, answers in { $answer }.
import-layout-wrong = Questions in column { $question }, right answers in { $answer }, wrong ones in { $wrong }.
import-layout-options = Questions in column { $question }, options in { $options }.
import-by-letter = Column { $correct } has the letter of the right one.
import-by-number = Column { $correct } has the number of the right one, counted from 1.
import-by-number-from-0 = Column { $correct } has the number of the right one, counted from 0.
import-by-text = Column { $correct } has the right answer itself.
import-passed-over = Columns passed over: { $columns }.
import-right-by-place = Check: the list does not say which answer is right. Bold and colour are not read: the right one has to be in column { $column }.
import-none-fits = If none of these fits every question, add a last column that repeats the right answer. Bold and colour are not read.
import-may-be-points = Check: column { $column } has no heading. If it holds points, and not the number of the right answer, delete it from the list.
import-see-all = To see them all, run `board-race import` with `--json`, or run `board-race` and choose “A game from your questions”.
import-wrong-answers = (not { $wrong })
import-left-out = { $count ->
        [one] 1 row was left out:
       *[other] { $count } rows were left out:
    }
import-row = Row { $row }, "{ $text }": { $reason }
import-no-question = it has no question.
import-no-answer = it has no answer.
import-no-such-option = "{ $cell }" is none of its options.
import-starred = the wrong answer in column { $column } is marked as if it were right. Put the right one first, with no mark.
import-too-long = column { $column } has over { $limit } characters.
import-formula-error = the formula in column { $column } gives an error.
import-uncomputed = the formula in column { $column } has not been worked out. Open the file, recalculate it and save it.
import-overlong = it has more cells than the others. Put any text with a comma in quotes.
import-ambiguous = { $file } can be read in { $count } ways.
import-add-one = Add the option that fits:
import-none = found no questions in { $file }. Give each a row, with its answer in the next column.
import-too-many = { $file } has { $count } questions, and a deck holds at most { $limit }. Split the list.
import-unpacked = { $file } is larger than the limit of { $limit } MiB once it is unpacked. Copy just the questions to a new file.
import-too-many-cells = { $file } is past the limit of { $rows } rows, { $columns } columns and { $cells } cells, or its cells lie very far apart. Copy just the questions, at most { $cards }, to a new file.
import-other-format = { $file } is neither a spreadsheet nor plain text. Save the questions as .xlsx, .ods, .xls or .csv.
import-damaged = { $file } is damaged or incomplete. Open it in a spreadsheet program and save it again.
import-password = { $file } is protected by a password. Save a copy without one.
import-encoding = { $file }, line { $line }: the text's encoding is not { $encoding } here, though it is taken to be. Save the file again as UTF-8, or name its encoding with --encoding.
import-unknown-sheet = { $file } has no such sheet. It has: { $names }.
import-impossible-columns = cannot read { $file } that way. --columns takes one question, either alone, or with one answer and any wrong ones, or with options and one correct. --correct is for that last kind.
import-no-board = there is no board file { $file }. To make a new board from questions, use `board-race generate --questions`.
import-too-many-decks = { $file } already has the most decks that a board can have, { $limit }
import-faulty-decks = the decks in { $file } are not written as tables. See `board-race check`.
import-board-too-large = with these questions { $file } would be larger than the limit of { $limit } MiB
import-board-changed = { $file } was changed by another program meanwhile, and is left as it is
import-written = They are now the deck "{ $deck }" of { $file }. { $fields ->
        [0] No field draws from it yet: give some fields draw = "{ $deck }", or use the editor.
        [one] 1 field draws from it.
       *[other] { $fields } fields draw from it.
    }

## From questions to a game, step by step

lesson-step = Step { $step } of { $steps }: { $title }
lesson-file = choose your list of questions
lesson-file-about =
    Your questions become a board, a PDF to print, and a game to play here.

    Write them in a spreadsheet (.xlsx, .ods, .xls or .csv), a row each: the question, its answer and, if you like, some wrong answers to choose from.

    If your file is not on this list, drag it into this window.
lesson-type-path = The file with the questions
lesson-review = check the questions
lesson-which = Which gives the right answer, after the arrow?
lesson-key-header = header
lesson-key-swap = swap
lesson-key-sheet = sheet
lesson-length = how many play, and for how long?
lesson-players = Players or teams
lesson-minutes = Minutes, on average
lesson-key-another = new board
lesson-no-board = No board fits so many players and minutes. Change either.
lesson-ready = ready
lesson-saved = The board is saved as { $file }. It is now on the menu's lists of boards.
lesson-folder = The folder: { $folder }
lesson-play = Play it now
lesson-browser = Play it in a browser, as on a projector
lesson-open = Open the PDF, to print it
lesson-opening = The PDF should open in another window. If not, look in the folder above.
lesson-cannot-open = No program could open the PDF. You will find it in the folder above.
lesson-edit = Change the board in the editor
lesson-menu = Back to the menu

## New and built-in boards

generate-searching = Searching
generate-length = A lone pawn needs { $turns } turns on average.
generate-none = found no board with FINISH at { $finish } on which a game takes that many turns. Try another --finish or --turns.
generate-none-minutes = found no board on which a game takes that many minutes. Try other --minutes, --players or --finish.
generate-repeats = A game asks about { $count } questions, so some will come up again.
generate-needs-questions = { $options } says how to read a list of questions, but there is no --questions FILE
generate-too-large = with these questions the board would be larger than the limit of { $limit } MiB
game-length = { $players ->
        [one] A game for 1 player
       *[other] A game for { $players } players
    } takes about { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }.
output-exists = { $file } already exists. Choose another name, or add --force to replace it.
output-cannot-write = cannot write { $file }
output-written = Written to { $file }.
boards-name = Name
boards-title = Title
boards-size = Size
boards-minutes = Minutes
boards-footnote = Minutes: an average game for 2 players, and for 4.
    To play: `board-race play NAME`. For a board's file: `board-race boards NAME`.
boards-unknown = there is no built-in board named "{ $name }". There are: { $known }.
boards-unknown-nearest = there is no built-in board named "{ $name }". Did you mean { $nearest }?

## Printing

print-start = START
print-page = page { $page } of { $pages }
print-legend = Legend
print-cards = Cards to cut out
print-rule-turns = Begin on START, take turns, and follow the arrows.
print-rule-ladders = Land at the foot of a ladder, and you climb to its top.
print-rule-snakes = Land on a snake's head, and you slide to its tail.
print-rule-chain = A field that you are sent to acts as well, but in one throw only once in each direction.
print-rule-one-card = Only one field with a card, a question or a choice acts in a throw.
print-rule-rebound = After a bounce off FINISH, a ×2 field takes you backwards.
print-draw-card = Draw a card from “{ $deck }”, then shuffle it back in.
print-rule-signposts = An arrow with a number sends you straight to that field.
print-rule-shuffle = Shuffle the cards. Put each aside once it is drawn, and shuffle again when its deck runs out.
print-spin = Spin the spinner.
print-spin-named = Spin the spinner “{ $deck }”.
print-spinner = Spinner
print-spinner-how = Hold a paper clip on the dot with the tip of a pencil, and flick it. If it stops on a line, spin again.
print-answers = Answers
print-on-the-board = On the board
print-answer-field = Answer the question on the field.
print-do-field = Do the task on the field.
print-choose = Choose one:
print-unless-card = Unless the card says otherwise — { $stakes }
print-turn = Your turn
print-field = Field { $field }
print-sheet-first = Lay the other sheets on this one, so that the circles meet, and tape them.
print-sheet-right = Cut along the dashed line. This sheet goes to the right of page 1.
print-sheet-below = Cut along the dashed line. This sheet goes below page 1.
print-sheet-last = Cut along the dashed lines. This sheet goes below page 2.
print-credit = Icons: Twemoji © Twitter, Inc. and others · creativecommons.org/licenses/by/4.0
print-written-pdf = Wrote { $file } ({ $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }).
print-boxes = These characters are not in the PDF's font, and come out as empty boxes: { $characters }. An SVG from `board-race print` uses this computer's fonts for them.
print-needs-font = These characters come out as empty boxes unless the computer that opens the SVG has a font for them: { $characters }.
print-not-pdf = { $file } exists and is not a PDF, so it is left alone; choose another name
print-throw-once = Throw one die:
print-throw-often = Throw one die { $throws } times, and look up the pips in that order, as in a dictionary:
print-throw-anew = This does not count: throw anew.
print-written = { $pages ->
        [one] Wrote { $files }. Open it in a web browser to print it.
       *[other] Wrote { $pages } pages: { $files }. Open them in a web browser to print them.
    }
print-not-piped = only the first page goes to standard output; the rest is in { $files }
print-in-the-way = this board takes more than one page, and { $file } is in the way; name the first page with -o
print-needs-files = this board takes more than one page, and { $file } is not a file; choose a name that ends in .svg
print-too-large = a page holds at most { $limit } fields, and this board has { $fields }
print-cannot-write = cannot write { $file }
print-not-svg = { $file } exists and is not an SVG picture, so it is left alone; choose another name
print-not-ours = { $file } exists and is not an earlier print, so it is left alone; move it, or choose another name
print-only-svg = pages are written as PDF or SVG, so { $file } will not do; choose a name that ends in .pdf or .svg
