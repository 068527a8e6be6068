## Rounds

rule-rounds = In each round, every team answers the same question, and then all the pawns move.
rule-rounds-walk = Your team walks its whole throw if all of you were right, half of it if half were, and stays if nobody was.
rule-rounds-end = The round in which a pawn reaches FINISH is the last. If several get there, the team that answered best wins.
event-asked = A question for everybody: { $question }
event-thrown-out = The question is thrown out, and counts for nobody.
event-shortened = { $steps ->
        [0] That is less than a step, and is saved for later.
        [one] That is worth 1 step.
       *[other] That is worth { $steps } steps.
    }
event-finished = Time is up, and the places are as the pawns stand.
event-finished-level = Time is up. The leading pawns are on the same field, so the share of right answers decides.
event-tied = The first place is shared: { $names }!
score-absent = { $name }: nobody answered.
score-right = { $name }: right.
score-wrong = { $name }: wrong.
score-some = { $name }: { $right } of { $of } right.
wanted-round = The round's question comes first.
result-rounds = The game took { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }.
problem-not-for-rounds = every card for `rounds` needs `ask`, and takes no `if_right` or `if_wrong`; see card { $card }
editor-rounds = Whole class
editor-about-rounds = The deck whose questions are put to every team at once. Each team then walks as much of its throw as it had right answers.
print-rule-rounds = Begin on START, and follow the arrows. The teacher reads out the questions, and each team holds up its answer.
print-rule-rounds-walk = A team that was right walks its whole throw. A team that was wrong stays where it is.
print-to-read = Questions for the teacher to read

## A round at one keyboard

round-number = Round { $number }
round-everybody = Everybody
round-chosen = Chosen: { $counts }
round-ask-next = Press Enter for question { $number }, or type `finish now`:
round-ask-letter = { $name }, type the letter of your answer, or - for none:
round-ask-reveal = When everybody has answered, press Enter to see the answer:
round-ask-move = Press Enter to throw, or type a team's number to change its mark:
round-unclear = That does not fit here. Type `help` to see the commands.
key-ask = question
key-no-answer = none
key-change-mark = change a mark
key-throw-out = throw out
key-finish = finish now

## Figures

figures-per-seat = { $option } has { $given } numbers; give one for everybody, or as many as there are seats: { $seats }
figures-right-each = The seats answer { $percents } of the questions right.
figures-rounds = A round counts as one question and one throw. Of teams that share the first place, one is drawn by lot.
figures-rounds-simulated = A game of rounds has no exact figures, since its winner can depend on every answer.
figures-unequal-simulated = There are exact figures only if every seat is right equally often.

## Results

results-title = Results: { $board }
results-pupils = Pupils
results-teams = Teams
results-questions = Questions
results-hardest = Questions, from the hardest
results-pupil = Pupil
results-team = Team
results-place = Place
results-field = Field
results-number = No.
results-question-number = Q{ $number }:
results-right = Right
results-answers = Answers
results-share = Share right
results-answer = Right answer
results-mistake = Commonest mistake
results-mistake-count = Times made
results-mistake-is = The commonest mistake: { $answer } (×{ $count })
results-of = { $right } of { $of }
results-key = There is a mark for each question, in the order of their numbers: ✓ right, ✗ wrong, ~ partly right, · not asked. For the answers themselves, add `-o results.xlsx`.
results-written = Wrote { $file }.
results-hint = To see who answered what: board-race results { $file }
results-no-questions = the game in { $file } has no questions, so it has no results; `board-race show` draws how it stands
results-unknown-ending = { $file } will not do; choose a name that ends in .xlsx, .csv or .pdf
round-ask-verdict = { $name }: `right` or `wrong`?
