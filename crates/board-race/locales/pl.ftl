## Everywhere

finish = META
too-small = Okno jest za małe. Powiększ je co najmniej do { $columns }×{ $rows } albo naciśnij q, aby wyjść.

## Values that an option refuses

value-seats = podaj liczbę całkowitą; graczy może być łącznie od 1 do { $most }
value-above-zero = podaj liczbę większą od 0 i nie większą niż { $most }, na przykład 20 albo 12,5
value-pace = podaj dwie liczby sekund od 0 do { $most }, na przykład { $usual }
value-address = podaj adres IP, na przykład 192.168.1.20
value-yes-or-no = podaj yes (tak) albo no (nie)
value-encoding = podaj nazwę taką jak utf-8, windows-1250 albo iso-8859-2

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
board-summary = { $size }. Około { $two } min dla 2 graczy, { $four } dla 4.
board-size = { $fields ->
        [one] 1 pole
        [few] { $fields } pola
       *[many] { $fields } pól
    }, { $dice ->
        [0] bez kostek
        [one] 1 kostka
       *[few] { $dice } kostki
    }
legend-rules = Zasady
legend-fields = Pola specjalne
legend-partial = To najbliższe pola na trasie. Wszystkie pokaże `board-race show`.
legend-decks = Karty
legend-deck = { $name }: { $count ->
        [one] 1 karta
        [few] { $count } karty
       *[many] { $count } kart
    }, bez powtórek.
legend-deck-put-back = { $name }: za każdym razem te same szanse.
legend-questions = Pytania lub zadania.
legend-other-cards = Inne karty.
legend-color = Pole { $color }.
list-or = { $others } lub { $last }
list-then = { $first }, a potem na następne { $next }
color-red = czerwone
color-orange = pomarańczowe
color-yellow = żółte
color-green = zielone
color-blue = niebieskie
color-purple = fioletowe
color-pink = różowe
color-brown = brązowe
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
effect-return = Wróć tam, skąd zaczął się ten ruch.
effect-next = Idź na najbliższe pole { $colors }.
effect-ask = Odpowiedz na pytanie.
effect-task = Wykonaj zadanie.
effect-draw = Wylosuj kartę z talii „{ $deck }”.
effect-choose = Wybierz: { $options }
effect-stay = Zostań na miejscu.
effect-if-right = Jeśli dobrze: { $action }
effect-if-wrong = Jeśli źle: { $action }
effect-if-done = Jeśli się uda: { $action }
effect-if-not-done = Jeśli się nie uda: { $action }
effect-stop = Zatrzymaj się tu, nawet jeśli zostały ci kroki.
effect-until = Aby stąd ruszyć, wyrzuć { $totals }.
rule-dice = Rzucasz { $dice ->
        [1] jedną kostką
        [2] dwiema kostkami
       *[other] trzema kostkami
    } o { $sides } ściankach.
rule-overshoot-win = Wygrywa pionek, który pierwszy dotrze do METY lub ją minie.
rule-overshoot-stay = Na METĘ trzeba trafić dokładnie: gdy wyrzucisz za dużo, stoisz w miejscu.
rule-overshoot-bounce = Na METĘ trzeba trafić dokładnie: gdy wyrzucisz za dużo, cofasz się o tyle pól, ile oczek zostało.
rule-collision-share = Na jednym polu może stać kilka pionków.
rule-collision-swap = Gdy staniesz na zajętym polu, tamten pionek trafia na twoje poprzednie pole.
rule-collision-block = Gdy pole jest zajęte, wracasz na swoje poprzednie pole.
rule-collision-send-home = Gdy staniesz na zajętym polu, tamten pionek wraca na START.
rule-no-chain = Gdy pole przeniesie cię na inne, nie wykonujesz polecenia z nowego pola.
rule-again-on = Po wyrzuceniu { $totals } rzucasz jeszcze raz.
rule-opening = Rzut { $dice } ze STARTU przenosi cię na pole { $field }.
rule-hold = Na pole czekającego pionka zawsze wolno wejść: tamten rusza dalej, a czekasz ty. Gdy czekają wszyscy, jest remis.
rule-lost-throw = Dodatkowy rzut przepada, jeśli tracisz kolejkę albo musisz czekać.
rule-spinner = Nie ma kostek: zakręć ruletką i zrób to, co pokaże.
rule-throw = Nie ma kostek. W swojej kolejce: { $effect }
rule-again-on-double = Gdy na wszystkich kostkach wypadnie to samo, rzucasz jeszcze raz.
rule-streak-lose-throw = Gdy { $throws } razy z rzędu zdobędziesz dodatkowy rzut, ostatni rzut się nie liczy i twoja kolejka się kończy.
rule-streak-undo-turn = Gdy { $throws } razy z rzędu zdobędziesz dodatkowy rzut, wracasz na pole z początku swojej kolejki.
rule-streak-send-home = Gdy { $throws } razy z rzędu zdobędziesz dodatkowy rzut, wracasz na START.
rule-no-color-ahead = Gdy przed tobą nie ma już pola w tym kolorze, idziesz na METĘ.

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
fault-unclosed = w tym wierszu brakuje zamykającej klamry {"}"}, cudzysłowu " albo apostrofu '
fault-apostrophe = apostrof kończy ten tekst za wcześnie; ujmij tekst w podwójny cudzysłów, jak w "Dom Harry'ego"
fault-unquoted = to nie jest liczba, true ani false; tekst zapisuje się w prostym "cudzysłowie"
fault-dash = ta kreska to nie minus; wpisz zwykły znak -
fault-hard-space = to twarda spacja, jak ze strony WWW albo z edytora dokumentów; wpisz zwykłą spację
fault-invisible = jest tu niewidoczny znak { $code }, częsty w skopiowanym tekście; usuń go albo wpisz wiersz od nowa
fault-curly-quote = { $found } to cudzysłów drukarski z edytora tekstu; wpisz zamiast niego prosty "
fault-control-escape = `{ $escape }` oznacza znak sterujący, którego nie będzie widać; ukośnik wsteczny wpisz podwójnie
foreign-json = to plik JSON, a nie plansza.
foreign-markup = to strona WWW lub plik XML, a nie plansza.
foreign-table = to tabela, na przykład CSV, a nie plansza.
foreign-document = to dokument lub arkusz kalkulacyjny, a nie plansza.
foreign-pdf = to plik PDF, a nie plansza.
foreign-picture = to obrazek, a nie plansza.
foreign-prose = to zwykły tekst, a nie plansza.
foreign-example = Plansza to plik tekstowy podobny do tego:
foreign-questions = Planszę z listy pytań zrobisz tak: `board-race generate --questions PLIK`.
fault-comma = w tym wierszu brakuje przecinka między dwoma kluczami
fault-valueless = po kluczu musi być = i wartość, na przykład `again = true`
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
fault-not-effects = pole { $field } wymaga kluczy w klamrach, na przykład `{ $field } = {"{"} goto = 12 {"}"}`
fault-not-fields = `fields` to lista pól specjalnych; liczbę pól ustawia klucz `finish`
fault-missing = brakuje klucza `{ $key }`
fault-key-twice = klucz `{ $key }` podano dwa razy
fault-field-twice = pole { $field } podano dwa razy
fault-opening-twice = otwarcie z takimi oczkami podano dwa razy
fault-out-of-range = `{ $key }` musi wynosić od { $min } do { $max }, a nie { $value }
fault-off-the-board = nie ma pola { $field }: plansza ma pola od { $start } do { $finish }
fault-too-long = `{ $key }` ma długość { $length }, a limit to { $limit } znaków
fault-card-count = `{ $key }` wymaga od 1 do { $limit } kart, a nie { $count }
fault-item-count = lista `{ $key }` musi mieć od { $min } do { $max } pozycji, a nie { $count }
fault-empty-list = lista `{ $key }` nie może być pusta
fault-deck-count = plansza może mieć najwyżej { $limit } talii, a nie { $count }
fault-copy-count = suma wag kart w talii może wynosić najwyżej { $limit }, a nie { $count }
fault-deck-nearest = nie ma talii „{ $found }”; czy chodzi o „{ $nearest }”?
fault-deck-unknown = nie ma talii „{ $found }”; podaj jej karty pod nagłówkiem [decks.{ $heading }]
fault-not-an-emoji = `icon` wymaga jednego emoji, na przykład `icon = "🐸"`
fault-unserved = `{ $key }` nic nie znaczy bez { $count ->
        [1] klucza { $served }
       *[other] jednego z kluczy { $served }
    }
fault-empty-throw = `throw` wymaga jednego z kluczy `ask`, `draw`, `chance` i `choose`
fault-right-as-wrong = jedna ze złych odpowiedzi jest taka sama jak `answer`
fault-needs-pips = `{ $key }` wymaga kostek, a na tej planszy zastępuje je `throw`
fault-double-of-one = `again_on_double` wymaga co najmniej dwóch kostek; ustaw `dice = 2`
fault-unused-deck = nigdzie nie losuje się z talii „{ $name }”
fault-unused-color = żadne pole nie ma `color = "{ $color }"`, więc pionek pójdzie prosto na METĘ
fault-unused-streak = `streak` nigdy nie zadziała, bo nie ma ani `again_on`, ani `again_on_double`
fault-unused-on-card = `{ $key }` nie ma znaczenia na karcie bez pytania
fault-unchecked = plansza jest zbyt zawiła, więc nie szukano pułapek, pętli ani pól, na które nie da się trafić
fault-opening-dice = otwarcie wymaga jednej liczby na każdą kostkę, a liczba kostek to { $dice }
fault-conflict = nie można łączyć `{ $first }` z `{ $second }`; zostaw jedno z nich
fault-effect-at-end = START i META mogą mieć tylko `label`, `text`, `color` i `icon` (START także `until`), ale nie `{ $key }`
fault-trap = pułapka: z { $count ->
        [1] pola
       *[other] pól
    } { $fields } nie da się dotrzeć do METY
fault-trap-overshoot = pułapka: z { $count ->
        [1] pola
       *[other] pól
    } { $fields } nie da się trafić dokładnie na METĘ; zmień zasadę rzutu poza METĘ (`overshoot`) albo dodaj pole, które przesunie pionek
fault-circle = { $count ->
        [1] pole { $fields } odsyła
       *[other] pola { $fields } odsyłają
    } pionek w kółko
fault-unreached = żaden pionek nie może trafić na pole { $field }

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
save-hint =
    Gra jest zapisana. Aby do niej wrócić:
      board-race resume { $file }
save-hint-listed = Gra jest zapisana. Aby do niej wrócić: board-race resume
saved-title = Niedokończone gry
saved-empty = Nie ma niedokończonych gier.
saved-ask-delete = Usunąć tę grę bezpowrotnie?
saved-deleted = Gra została usunięta.
saved-not-deleted = Nie udało się usunąć gry: { $cause }.

## Setting up a game

player-name = Gracz { $seat }
computer-name = Komputer
computer-numbered = Komputer { $number }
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
event-repeated = { $name } idzie jeszcze raz o tyle samo, na { $to }.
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
event-delayed = { $name } traci { $turns ->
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
event-stayed = { $name } zostaje na miejscu.
event-stopped = Tam zatrzymuje się każdy pionek.
event-stuck = Aby ruszyć, trzeba wyrzucić { $totals }, więc { $name } stoi w miejscu.
event-penalized = To o jeden szczęśliwy rzut za dużo!
event-spared-one = Pole { $field } nie działa: na jeden rzut przypada jedna karta, pytanie lub wybór.
event-drew-question = { $name } losuje kartę.
event-spun = { $name } kręci ruletką: { $card }
event-dealt = { $name } losuje: { $card }
event-chose = { $name } wybiera: { $option }
event-right = { $name } odpowiada dobrze!
event-wrong = { $name } odpowiada źle.
event-done = { $name } daje radę!
event-not-done = { $name } tym razem nie daje rady.
event-placed = { $name } zajmuje { $place }. miejsce.
answer-is = Odpowiedź: { $answer }
prompt-choice = Wybór
prompt-question = Pytanie
prompt-task = Zadanie
prompt-odds = { $chances ->
        [one] { $chances } szansa
        [few] { $chances } szanse
       *[many] { $chances } szans
    } na { $all }: { $action }
card-title = Karta
field-title = Pole { $field }

## Playing

turn = Rzuca: { $name }
standing = { $name }: { $field }
standing-placed = { $name }: { $place }. miejsce
nobody-else-finishes = { $positions } (nikt więcej nie dotrze do METY)
waits-for-choice = { $positions }; czeka wybór
waits-for-answer = { $positions }; czeka pytanie
show-waits-for-choice = Gra czeka na wybór.
show-waits-for-answer = Gra czeka na odpowiedź: { $question }
card-numbers = Co wypadło? { $cards }
standing-held = { $name }: { $field } (czeka)
standing-delayed = { $name }: { $field } (straci { $turns ->
        [one] kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    })
recap = Ostatnie rzuty:
tally = Wygrane gry: { $wins }.
undone = Ostatni rzut został cofnięty.
not-over = Gra jeszcze trwa.
nothing-to-undo = Nie ma rzutu do cofnięcia.
nothing-to-redo = Nie ma rzutu do ponowienia.
dice-computer = { $with ->
        [spinner] Kręcicie ruletką na ekranie.
        [cards] Losujecie karty na ekranie.
       *[dice] Rzucacie kostkami na ekranie.
    }
dice-manual = { $with ->
        [spinner] Kręcicie prawdziwą ruletką i podajecie, co wypadło.
        [cards] Losujecie prawdziwe karty i podajecie, która wypadła.
       *[dice] Rzucacie prawdziwymi kostkami i wpisujecie oczka.
    }
pips-wanted = Wpisz { $dice ->
        [one] jedną liczbę od 1 do { $sides }.
       *[few] { $dice } liczby od 1 do { $sides }, po jednej na każdą kostkę.
    }
wanted-card = Wpisz numer tego, co wypadło: od 1 do { $count }.
wanted-option = Wpisz numer opcji: od 1 do { $count }.
wanted-letter = Wpisz literę odpowiedzi: od a do { $last }.
wanted-verdict = Wpisz `dobrze` albo `źle`.
advice = Komputer wybrałby opcję { $option }.
nothing-to-advise = Podpowiedź dotyczy tylko wyboru.
computers-turn = Teraz kolej komputera.
playing-on = Wyścig o dalsze miejsca trwa.
cannot-play-on = Grać dalej można po czyjejś wygranej, gdy zostało co najmniej dwoje graczy, którzy mogą się ruszać.

## Playing line by line

plain-boards = Wbudowane plansze:
plain-ask-board = Która plansza? Wpisz numer, nazwę albo plik [1]:
plain-ask-players = Ilu graczy? Wpisz 1–{ $limit } albo imiona po przecinku [{ $usual }]:
plain-players-unclear = Wpisz liczbę od 1 do { $limit } albo imiona, np.: Ola, Jan (dla jednej osoby: Ola,)
plain-dice-modes =
    {"  "}1  komputer  { $with ->
        [spinner] Ruletka na ekranie
        [cards] Karty na ekranie
       *[dice] Kostki na ekranie
    }
    {"  "}2  ręcznie   { $with ->
        [spinner] Prawdziwa ruletka; wynik wpisujecie sami
        [cards] Prawdziwe karty; ich numery wpisujecie sami
       *[dice] Prawdziwe kostki; oczka wpisujecie sami
    }
plain-ask-dice = { $with ->
        [spinner] Jaka ruletka?
        [cards] Jakie karty?
       *[dice] Jakie kostki?
    } [1]:
plain-dice-unclear = Wpisz 1 albo 2.
plain-ask-saved = Wpisz numer gry, aby grać dalej, `usuń` i numer albo `koniec` [1]:
plain-saved-unclear = Wpisz liczbę od 1 do { $count }, samą albo po słowie `usuń`.
plain-yes-no = [t/N]
plain-hint = Wpisz `pomoc`, aby zobaczyć pola specjalne i polecenia.
plain-drawing-off = Plansza nie będzie rysowana.
plain-drawing-on = Plansza znów będzie rysowana po każdym rzucie.
plain-ask-roll = Rzuca { $name }. Naciśnij Enter:
plain-ask-pips = Rzuca { $name }. Wpisz oczka z { $dice ->
        [one] kostki
       *[few] { $dice } kostek
    }:
plain-ask-over = Koniec gry. Naciśnij Enter, aby wyjść, albo wpisz `cofnij` lub `rewanż`:
plain-ask-play-on = Naciśnij Enter, aby wyjść, albo wpisz `graj dalej` (o dalsze miejsca), `cofnij` lub `rewanż`:
plain-ask-spin = Kręci { $name }. Naciśnij Enter:
plain-ask-draw = Losuje { $name }. Naciśnij Enter:
plain-ask-card = Losuje { $name }. Wpisz numer karty, 1–{ $count }:
plain-ask-spun = Kręci { $name }. Wpisz numer tego, co wypadło, 1–{ $count }:
plain-ask-option = Wybiera { $name }. Wpisz 1–{ $count } albo `podpowiedź`:
plain-ask-letter = Odpowiada { $name }. Wpisz literę odpowiedzi:
plain-ask-aloud = { $name } odpowiada na głos. Enter pokaże odpowiedź:
plain-ask-verdict = { $name } odpowiada `dobrze` czy `źle`?
plain-ask-task = Zadanie wykonuje { $name }. Wpisz `dobrze`, jeśli się uda, albo `źle`:
plain-computer-throws = { $with ->
        [spinner] Ruletka jest na ekranie: naciśnij Enter albo wpisz `kostki ręcznie`, aby kręcić prawdziwą.
        [cards] Karty są na ekranie: naciśnij Enter albo wpisz `kostki ręcznie`, aby losować prawdziwe.
       *[dice] Kostki są na ekranie: naciśnij Enter albo wpisz `kostki ręcznie`, aby rzucać prawdziwymi.
    }
plain-unclear = To nie jest ani rzut, ani polecenie. Wpisz `pomoc`, aby zobaczyć listę poleceń.
plain-line-too-long = wiersz { $line } na wejściu przekracza limit { $limit } KiB
plain-help =
    Polecenia (działają też po angielsku)
      (pusty wiersz)    Rzut kostkami na ekranie
      4 albo 3 6        Oczka z prawdziwych kostek
      2 albo b          Opcja, karta prawdziwej ruletki albo odpowiedź z listy
      dobrze, źle       Oceń zadanie albo odpowiedź; pusty wiersz ją pokazuje
      podpowiedź        Zapytaj, którą opcję wybrałby komputer
      graj dalej        Po czyjejś wygranej ścigajcie się o dalsze miejsca
      cofnij, ponów     Cofnij rzut albo wykonaj go ponownie
      kostki komputer   Rzucajcie kostkami na ekranie
      kostki ręcznie    Rzucajcie prawdziwymi kostkami
      rewanż            Po skończonej grze zagrajcie znowu; zaczyna następna osoba
      zapisz [PLIK]     Zapisz kopię; gra zapisuje się też sama po każdym rzucie
      rysunek           Wyłącz rysunek planszy (dla czytnika ekranu) albo go włącz
      pomoc             Pokaż ten opis
      koniec            Wyjdź; do gry wrócisz poleceniem `board-race resume`

## Keys

key-accept = OK
key-advice = podpowiedź
key-answer = odpowiedz
key-card = wynik
key-done = udało się
key-draw = losuj
key-hurry = pogoń
key-not-done = nie udało się
key-play-on = grajcie dalej o kolejne miejsca
key-reveal = pokaż odpowiedź
key-right = dobrze
key-spin = kręć
key-wrong = źle
key-back = wróć
key-board = plansza
key-cancel = anuluj
key-change = zmień
key-choose = wybierz
key-delete = usuń
key-dice = { $with ->
        [spinner] ruletka
        [cards] karty
       *[dice] kostki
    }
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
menu-lesson = Gra z twoich pytań
menu-quit = Wyjdź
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
form-name-about = Wpisz imię albo zostaw widoczne. ← i → oddają to miejsce komputerowi albo z powrotem; po wpisaniu imienia robi to F2.
form-person = człowiek
form-computer = komputer
form-right = Komputer
form-right-value = zna { $percent }% odpowiedzi
form-right-about = Zmniejsz, aby dać dziecku większe szanse.
form-dice = { $with ->
        [spinner] Ruletka
        [cards] Karty
       *[dice] Kostki
    }
form-dice-computer = na ekranie
form-dice-manual = { $with ->
        [spinner] prawdziwa
       *[other] prawdziwe
    }, na stole
form-dice-about = { $with ->
        [spinner] Przy prawdziwej ruletce wpisujecie, co wypadło.
        [cards] Przy prawdziwych kartach wpisujecie, która wypadła.
       *[dice] Przy prawdziwych kostkach wpisujecie oczka.
    } Można to zmienić w trakcie gry.
play-over = Koniec gry
play-last-throw = { $name } – było { $dice }
play-last-card = { $name } – było { $sign }
play-thinking = { $name } myśli…
play-advised = ★ Komputer wybrałby tę opcję.
play-answer-aloud = Odpowiedz na głos.
play-pace-quick = Pionki idą teraz szybko.
play-pace-counting = Pionki idą teraz tak, by dało się liczyć kroki.
play-trial = To tylko gra próbna. Naciśnij q, aby wrócić do edytora, i tam zapisz planszę.
play-computer-throws = { $with ->
        [spinner] Ruletka jest na ekranie: naciśnij Enter albo d, aby kręcić prawdziwą.
        [cards] Karty są na ekranie: naciśnij Enter albo d, aby losować prawdziwe.
       *[dice] Kostki są na ekranie: naciśnij Enter albo d, aby rzucać prawdziwymi.
    }
play-save-as = Zapisz kopię jako
play-save-name = zapisana-gra.toml
play-leave-unsaved = Nie udało się zapisać gry. Wyjść mimo to? Jeśli nie, naciśnij potem s, aby zapisać ją gdzie indziej.
result-throws = Gra trwała { $count ->
        [one] 1 rzut
        [few] { $count } rzuty
       *[many] { $count } rzutów
    }.
result-wins = { $count ->
        [one] 1 wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
log-cut = … naciśnij l, aby przeczytać cały rzut …
log-title = Przebieg gry
help-title = Jak grać
help-keys =
    Klawisze
      Enter, spacja  Rzuć kostkami albo pogoń idący pionek
      1, 2, 3…       Wpisz oczka z prawdziwych kostek
      1–6, a         Wybierz opcję albo poproś o podpowiedź
      a–f, t, n      Wskaż odpowiedź albo oceń ustną odpowiedź lub zadanie
      Tab            Schowaj pytanie, by zobaczyć planszę, albo je przywróć
      u, r           Cofnij rzut albo go ponów
      d              Przełącz: kostki na ekranie albo prawdziwe
      f              Przyspiesz pionki albo zwolnij je do liczenia na głos
      s              Zapisz kopię; gra zapisuje się też sama po każdym rzucie
      l              Przeczytaj przebieg gry
      q              Wyjdź; grę można później wznowić
help-marks =
    Oznaczenia
      ▲14 ▼6  Idź na to pole        z2  Tracisz tyle kolejek
      +3 -3   Naprzód albo wstecz   ↻   Rzuć jeszcze raz
      ×2      Jeszcze raz tyle samo ■   Czekaj na inny pionek
      ↔▲ ↔▼   Zamiana: przód, tył   ?   Wylosuj kartę
      «       Wróć, skąd idziesz    ?!  Pytanie lub zadanie
      →♥      Idź na ten kolor      ◄►  Wybór
      =6      Wyrzuć, by ruszyć     Ø   Każdy pionek staje

## In a browser: the server

web-language = Polski
web-running = Gra jest pod tym adresem. Ctrl-C zapisuje ją i kończy.
web-stopped = Zakończono.
web-lan =
    Goście otwierają { $address } i wpisują kod { $code }.
    Aby prowadzić grę z innego urządzenia, otwórz { $host }
web-no-browser = nie udało się otworzyć przeglądarki; otwórz powyższy adres samodzielnie
web-cannot-listen = nie można uruchomić serwera (--port 0 wybiera dowolny wolny port)
web-no-network = --lan wymaga sieci, a ten komputer nie jest do żadnej podłączony
web-save-has-players = zapisana gra ma już graczy, kostki, ziarno i plik; pomiń te opcje
web-no-memory = miejsca i pionki nie zostaną zapamiętane, bo nie można użyć ich pliku ({ $cause })
web-foreign = Otwórz grę pod adresem, który wypisał program.
web-no-token = Ta strona nie dołączyła do gry.
web-wrong-code = To nie ten kod. Spójrz jeszcze raz na ekran prowadzącego.
web-too-many-codes = Za dużo błędnych kodów. Odczekaj kilka sekund i spróbuj znowu.
web-too-many-requests = Za dużo naraz. Poczekaj chwilę.
web-too-slow = Żądanie szło zbyt długo.
web-host-only = To może zrobić tylko prowadzący.
web-not-your-seat = To należy do innego gracza.
web-seat-taken = Ktoś właśnie zajął to miejsce.
web-look-taken = Inny gracz właśnie wziął ten pionek lub kolor.
web-stale = Gra poszła już dalej.
web-not-found = Tego tu nie ma albo już nie ma.
web-failed = W programie coś poszło nie tak.
web-throw = { $with ->
        [spinner] Zakręć!
        [cards] Ciągnij!
       *[dice] Rzucaj!
    }
web-which-dice = { $with ->
        [spinner] Która ruletka?
        [cards] Które karty?
       *[dice] Które kostki?
    }
web-real-dice = { $with ->
        [spinner] Prawdziwa
       *[other] Prawdziwe
    }
menu-web = Graj w przeglądarce
token-frog = Żaba
token-fox = Lis
token-panda = Panda
token-cat = Kot
token-unicorn = Jednorożec
token-lion = Lew
token-rabbit = Królik
token-penguin = Pingwin
token-monkey = Małpka
token-dog = Pies
token-pig = Świnka
token-octopus = Ośmiornica
token-dinosaur = Dinozaur
token-ball = Piłka
token-car = Samochód
token-rocket = Rakieta
token-alien = Kosmita
token-robot = Robot
paint-green = Zielony
paint-red = Czerwony
paint-blue = Niebieski
paint-orange = Pomarańczowy
paint-purple = Fioletowy
paint-yellow = Żółty
paint-pink = Różowy
paint-teal = Turkusowy
paint-brown = Brązowy
paint-black = Czarny

## In a browser: the page. It gets every `page-` message, and fills in `$name`, the only variable.

page-offline = Brak połączenia. Próbuję ponownie…
page-no-answer = Gra nie odpowiada. Czy program nadal działa?
page-close = Zamknij
page-done = Gotowe
page-loading = Wyjmuję plansze…
page-choose-board = W co zagramy?
page-boards = Inne gry
page-back-to-game = Wróć do gry
page-unfinished = Dokończ grę
page-older = Starsze gry
page-faulty-files = Pliki, których nie da się otworzyć
page-who-plays = Kto gra?
page-player = Gracz { $name }
page-computer = Komputer
page-name-of = Imię gracza { $name }
page-look-of = Pionek i kolor: { $name }
page-remove = Usuń: { $name }
page-add-player = Dodaj gracza
page-add-computer = Dodaj komputer
page-token = Pionek
page-color = Kolor
page-change-players = Zmień graczy
page-dice-screen = Na ekranie
page-start = Gramy!
page-join-title = Dołącz do gry
page-join-code = Kod z ekranu prowadzącego
page-join = Dołącz
page-join-host = Prowadzisz grę? Otwórz adres, który wypisał program.
page-joined = Jesteś w grze!
page-wait-for-host = Prowadzący wybiera planszę.
page-invite = Dołącz!
page-invite-scan = Zeskanuj kwadrat albo otwórz
page-invite-code = i wpisz kod
page-qr = Kod QR do dołączenia
page-take-seat = Kim jesteś?
page-watch = Tylko popatrzę
page-free-seat = Zwolnij miejsce: { $name }
page-you = ty
page-has-device = Gra na własnym urządzeniu
page-board = Plansza
page-players = Gracze
page-story = Co się właśnie stało
page-wins = Wygrane gry:
page-turn-of = { $name }, twoja kolej!
page-hurry = Szybciej!
page-your-turn = Twoja kolej!
page-their-turn = teraz gra…
page-pips = { $name }, ile wypadło?
page-which-sector = { $name }, co wypadło?
page-clear = Od nowa
page-which-card = Co wypadło?
page-peek = Spójrz na planszę
page-advice = Podpowiedz
page-awaited = Na ekranie gracza pionek jest jeszcze w drodze…
page-say-it = Powiedz odpowiedź na głos.
page-reveal = Pokaż odpowiedź
page-answer-is = Odpowiedź: { $name }
page-right = Dobrze
page-wrong = Źle
page-task-done = Udało się
page-task-not-done = Nie wyszło
page-host-judges = Prowadzący oceni, jak poszło.
page-rematch = Jeszcze raz!
page-play-on = Graj o dalsze miejsca
page-chart = Wyścig rzut po rzucie. Na koniec: { $name }
page-missed = Warto powtórzyć
page-none-missed = Ani jednej złej odpowiedzi!
page-undo = Cofnij rzut
page-redo = Ponów rzut
page-log = Przebieg gry
page-rules = Jak grać
page-settings = Ustawienia
page-speed = Tempo pionków
page-speed-counting = Liczymy
page-speed-quick = Szybko
page-speed-fastest = Najszybciej
page-sound = Dźwięki
page-speech = Czytanie na głos
page-on = Tak
page-off = Nie
page-language = Język
page-credits = Obrazki: Twemoji (CC BY 4.0). Krój pisma: Nunito (SIL OFL 1.1).

## The editor: files

editor-needs-terminal = edytor wymaga terminala z trybem pełnoekranowym; planszę można też napisać w dowolnym edytorze tekstu
editor-refused = nie można otworzyć pliku { $file } w edytorze; pozostaje bez zmian
editor-work-kept = niezapisane zmiany w pliku { $file } są zachowane; edytor zaproponuje je przy następnym otwarciu tej planszy
editor-work-beside = nie można zapisać kopii awaryjnej ({ $cause }), więc niezapisane zmiany trafiły do pliku { $file }
editor-found-beside = Niezapisane zmiany tej planszy zostały w pliku { $file }.
editor-work-lost = nie można zapisać kopii awaryjnej niezapisanych zmian: { $cause }
editor-recover-title = Niezapisane zmiany
editor-recover-question = Edytor został zamknięty przed zapisaniem zmian na tej planszy. Ich kopia pochodzi z { $when }.
editor-recover-yes = Przywróć te zmiany
editor-recover-later = Nie teraz, ale je zachowaj
editor-recover-never = Usuń je
editor-recovered = Zmiany przywrócone. Klawisz u wraca do zapisanej planszy.
editor-copy-damaged = Kopia awaryjna jest uszkodzona i nie da się jej otworzyć. Pozostaje bez zmian: { $file }
editor-copy-newer = Kopia awaryjna pochodzi z nowszej wersji board-race. Pozostaje bez zmian: { $file }
editor-go-on = Dalej
editor-saved = Zapisano { $file }.
editor-not-saved = Nie zapisano
editor-save-failed = Nie udało się zapisać planszy ({ $cause }). Twoje zmiany nadal są w edytorze.
editor-file-changed = Plik { $file } zmienił się na dysku od chwili otwarcia. Jeśli go zastąpisz, tamte zmiany przepadną.
editor-file-exists = Plik o nazwie { $file } już istnieje.
editor-replace = Zastąp go moją planszą
editor-save-as = Zapisz pod inną nazwą
editor-ask-name = Nazwa nowego pliku; możesz też podać folder.
editor-go-back = Wróć
editor-leaving = Wyjście z edytora
editor-leaving-question = W pliku { $file } są niezapisane zmiany.
editor-save-and-leave = Zapisz i wyjdź
editor-just-leave = Wyjdź bez zapisywania

## The editor: the board

editor-new-title = Nowa plansza: od czego zaczynamy?
editor-new-blank = Pusta plansza
editor-new-random = Losowa plansza
editor-welcome = Wybierz pole strzałkami i naciśnij Enter, aby je zmienić.
editor-unsaved = (niezapisana)
editor-size = { $fields ->
        [one] 1 pole
        [few] { $fields } pola
       *[many] { $fields } pól
    }
editor-length = ≈ { $turns } kolejki do mety
editor-minutes = { $players } os.: { $minutes } min
editor-players = Gracze
editor-about-players = Dla ilu graczy podawać minuty w górnym wierszu i analizę.
editor-analysing = Trwa analiza planszy…
editor-printed = Gotowe do druku
editor-not-printed = Nie wydrukowano
editor-endless = bardzo długa gra
editor-too-complex = zbyt zawiła, by ją zmierzyć
editor-field = Pole { $field }
editor-draws = { $cards ->
        [one] Weź kartę.
        [few] Wylosuj jedną z { $cards } kart.
       *[many] Wylosuj jedną z { $cards } kart.
    }
editor-checking = Sprawdzanie planszy…
editor-fine = ✓ Brak problemów
editor-errors = { $count ->
        [one] ✗ 1 błąd
        [few] ✗ { $count } błędy
       *[many] ✗ { $count } błędów
    }
editor-warnings = { $count ->
        [one] ! 1 ostrzeżenie
        [few] ! { $count } ostrzeżenia
       *[many] ! { $count } ostrzeżeń
    }
editor-unprintable = Za duża do druku (ponad { $limit } pól)
editor-aiming = Dokąd trafia pionek? Wskaż pole i naciśnij Enter.
editor-inserted = Pole { $field } jest nowe. Dalsze przesunęły się o jedno.
editor-removed = Usunięto pole { $field }. Dalsze przesunęły się o jedno.
editor-copied = Skopiowano. Naciśnij v tam, gdzie chcesz to wkleić.
editor-not-copied = Tu nie ma czego skopiować. Całe pole kopiuje się na planszy.
editor-no-copy = Nie ma czego tu wkleić. Najpierw skopiuj klawiszem c.
editor-undone = Cofnięto.
editor-redone = Ponowiono.
editor-no-undo = Nie ma czego cofnąć.
editor-no-older-undo = Wcześniejszych zmian nie da się cofnąć: zabrakło na nie miejsca.
editor-no-redo = Nie ma czego ponowić.
editor-typing-kept = Wpisany tekst został zachowany. Klawisz u go cofa.
editor-still-checking = Trwa sprawdzanie planszy. Spróbuj za chwilę.
editor-not-playable = Nie da się grać na planszy z błędami. Klawisz p je pokaże.
editor-refusal-obstructed = Przeszkadza błąd w pliku. Naciśnij p, aby go naprawić.
editor-refusal-at-end = START i META zostają i nie mają własnego działania.
editor-refusal-fields = Plansza może mieć najwyżej { $limit } pól.
editor-refusal-decks = Plansza może mieć najwyżej { $limit } talii.
editor-refusal-deck-exists = Jest już talia o tej nazwie.
editor-refusal-full = Tu zmieści się najwyżej { $limit }.

## The editor: fields and cards

editor-yes = tak
editor-no = nie
editor-effect = Co się dzieje
editor-about-effect = Naciśnij Enter i wybierz, co spotka pionek.
editor-also-skip = Potem strata kolejek
editor-about-also-skip = Ile kolejek gracz traci po tym ruchu; 0 oznacza, że żadnej.
editor-also-again = Potem dodatkowy rzut
editor-label = Podpis
editor-about-label = Krótka nazwa widoczna na polu: Drabina, Bagno.
editor-story = Opowieść
editor-about-story = Tekst dla gracza, który tu stanie: historyjka, żart, zadanie.
editor-about-card-story = To, co jest napisane na karcie.
editor-kind-nothing = Nic
editor-about-nothing = Pionek zostaje na miejscu.
editor-kind-goto = Skok na inne pole
editor-about-goto = Drabina albo wąż. Cel wskażesz na planszy.
editor-kind-forward = Ruch do przodu
editor-about-forward = Pionek idzie o podaną liczbę pól w stronę METY.
editor-kind-back = Ruch do tyłu
editor-about-back = Pionek cofa się o podaną liczbę pól w stronę STARTU.
editor-kind-skip = Strata kolejek
editor-about-skip = Gracz czeka jedną kolejkę lub dłużej.
editor-kind-again = Dodatkowy rzut
editor-about-again = Gracz od razu rzuca jeszcze raz.
editor-kind-repeat = Jeszcze raz tyle samo pól
editor-kind-leader = Zamiana z pierwszym
editor-kind-last = Zamiana z ostatnim
editor-kind-hold = Czekanie na ratunek
editor-kind-chance = Losowanie z własnych kart
editor-about-chance = Kilka kart napisanych tylko dla tego miejsca. Każda wraca do puli.
editor-about = Opis
editor-about-about = Dla kogo jest plansza i ile trwa gra. Widać to na listach i na wydruku.
editor-start = Numer pola START
editor-about-start = 0, gdy pionki zaczynają przed trasą; 1, gdy na jej pierwszym polu.
editor-decks = Talie kart
editor-about-decks = Pytania, zadania lub niespodzianki, z których może losować wiele pól.
editor-again-on-double = Znów po dublecie
editor-about-again-on-double = Gdy wszystkie kostki pokażą to samo, gracz rzuca ponownie.
editor-streak = Za dużo szczęścia
editor-about-streak = Kara za kilka dodatkowych rzutów z rzędu, np. za trzy szóstki.
editor-throws = Szczęśliwych rzutów z rzędu
editor-about-throws = Ostatni z nich nie przesuwa pionka i kończy kolejkę.
editor-penalty = Kara
editor-throw = Zamiast kostek
editor-about-throw = Ruletka, pytanie lub wybór, które przesuwają pionek zamiast kostek.
editor-kind-return = Powrót tam, skąd się ruszyło
editor-about-return = Pionek wraca na pole, na którym zaczął się jego rzut.
editor-kind-next = Marsz do najbliższego koloru
editor-about-next = Pionek idzie naprzód do najbliższego pola w wybranym kolorze.
editor-draw = Talia
editor-about-draw = Karty, które się tu losuje. Mogą z nich korzystać też inne pola.
editor-choose = Możliwości
editor-about-choose = Gracz wybiera jedną z kilku możliwości, od dwóch do sześciu.
editor-ask = Pytanie
editor-about-ask = Pytanie albo, jeśli nie ma odpowiedzi, zadanie do wykonania.
editor-answer = Odpowiedź
editor-about-answer = Dobra odpowiedź. Bez niej gracze sami oceniają, czy zadanie wykonano.
editor-wrong-answer = Zła odpowiedź
editor-about-wrong-answer = Ze złymi odpowiedziami to test wyboru, który ocenia program.
editor-if-right = Gdy dobrze
editor-about-if-right = Co następuje po dobrej odpowiedzi. Del przywraca zwykły skutek.
editor-if-wrong = Gdy źle
editor-about-if-wrong = Co następuje po złej odpowiedzi. Del przywraca zwykły skutek.
editor-stop = Obowiązkowy postój
editor-about-stop = Marsz, który minąłby to pole, kończy się na nim.
editor-until = Wyjście tylko po
editor-about-until = Wyniki, które pozwalają stąd ruszyć, np. 6. Oddziel je spacjami.
editor-color = Kolor
editor-about-color = Kolor pola. Karta lub inne pole może wysłać pionek do tego koloru.
editor-icon = Obrazek
editor-about-icon = Jedno emoji, rysowane na polu.
editor-put-back = Karty wracają
editor-about-put-back = Tak: zawsze może wypaść każda karta, jak w ruletce. Nie: karty nie powtarzają się do końca talii.
editor-about-cards = To, co jest w talii.
editor-kind-draw = Losowanie z talii
editor-kind-choose = Wybór jednej z możliwości
editor-kind-ask = Pytanie lub zadanie
editor-about-use-dice = Pionki ruszają się jak zwykle, według kostek.
editor-then-color = Potem dalej do
editor-about-then-color = Kolejny kolor, do którego pionek idzie w tym samym ruchu.
editor-as-drawer = jak ustawiono tam, gdzie się losuje
editor-none = brak
editor-type-icon = Wpisz lub wklej…
editor-ask-icon = Wklej emoji albo wpisz jego angielską nazwę, np. crocodile.
editor-lose-throw = rzut przepada
editor-undo-turn = powrót na początek kolejki
editor-back-to-start = powrót na START
editor-delete-rule = Zrezygnuj z tej zasady
editor-option = { $owner }, możliwość { $option }
editor-option-text = Nazwa
editor-about-option-text = Co gracz ma do wyboru: Most, Przepłyń rzekę.
editor-about-consequence-story = To gracz usłyszy po swojej odpowiedzi.
editor-add-option = + Dodaj możliwość
editor-delete-option = Usuń tę możliwość
editor-chooses = { $options ->
        [1] Wybierz jedyną możliwość.
       *[other] Wybierz jedną z { $options } możliwości.
    }
editor-draws-from = Wylosuj kartę z talii „{ $deck }”.
editor-named-deck = Talia „{ $deck }”
editor-add-deck = + Dodaj talię
editor-new-deck = Nowa talia
editor-deck-name = Nazwa
editor-about-deck-name = Krótka nazwa talii, np. Tabliczka albo Fanty.
editor-about-deck-label = Nagłówek kart tej talii, w grze i na wydruku.
editor-delete-deck = Usuń tę talię
editor-card-count = { $count ->
        [one] 1 karta
        [few] { $count } karty
       *[many] { $count } kart
    }
editor-about-add-deck-card = Karta, która coś robi: marsz, skok, strata kolejki.
editor-write-questions = + Wpisz pytania
editor-about-write-questions = Wpisuj jedno po drugim albo wklej kilka wierszy, a z każdego powstanie karta.
editor-new-question = Karta { $card }
editor-about-new-questions = Puste pytanie kończy wpisywanie.
editor-place-deck = Rozłóż ją na planszy
editor-about-place-deck = Co kilka pól pionki będą losować z tej talii.
editor-ask-spacing = Co ile pól? Pola, które już coś robią, zostaną bez zmian.
editor-draw-count = { $count ->
        [0] nic z niej jeszcze nie losuje
        [one] losowana w 1 miejscu
        [few] losowana w { $count } miejscach
       *[other] losowana w { $count } miejscach
    }
editor-deck-placed = { $count ->
        [0] Żadne z tych pól nie jest wolne.
        [one] Talia trafiła na 1 nowe pole.
        [few] Talia trafiła na { $count } nowe pola.
       *[many] Talia trafiła na { $count } nowych pól.
    }
editor-import = Import pytań
editor-add-import = + Importuj z pliku
editor-ask-import = Arkusz (.xlsx, .ods, .xls), plik CSV lub tekstowy, z pytaniem w każdym wierszu.
editor-import-add = Dodaj je
editor-import-replace = { $count ->
        [one] Zastąp nimi obecną kartę
        [few] Zastąp nimi { $count } obecne karty
       *[other] Zastąp nimi obecne karty ({ $count })
    }
editor-import-which = Można to odczytać na kilka sposobów. Który jest właściwy?
editor-imported = Dodano: { $what }.
editor-not-imported = Nie zaimportowano
editor-pasted-text = wklejony tekst
editor-ask-steps = O ile pól?
editor-ask-turns = Ile kolejek?
editor-cards = Karty
editor-deck = Karty pola { $field }
editor-card = { $owner }, karta { $card }
editor-add-card = + Dodaj kartę
editor-about-add-card = Ułamek przy karcie to szansa jej wylosowania.
editor-delete-card = Usuń tę kartę
editor-weight = Sztuk w talii
editor-about-weight = Im więcej sztuk, tym częściej karta jest losowana.

## The editor: the board's settings

editor-board = Plansza i zasady
editor-name = Nazwa
editor-about-name = Tytuł twojej gry.
editor-finish = Liczba pól
editor-about-finish = Ostatnie z nich to META. Wydrukować można najwyżej { $limit } pól.
editor-columns = Pól w rzędzie
editor-about-columns = Układ rysunku. Zostaw puste, a plansza dopasuje się do okna.
editor-automatic = ile się zmieści
editor-dice = Liczba kostek
editor-about-dice = Iloma kostkami rzuca się naraz.
editor-sides = Ścianek na kostce
editor-about-sides = Zwykła kostka ma ich 6.
editor-overshoot = Rzut poza METĘ
editor-win = wygrywa
editor-stay = przepada
editor-bounce = odbija pionek od METY
editor-collision = Wejście na zajęte pole
editor-share = niczego nie zmienia
editor-swap = zamienia pionki miejscami
editor-block = jest niedozwolone
editor-send-home = odsyła tamten pionek na START
editor-chain = Reakcje łańcuchowe
editor-about-chain = Czy pole, na które pionek został odesłany, też działa.
editor-again-on = Dodatkowy rzut za
editor-about-again-on = Wyniki, które dają kolejny rzut, na przykład 6. Oddziel je spacjami.
editor-openings = Rzuty otwierające
editor-about-openings = Szczęśliwe rzuty, które przenoszą pionek ze STARTU prosto na wybrane pole.
editor-opening = Otwarcie { $number }
editor-add-opening = + Dodaj otwarcie
editor-delete-opening = Usuń to otwarcie
editor-pips = Rzut
editor-about-pips = Po jednej liczbie na kostkę, w dowolnej kolejności.
editor-leads-to = Prowadzi na

## The editor: typing

editor-range = Od { $min } do { $max }.
editor-want-number = Wpisz liczbę całkowitą od { $min } do { $max }.
editor-want-numbers = Wpisz liczby całkowite od { $min } do { $max }, oddzielone spacjami.
editor-want-dice = Wpisz po jednej liczbie na kostkę, razem { $dice }.
editor-text-cut = Tekst może mieć najwyżej { $limit } znaków, więc resztę pominięto.
editor-want-question = Wpisz też pytanie.
editor-want-answer = Złe odpowiedzi wymagają dobrej nad nimi.
editor-want-other-answer = Jedna ze złych odpowiedzi jest taka sama jak dobra.
editor-want-emoji = To nie jest jedno emoji ani jego nazwa.
editor-want-deck-name = Wpisz nazwę talii.
editor-question-tip = Wpisz pytanie lub zadanie i naciśnij Enter.
editor-answer-tip = Wpisz dobrą odpowiedź. Przy zadaniu naciśnij sam Enter.
editor-wrong-answer-tip = Do testu wyboru wpisz złą odpowiedź. Jeśli nie, sam Enter.
editor-want-name = Wpisz nazwę pliku.
editor-english = Po angielsku
editor-polish = Po polsku
editor-tab-tip = Tab dodaje wersję angielską.
editor-versions-tip = Gracze widzą wersję w swoim języku, a gdy jej brak – drugą.

## The editor: problems

editor-problems = Problemy
editor-no-problems = Na planszy nie ma żadnych problemów.
editor-part-board = Plansza
editor-written = Wiersz { $line } pliku: { $written }
editor-fix-spell = Zmień na `{ $word }`
editor-fix-relocate = Przenieś na właściwe miejsce
editor-fix-join = Połącz z pierwszym wystąpieniem
editor-fix-renumber = Przenieś na wolne pole { $field }
editor-fix-delete = Usuń ten fragment
editor-fix-trim = Usuń wszystkie pola za METĄ
editor-fix-field = Otwórz pole
editor-fix-deck = Otwórz talię
editor-fix-make-deck = Utwórz talię o tej nazwie
editor-fix-two-dice = Graj dwiema kostkami
editor-fix-board = Otwórz planszę i zasady

## The editor: keys

editor-key-change = zmień
editor-key-choose = wybierz
editor-key-done = gotowe
editor-key-back = wróć
editor-key-clear = wyczyść
editor-key-copy = kopiuj
editor-key-paste = wklej
editor-key-insert = wstaw
editor-key-remove = usuń
editor-key-undo = cofnij
editor-key-redo = ponów
editor-key-board = plansza
editor-key-decks = talie
editor-key-next-line = następny wiersz
editor-key-figures = analiza
editor-key-import = import
editor-key-players = gracze
editor-key-problems = problemy
editor-key-try = zagraj
editor-key-save = zapisz
editor-key-save-as = zapisz jako
editor-key-help = pomoc
editor-key-quit = wyjdź
editor-key-move = wskaż
editor-key-scroll = przewiń
editor-key-language = drugi język
editor-key-reroll = inne losowe plansze
editor-help = Klawisze i znaki
editor-help-arrows = Ruch po planszy
editor-help-digits = Przejdź do pola o tym numerze
editor-help-tab = Następne pole specjalne (z Shift: poprzednie)
editor-help-ends = START i META
editor-help-enter = Zmień pole: efekt, podpis i opowieść
editor-help-clear = Wyczyść pole albo wiersz formularza
editor-help-copy = Kopiuj, wytnij, wklej pole, kartę, efekt lub tekst
editor-help-insert = Wstaw lub usuń pole; skoki zachowają swój cel
editor-help-undo = Cofnij i ponów
editor-help-board = Nazwa, wielkość i zasady planszy
editor-help-decks = Talie pytań i innych kart
editor-help-import = Importuj pytania z arkusza lub pliku tekstowego
editor-help-players = Dla ilu graczy podawać minuty
editor-help-figures = Analiza: ile trwa gra i kto wygrywa
editor-help-print = Zapisz PDF do wydruku
editor-help-problems = Błędy (✗) i ostrzeżenia (!) oraz ich naprawa
editor-help-try = Wypróbuj planszę w grze
editor-help-save = Zapisz; zapisz pod inną nazwą
editor-help-other-end = Drugi koniec wskazanego skoku
editor-help-length = Ile kolejek potrzebuje średnio jeden pionek

## Figures

figures-analysing = Obliczanie
figures-simulating = Symulacja
figures-title = { $name }: { $size }, { $players ->
        [one] 1 osoba
        [few] { $players } osoby
       *[many] { $players } osób
    }
figures-visits = Ile razy w przeciętnej grze pionki trafiają na każde pole
figures-over = ponad { $visits }
figures-busiest = Najczęściej: { $fields }
figures-quickest = Najszybsza wygrana w pojedynkę: { $turns ->
        [one] 1 kolejka
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    } ({ $key })
figures-quickest-key = [rzut]→pole
figures-quickest-key-cards = [rzut]→pole; ? to dobra karta
figures-quickest-key-no-dice = →pole, przy najlepszych kartach i odpowiedziach
figures-slow-quickest = Szukanie najszybszej wygranej trwałoby długo. Zrobi to `analyze --exact`.
figures-no-quickest = W pojedynkę nie da się wygrać: każda droga prowadzi na pole, które więzi pionek.
figures-length = Długość gry w kolejkach
figures-length-together = Długość gry w kolejkach wszystkich graczy łącznie
figures-mean = Średnio
figures-median = Połowa gier trwa najwyżej
figures-p95 = 95% gier trwa najwyżej
figures-mode = Najczęściej
figures-min = Najkrócej
figures-min-seen = Najkrócej z tych gier
figures-minutes = Gra trwa około { $minutes } min. Liczba rzutów: { $throws }, po { $throw } s.
figures-minutes-questions = Gra trwa około { $minutes } min. Liczba rzutów: { $throws }, po { $throw } s; liczba pytań: { $questions }, po dodatkowe { $question } s.
figures-outcomes = Kto wygrywa
figures-draw = Remis
figures-unfinished = Przerwane
figures-fair = Gra jest sprawiedliwa: szanse graczy różnią się najwyżej { $times } raza.
figures-unfair = Kolejność ma znaczenie: gracz { $seat } wygrywa { $times } raza częściej niż gracz o najmniejszych szansach.
figures-undecided = Tych gier jest za mało, by stwierdzić, czy kolejność ma znaczenie.
figures-hopeless = Kolejność ma znaczenie: niektórzy gracze praktycznie nigdy nie wygrywają.
figures-draws = Remis pada, gdy każdy pionek utknie sam na polu, które go więzi. Takie gry też liczą się do długości.
figures-lone-draws = Samotnego pionka nikt nie uwolni z pola, które go więzi, więc pada remis, a gry wychodzą krótkie; spróbuj z `--players 2`.
figures-lone = Aby sprawdzić, czy gra jest sprawiedliwa, dodaj `--players 2` lub więcej.
figures-exact = To są wyniki dokładne.
figures-too-many-states = Nie da się podać dokładnych wyników: pionki wpływają na siebie na zbyt wiele sposobów (limit to { $states } ustawień).
figures-too-slow = Dokładne obliczenia trwałyby długo, więc to są wyniki symulacji. `analyze --exact` próbuje tak długo, jak się da.
figures-too-long = Nie da się podać dokładnych wyników: gra może trwać ponad { $turns } kolejek lub rzutów.
figures-shuffled-deck = Nie da się podać dokładnych wyników: w talii rozdawanej bez powtórzeń szanse zmieniają się z każdą kartą.
figures-right = Każdy odpowiada dobrze na { $percent }% pytań; zmienisz to opcją `--right`.
figures-best-play = Każdy wybiera najlepsze możliwości.
figures-simulated = Liczba gier w symulacji: { $games }, ziarno: { $seed }. W nawiasach podano przedziały ufności 95%.
figures-stopped = Po { $throws } rzutów przerwano { $games ->
        [one] 1 niedokończoną grę
        [few] { $games } niedokończone gry
       *[many] { $games } niedokończonych gier
    }.
figures-gave-up = Na tym symulację zakończono.
figures-finished-only = Długości dotyczą tylko gier dokończonych.
figures-alone = Bez tego limitu gra w pojedynkę trwałaby średnio { $turns } kolejki.

## Lists of questions

import-questions = { $count ->
        [one] 1 pytanie
        [few] { $count } pytania
       *[many] { $count } pytań
    }
import-tasks = { $count ->
        [one] 1 zadanie
        [few] { $count } zadania
       *[many] { $count } zadań
    }
import-sheet = Arkusz „{ $name }”.
import-sheet-of-many = Arkusz „{ $name }” (pominięte: { $others }).
import-text-tabs = Tekst w { $encoding }, rozdzielany tabulatorami.
import-text-semicolons = Tekst w { $encoding }, rozdzielany średnikami.
import-text-commas = Tekst w { $encoding }, rozdzielany przecinkami.
import-text-pipes = Tekst w { $encoding }, rozdzielany znakiem „|”.
import-text-lines = Tekst w { $encoding }, czytany całymi wierszami.
import-header = Nagłówek jest w wierszu { $row }.
import-no-header = Bez nagłówka.
import-layout-tasks = Zadania w kolumnie { $question }, bez odpowiedzi.
import-layout-answer = Pytania w kolumnie { $question }, odpowiedzi w { $answer }.
import-layout-wrong = Pytania w kolumnie { $question }, dobre odpowiedzi w { $answer }, błędne w { $wrong }.
import-layout-options = Pytania w kolumnie { $question }, odpowiedzi do wyboru w { $options }.
import-by-letter = Kolumna { $correct } podaje literę dobrej odpowiedzi.
import-by-number = Kolumna { $correct } podaje numer dobrej odpowiedzi, licząc od 1.
import-by-number-from-0 = Kolumna { $correct } podaje numer dobrej odpowiedzi, licząc od 0.
import-by-text = Kolumna { $correct } podaje treść dobrej odpowiedzi.
import-passed-over = Pominięte kolumny: { $columns }.
import-right-by-place = Sprawdź: lista nie podaje, która odpowiedź jest dobra. Pogrubienie i kolor nie są odczytywane: dobra musi być w kolumnie { $column }.
import-none-fits = Jeśli żaden sposób nie pasuje do wszystkich pytań, dodaj na końcu kolumnę z powtórzoną dobrą odpowiedzią. Pogrubienie i kolor nie są odczytywane.
import-may-be-points = Sprawdź: kolumna { $column } nie ma nagłówka. Jeśli są w niej punkty, a nie numer dobrej odpowiedzi, usuń ją z listy.
import-see-all = Całą listę pokaże `board-race import` z opcją `--json` albo „Gra z twoich pytań” w menu `board-race`.
import-wrong-answers = (a nie { $wrong })
import-left-out = { $count ->
        [one] Pominięto 1 wiersz:
        [few] Pominięto { $count } wiersze:
       *[many] Pominięto { $count } wierszy:
    }
import-row = Wiersz { $row }, „{ $text }”: { $reason }
import-no-question = brak pytania.
import-no-answer = brak odpowiedzi.
import-no-such-option = „{ $cell }” nie wskazuje żadnej z odpowiedzi.
import-starred = błędna odpowiedź w kolumnie { $column } jest oznaczona jak dobra. Wpisz dobrą jako pierwszą, bez oznaczenia.
import-too-long = kolumna { $column } ma ponad { $limit } znaków.
import-formula-error = formuła w kolumnie { $column } daje błąd.
import-uncomputed = formuła w kolumnie { $column } nie została obliczona. Otwórz plik, przelicz go i zapisz.
import-overlong = ma więcej komórek niż inne. Tekst z przecinkiem ujmij w cudzysłów.
import-ambiguous = Plik { $file } można odczytać na { $count ->
        [one] 1 sposób
        [few] { $count } sposoby
       *[many] { $count } sposobów
    }.
import-add-one = Dodaj właściwą opcję:
import-none = w pliku { $file } nie ma pytań. Każde wpisz w osobnym wierszu, a odpowiedź w sąsiedniej kolumnie.
import-too-many = plik { $file } ma za dużo pytań ({ $count }): talia mieści najwyżej { $limit }. Podziel listę.
import-unpacked = plik { $file } po rozpakowaniu przekracza limit { $limit } MiB. Skopiuj same pytania do nowego pliku.
import-too-many-cells = plik { $file } przekracza limit { $rows } wierszy, { $columns } kolumn i { $cells } komórek albo jego komórki leżą bardzo daleko od siebie. Skopiuj same pytania, najwyżej { $cards }, do nowego pliku.
import-other-format = plik { $file } nie jest ani arkuszem, ani zwykłym tekstem. Zapisz pytania jako .xlsx, .ods, .xls albo .csv.
import-damaged = plik { $file } jest uszkodzony albo niepełny. Otwórz go w arkuszu kalkulacyjnym i zapisz ponownie.
import-password = plik { $file } jest chroniony hasłem. Zapisz kopię bez hasła.
import-encoding = { $file }, wiersz { $line }: tu kodowanie tekstu to nie { $encoding }, choć takie przyjęto. Zapisz plik ponownie jako UTF-8 albo podaj kodowanie opcją --encoding.
import-unknown-sheet = plik { $file } nie ma takiego arkusza. Do wyboru: { $names }.
import-impossible-columns = nie da się tak odczytać pliku { $file }. W --columns podaj jedno question: samo, albo z jednym answer i dowolną liczbą wrong, albo z kilkoma option i jednym correct. --correct dotyczy tylko tego ostatniego układu.
import-no-board = nie ma pliku planszy { $file }. Nową planszę z pytań ułoży `board-race generate --questions`.
import-too-many-decks = plansza { $file } ma już największą dozwoloną liczbę talii: { $limit }
import-faulty-decks = talie w pliku { $file } nie są zapisane jako tabele. Zobacz `board-race check`.
import-board-too-large = z tymi pytaniami plik { $file } przekroczyłby limit { $limit } MiB
import-board-changed = inny program zmienił w tym czasie plik { $file }, więc pozostaje on bez zmian
import-written = To teraz talia „{ $deck }” planszy { $file }. { $fields ->
        [0] Żadne pole jeszcze z niej nie losuje: dopisz wybranym polom draw = "{ $deck }" albo użyj edytora.
        [one] Losuje z niej 1 pole.
        [few] Losują z niej { $fields } pola.
       *[many] Losuje z niej { $fields } pól.
    }

## From questions to a game, step by step

lesson-step = Krok { $step } z { $steps }: { $title }
lesson-file = wybierz listę pytań
lesson-file-about =
    Z twoich pytań powstanie plansza, PDF do wydruku i gra, w którą zagrasz tutaj.

    Wpisz je do arkusza (.xlsx, .ods, .xls albo .csv), każde w osobnym wierszu: pytanie, odpowiedź i, jeśli chcesz, kilka błędnych odpowiedzi do wyboru.

    Jeśli pliku nie ma na tej liście, przeciągnij go do tego okna.
lesson-type-path = Plik z pytaniami
lesson-review = sprawdź pytania
lesson-which = W którym po strzałce stoi dobra odpowiedź?
lesson-key-header = nagłówek
lesson-key-swap = zamień
lesson-key-sheet = arkusz
lesson-length = ile osób gra i jak długo?
lesson-players = Gracze lub drużyny
lesson-minutes = Minuty, średnio
lesson-key-another = nowa plansza
lesson-no-board = Żadna plansza nie pasuje do tylu graczy i minut. Zmień jedno albo drugie.
lesson-ready = gotowe
lesson-saved = Plansza jest zapisana jako { $file }. Znajdziesz ją teraz na listach plansz w menu.
lesson-folder = Folder: { $folder }
lesson-play = Zagraj teraz
lesson-browser = Zagraj w przeglądarce, na przykład na rzutniku
lesson-open = Otwórz PDF, aby go wydrukować
lesson-opening = PDF powinien się otworzyć w osobnym oknie. Jest też w podanym folderze.
lesson-cannot-open = Żaden program nie otworzył pliku PDF. Znajdziesz go w podanym wyżej folderze.
lesson-edit = Zmień planszę w edytorze
lesson-menu = Wróć do menu

## New and built-in boards

generate-searching = Szukanie
generate-length = Gra w pojedynkę trwa średnio { $turns } kolejki.
generate-none = nie udało się ułożyć planszy z METĄ na polu { $finish }, na której gra trwałaby tyle kolejek. Zmień --finish albo --turns.
generate-none-minutes = nie udało się ułożyć planszy, na której gra trwałaby tyle minut. Zmień --minutes, --players albo --finish.
generate-repeats = W grze pada około { $count } pytań, więc niektóre się powtórzą.
generate-needs-questions = { $options } mówi, jak czytać listę pytań, ale brakuje --questions PLIK
generate-too-large = z tymi pytaniami plansza przekroczyłaby limit { $limit } MiB
game-length = { $players ->
        [one] Gra dla 1 gracza
        [few] Gra dla { $players } graczy
       *[other] Gra dla { $players } graczy
    } trwa około { $minutes ->
        [one] minuty
       *[other] { $minutes } minut
    }.
output-exists = plik { $file } już istnieje. Wybierz inną nazwę albo dodaj --force, aby go zastąpić.
output-cannot-write = nie można zapisać pliku { $file }
output-written = Zapisano: { $file }.
boards-name = Nazwa
boards-title = Tytuł
boards-size = Wielkość
boards-minutes = Minuty
boards-footnote = Minuty: przeciętna gra dla 2 graczy i dla 4.
    Zagraj: `board-race play NAZWA`. Plik planszy: `board-race boards NAZWA`.
boards-unknown = nie ma wbudowanej planszy o nazwie „{ $name }”. Do wyboru: { $known }.
boards-unknown-nearest = nie ma wbudowanej planszy o nazwie „{ $name }”. Czy chodzi o { $nearest }?

## Printing

print-start = START
print-page = strona { $page } z { $pages }
print-legend = Legenda
print-cards = Karty do wycięcia
print-rule-turns = Zaczynasz na STARCIE i w swojej kolejce idziesz za strzałkami.
print-rule-ladders = Gdy staniesz u stóp drabiny, wchodzisz na jej szczyt.
print-rule-snakes = Gdy staniesz na głowie węża, zjeżdżasz na koniec ogona.
print-rule-chain = Gdy pole przeniesie cię na inne, nowe też działa, ale w jednym rzucie tylko raz w każdą stronę.
print-rule-one-card = W jednym rzucie działa tylko jedno pole z kartą, pytaniem albo wyborem.
print-rule-rebound = Po odbiciu od METY pole ×2 prowadzi do tyłu.
print-draw-card = Wylosuj kartę z talii „{ $deck }”, a potem wtasuj ją z powrotem.
print-rule-signposts = Strzałka z numerem przenosi cię prosto na to pole.
print-rule-shuffle = Potasuj karty. Wylosowane odkładaj na bok, a gdy talia się skończy, potasuj ją od nowa.
print-spin = Zakręć ruletką.
print-spin-named = Zakręć ruletką „{ $deck }”.
print-spinner = Ruletka
print-spinner-how = Przytrzymaj spinacz czubkiem ołówka na kropce i pstryknij. Jeśli zatrzyma się na linii, zakręć jeszcze raz.
print-answers = Odpowiedzi
print-on-the-board = Na planszy
print-answer-field = Odpowiedz na pytanie z pola.
print-do-field = Wykonaj zadanie z pola.
print-choose = Wybierz jedno:
print-unless-card = O ile karta nie mówi inaczej — { $stakes }
print-turn = Twoja kolejka
print-field = Pole { $field }
print-sheet-first = Nałóż pozostałe arkusze na ten tak, by kółka się zeszły, i sklej je taśmą.
print-sheet-right = Utnij wzdłuż przerywanej linii. Ten arkusz idzie na prawo od strony 1.
print-sheet-below = Utnij wzdłuż przerywanej linii. Ten arkusz idzie pod stronę 1.
print-sheet-last = Utnij wzdłuż przerywanych linii. Ten arkusz idzie pod stronę 2.
print-credit = Ikony: Twemoji © Twitter, Inc. i inni · creativecommons.org/licenses/by/4.0
print-written-pdf = Zapisano { $file } ({ $pages ->
        [one] 1 strona
        [few] { $pages } strony
       *[many] { $pages } stron
    }).
print-boxes = Tych znaków nie ma w czcionce pliku PDF, więc wyjdą jako puste prostokąty: { $characters }. Plik SVG z `board-race print` użyje dla nich czcionek tego komputera.
print-needs-font = Te znaki wyjdą jako puste prostokąty, jeśli komputer, który otworzy plik SVG, nie ma dla nich czcionki: { $characters }.
print-not-pdf = { $file } już istnieje i nie jest plikiem PDF, więc zostaje bez zmian; wybierz inną nazwę
print-throw-once = Rzuć jedną kostką:
print-throw-often = Rzuć jedną kostką { $throws } razy i odszukaj wyniki w tej kolejności, jak w słowniku:
print-throw-anew = To się nie liczy: rzuć od nowa.
print-written = { $pages ->
        [one] Zapisano { $files }. Otwórz ten plik w przeglądarce i wydrukuj.
        [few] Zapisano { $pages } strony: { $files }. Otwórz je w przeglądarce i wydrukuj.
       *[many] Zapisano { $pages } stron: { $files }. Otwórz je w przeglądarce i wydrukuj.
    }
print-not-piped = na standardowe wyjście trafia tylko pierwsza strona; pozostałe zapisano jako { $files }
print-in-the-way = ta plansza zajmuje więcej niż jedną stronę, a plik { $file } już istnieje; podaj nazwę pierwszej strony opcją -o
print-needs-files = ta plansza zajmuje więcej niż jedną stronę, a { $file } nie jest plikiem; wybierz nazwę, która kończy się na .svg
print-too-large = na stronie mieści się najwyżej { $limit } pól, a ta plansza ma ich { $fields }
print-cannot-write = nie można zapisać { $file }
print-not-svg = { $file } już istnieje i nie jest obrazem SVG, więc zostaje bez zmian; wybierz inną nazwę
print-not-ours = plik { $file } już istnieje i nie jest wcześniejszym wydrukiem, więc zostaje bez zmian; przenieś go albo wybierz inną nazwę
print-only-svg = strony można zapisać jako PDF albo SVG, więc nazwa { $file } nie pasuje; wybierz taką, która kończy się na .pdf albo .svg
