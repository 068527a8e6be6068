# How a spreadsheet shows values on a computer that is set to this language.

cell-true = TRUE
cell-false = FALSE
# An Excel number format. In English, 1/2/2024 could be either day.
cell-short-date = yyyy-mm-dd
cell-long-date = dddd\, d mmmm yyyy
cell-time = h:mm:ss AM/PM
cell-decimal-mark = .
cell-group-separator = ,
# The ends of the marks by which a number format asks for this language, as `[$-409]` does.
cell-language-marks = 409] 809] -en
cell-months-short = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
cell-months = January February March April May June July August September October November December
cell-months-with-day = { cell-months }
cell-days-short = Sun Mon Tue Wed Thu Fri Sat
cell-days = Sunday Monday Tuesday Wednesday Thursday Friday Saturday
# The encodings to offer for a text that is not UTF-8, the likeliest first.
text-code-pages = windows-1252 windows-1250 windows-1251 macintosh
