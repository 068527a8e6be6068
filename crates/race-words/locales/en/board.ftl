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
# It also stands on boards with a spinner or cards, and no dice.
effect-again = Go again.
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
rule-dice = Throw { $dice }, and walk that many fields.
rule-overshoot-win = The first to reach or pass FINISH wins.
rule-overshoot-stay = To win, land exactly on FINISH. If you would go past it, stay where you are.
rule-overshoot-bounce = To win, land exactly on FINISH. If you have steps left over, walk them backwards.
rule-collision-share = Pawns may share a field.
rule-collision-swap = Land on a pawn, and it goes to where you came from.
rule-collision-block = If a field is taken, you go back to where you came from.
rule-collision-send-home = Land on a pawn, and it goes back to START.
rule-no-chain = If a field sends you to another one, do not do what the new one says.
rule-again-on = If you throw { $totals }, throw again.
rule-opening = From START, a throw of { $dice } takes you to field { $field }.
rule-hold = You may land on a waiting pawn. It goes free, and you wait in its place.
rule-lost-throw = If you have to miss a turn or wait, you do not { $with ->
        [spinner] spin
        [cards] go
       *[dice] throw
    } again.
rule-spinner = There are no dice: spin the spinner, and do what it shows.
rule-throw = There are no dice. On your turn: { $effect }
rule-again-on-double = Throw again when all the dice show the same.
rule-streak-lose-throw = If you get to throw again { $throws } times in a row, the last throw does not count, and your turn ends.
rule-streak-undo-turn = If you get to throw again { $throws } times in a row, go back to where your turn began.
rule-streak-send-home = If you get to throw again { $throws } times in a row, go back to START.
rule-no-color-ahead = If no field ahead has the colour, walk on to FINISH.
rule-rounds-dice = Each team throws { $dice }.
rule-which-dice = { $dice ->
        [one] one die
       *[other] { $dice } dice
    }{ $sides ->
        [6] {""}
       *[other] {" "}with { $sides } sides
    }
rule-chain = If a field sends you to another one, do what the new one says too.
rule-circle = If you are sent back to a field that has just moved you, stay there.
rule-circle-bounce = If you are sent back to a field that has just moved you, stay there. It works once more only after your first bounce off FINISH.
rule-one-card = If a card, a question or a choice sends you to another one, just stay there.
rule-rebound = When you walk backwards from FINISH, a ×2 field takes you backwards too.
rule-all-held = If everybody is waiting, nobody wins.
