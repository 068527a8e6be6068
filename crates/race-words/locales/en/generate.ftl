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
