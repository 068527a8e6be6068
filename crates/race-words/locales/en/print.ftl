## Printing

print-start = START
print-page = page { $page } of { $pages }
print-legend = Legend
print-cards = Cards to cut out
print-rule-turns = Everyone begins on START. Take turns, and follow the arrows.
print-rule-ladders = Land at the foot of a ladder, and you climb to its top.
print-rule-snakes = Land on a snake's head, and you slide to its tail.
print-draw-card = Draw a card from “{ $deck }”, then shuffle it back in.
print-rule-signposts = An arrow with a number sends you straight to that field.
print-rule-shuffle = Shuffle the cards, and lay them face down. Put used cards aside. When none are left, shuffle them again.
print-spin = Spin the spinner.
print-spin-named = Spin the spinner “{ $deck }”.
print-spinner = Spinner
print-spinner-how = Hold a paper clip on the dot with the tip of a pencil, and flick it. If it stops on a line, spin again.
print-answers = Answers
print-on-the-board = On the board
print-answer-field = Answer the question on the field.
print-do-field = Do the task on the field.
print-choose = Choose one:
print-unless-card = Unless the card says otherwise — { $stakes }
print-turn = Your turn
print-field = Field { $field }
print-sheet-first = Lay the other sheets on this one, so that the circles meet, and tape them.
print-sheet-right = Cut along the dashed line. This sheet goes to the right of page 1.
print-sheet-below = Cut along the dashed line. This sheet goes below page 1.
print-sheet-last = Cut along the dashed lines. This sheet goes below page 2.
print-credit = Icons: Twemoji © Twitter, Inc. and others · creativecommons.org/licenses/by/4.0
print-written-pdf = Wrote { $file } ({ $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }).
print-throw-once = Throw one die:
print-throw-often = Throw one die { $throws } times, and look up the pips in that order, as in a dictionary:
print-throw-anew = This does not count: throw anew.
print-written = { $pages ->
        [one] Wrote { $files }. Open it in a web browser to print it.
       *[other] Wrote { $pages } pages: { $files }. Open them in a web browser to print them.
    }
print-not-piped = only the first page goes to standard output; the rest is in { $files }
print-in-the-way = this board takes more than one page, and { $file } is in the way; name the first page with -o
print-too-large = a page holds at most { $limit } fields, and this board has { $fields }
print-cannot-write = cannot write { $file }
print-not-ours = { $file } exists and is not an earlier print, so nothing was written; choose another name, or add --force to replace it
print-move-it = { $file } exists and is not an earlier print, so it is left alone; move or rename it, and print again
print-unknown-ending = pages are written as PDF or SVG, so { $file } will not do; choose a name that ends in .pdf or .svg
print-spare-pages = left over from an earlier, longer print, and no part of this one: { $files }
print-ask-replace = { $file } is an earlier print. Replace it with a new one, on A4?
print-no-font = no font on this computer has { $letters }, so nothing was printed; install a font that has { $count ->
        [one] it
       *[other] them
    }, and print again. { $advice }
print-get-fonts = { $system ->
        [windows] Add the language under Settings, Time & language, or install its Noto font from fonts.google.com/noto.
        [macos] Download a font for the language in Font Book, or install its Noto font from fonts.google.com/noto.
       *[other] The Noto fonts have nearly every script. On Debian and Ubuntu, they are the packages fonts-noto-core and fonts-noto-cjk.
    }
