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
fault-not-a-language = `{ $found }` is not the code of a language, such as en, pl or pt-BR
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
fault-effect-at-end = START and FINISH take only `label`, `text`, `color`, `icon` and `picture` (START also `until`), not `{ $key }`
fault-trap = a trap: FINISH can never be reached from { $count ->
        [one] field
       *[other] fields
    } { $fields }
fault-trap-overshoot = a trap: no move from { $count ->
        [one] field
       *[other] fields
    } { $fields } ever reaches FINISH exactly; change the rule for a move past FINISH (`overshoot`), or add a field that moves the pawn on
fault-circle = { $count ->
        [one] field { $fields } sends
       *[other] fields { $fields } send
    } a pawn round in a circle
fault-shuffled-letters = the option "{ $option }" names other options, but they are shuffled; add `answer_position` to keep their order
fault-endless = a game of { $players } players can go on for ever: the pawns keep each other on { $count ->
        [one] field
       *[other] fields
    } { $fields }, and none can reach FINISH
fault-unreached = no pawn can ever reach field { $field }
