## The editor in a browser. Its forms take their words from editor.ftl.

edit-obstructed = A mistake in the board is in the way. Mend it first.
edit-new-deck = New deck
edit-questions-deck = Questions
edit-deck-made = { $count ->
        [0] No field is free to ask these questions. Choose “Draw from a deck” on a field.
        [one] One field now asks these questions.
       *[other] { $count } fields now ask these questions.
    }
edit-usual = As usual: { $what }
edit-jump-replaces = The jump has replaced “{ $what }”. Undo brings that back.
edit-add-rule = + Add
edit-found = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
edit-line = Line { $line }
edit-cannot-tune = The length of a game on this board cannot be told, so it cannot be tuned.
edit-tuned = The track now has { $fields } fields.
edit-tuned-shortest = With { $fields } fields, this is as near as it gets. For a shorter game, { $with ->
        [dice] add a die or take
       *[other] take
    } some special fields away.
edit-tuned-longest = With { $fields } fields, this is as near as it gets. For a longer game, add questions or setbacks.
edit-icons-common = Popular
edit-icons-nature = Nature
edit-icons-food = Food
edit-icons-play = Play
edit-icons-places = Places
edit-icons-faces = Faces
edit-icons-people = People
edit-icons-things = Things
edit-icons-signs = Signs
edit-icons-flags = Flags

## Its page

page-edit-untitled = A board without a name
page-edit-parts = Parts of the editor
page-edit-board = Board
page-edit-questions = Questions
page-edit-file = File
page-edit-undo = Undo
page-edit-redo = Redo
page-edit-try = Try it
page-edit-try-here = Try from here
page-edit-play = Play
page-edit-print = Print
page-edit-saved = Saved
page-edit-saving = Saving…
page-edit-unsaved = Not saved
page-edit-kept = Your changes are not saved yet. This browser keeps them, and they will be saved as soon as that is possible.
page-edit-gone = This board's file is gone. It may have been moved or deleted.
page-edit-changed-elsewhere = The board was changed somewhere else. This is how it is now.
page-edit-stale = These changes were not made. You can copy a text from here.
page-edit-overtaken = This part of the board had changed in the meantime.
page-edit-cannot-wait = Do this again once the board can be saved.
page-edit-perhaps-pasted = The page was closed during this paste. Look whether the questions are there.
page-edit-keep-open = Your changes are not saved yet. Keep this page open, and they will be saved as soon as that is possible.
page-edit-discard = Give up these changes
page-edit-dismiss = Throw away
page-edit-mend-first = Mend the board's errors first.
page-edit-fields = The board's fields
page-edit-hint = Choose a field to change it. Drag from one field to another to make a jump.
page-edit-keys = Arrows and digits choose a field, Enter opens it, J makes a jump, + adds a field and − removes one.
page-edit-aim = Where does the pawn go? Choose a field.
page-edit-cancel = Cancel
page-edit-pick = Show on the board
page-edit-close-field = Back to the board and rules
page-edit-previous-field = Previous field
page-edit-next-field = Next field
page-edit-insert = Add a field
page-edit-remove = Remove this field
page-edit-clear = Make it plain
page-edit-more = More settings
page-edit-translate = Translate: { $name }
page-edit-choose-icon = Choose…
page-edit-no-icon = Take away
page-edit-icon-search = Search, or paste an emoji
page-edit-nothing-found = Nothing was found.
page-edit-problems = Problems: { $name }
page-edit-no-problems = The file has no mistakes.
page-edit-error = Error
page-edit-warning = Warning
page-edit-show = Show me
page-edit-file-text = The board's file
page-edit-about-file = This is the board as it is stored. You never have to change it here, but you may.
page-edit-unreadable = The board's file has a mistake that keeps it from being read. Put it right in the text below.
page-edit-figures = How long, and how fair
page-edit-players = Players
page-edit-minutes = About { $name } min
page-edit-was = was { $name }
page-edit-chances = Chance to win, in turn order
page-edit-no-figures = No figures: the board has errors, or its games do not end.
page-edit-tune = Change the length
page-edit-make-it-last = Make it last { $name } min
page-edit-tune-minutes = Minutes
page-edit-about-tune = The track gets longer or shorter. Your special fields stay, in their order, and you can undo it. More players, tasks and questions fill the time on a shorter track.
page-edit-search = Search the questions
page-edit-deck = Deck
page-edit-all-decks = All decks and fields
page-edit-add-question = Add a question
page-edit-add-card = Add a card that asks nothing
page-edit-no-questions = This board has no questions yet. Add one, and then type, or paste rows from a spreadsheet.
page-edit-number = No.
page-edit-question = Question
page-edit-answer = Answer
page-edit-wrong-answers = Wrong answers
page-edit-row-tools = More, and delete
page-edit-type-question = Type a question, or paste many
page-edit-type-wrong = + add
page-edit-details = More: { $name }
page-edit-delete = Delete: { $name }
page-edit-deleted = Deleted: { $name }
page-edit-earlier = Earlier rows
page-edit-later = Later rows
page-edit-decks = Decks
page-edit-add-deck = Add a deck
page-edit-delete-deck = Delete this deck
page-edit-spacing = Every how many fields?
page-edit-spread = Put it on the board
page-edit-trial = A trial game. It is not saved.
page-edit-back = Back to the editor
page-edit-outdated = The board has been edited since this game began. A rematch takes the new one.
