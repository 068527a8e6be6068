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
