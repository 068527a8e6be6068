## Everywhere

finish = FINISH
too-small = The window is too small. Make it at least { $columns }×{ $rows } to go on, or press q to quit.

## Values that an option refuses

value-seats = expected a whole number; a game takes from 1 to { $most } players in all
value-above-zero = expected a number above 0 and up to { $most }, such as 20 or 12.5
value-pace = expected two numbers of seconds from 0 to { $most }, as in { $usual }
value-address = expected an IP address, such as 192.168.1.20
value-yes-or-no = expected yes or no
value-languages = expected two language tags, such as es,en
value-encoding = expected a name such as utf-8, windows-1250 or iso-8859-2

## Files

file-too-large = { $file } is larger than the limit of { $limit } MiB
file-encoding = { $file }, line { $line }: the text's encoding is not UTF-8 (or UTF-16 with a BOM). Save the file again as UTF-8.
file-unreadable = cannot read { $file }: { $cause }
board-not-found = there is no file or built-in board named "{ $name }". The built-in boards are: { $known }.
board-not-found-nearest = there is no file or built-in board named "{ $name }". Did you mean { $nearest }?
board-has-errors = the board { $file } has errors
board-is-a-save = { $file } is a saved game, not a board. Open it with `board-race resume`.
cause-read-only = it is read-only, or you lack the permission
cause-disk-full = the disk is full
