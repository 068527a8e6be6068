## Printing

print-start = START
print-page = page { $page } of { $pages }
print-legend = Legend
print-cards = Cards to cut out
print-rule-turns = Begin on START, take turns, and follow the arrows.
print-rule-ladders = Land at the foot of a ladder, and you climb to its top.
print-rule-snakes = Land on a snake's head, and you slide to its tail.
print-rule-chain = A field that you are sent to acts as well, but never go round in a circle.
print-rule-one-card = Only one field with a question mark acts in a throw.
print-rule-rebound = After a bounce off FINISH, a ×2 field takes you backwards.
print-draw-card = Draw one of this field's cards, then shuffle it back in.
print-throw-once = Throw one die:
print-throw-often = Throw one die { $throws } times, and look up the pips in that order, as in a dictionary:
print-throw-anew = This does not count. Try once more.
print-written = { $pages ->
        [one] Wrote { $files }. Open it in a web browser and print it on A4.
       *[other] Wrote { $pages } pages: { $files }. Open them in a web browser and print them on A4.
    }
print-not-piped = this board takes more than one page, so it went to files and not to standard output.
print-needs-files = this board takes more than one page, and { $file } is not a file; choose a name that ends in .svg
print-too-large = a page holds at most { $limit } fields, and this board has { $fields }
print-cannot-write = cannot write { $file }
print-not-svg = { $file } exists and is not an SVG picture, so it is left alone; choose another name
print-not-ours = { $file } exists and board-race did not print it, so it is left alone; move it, or choose another name
print-only-svg = the pages are SVG pictures, so { $file } will not do; choose a name that ends in .svg
