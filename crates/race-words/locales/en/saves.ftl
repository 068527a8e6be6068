## Saves

save-not-a-save = { $file } is not a saved game. A board is opened with `board-race play`.
save-not-found = there is no file named { $file }. Without a name, `board-race resume` lists the unfinished games.
save-newer = { $file } has format { $format }, from a newer version of board-race. Update the program to open it.
save-damaged = { $file } is damaged, and has been left as it is ({ $cause }).
damage-syntax = line { $line } cannot be read, or the file is cut short
damage-value = `{ $key }` has an impossible value
damage-throw = throw { $number } is impossible
damage-positions = its throws do not lead to its positions
save-too-large = The game could not be saved: it has outgrown the limit of { $limit } MiB.
save-done = Saved to { $file }.
save-failed = The game could not be saved to { $file }: { $cause }.
save-no-folder = The game could not be saved in the data folder: { $cause }.
save-occupied = { $file } already holds something else, and has been left as it is. Choose another name or, if it is a saved game, open it with `board-race resume`.
save-replace = { $file } already holds something else. Replace it?
save-moved = { $old } holds something else, so this game is kept in { $new }.
save-rescued = A copy has been kept in { $file }.
save-hint =
    The game is saved. To go on with it:
      board-race { $command } { $file }
save-hint-listed = The game is saved. To go on with it: board-race { $command }
saved-title = Unfinished games
saved-empty = There are no unfinished games.
saved-ask-delete = Delete this game for good?
saved-deleted = The game has been deleted.
saved-not-deleted = The game could not be deleted: { $cause }.
