## A game from questions, in the browser

lesson-mark = Tick the right answer in each row. A row without a tick is left out.
lesson-roles = Choose one column of questions. Then choose one of right answers, with any wrong ones, or else several columns of options.
lesson-no-questions = There are no questions here. Give each a row, with its answer in the next column.
lesson-no-row-fits = None of the rows makes a question.
lesson-too-many = That makes { $count } questions, and a game holds at most { $limit }.
lesson-document = { $file } is in the { $format } format, which cannot be read. Open it, copy its text, and paste it here.
lesson-unread = No questions were read: { $reason }
lesson-list-gone = The program no longer has your file. Choose it again.
lesson-no-board = No board fits so many players and minutes. Change either.
lesson-facts = { $size }, about { $minutes } min
lesson-repeats = A game asks about { $wanted } questions and you have { $count }, so some will come up again.

page-new-title = A game from questions
page-new-steps = Steps
page-new-step-give = Questions
page-new-step-check = Check
page-new-step-board = Board
page-new-next = Next
page-new-where = Where are your questions?
page-new-file = In a file
page-new-paste = I will paste them
page-new-type = I will type them
page-new-choose = Choose a file, or drop it here
page-new-kinds = A spreadsheet (.xlsx, .ods, .xls, .csv) or a text file
page-new-another-file = Another file
page-new-go-on = Go on with { $name }
page-new-example = A spreadsheet like this works best
page-new-example-more = Only the first two columns are needed. Word lists, tests, and files made for Kahoot, Blooket, Quizizz, Gimkit, Anki or Moodle work too.
page-new-example-1 = 7 × 8 = ? | 56 | 54 | 63
page-new-example-2 = The capital of Peru? | Lima | Quito | Cusco
page-new-example-3 = The longest river in Africa? | The Nile | |
page-new-headings = Question | Answer | Wrong 1 | Wrong 2
page-new-paste-here = Paste cells from a spreadsheet, a word list, or a test from a document
page-new-paste-example =
    la leche - milk
    el pan - bread

    or

    1. The capital of Peru?
    a) Quito
    {"*"}b) Lima
page-new-pasted = Your text
page-new-nothing = There are no questions yet.
page-new-kept-here = What you write stays in this browser, even if you close the tab.
page-new-type-how = With wrong answers, the players choose. Without them, they answer aloud or type.
page-new-question-n = Question { $name }
page-new-wrong-n = Wrong answer { $name }
page-new-remove = Remove question { $name }
page-new-clear = Clear all
page-new-replaced = This has replaced the text that was pasted before.
page-new-choices-lost = The questions have changed, so your choices for them were cleared. Check the right answers again.
page-new-removed = Removed.

page-new-which = Which of these is right?
page-new-columns = What does each column hold?
page-new-as-asked = As they will be asked
page-new-how-read = How your list is read
page-new-change = Change how it is read
page-new-rows = Your rows
page-new-column = Column { $name }
page-new-role-none = Choose…
page-new-role-question = Question
page-new-role-answer = Right answer
page-new-role-wrong = Wrong answer
page-new-role-option = Option
page-new-role-correct = Says which is right
page-new-role-also = Also right
page-new-role-explanation = Explanation
page-new-role-skip = Leave out
page-new-mark-how = If the right answer is not always in one column, call each of those columns “Option”. You can then tick it in every row.
page-new-sheet = Sheet
page-new-first-row = The first row is
page-new-header = Headings
page-new-no-header = A question
page-new-delimiter = Split the lines at
page-new-tab = tabs
page-new-semicolon = semicolons
page-new-comma = commas
page-new-first-comma = the first comma
page-new-dash = dashes
page-new-pipe = vertical bars
page-new-whole-lines = nothing
page-new-own-delimiter = Or at this text
page-new-encoding = Encoding of the letters
page-new-start-over = Forget my choices
page-new-answering = The players
page-new-aloud = Answer aloud
page-new-choice = Choose from options
page-new-typed = Type the answer
page-new-direction = Which way round
page-new-swap = Swap sides
page-new-both-ways = Ask both ways
page-new-languages = Languages, for reading aloud
page-new-ask-language = Questions
page-new-answer-language = Answers
page-new-is-right = right
page-new-is-task = A task: you judge whether it is done
page-new-is-spoken = said aloud
page-new-is-typed = typed
page-new-shuffled = In the game, the options are shuffled.

page-new-who = Who plays?
page-new-class = The whole class
page-new-class-about = Teams answer every question together
page-new-turns = Players in turn
page-new-turns-about = Whoever lands on a question answers it
page-new-teams = Teams
page-new-players = Players
page-new-minutes = Minutes
page-new-topic = Topic, for the game's name
page-new-more = More about the players
page-new-right = They will get right
page-new-seconds = A question takes them
page-new-seconds-n = { $name } s
page-new-theme = Theme
page-new-another = Try another
page-new-drawing = Making the board…
page-new-picture = The board
page-new-play = Play
page-new-print = Print
page-new-edit = Edit
page-new-keep = Keep for later
page-new-will-keep = Each of these adds the board to your games.

## The print screen

printing-pages = { $count ->
        [one] 1 page
       *[other] { $count } pages
    }
printing-answers-file = { $name }-answers

page-print-title = Print
page-print-of = Print: { $name }
page-print-paper = Paper
page-print-sheets = Sheets for the track
page-print-tape = Print at actual size. Cut along the dashed lines, lay the sheets so that the crossed circles are whole, and tape them.
page-print-pupils = For the players
page-print-pupils-about = The board, its rules and any cards
page-print-teacher = For the teacher
page-print-teacher-about = These pages have the answers, so keep them to yourself
page-print-get-pupils = Download the game
page-print-get-teacher = Download the answers
page-print-show-answers = Show these pages
page-print-page = Page { $name }
page-print-setting = Setting the pages…
