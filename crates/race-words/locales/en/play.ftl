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
event-again = { $name } { $with ->
        [spinner] spins
        [cards] goes
       *[dice] throws
    } again.
event-lost-throw = The extra move is lost.
event-missed = { $name } misses { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }.
event-waited = { $name } waits on field { $field }.
event-team = Team { $name }
event-won = { $name } wins!
event-draw = Every pawn is stuck, so the game is a draw.
event-unfinished = Nobody has won after 100,000 moves, so the game stops unfinished.
event-stayed = { $name } stays put.
event-stopped = Every pawn has to stop there.
event-stuck = It takes { $totals } to leave, so { $name } stays put.
event-penalized = That is one lucky throw too many!
event-spared-one = Field { $field } does not act: a move has only one card, question or choice.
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
can-play-on = { $positions }; the others can still race for places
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
recap = The last moves:
tally = Games won: { $wins }.
undone = The last move has been taken back.
undone-of = The last move by { $name } has been taken back.
not-over = The game is not over yet.
nothing-to-undo = There is no move to take back.
nothing-to-redo = There is no move to make again.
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
       *[other] what each die shows, from 1 to { $sides }, and not their total.
    }
wanted-card = Type the number of what came up, from 1 to { $count }.
wanted-option = Type the number of an option, from 1 to { $count }.
wanted-letter = Type the letter of an answer, from A to { $last }.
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
plain-drawing-on = The board is drawn again after every move.
plain-ask-roll = { $name }, press Enter to throw:
plain-ask-pips = { $name }, type your throw:
plain-ask-die = { $name }, type die { $die } of { $dice }{ $die ->
        [1] {""}
       *[other] , or `undo`
    } { $places }:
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
plain-unclear = That is not a move or a command. Type `help` to see them.
plain-line-too-long = line { $line } of the input is longer than the limit of { $limit } KiB
plain-help =
    Commands
      (empty line)    Throw, spin or draw on the screen
      4, or 3 6       The pips of your real dice, on one line or a line each
      2, or b         An option, a card of a real spinner, or a listed answer
      right, wrong    Judge a task or a spoken answer, which an empty line shows
      advice          Ask which option the computer would take
      play on         After a win, race for the other places
      finish now      End the game, with the places as the pawns stand
      throw out       In a class game, drop a faulty question
      undo, redo      Take back a move, or make it again
      dice computer   Use dice, a spinner or cards on the screen
      dice manual     Use real ones
      rematch         Play again once the game is over; the next player begins
      save [FILE]     Save a copy; the game also saves itself after every move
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
menu-new-game = New game in this window
menu-resume = Resume a game
menu-edit = Make or edit a board
menu-print = Print a board
menu-lesson = A game from questions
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
play-ask-die = Type die { $die } of { $dice }: { $places }  Backspace clears a die.
play-confirm-dice = One die at a time: is it { $places }? Enter plays it, Backspace clears a die.
play-save-as = Save a copy as
play-save-name = saved-game.toml
play-leave-unsaved = The game could not be saved. Leave all the same? If not, press s to save it somewhere else.
result-throws = The game took { $count } { $with ->
        [dice] { $count ->
            [one] throw
           *[other] throws
        }
       *[cards] { $count ->
            [one] move
           *[other] moves
        }
    }.
result-wins = { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
log-cut = … press l to read the whole move …
log-title = The game so far
help-title = How to play
help-keys =
    Keys
      Enter, Space  Throw, spin or draw, or hurry a walking pawn
      1, 2, 3…      Type the pips of real dice, one die at a time
      1–6, a        Take an option of a choice, or ask for advice
      A–F, y, n     Pick an answer, or judge a spoken one or a task
      Tab           Put a question away to see the board, or bring it back
      u, r          Undo a move, or redo it
      !, x          Finish now, or throw out the question of a class game
      d             Use real dice, spinners or cards, or those on the screen
      f             Make the pawns faster, or slow enough to count again
      s             Save a copy; the game also saves itself after every move
      l             Read the log of the game
      q             Quit; you can resume later
help-marks =
    Marks
      ▲14 ▼6  Go to that field      z2  Miss so many turns
      +3 -3   Walk on or back       ↻   Go again
      ×2      Walk the throw again  ■   Wait for a pawn
      ↔▲ ↔▼   Swap: leader, last    ?   Draw a card
      «       Go back again         ?!  Question or task
      →♥      Walk to that colour   ◄►  Choice
      =6      Throw that to leave   Ø   Every pawn stops
      (?)     A secret

key-check = check
key-go-on-wrong = go on
key-overrule = count it as right
play-type-answer = Type the answer, or a dash if you do not know it.
answer-typed = Typed: { $typed }
plain-ask-typed = { $name }, type the answer, or a dash if you do not know it:
plain-ask-overrule = { $name }, that is not it. Press Enter to go on, or type `right` to count it anyway:
