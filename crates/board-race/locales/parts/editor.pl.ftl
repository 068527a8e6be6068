## The editor: files

editor-needs-terminal = edytor wymaga terminala; planszę można też napisać w dowolnym edytorze tekstu
editor-refused = nie można otworzyć { $file } w edytorze; plik pozostaje bez zmian
editor-work-kept = niezapisane zmiany w { $file } są zachowane; edytor zaproponuje je przy następnym otwarciu tej planszy
editor-work-beside = nie można zapisać kopii awaryjnej ({ $cause }), więc niezapisane zmiany trafiły do { $file }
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
editor-leaving-question = W { $file } są niezapisane zmiany.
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
editor-endless = bardzo długa gra
editor-tangled = zbyt zawiła, by ją zmierzyć
editor-field = Pole { $field }
editor-draws = { $cards ->
        [one] Wylosuj jedyną kartę.
        [few] Wylosuj jedną z { $cards } kart.
       *[many] Wylosuj jedną z { $cards } kart.
    }
editor-checking = Sprawdzanie planszy…
editor-fine = ✓ Bez problemów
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
editor-no-copy = Nie ma czego tu wkleić. Najpierw skopiuj klawiszem c.
editor-undone = Cofnięto.
editor-redone = Ponowiono.
editor-no-undo = Nie ma czego cofnąć.
editor-no-redo = Nie ma czego ponowić.
editor-typing-kept = Wpisany tekst został zachowany. Klawisz u go cofa.
editor-still-checking = Trwa sprawdzanie planszy. Spróbuj za chwilę.
editor-not-playable = Nie da się grać na planszy z błędami. Klawisz p je pokaże.
editor-refusal-obstructed = Przeszkadza błąd w pliku. Naciśnij p, aby go naprawić.
editor-refusal-at-end = START i META zostają i mogą mieć tylko podpis i opowieść.
editor-refusal-fields = Plansza może mieć najwyżej { $limit } pól.
editor-refusal-cards = Pole może mieć najwyżej { $limit } karty.

## The editor: fields and cards

editor-yes = tak
editor-no = nie
editor-effect = Co się dzieje
editor-about-effect = Naciśnij Enter i wybierz, co spotka pionek.
editor-also-skip = Potem traci kolejki
editor-about-also-skip = Ile kolejek gracz traci po tym ruchu; 0 oznacza, że żadnej.
editor-also-again = Potem rzuca ponownie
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
editor-kind-chance = Losowanie karty
editor-about-chance = Gracz losuje jedną z kart, które przygotujesz dla tego pola.
editor-ask-steps = O ile pól?
editor-ask-turns = Ile kolejek?
editor-cards = Karty
editor-deck = Karty pola { $field }
editor-card = Pole { $field }, karta { $card }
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
editor-share = nikomu nie szkodzi
editor-swap = zamienia pionki miejscami
editor-block = jest niedozwolone
editor-send-home = odsyła tamten pionek na START
editor-chain = Reakcje łańcuchowe
editor-about-chain = Czy pole, na które pionek został odesłany, też działa.
editor-again-on = Dodatkowy rzut po
editor-about-again-on = Wyniki, które dają kolejny rzut, na przykład 6. Oddziel je spacjami.
editor-openings = Otwarcia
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
editor-mend-spell = Zmień na `{ $word }`
editor-mend-relocate = Przenieś na właściwe miejsce
editor-mend-join = Połącz z pierwszym wystąpieniem
editor-mend-renumber = Przenieś na wolne pole { $field }
editor-mend-delete = Usuń ten fragment
editor-mend-trim = Usuń wszystkie pola za METĄ
editor-mend-field = Otwórz pole
editor-mend-board = Otwórz planszę i zasady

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
editor-key-problems = problemy
editor-key-try = zagraj
editor-key-save = zapisz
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
editor-help-enter = Zmień pole: działanie, podpis i opowieść
editor-help-clear = Wyczyść pole albo wiersz formularza
editor-help-copy = Kopiuj, wytnij, wklej pole, kartę, efekt lub tekst
editor-help-insert = Wstaw lub usuń pole; skoki zachowają swój cel
editor-help-undo = Cofnij i ponów
editor-help-board = Nazwa, wielkość i zasady planszy
editor-help-problems = Błędy (✗) i ostrzeżenia (!) oraz ich naprawa
editor-help-try = Wypróbuj planszę w grze
editor-help-save = Zapisz i wyjdź
editor-help-other-end = Drugi koniec wskazanego skoku
editor-help-length = Ile kolejek potrzebuje średnio jeden pionek
