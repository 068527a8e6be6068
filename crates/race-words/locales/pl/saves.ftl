## Saves

save-not-a-save = { $file } nie jest zapisaną grą. Planszę otwiera się poleceniem `board-race play`.
save-not-found = nie ma pliku { $file }. Samo `board-race resume` pokaże niedokończone gry.
save-newer = { $file } ma format { $format }, z nowszej wersji board-race. Zaktualizuj program, aby otworzyć ten plik.
save-damaged = Plik { $file } jest uszkodzony i pozostaje bez zmian ({ $cause }).
damage-syntax = nie da się odczytać wiersza { $line } albo plik jest ucięty
damage-value = `{ $key }` ma niemożliwą wartość
damage-throw = rzut nr { $number } jest niemożliwy
damage-positions = zapisane rzuty nie prowadzą do zapisanych pozycji
save-too-large = Nie udało się zapisać gry: przekracza limit { $limit } MiB.
save-done = Zapisano w pliku { $file }.
save-failed = Nie udało się zapisać gry w pliku { $file }: { $cause }.
save-no-folder = Nie udało się zapisać gry w folderze danych: { $cause }.
save-occupied = Plik { $file } zawiera już coś innego i pozostaje bez zmian. Wybierz inną nazwę, a jeśli to zapisana gra, otwórz ją poleceniem `board-race resume`.
save-replace = Plik { $file } zawiera już coś innego. Zastąpić go?
save-moved = Plik { $old } zawiera coś innego, więc ta gra zapisuje się w pliku { $new }.
save-rescued = Kopia została zachowana w pliku { $file }.
save-hint =
    Gra jest zapisana. Aby do niej wrócić:
      board-race { $command } { $file }
save-hint-listed = Gra jest zapisana. Aby do niej wrócić: board-race { $command }
saved-title = Niedokończone gry
saved-empty = Nie ma niedokończonych gier.
saved-ask-delete = Usunąć tę grę bezpowrotnie?
saved-deleted = Gra została usunięta.
saved-not-deleted = Nie udało się usunąć gry: { $cause }.
