## The editor: files

editor-needs-terminal = edytor wymaga terminala z trybem pełnoekranowym; planszę można też napisać w dowolnym edytorze tekstu
editor-refused = nie można otworzyć pliku { $file } w edytorze; pozostaje bez zmian
editor-not-a-board = plik { $file } nie jest planszą, bo nie ma klucza `finish`. Pozostaje bez zmian.
editor-no-old-copy = nie można zachować kopii pliku { $file }, więc żadna karta nie została zastąpiona
editor-old-cards-kept = Dotychczasowe karty tej talii ({ $count }) są zachowane w pliku { $copy }.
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
editor-saved-over = Zapisano. Poprzedni plik jest zachowany jako { $copy }.
editor-not-saved = Nie zapisano
editor-save-failed = Nie udało się zapisać planszy ({ $cause }). Twoje zmiany nadal są w edytorze.
editor-file-changed = Plik { $file } zmienił się na dysku od chwili otwarcia. Jeśli go zastąpisz, tamte zmiany przepadną.
editor-file-exists = Plik o nazwie { $file } już istnieje.
editor-replace = Zastąp go moją planszą i zachowaj jego kopię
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
editor-copied = Skopiowano. Wklej w wybranym miejscu.
editor-not-copied = Tu nie ma czego skopiować. Całe pole kopiuje się na planszy.
editor-no-copy = Nie ma tu czego wkleić. Najpierw coś skopiuj.
editor-undone = Cofnięto.
editor-redone = Ponowiono.
editor-no-undo = Nie ma czego cofnąć.
editor-no-older-undo = Wcześniejszych zmian nie da się cofnąć: zabrakło na nie miejsca.
editor-no-redo = Nie ma czego ponowić.
editor-typing-kept = Wpisany tekst został zachowany. Ctrl-U go cofa.
editor-too-soon = Powtórzony klawisz pominięto. Naciśnij go jeszcze raz.
editor-still-checking = Trwa sprawdzanie planszy. Spróbuj za chwilę.
editor-not-playable = Nie da się grać na planszy z błędami. Klawisz p je pokaże.
editor-refusal-obstructed = Przeszkadza błąd w pliku. Naciśnij p, aby go naprawić.
editor-refusal-at-end = START i META zostają i nie mają własnego działania.
editor-refusal-fields = Plansza może mieć najwyżej { $limit } pól.
editor-refusal-decks = Plansza może mieć najwyżej { $limit } talii.
editor-refusal-deck-exists = Jest już talia o tej nazwie.
editor-refusal-size = Plik planszy może mieć najwyżej { $limit } MiB.
editor-refusal-full = Tu zmieści się najwyżej { $limit }.

## The editor: fields and cards

editor-yes = tak
editor-no = nie
editor-effect = Co się dzieje
editor-about-effect = Naciśnij Enter i wybierz, co spotka pionek.
editor-also-skip = Potem strata kolejek
editor-about-also-skip = Ile kolejek gracz traci po tym ruchu; 0 oznacza, że żadnej.
editor-also-again = Potem dodatkowy ruch
editor-label = Podpis
editor-about-label = Krótka nazwa widoczna na polu: Drabina, Bagno.
editor-story = Opowieść
editor-about-story = Tekst dla gracza, który tu stanie: historyjka, żart, zadanie.
editor-about-card-story = To, co jest napisane na karcie.
editor-kind-nothing = Nic
editor-about-nothing = Pionek zostaje na miejscu.
editor-kind-goto = Skok na inne pole
editor-about-goto = Skok, na przykład drabina albo wąż. Cel wskażesz na planszy.
editor-kind-forward = Ruch do przodu
editor-about-forward = Pionek idzie o podaną liczbę pól w stronę METY.
editor-kind-back = Ruch do tyłu
editor-about-back = Pionek cofa się o podaną liczbę pól w stronę STARTU.
editor-kind-skip = Strata kolejek
editor-about-skip = Gracz czeka jedną kolejkę lub dłużej.
editor-kind-again = Dodatkowy ruch
editor-about-again = Gracz od razu ma jeszcze jeden ruch.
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
editor-about-return = Pionek wraca na pole, na którym zaczął się jego ruch.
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
editor-answer-position = Miejsce poprawnej
editor-about-answer-position = Na którym miejscu stoi poprawna odpowiedź, licząc od 1. Odpowiedzi zachowują wtedy kolejność; inaczej są tasowane.
editor-shuffled = losowe
editor-typed = Wpisywana
editor-about-typed = Gracz wpisuje odpowiedź, a gra ją sprawdza.
editor-also-right = Też poprawna
editor-about-also-right = Inna pisownia, która też się liczy.
editor-explanation = Wyjaśnienie
editor-about-explanation = Pojawia się po odpowiedzi.
editor-ask-language = Język pytania
editor-about-ask-language = Kod języka, w którym pytanie jest czytane na głos, na przykład es.
editor-answer-language = Język odpowiedzi
editor-about-answer-language = Kod języka, w którym odpowiedź jest czytana na głos, na przykład es.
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
editor-icon = Emoji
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
editor-ask-icon = Aby szukać, wpisz angielską nazwę, np. crocodile, albo wklej emoji.
editor-no-icon = Bez obrazka
editor-search = Szukaj: { $typed }{ $count ->
        [0] {" "}(nic się tak nie nazywa)
       *[other] {""}
    }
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
editor-import-both-ways = Pytaj w obie strony albo znów w jedną
editor-import-answering = Zmień sposób odpowiadania: ustnie, wybór albo wpisywanie
editor-import-swap = Zamień pytania z odpowiedziami
editor-imported = Dodano: { $what }.
editor-cards-replaced = Poprzednie karty są w pliku { $copy }.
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
editor-overshoot = Ruch poza METĘ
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
editor-want-deck-name = Wpisz nazwę talii.
editor-question-tip = Wpisz pytanie lub zadanie i naciśnij Enter.
editor-answer-tip = Wpisz dobrą odpowiedź. Przy zadaniu naciśnij sam Enter.
editor-wrong-answer-tip = Do testu wyboru wpisz złą odpowiedź. Jeśli nie, sam Enter.
editor-want-name = Wpisz nazwę pliku.
editor-tab-tip = Tab dodaje tłumaczenie.
editor-versions-tip = Gracze widzą wersję w swoim języku, a gdy jej brak – inną.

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
editor-key-line-break = nowy wiersz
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
editor-help-ctrl = Z literą: jej polecenie, także w wierszu tekstu
editor-help-other-end = Drugi koniec wskazanego skoku
editor-help-length = Ile kolejek potrzebuje średnio jeden pionek
