## Everywhere

finish = META
too-small = Okno jest za małe. Powiększ je co najmniej do { $columns }×{ $rows } albo naciśnij q, aby wyjść.

## Files

file-too-large = plik { $file } przekracza limit { $limit } MiB
file-encoding = { $file }, wiersz { $line }: kodowanie tekstu to nie UTF-8 (ani UTF-16 z BOM). Zapisz plik ponownie w UTF-8.
file-unreadable = nie można odczytać { $file }: { $cause }
board-not-found = nie ma pliku ani wbudowanej planszy o nazwie „{ $name }”. Wbudowane plansze to: { $known }.
board-not-found-nearest = nie ma pliku ani wbudowanej planszy o nazwie „{ $name }”. Czy chodzi o { $nearest }?
board-has-errors = plansza { $file } zawiera błędy
board-is-a-save = { $file } to zapisana gra, a nie plansza. Otwórz ją poleceniem `board-race resume`.

## A board

board-unnamed = Plansza bez nazwy
board-summary = { $size }, średnio { $turns ->
        [one] 1 kolejka
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    } na gracza
board-size = { $fields ->
        [one] 1 pole
        [few] { $fields } pola
       *[many] { $fields } pól
    }, { $dice ->
        [one] 1 kostka
       *[few] { $dice } kostki
    }
legend-rules = Zasady
legend-fields = Pola specjalne
legend-partial = To najbliższe pola na trasie. Wszystkie pokaże `board-race show`.
effect-goto = Przejdź na pole { $field }.
effect-goto-start = Wróć na START.
effect-forward = Idź o { $steps ->
        [one] 1 pole
        [few] { $steps } pola
       *[many] { $steps } pól
    } do przodu.
effect-back = Cofnij się o { $steps ->
        [one] 1 pole
        [few] { $steps } pola
       *[many] { $steps } pól
    }.
effect-repeat = Przejdź jeszcze raz tyle samo pól.
effect-swap-leader = Zamień się miejscami z pionkiem, który jest najdalej z przodu.
effect-swap-last = Zamień się miejscami z pionkiem, który jest najdalej z tyłu.
effect-skip = Tracisz { $turns ->
        [one] kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }.
effect-again = Rzuć jeszcze raz.
effect-hold = Czekaj tu, aż przyjdzie inny pionek.
effect-chance = Wylosuj kartę.
effect-none = Nic się nie dzieje.
rule-dice = Rzucasz { $dice ->
        [one] jedną kostką
       *[few] { $dice } kostkami
    } o { $sides } ściankach.
rule-overshoot-win = Wygrywa pionek, który pierwszy dotrze do METY lub ją minie.
rule-overshoot-stay = Na METĘ trzeba trafić dokładnie: gdy wyrzucisz za dużo, stoisz w miejscu.
rule-overshoot-bounce = Na METĘ trzeba trafić dokładnie: o nadmiar oczek cofasz się od METY.
rule-collision-share = Na jednym polu może stać kilka pionków.
rule-collision-swap = Gdy staniesz na zajętym polu, tamten pionek trafia na twoje poprzednie pole.
rule-collision-block = Gdy pole jest zajęte, wracasz na swoje poprzednie pole.
rule-collision-send-home = Gdy staniesz na zajętym polu, tamten pionek wraca na START.
rule-no-chain = Pole, na które odsyła cię inne pole, już nie działa.
rule-again-on = Dodatkowy rzut przysługuje za wynik { $totals }.
rule-opening = Rzut { $dice } ze STARTU przenosi cię na pole { $field }.

## A board's problems

check-clean = { $file }: bez zastrzeżeń
check-summary = { $file }: { $errors ->
        [one] 1 błąd
        [few] { $errors } błędy
       *[many] { $errors } błędów
    }, { $warnings ->
        [one] 1 ostrzeżenie
        [few] { $warnings } ostrzeżenia
       *[many] { $warnings } ostrzeżeń
    }
problem-error = błąd
problem-warning = ostrzeżenie
problems-more = …i jeszcze { $count }.
fault-too-large = plansza przekracza limit { $limit } MiB
fault-syntax = to nie jest poprawny zapis TOML: { $detail }
fault-unclosed = w tym wierszu brakuje zamykającej klamry {"}"} albo cudzysłowu
fault-unquoted = to nie jest liczba, true ani false; tekst zapisuje się w prostym "cudzysłowie"
fault-newer-format = ta plansza ma format { $format }, z nowszej wersji board-race; zaktualizuj program, aby ją otworzyć
fault-key-nearest = nieznany klucz `{ $found }`; czy chodzi o `{ $nearest }`?
fault-key-unknown = nieznany klucz `{ $found }`; tutaj można użyć: { $known }
fault-value-nearest = nieznana wartość "{ $found }"; czy chodzi o "{ $nearest }"?
fault-value-unknown = nieznana wartość "{ $found }"; do wyboru: { $known }
fault-belongs-at-top = `{ $key }` musi stać na początku pliku, przed wszystkimi [nagłówkami]
fault-belongs-in-rules = `{ $key }` musi stać pod nagłówkiem [rules]
fault-belongs-in-fields = pole { $field } musi stać pod nagłówkiem [fields]
fault-not-a-field = `{ $found }` nie jest numerem pola
fault-not-a-number = `{ $key }` wymaga liczby całkowitej
fault-not-a-switch = `{ $key }` wymaga wartości true albo false
fault-not-a-text = `{ $key }` wymaga tekstu w "cudzysłowie"
fault-not-a-list = `{ $key }` wymaga listy w [nawiasach kwadratowych]
fault-not-a-table = `{ $key }` wymaga kluczy i wartości w {"{"} klamrach {"}"}
fault-missing = brakuje klucza `{ $key }`
fault-key-twice = klucz `{ $key }` podano dwa razy
fault-field-twice = pole { $field } podano dwa razy
fault-opening-twice = otwarcie z takimi oczkami podano dwa razy
fault-out-of-range = `{ $key }` musi wynosić od { $min } do { $max }, a nie { $value }
fault-off-the-board = nie ma pola { $field }: plansza ma pola od 0 do { $finish }
fault-too-long = `{ $key }` ma długość { $length }, a limit to { $limit } znaków
fault-card-count = `chance` wymaga od 1 do { $limit } kart, a nie { $count }
fault-opening-dice = otwarcie wymaga jednej liczby na każdą kostkę, a liczba kostek to { $dice }
fault-conflict = nie można łączyć `{ $first }` z `{ $second }`; zostaw jedno z nich
fault-effect-at-end = START i META mogą mieć tylko `label` i `text`, ale nie `{ $key }`
fault-trap = pułapka: z { $count ->
        [1] pola
       *[other] pól
    } { $fields } nie da się dotrzeć do METY
fault-trap-overshoot = pułapka: z { $count ->
        [1] pola
       *[other] pól
    } { $fields } nie da się trafić dokładnie na METĘ; zmień `overshoot` albo dodaj pole, które przesunie pionek
fault-circle = { $count ->
        [1] pole { $fields } odsyła
       *[other] pola { $fields } odsyłają
    } pionek w kółko
fault-unreached = żaden pionek nie może trafić na pole { $field }

## Saves

save-not-a-save = { $file } nie jest zapisaną grą. Planszę otwiera się poleceniem `board-race play`.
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
save-occupied = Plik { $file } zawiera już coś innego i pozostaje bez zmian. Wybierz inną nazwę.
save-replace = Plik { $file } zawiera już coś innego. Zastąpić go?
save-moved = Plik { $old } zawiera coś innego, więc ta gra zapisuje się w pliku { $new }.
save-hint =
    Gra jest zapisana. Aby do niej wrócić:
      board-race resume "{ $file }"
shelf-title = Niedokończone gry
shelf-empty = Nie ma niedokończonych gier.
shelf-ask-delete = Usunąć tę grę bezpowrotnie?
shelf-deleted = Gra została usunięta.
shelf-not-deleted = Nie udało się usunąć gry: { $cause }.

## Setting up a game

player-name = Gracz { $seat }
names-count = Grać może od 1 do { $limit } osób.
names-long = Imię może mieć najwyżej { $limit } znaków.
names-same = Imię { $name } się powtarza. Imiona muszą być różne.
auto-is-not-manual = przy --auto rzuca komputer, więc nie można dodać --dice manual

## What happens in a game

# Each of these follows "na".
place-start = START
place-finish = METĘ
place-field = pole { $field }
event-threw = { $name } wyrzuca { $dice }.
event-threw-walked = { $name } wyrzuca { $dice } i idzie na { $to }.
event-opened = Po takim otwarciu { $name } trafia prosto na { $to }.
event-bounced = { $name } odbija się od METY i wraca na { $to }.
event-repeated = { $name } idzie drugie tyle, na { $to }.
event-forward = { $name } przechodzi na { $to }.
event-back = { $name } wraca na { $to }.
event-overshot = To za daleko: { $name } musi wyrzucić dokładnie { $needed }, więc stoi w miejscu.
event-drew = Karta: { $card }
event-spared-circle = Pole { $field } już raz zadziałało, więc pionek na nim zostaje.
event-spared-card = Pole { $field } też ma karty, ale na jeden rzut przypada tylko jedna.
event-spared-chain = Pole { $field } tym razem nie działa.
event-swapped = { $name } i { $other } zamieniają się miejscami: { $name } trafia na { $to }.
event-no-leader = Z przodu nie ma nikogo do zamiany.
event-no-last = Z tyłu nie ma nikogo do zamiany.
event-blocked = To pole jest zajęte, więc { $name } wraca na { $to }.
event-displaced = { $name } musi ustąpić i trafia na { $to }.
event-delayed = { $name } straci { $turns ->
        [one] kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }.
event-caught = { $name } zostaje tu, aż przyjdzie inny pionek.
event-freed = { $name } może ruszać dalej.
event-again = { $name } rzuca jeszcze raz.
event-lost-throw = Dodatkowy rzut przepada.
event-missed = { $name } pauzuje { $turns ->
        [one] jedną kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }.
event-waited = { $name } czeka na polu { $field }.
event-won = { $name } wygrywa!
event-draw = Wszystkie pionki utknęły, więc gra kończy się remisem.
event-unfinished = Po 100 000 rzutów nie ma zwycięzcy, więc gra zostaje przerwana.

## Playing

turn = Rzuca: { $name }
standing = { $name }: { $field }
standing-held = { $name }: { $field } (czeka)
standing-delayed = { $name }: { $field } (straci { $turns ->
        [one] kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    })
recap = Ostatnie rzuty:
undone = Ostatni rzut został cofnięty.
nothing-to-undo = Nie ma rzutu do cofnięcia.
nothing-to-redo = Nie ma rzutu do ponowienia.
dice-computer = Kostkami rzuca komputer.
dice-manual = Rzucacie prawdziwymi kostkami i wpisujecie oczka.
pips-wanted = Wpisz { $dice ->
        [one] jedną liczbę od 1 do { $sides }.
       *[few] { $dice } liczby od 1 do { $sides }, po jednej na każdą kostkę.
    }

## Playing line by line

plain-boards = Wbudowane plansze:
plain-ask-board = Która plansza? Wpisz numer, nazwę albo plik [1]:
plain-ask-players = Ilu graczy? Wpisz 1–{ $limit } albo imiona po przecinku [{ $usual }]:
plain-players-unclear = Wpisz liczbę od 1 do { $limit } albo imiona, np.: Ola, Jan (dla jednej osoby: Ola,)
plain-dice-modes =
    {"  "}1  komputer  Kostkami rzuca komputer
    {"  "}2  ręcznie   Rzucacie prawdziwymi kostkami i wpisujecie oczka
plain-ask-dice = Kto rzuca? [1]:
plain-dice-unclear = Wpisz 1 albo 2.
plain-ask-shelf = Wpisz numer gry, aby grać dalej, `usuń` i numer albo `koniec` [1]:
plain-shelf-unclear = Wpisz liczbę od 1 do { $count }, samą albo po słowie `usuń`.
plain-yes-no = [t/N]
plain-hint = Wpisz `pomoc`, aby zobaczyć pola specjalne i polecenia.
plain-ask-roll = Rzuca { $name }. Naciśnij Enter:
plain-ask-pips = Rzuca { $name }. Wpisz oczka z { $dice ->
        [one] kostki
       *[few] { $dice } kostek
    }:
plain-ask-over = Koniec gry. Naciśnij Enter, aby wyjść, albo wpisz `cofnij`:
plain-computer-throws = Rzuca komputer: naciśnij Enter albo wpisz `kostki ręcznie`, aby rzucać samodzielnie.
plain-unclear = To nie jest ani rzut, ani polecenie. Wpisz `pomoc`, aby zobaczyć listę poleceń.
plain-line-too-long = wiersz { $line } na wejściu przekracza limit { $limit } KiB
plain-help =
    Polecenia (działają też po angielsku)
      (pusty wiersz)    Rzut kostkami komputera
      4 albo 3 6        Oczka z prawdziwych kostek
      cofnij, ponów     Cofnij rzut albo wykonaj go ponownie
      kostki komputer   Niech rzuca komputer
      kostki ręcznie    Rzucajcie prawdziwymi kostkami
      zapisz [PLIK]     Zapisz kopię; gra zapisuje się też sama po każdym rzucie
      pomoc             Pokaż ten opis
      koniec            Wyjdź; do gry wrócisz poleceniem `board-race resume`

## Keys

key-accept = OK
key-back = wróć
key-board = plansza
key-cancel = anuluj
key-change = zmień
key-choose = wybierz
key-delete = usuń
key-dice = kostki
key-help = pomoc
key-log = rzuty
key-move = przejdź
key-next = dalej
key-no = nie
key-pips = oczka
key-quit = wyjdź
key-redo = ponów
key-rematch = rewanż
key-resume = graj dalej
key-save = zapisz
key-scroll = przewiń
key-start = zacznij grę
key-throw = rzuć
key-undo = cofnij
key-yes = tak
key-yes-letter = t

## Playing full-screen

menu-needs-terminal = menu wymaga terminala. Spróbuj `board-race play` albo zobacz `board-race --help`.
menu-tagline = Rzucaj kostką i pędź do METY!
menu-new-game = Nowa gra
menu-resume = Wznów grę
menu-edit = Utwórz lub zmień planszę
menu-print = Wydrukuj planszę
menu-quit = Wyjdź
menu-printed = Zapisano: { $files }. Otwórz plik w przeglądarce, aby go wydrukować.
boards-to-play = Wybierz planszę
boards-to-print = Wybierz planszę do druku
boards-to-edit = Wybierz planszę do edycji
boards-other = Inny plik…
boards-other-about = Otwórz planszę z innego folderu: wpisz ścieżkę albo przeciągnij plik do tego okna.
boards-type-path = Plik planszy
boards-new = Nowy lub inny plik…
boards-new-about = Podaj nazwę pliku, aby zacząć nową planszę, pustą albo na wzór wbudowanej. Możesz też wpisać ścieżkę do planszy z innego folderu.
boards-name-file = Nazwa pliku planszy
boards-new-file = moja-plansza.toml
form-title = { $board }: kto gra?
form-count = Liczba graczy
form-count-about = Grać może od 1 do { $limit } osób.
form-name-about = Wpisz imię albo zostaw podpowiedź.
form-dice = Kto rzuca
form-dice-computer = komputer
form-dice-manual = my, prawdziwymi kostkami
form-dice-about = Przy prawdziwych kostkach wpisujecie oczka. Można to zmienić w trakcie gry.
play-over = Koniec gry
play-computer-throws = Rzuca komputer: naciśnij Enter albo d, aby rzucać prawdziwymi kostkami.
play-save-as = Zapisz kopię jako
play-save-name = zapisana-gra.toml
play-leave-unsaved = Nie udało się zapisać gry. Wyjść mimo to? Jeśli nie, naciśnij potem s, aby zapisać ją gdzie indziej.
result-throws = Gra trwała { $count ->
        [one] 1 rzut
        [few] { $count } rzuty
       *[many] { $count } rzutów
    }.
log-title = Przebieg gry
help-title = Jak grać
help-keys =
    Klawisze
      Enter, spacja  Rzuć kostkami komputera albo pogoń idący pionek
      1, 2, 3…       Wpisz oczka z prawdziwych kostek
      u, r           Cofnij rzut albo go ponów
      d              Przełącz: kostki komputera albo prawdziwe
      s              Zapisz kopię; gra zapisuje się też sama po każdym rzucie
      l              Przeczytaj przebieg gry
      q              Wyjdź; grę można później wznowić
help-marks =
    Oznaczenia
      ▲14 ▼6  Idź na to pole        z2  Tracisz tyle kolejek
      +3 -3   Naprzód albo wstecz   ↻   Rzuć jeszcze raz
      ×2      Idź drugie tyle       ■   Czekaj na inny pionek
      ↔▲ ↔▼   Zamiana: przód, tył   ?   Wylosuj kartę
