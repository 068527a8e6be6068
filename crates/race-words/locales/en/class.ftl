## Rounds

rule-rounds = In each round, every team answers the same question, and then all the pawns move.
rule-rounds-walk = Your team walks its whole throw if all of you were right, half of it if half were, and stays if nobody was.
rule-rounds-end = Of teams that reach FINISH in the same round, the one with the larger share of right answers wins.
event-asked = A question for everybody: { $question }
event-thrown-out = The question is thrown out, and counts for nobody.
event-shortened = { $steps ->
        [0] That is less than a step, and is saved for later.
        [one] That is worth 1 step.
       *[other] That is worth { $steps } steps.
    }
event-finished = Time is up, and the places are as the pawns stand.
event-tied = The first place is shared: { $names }!
score-absent = { $name }: nobody answered.
score-some = { $name }: { $right } of { $of } right.
wanted-round = The round's question comes first.
result-rounds = The game took { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }.
problem-not-for-rounds = every card for `rounds` needs `ask`, and takes no `if_right` or `if_wrong`; see card { $card }
editor-rounds = Whole class
editor-about-rounds = The deck whose questions are put to every team at once. Each team then walks as much of its throw as it had right answers.
