## The room of a class, in a browser

class-door-closed = The door is closed. Ask the teacher to let you in.
class-paused = The game is paused.
class-no-answer-given = Pick or type an answer.
class-name-length = Give a name of 1 to { $limit } letters.
class-name-taken = Somebody has that name already. Add the first letter of the surname.
class-welcome-back = Welcome back, { $name } of team { $team }!
class-team-has-device = That team has its device already. To change it, ask the teacher to remove the old one.
class-unsaved = The answer could not be saved yet.
class-reopened = The question is open again.
class-none-went-badly = No question has gone badly, so there is nothing to practise.
class-offered-names = Comet, Acorn, Pebble, Maple, Spark, Breeze, Mango, Pixel, Rainbow, Meteor, Clover, Cookie, Coral, Echo, Feather, Galaxy, Hazel, Kiwi, Lantern, Marble, Nova, Orbit, Pepper, Puzzle, Ripple, Saturn, Thunder, Tulip, Violet, Waffle, Willow, Zigzag

## The host's page

page-teams = The teams
page-team = Team
page-add-team = Add a team
page-class = The class
page-arriving = Welcome to the race!
page-no-devices = Each team holds up its answer, and the teacher taps it in.
page-close-door = Close the door
page-door-is-closed = The door is closed.
page-time-limit = Seconds for a question
page-no-limit = No limit
page-shared-device = A shared device
page-absent = absent
page-rename = Rename
page-send-out = Remove
page-send-out-and-erase = Remove, and erase the answers
page-first-question = First question
page-next-question = Next question
page-question = Question { $name }
page-answered = Answers: { $name }
page-type-it = Type your answer.
page-what-was-typed = What was typed (tap an answer to overrule)
page-judge-teams = Mark each team
page-pause = Pause
page-paused = Paused
page-throw-out = Throw this question out
page-finish-now = Finish now

## A pupil's page

page-first-name = First name
page-offer-name = Give me a name
page-that-is-me = That is me
page-not-me = That is not me
page-add-initial = Add the first letter of your surname.
page-share-device = Our team shares this device
page-your-team = Your team: { $name }
page-send = Send
page-sending = Sending…
page-sent = Sent! You can still change it.
page-sent-typed = Sent: { $name }
page-you-were-right = Right!
page-you-were-wrong = Not this time
page-look-up = Look at the big screen
page-team-score = Your team:
page-team-place = Your team's place:

## Results on the page

page-results = Results
page-results-of = Results: { $name }
page-past-games = Past games and results
page-no-past-games = No game has been played yet.
page-no-results = No question has been answered yet.
page-hardest = The questions, from the hardest
page-answer = Answer
page-mistake = Commonest mistake
page-pupils = The pupils
page-show-pupils = Each pupil's answers (not for the projector)
page-practise = Practise what went badly
page-delete = Delete the game
page-delete-warning = The game will be deleted for good, with its pupils' names and answers. Its board stays.
page-keep = Keep it
