## Everywhere

finish = META
too-small = Okno jest za małe. Powiększ je co najmniej do { $columns }×{ $rows } albo naciśnij q, aby zapisać i wyjść.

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
rule-again-on = Te wyniki dają dodatkowy rzut: { $totals }.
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
