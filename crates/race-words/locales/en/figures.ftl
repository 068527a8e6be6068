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
figures-minutes = A game takes about { $minutes } min, with { $throws } moves at { $throw } s each.
figures-minutes-questions = A game takes about { $minutes } min, with { $throws } moves at { $throw } s each and { $questions } questions at { $question } s more.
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
figures-too-long = Exact figures are out of reach: a game can go on past { $turns } turns or moves.
figures-shuffled-deck = Exact figures are out of reach: the odds of a deck that is dealt without repeats change with every card.
figures-right = Everyone answers { $percent }% of the questions right; `--right` changes that.
figures-best-play = Everyone takes the best options.
figures-simulated = Games simulated: { $games }, with seed { $seed }. Brackets hold 95% intervals.
figures-stopped = { $games ->
        [one] 1 game was
       *[other] { $games } games were
    } stopped, unfinished, after { $throws } moves.
figures-gave-up = At that the simulation gave up.
figures-finished-only = The lengths are those of the finished games only.
figures-alone = With no such limit, a lone pawn needs { $turns } turns on average.
