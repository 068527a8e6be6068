## The editor: files

editor-needs-terminal = the editor needs a terminal that can show a full screen; a board can also be written in any text editor
editor-refused = cannot open { $file } in the editor; the file is left as it is
editor-not-a-board = { $file } is not a board, since it has no `finish`. It is left as it is.
editor-no-old-copy = cannot keep a copy of { $file }, so no card was replaced
editor-old-cards-kept = { $count ->
        [one] The card that the deck had is
       *[other] The { $count } cards that the deck had are
    } kept in { $copy }.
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
editor-saved-over = Saved. The file that was there is kept in { $copy }.
editor-not-saved = Not saved
editor-save-failed = The board could not be saved ({ $cause }). Your work is still here.
editor-file-changed = { $file } has changed on disk since you opened it. Replacing it would lose those changes.
editor-file-exists = There already is a file named { $file }.
editor-replace = Replace it with my board, and keep a copy of it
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
editor-copied = Copied. Paste it where you want it.
editor-not-copied = There is nothing to copy here. A whole field is copied on the board.
editor-no-copy = Nothing to paste here yet. Copy something first.
editor-undone = Undone.
editor-redone = Redone.
editor-no-undo = There is nothing to undo.
editor-no-older-undo = Earlier changes cannot be undone: there was no room to keep them.
editor-no-redo = There is nothing to redo.
editor-typing-kept = What you typed is kept. Press Ctrl-U to take it back.
editor-too-soon = That key came twice, so it was ignored. Press it again.
editor-still-checking = The board is still being checked. Try again in a moment.
editor-not-playable = A board with errors cannot be played. Press p to see them.
editor-refusal-obstructed = An error in the file is in the way. Press p to mend it.
editor-refusal-at-end = START and FINISH stay, and have no effect of their own.
editor-refusal-fields = A board has at most { $limit } fields.
editor-refusal-decks = A board has at most { $limit } decks.
editor-refusal-deck-exists = There already is a deck with that name.
editor-refusal-size = A board's file takes at most { $limit } MiB.
editor-refusal-full = There is room for only { $limit } here.

## The editor: fields and cards

editor-yes = yes
editor-no = no
editor-effect = What happens
editor-about-effect = Press Enter to choose what happens to the pawn.
editor-also-skip = Then miss turns
editor-about-also-skip = How many turns the player misses after moving; 0 for none.
editor-also-again = Then go again
editor-label = Label
editor-about-label = A short name, written on the field: Ladder, Swamp.
editor-story = Story
editor-about-story = Told to the player who lands here: a tale, a joke, a task.
editor-about-card-story = What is written on the card.
editor-kind-nothing = Nothing
editor-about-nothing = The pawn stays where it is.
editor-kind-goto = Jump to another field
editor-about-goto = A jump, such as a ladder or a snake. You pick its end on the board.
editor-kind-forward = Walk forward
editor-about-forward = The pawn walks a number of fields towards FINISH.
editor-kind-back = Walk back
editor-about-back = The pawn walks a number of fields towards START.
editor-kind-skip = Miss turns
editor-about-skip = The player sits out one turn, or more.
editor-kind-again = Go again
editor-about-again = The player gets another move at once.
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
editor-about-return = The pawn returns to the field on which its move began.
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
editor-answer-position = Answer's place
editor-about-answer-position = Where the right answer stands among the options, from 1. They then keep their order; otherwise they are shuffled.
editor-shuffled = shuffled
editor-typed = Typed answer
editor-about-typed = The player types the answer, and the game checks it.
editor-also-right = Also right
editor-about-also-right = Another spelling that counts as right.
editor-explanation = Explanation
editor-about-explanation = It is shown after the answer.
editor-ask-language = Asked in
editor-about-ask-language = The code of the language that the question is read aloud in, such as es.
editor-answer-language = Answered in
editor-about-answer-language = The code of the language that the answer is read aloud in, such as es.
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
editor-icon = Emoji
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
editor-ask-icon = Type an English name to search, such as crocodile, or paste an emoji.
editor-no-icon = No picture
editor-search = Search: { $typed }{ $count ->
        [0] {" "}(nothing has that in its name)
       *[other] {""}
    }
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
editor-import-both-ways = Ask both ways, or one way again
editor-import-answering = Change how they are answered: aloud, by choice or typed
editor-import-swap = Swap the questions and the answers
editor-imported = Added: { $what }.
editor-cards-replaced = The old cards are kept in { $copy }.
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
editor-overshoot = A move past FINISH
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
editor-want-deck-name = Type a name for the deck.
editor-question-tip = Type a question or a task, and press Enter.
editor-answer-tip = Type the right answer. For a task, just press Enter.
editor-wrong-answer-tip = For multiple choice, type a wrong one. Else just press Enter.
editor-want-name = Type a name for the file.
editor-tab-tip = Tab adds a translation.
editor-versions-tip = Players see the version in their language, or else another.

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
editor-key-line-break = line break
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
editor-help-ctrl = With a letter: its command, even on a text's row
editor-help-other-end = The other end of the jump under the cursor
editor-help-length = The turns that one pawn needs, on average
