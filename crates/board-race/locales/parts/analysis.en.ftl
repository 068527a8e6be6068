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
figures-no-quickest = A lone pawn cannot win: every way leads to a field that holds it.
figures-length = Length of a game, in turns
figures-length-together = Length of a game, in the turns of all players together
figures-mean = On average
figures-median = Half are over by
figures-p95 = 95% are over by
figures-mode = Most often
figures-min = Shortest
figures-outcomes = Who wins
figures-draw = Draw
figures-unfinished = Unfinished
figures-draws = A game is drawn when every pawn is stuck alone on a field that holds it.
figures-lone-draws = Nobody frees a lone pawn from a field that holds it, so that is a draw; try `--players 2`.
figures-exact = These figures are exact.
figures-too-many-states = Exact figures are out of reach: the pawns affect each other in too many ways (the limit is { $states } positions).
figures-too-long = Exact figures are out of reach: a game can go on past { $turns } turns or throws.
figures-simulated = Games simulated: { $games }, with seed { $seed }. Brackets hold 95% intervals.
figures-stopped = { $games ->
        [one] 1 game was
       *[other] { $games } games were
    } stopped, unfinished, after { $throws } throws.
figures-gave-up = At that the simulation gave up.
figures-finished-only = The lengths are those of the finished games only.
figures-alone = With no such limit, a lone pawn needs { $turns } turns on average.

## New and built-in boards

generate-searching = Searching
generate-length = A lone pawn needs { $turns } turns on average.
generate-none = found no board with FINISH at { $finish } on which a game takes that many turns. Try another --finish or --turns.
boards-name = Name
boards-title = Title
boards-size = Size
boards-turns = Turns
boards-footnote = Turns: what one pawn needs on average, not counting any wait to be freed.
    To play: `board-race play NAME`. For a board's file: `board-race boards NAME`.
boards-unknown = there is no built-in board named "{ $name }". There are: { $known }.
boards-unknown-nearest = there is no built-in board named "{ $name }". Did you mean { $nearest }?
