## Everywhere

finish = META
too-small = Okno jest za małe. Powiększ je co najmniej do { $columns }×{ $rows } albo naciśnij q, aby wyjść.

## Values that an option refuses

value-seats = podaj liczbę całkowitą; graczy może być łącznie od 1 do { $most }
value-above-zero = podaj liczbę większą od 0 i nie większą niż { $most }, na przykład 20 albo 12,5
value-pace = podaj dwie liczby sekund od 0 do { $most }, na przykład { $usual }
value-address = podaj adres IP, na przykład 192.168.1.20
value-yes-or-no = podaj yes (tak) albo no (nie)
value-languages = podaj dwa kody języków, na przykład es,pl
value-encoding = podaj nazwę taką jak utf-8, windows-1250 albo iso-8859-2

## Files

file-too-large = plik { $file } przekracza limit { $limit } MiB
file-encoding = { $file }, wiersz { $line }: kodowanie tekstu to nie UTF-8 (ani UTF-16 z BOM). Zapisz plik ponownie w UTF-8.
file-unreadable = nie można odczytać { $file }: { $cause }
board-not-found = nie ma pliku ani wbudowanej planszy o nazwie „{ $name }”. Wbudowane plansze to: { $known }.
board-not-found-nearest = nie ma pliku ani wbudowanej planszy o nazwie „{ $name }”. Czy chodzi o { $nearest }?
board-has-errors = plansza { $file } zawiera błędy
board-is-a-save = { $file } to zapisana gra, a nie plansza. Otwórz ją poleceniem `board-race resume`.
cause-read-only = plik lub folder jest tylko do odczytu albo brakuje uprawnień
cause-disk-full = na dysku nie ma miejsca
