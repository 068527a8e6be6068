## Everywhere

finish = FINISH
too-small = The window is too small. Make it at least { $columns }×{ $rows } to go on, or press q to save and quit.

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
board-size = { $fields ->
        [one] 1 field
       *[other] { $fields } fields
    }, { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
legend-rules = Rules
legend-fields = Special fields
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
rule-again-on = These totals earn another throw: { $totals }.
rule-opening = From START, a throw of { $dice } takes you to field { $field }.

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
fault-missing = `{ $key }` is missing
fault-key-twice = `{ $key }` is given twice
fault-field-twice = field { $field } is given twice
fault-opening-twice = an opening with these dice is given twice
fault-out-of-range = `{ $key }` must be from { $min } to { $max }, not { $value }
fault-off-the-board = there is no field { $field }: the board runs from 0 to { $finish }
fault-too-long = `{ $key }` has { $length } characters, and the limit is { $limit }
fault-card-count = `chance` takes from 1 to { $limit } cards, not { $count }
fault-opening-dice = an opening needs one number for each die, and this board has { $dice }
fault-conflict = `{ $first }` and `{ $second }` cannot be combined; keep one of them
fault-effect-at-end = START and FINISH take only `label` and `text`, not `{ $key }`
fault-trap = a trap: FINISH can never be reached from { $count ->
        [one] field
       *[other] fields
    } { $fields }
fault-trap-overshoot = a trap: no throw from { $count ->
        [one] field
       *[other] fields
    } { $fields } ever reaches FINISH exactly; change `overshoot`, or add a field that moves the pawn on
fault-circle = { $count ->
        [one] field { $fields } sends
       *[other] fields { $fields } send
    } a pawn round in a circle
fault-unreached = no pawn can ever reach field { $field }
