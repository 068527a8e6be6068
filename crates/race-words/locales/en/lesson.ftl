## From questions to a game, step by step

lesson-step = Step { $step } of { $steps }: { $title }
lesson-file = choose your list of questions
lesson-file-about =
    Your questions become a board, a PDF to print, and a game to play here.

    Write them in a spreadsheet (.xlsx, .ods, .xls or .csv), a row each: the question, its answer and, if you like, some wrong answers to choose from. A text file with a test or a word list works too.

    If your file is not on this list, drag it into this window.
lesson-type-path = The file with the questions
lesson-review = check the questions
lesson-key-both-ways = both ways
lesson-key-answering = kind of answer
lesson-key-header = header
lesson-key-swap = swap
lesson-key-sheet = sheet
lesson-length = how many play, and for how long?
lesson-players = Players or teams
lesson-minutes = Minutes, on average
lesson-key-another = new board
lesson-no-board = No board fits so many players and minutes. Change either.
lesson-ready = ready
lesson-saved = The board is saved as { $file }. It is now on the menu's lists of boards.
lesson-folder = The folder: { $folder }
lesson-play = Play it now
lesson-browser = Play it in a browser, as on a projector
lesson-open = Open the PDF, to print it
lesson-opening = The PDF should open in another window. If not, look in the folder above.
lesson-cannot-open = No program could open the PDF. You will find it in the folder above.
lesson-edit = Change the board in the editor
lesson-menu = Back to the menu
