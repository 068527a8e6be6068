## Lists of questions

import-questions = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
import-tasks = { $count ->
        [one] 1 task
       *[other] { $count } tasks
    }
import-sheet = Sheet "{ $name }".
import-sheet-of-many = Sheet "{ $name }" (not read: { $others }).
import-text-tabs = Text in { $encoding }, split at tabs.
import-text-semicolons = Text in { $encoding }, split at semicolons.
import-text-commas = Text in { $encoding }, split at commas.
import-text-lines = Text in { $encoding }, a whole line at a time.
import-header = The header is row { $row }.
import-no-header = No header.
import-layout-tasks = Tasks in column { $question }, with no answers.
import-layout-answer = Questions in column { $question }, answers in { $answer }.
import-layout-wrong = Questions in column { $question }, right answers in { $answer }, wrong ones in { $wrong }.
import-layout-options = Questions in column { $question }, options in { $options }.
import-by-letter = Column { $correct } has the letter of the right one.
import-by-number = Column { $correct } has the number of the right one, counted from 1.
import-by-number-from-0 = Column { $correct } has the number of the right one, counted from 0.
import-by-text = Column { $correct } has the right answer itself.
import-passed-over = Columns passed over: { $columns }.
import-see-all = To see them all, run `board-race import` with `--json`, or run `board-race` and choose “A game from questions”.
import-wrong-answers = (not { $wrong })
import-left-out = { $count ->
        [one] 1 row was left out:
       *[other] { $count } rows were left out:
    }
import-row = Row { $row }, "{ $text }": { $reason }
import-no-question = it has no question.
import-no-answer = it has no answer.
import-no-such-option = "{ $cell }" is none of its options.
import-starred = the wrong answer in column { $column } is marked as if it were right. Put the right one first, with no mark.
import-formula-error = the formula in column { $column } gives an error.
import-uncomputed = the formula in column { $column } has not been worked out. Open the file, recalculate it and save it.
import-overlong = it has more cells than the others. Put any text with a comma in quotes.
import-none = found no questions in { $file }. Give each a row, with its answer in the next column.
import-too-many = { $file } has { $count } questions, and a deck holds at most { $limit }. Split the list.
import-unpacked = { $file } is larger than the limit of { $limit } MiB once it is unpacked. Copy just the questions to a new file.
import-too-many-cells = { $file } is past the limit of { $rows } rows, { $columns } columns and { $cells } cells, or its cells lie very far apart. Copy just the questions, at most { $cards }, to a new file.
import-other-format = { $file } is neither a spreadsheet nor plain text. Save the questions as .xlsx, .ods, .xls or .csv. If it is text in UTF-16, `board-race import` reads it with `--encoding utf-16le`.
import-damaged = { $file } is damaged or incomplete. Open it in a spreadsheet program and save it again.
import-password = { $file } is protected by a password. Save a copy without one.
import-unknown-sheet = { $file } has no such sheet. It has: { $names }.
import-impossible-columns = cannot read { $file } that way. --columns takes one question, either alone, or with one answer and any wrong ones, or with options and one correct. --correct is for that last kind.
import-text-first-comma = Text in { $encoding }, split at the first comma of each line.
import-text-dashes = Text in { $encoding }, split at dashes.
import-text-at = Text in { $encoding }, split at "{ $text }".
import-lettered = A test with its answers marked, as in Moodle's Aiken format.
import-format = Text in the { $name } format.
import-layout-also = Other right answers in { $columns }.
import-layout-explanation = Explanations in { $column }.
import-hidden-rows = { $count ->
        [one] 1 hidden row was left out.
       *[other] { $count } hidden rows were left out.
    }
import-hidden-columns = { $count ->
        [one] 1 hidden column was left out.
       *[other] { $count } hidden columns were left out.
    }
import-typed = (typed)
import-typed-or = (typed, or { $others })
import-names-options = "{ $cell }" names other options by letter, and they would not keep their letters. List different options in order, with no gap, and a column that says which one is right.
import-too-long = one of its texts has over { $limit } characters.
import-several-right = it has several right answers, and a card has only one.
import-picture = it has a sound, a chart, a shape or a picture that cannot be imported. Pictures are taken from .xlsx files only.
import-emphasis = it speaks of underlined or bold text, which its card would not show.
import-other-kind = this kind of question cannot be made into a card.
import-only-pictures = the questions in { $file } have pictures or sounds that cannot be imported. Pictures are taken from .xlsx files only.
import-encoding = { $file } is not in { $encoding } (see line { $line }). Save it as .xlsx or as "CSV UTF-8", or give its encoding with --encoding.
import-document = { $file } is in the { $name } format, which cannot be read. Copy its text, and paste it into a .txt file, a spreadsheet or a deck in the editor.
import-moodle-xml = { $file } is Moodle XML, which cannot be read. Export the questions from Moodle as GIFT or Aiken.
import-anki-package = { $file } is an Anki package (.apkg), which cannot be read. Export the deck from Anki as "Notes in Plain Text".
import-other-json = { $file } is JSON, but is broken or is no plain list of questions. It has to be like [{"{"}"question": "…", "answer": "…"{"}"}].
import-no-board = there is no board file { $file }. To make a new board from questions, use `board-race generate --questions`.
import-too-many-decks = { $file } already has the most decks that a board can have, { $limit }
import-faulty-decks = the decks in { $file } are not written as tables. See `board-race check`.
import-board-too-large = with these questions { $file } would be larger than the limit of { $limit } MiB
import-board-changed = { $file } was changed by another program meanwhile, and is left as it is
import-written-rounds = They are now the deck "{ $deck }" of { $file }, which the whole class is asked.
import-written = They are now the deck "{ $deck }" of { $file }. { $fields ->
        [0] No field draws from it yet: give some fields draw = "{ $deck }", or use the editor.
        [one] 1 field draws from it.
       *[other] { $fields } fields draw from it.
    }

## What a list leaves open

doubt-encoding = the file does not say how its letters are encoded, and line { $line } can be read in several ways.
doubt-sheets = more than one sheet could hold the questions.
doubt-tasks-or-pairs = the lines may be tasks, or questions and answers.
doubt-header = row { $row } may be the header, or a question.
doubt-broken-line = row { $row } has only one cell, and may be a part of the row above or below.
doubt-columns = { $count ->
        [one] nothing says what column { $columns } holds.
       *[other] nothing says what columns { $columns } hold.
    }
doubt-no-key = nothing says which option is right. Bold and colour are not read.
doubt-checklist = the ticks may mark right answers, or things that are done.
doubt-points = column { $column } may be points, or the number of the right option.
doubt-unclear-key = it is not clear which options column { $column } points at.
doubt-contradiction = column { $key } points at other answers than the heading of column { $answer } says are right.
doubt-one-cell = all the options are in one cell, in column { $column }. Give each a column of its own.
doubt-row-for-each-option = the options of a question seem to have a row each. Put them side by side in one row.
doubt-few-rows-fit = most of the rows do not fit the columns.
doubt-dates = the spreadsheet has made dates of what may be fractions, as in row { $row }.
doubt-markup = row { $row } has what may be HTML formatting, or a part of the text.
doubt-add-one = Nothing was read. Add the options that fit:
doubt-which = Which of these is right? The answer stands after the arrow.
doubt-which-line = In which of these are all the letters right?
doubt-advice-table = If nothing fits every row, put the headings "Question", "Answer", "Wrong 1" and so on above the columns, or add a column "Correct" with the letter of the right option.
doubt-advice-text = If nothing fits, write each line as "question - answer". In a test, letter the options a), b), c) and put a * before the right one's letter.
doubt-advice-checklist = If this is a quiz, end each question with a question mark, or put a gap such as ___ in it.
doubt-advice-dates = To mend the file, format those cells as text and type the fractions again.
