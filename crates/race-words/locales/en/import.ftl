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
import-text-pipes = Text in { $encoding }, split at "|".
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
import-right-by-place = Check: the list does not say which answer is right. Bold and colour are not read: the right one has to be in column { $column }.
import-none-fits = If none of these fits every question, add a last column that repeats the right answer. Bold and colour are not read.
import-may-be-points = Check: column { $column } has no heading. If it holds points, and not the number of the right answer, delete it from the list.
import-see-all = To see them all, run `board-race import` with `--json`, or run `board-race` and choose “A game from your questions”.
import-wrong-answers = (not { $wrong })
import-left-out = { $count ->
        [one] 1 row was left out:
       *[other] { $count } rows were left out:
    }
import-row = Row { $row }, "{ $text }": { $reason }
import-no-question = it has no question.
import-no-answer = it has no answer.
import-no-such-option = "{ $cell }" is none of its options.
import-names-options = "{ $cell }" names other options by letter, and they would not keep their letters. List different options in order, with no gap and one right answer.
import-starred = the wrong answer in column { $column } is marked as if it were right. Put the right one first, with no mark.
import-too-long = column { $column } has over { $limit } characters.
import-formula-error = the formula in column { $column } gives an error.
import-uncomputed = the formula in column { $column } has not been worked out. Open the file, recalculate it and save it.
import-overlong = it has more cells than the others. Put any text with a comma in quotes.
import-ambiguous = { $file } can be read in { $count } ways.
import-add-one = Add the option that fits:
import-none = found no questions in { $file }. Give each a row, with its answer in the next column.
import-too-many = { $file } has { $count } questions, and a deck holds at most { $limit }. Split the list.
import-unpacked = { $file } is larger than the limit of { $limit } MiB once it is unpacked. Copy just the questions to a new file.
import-too-many-cells = { $file } is past the limit of { $rows } rows, { $columns } columns and { $cells } cells, or its cells lie very far apart. Copy just the questions, at most { $cards }, to a new file.
import-other-format = { $file } is neither a spreadsheet nor plain text. Save the questions as .xlsx, .ods, .xls or .csv.
import-damaged = { $file } is damaged or incomplete. Open it in a spreadsheet program and save it again.
import-password = { $file } is protected by a password. Save a copy without one.
import-encoding = { $file } is not in { $encoding } (see line { $line }). Save it as .xlsx or as "CSV UTF-8", or give its encoding, such as --encoding windows-1252.
import-unknown-sheet = { $file } has no such sheet. It has: { $names }.
import-impossible-columns = cannot read { $file } that way. --columns takes one question, either alone, or with one answer and any wrong ones, or with options and one correct. --correct is for that last kind.
import-no-board = there is no board file { $file }. To make a new board from questions, use `board-race generate --questions`.
import-too-many-decks = { $file } already has the most decks that a board can have, { $limit }
import-faulty-decks = the decks in { $file } are not written as tables. See `board-race check`.
import-board-too-large = with these questions { $file } would be larger than the limit of { $limit } MiB
import-board-changed = { $file } was changed by another program meanwhile, and is left as it is
import-written = They are now the deck "{ $deck }" of { $file }. { $fields ->
        [0] No field draws from it yet: give some fields draw = "{ $deck }", or use the editor.
        [one] 1 field draws from it.
       *[other] { $fields } fields draw from it.
    }
