## The editor: files

editor-needs-terminal = the editor needs a terminal; a board can also be written in any text editor
editor-refused = cannot open { $file } in the editor; the file is left as it is
editor-work-kept = unsaved work on { $file } is kept, and will be offered the next time you edit that board
editor-work-beside = cannot write a recovery copy ({ $cause }), so the unsaved work is in { $file }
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
editor-endless = a very long game
editor-tangled = too tangled to measure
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
editor-no-copy = Nothing to paste here yet. Copy with c first.
editor-undone = Undone.
editor-redone = Redone.
editor-no-undo = There is nothing to undo.
editor-no-redo = There is nothing to redo.
editor-typing-kept = What you typed is kept. Press u to take it back.
editor-still-checking = The board is still being checked. Try again in a moment.
editor-not-playable = A board with errors cannot be played. Press p to see them.
editor-refusal-obstructed = An error in the file is in the way. Press p to mend it.
editor-refusal-at-end = START and FINISH stay, and take only a label and a story.
editor-refusal-fields = A board has at most { $limit } fields.
editor-refusal-cards = A field has at most { $limit } cards.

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
editor-kind-chance = Draw a card
editor-about-chance = The player draws one of the cards that you write for this field.
editor-ask-steps = How many fields?
editor-ask-turns = How many turns?
editor-cards = Cards
editor-deck = The cards of field { $field }
editor-card = Field { $field }, card { $card }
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
editor-mend-spell = Change it to `{ $word }`
editor-mend-relocate = Move it to where it belongs
editor-mend-join = Join it with the first one
editor-mend-renumber = Move it to field { $field }, which is free
editor-mend-delete = Delete it
editor-mend-trim = Delete every field past FINISH
editor-mend-field = Open the field
editor-mend-board = Open the board and rules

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
editor-key-problems = problems
editor-key-try = try it
editor-key-save = save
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
editor-help-problems = List errors (✗) and warnings (!), and mend them
editor-help-try = Try the board out in a game
editor-help-save = Save, and quit
editor-help-other-end = The other end of the jump under the cursor
editor-help-length = The turns that one pawn needs, on average
