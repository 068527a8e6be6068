# `--help` in Polish. termio's `locales/pl/help.ftl` explains the ids.

board-race = Twórz, rozgrywaj, zapisuj i analizuj planszowe wyścigi z kostką
    .examples =
        Przykłady:
          board-race                                Otwórz menu
          board-race play goose --names Ola,Jan     Zagraj na wbudowanej planszy
          board-race resume                         Wróć do niedokończonej gry
          board-race web                            Zagraj na obrazku, w przeglądarce
          board-race edit plansza.toml              Utwórz własną planszę
          board-race generate --questions a.xlsx    Ułóż planszę ze swoich pytań
          board-race analyze plansza.toml           Sprawdź, ile trwa na niej gra
          board-race print plansza.toml             Przenieś ją na papier

        PLANSZA to plik .toml lub .boardrace albo nazwa planszy wbudowanej lub własnej.

play = Zagraj; o to, czego nie podasz w opcjach, program zapyta
    .board = Plik .toml lub .boardrace albo nazwa planszy wbudowanej lub własnej
    .players = Ile osób gra; razem z graczami komputerowymi od 1 do 10
    .names = Imiona graczy, rozdzielone przecinkami
    .computers = Ilu graczy komputerowych dosiada się do ludzi
    .right = Na ile procent pytań komputer odpowiada dobrze [domyślnie: 75]
    .dice = Którymi kostkami się rzuca
    .seed = Ziarno, które ustala rzuty komputera i kolejność kart
    .save = Zapisuj grę w tym pliku, a nie w folderze danych
    .auto = Rozegraj całą grę bez pytań; zapisuje tylko z --save
    .plain = Graj wiersz po wierszu, bez kodów sterujących
    .examples =
        Przykłady:
          board-race play
          board-race play goose --names Ola,Jan --dice manual
          board-race play plansza.toml --players 4 --save niedziela.toml
          board-race play frog-pond --names Ola --computers 1
          board-race play goose --auto --seed 7

values-dice =
    .computer = Kostki na ekranie
    .manual = Prawdziwe kostki, z których wpisujesz oczka

resume = Wznów zapisaną grę
    .save = Zapis, który ma być wznowiony i dalej uzupełniany [domyślnie: wybór spośród niedokończonych gier]
    .plain = { play.plain }
    .examples =
        Przykłady:
          board-race resume
          board-race resume niedziela.toml --plain

web = Zagraj na obrazku, w przeglądarce; o to, czego nie podasz w opcjach, zapyta strona
    .file = Plik .toml lub .boardrace, nazwa planszy wbudowanej lub własnej albo zapisana gra
    .players = { play.players }
    .names = { play.names }
    .computers = { play.computers }
    .right = { play.right }
    .dice = { play.dice }
    .seed = { play.seed }
    .save = { play.save }
    .port = Port serwera; 0 to dowolny wolny [domyślnie: 7223, a gdy jest zajęty, dowolny]
    .lan = Od razu pozwól dołączyć innym urządzeniom z tej sieci, przez nieszyfrowany HTTP
    .address = Udostępniaj innym urządzeniom tylko ten spośród adresów komputera
    .no-open = Wypisz adres i nie otwieraj przeglądarki
    .examples =
        Przykłady:
          board-race web
          board-race web frog-pond --names Ola,Jan
          board-race web zoo-quiz --players 4 --lan
          board-race web niedziela.toml

edit = Utwórz lub zmień planszę w pełnoekranowym edytorze
    .file = Plik planszy; jeśli jeszcze go nie ma, powstanie nowa plansza
    .examples =
        Przykłady:
          board-race edit plansza.toml

check = Wypisz usterki plansz; jeśli któraś jest błędem, kod wyjścia to 1
    .boards = Pliki .toml lub .boardrace albo nazwy plansz wbudowanych lub własnych
    .examples =
        Przykłady:
          board-race check plansza.toml
          board-race check boards/*.toml

show = Narysuj planszę albo zapisaną grę, z legendą
    .file = { web.file }
    .json = Zamiast rysunku wypisz jeden obiekt JSON
    .examples =
        Przykłady:
          board-race show goose
          board-race show niedziela.toml --json

boards = Wypisz wbudowane i własne plansze albo plik jednej z nich, jako wzór dla własnej
    .name = Plansza do wypisania
    .output = Plik do zapisania [domyślnie: standardowe wyjście]
    .force = Zastąp ten plik, jeśli istnieje
    .examples =
        Przykłady:
          board-race boards
          board-race boards goose -o plansza.toml

analyze = Oblicz, ile trwa gra i kto ją wygrywa
    .board = { play.board }
    .players = Ile osób gra, od 1 do 10 [domyślnie: 1 albo tyle, ile liczb podasz niżej]
    .right = Procent dobrych odpowiedzi, od 1 do 100: jeden dla wszystkich albo osobny dla każdego
    .pupils = Ile osób z drużyny odpowiada w grze dla klasy: jedna liczba albo osobna dla każdej
    .pace = Ile sekund trwa rzut i o ile wydłuża go pytanie
    .exact = Próbuj obliczyć dokładne wyniki, choćby miało to długo potrwać
    .json = Wypisz jeden obiekt JSON
    .examples =
        Przykłady:
          board-race analyze plansza.toml
          board-race analyze goose --players 3 --json
          board-race analyze zoo-quiz --players 4 --right 60 --pace 8,20

        Gdy dokładne obliczenia trwałyby długo albo są niemożliwe, program o tym mówi
        i symuluje gry. Z opcją --json liczy dokładnie, tak jak z --exact.

simulate = Rozegraj wiele gier, aby sprawdzić, ile trwają i kto wygrywa
    .board = { play.board }
    .players = { analyze.players }
    .games = Ile gier rozegrać
    .seed = To samo ziarno daje te same wyniki [domyślnie: losowe]
    .right = { analyze.right }
    .pupils = { analyze.pupils }
    .pace = { analyze.pace }
    .json = { analyze.json }
    .examples =
        Przykłady:
          board-race simulate goose --players 6
          board-race simulate klasa.toml --right 90,65,65,65,65,65 --pupils 5
          board-race simulate plansza.toml --games 10000000 --seed 7 --json

generate = Ułóż nową planszę, o wybranej długości i z twoimi pytaniami
    .finish = Numer ostatniego pola [domyślnie: 60 albo tyle, ile pasuje do długości gry]
    .turns = Ilu kolejek ma średnio potrzebować samotny pionek, z dokładnością do 5%
    .minutes = Ile minut ma średnio trwać gra, z dokładnością do 10%
    .players = Dla ilu graczy lub drużyn liczyć minuty [domyślnie: 2]
    .right = Na ile procent pytań pada dobra odpowiedź, od 1 do 100
    .class = Zadawaj każde pytanie całej klasie naraz, w rundach
    .pace = { analyze.pace }
    .questions = Lista pytań; zada je mniej więcej co trzecie pole
    .theme = Motyw planszy, do którego dopasują się jej nazwa i opowieści [domyślnie: losowy]
    .seed = To samo ziarno daje tę samą planszę [domyślnie: losowe]
    .output = { boards.output }
    .force = { boards.force }
    .heading = { import.heading }
    .sheet = { import.sheet }
    .header = { import.header }
    .columns = { import.columns }
    .correct = { import.correct }
    .delimiter = { import.delimiter }
    .encoding = { import.encoding }
    .dates = { import.dates }
    .html = { import.html }
    .multiple-choice = { import.multiple-choice }
    .typed = { import.typed }
    .both-ways = { import.both-ways }
    .languages = { import.languages }
    .examples =
        Przykłady:
          board-race generate -o plansza.toml
          board-race generate --finish 40 --turns 12 --seed 7
          board-race generate --questions quiz.xlsx --players 4 --minutes 15 -o a.toml
          board-race generate --questions a.xlsx --class --players 6 --minutes 20

import = Odczytaj listę pytań z arkusza i wstaw ją do planszy
    .file = Lista pytań
    .into = Plik planszy, w którym talia ma powstać albo zostać zastąpiona
    .deck = Nazwa tej talii
    .json = Wypisz pytania jako JSON
    .heading = Odczyt pytań
    .sheet = Arkusz do odczytania: jego nazwa albo numer
    .header = Czy pierwszy wiersz to nagłówki kolumn
    .columns = Co jest w kolejnych kolumnach, od lewej, na przykład skip,answer,question
    .correct = Jak kolumna „correct” wskazuje dobrą odpowiedź
    .delimiter = Co rozdziela komórki w pliku tekstowym: tab, semicolon, comma, pipe, dash, first-comma, none albo dowolny tekst
    .encoding = Kodowanie pliku tekstowego, jeśli to nie UTF-8, na przykład windows-1250
    .dates = Czy daty bez roku zostawić, czy zamienić z powrotem na ułamki
    .html = Czy znaczniki HTML w komórkach to formatowanie
    .multiple-choice = Dobierz do każdego słówka błędne odpowiedzi z innych wierszy
    .typed = Niech gracze wpisują odpowiedź, gdy nie ma odpowiedzi do wyboru
    .both-ways = Pytaj o słówka w obie strony
    .languages = Języki pytań i odpowiedzi, na przykład es,pl
    .examples =
        Przykłady:
          board-race import quiz.xlsx                      Zobacz, co zostanie odczytane
          board-race import quiz.xlsx --into plansza.toml  Zrób z tego talię tej planszy
          board-race import slowka.csv --multiple-choice --both-ways --json

        PLIK to .xlsx, .ods, .xls, CSV albo tekst: lista słówek, test, Aiken, GIFT,
        Markdown, JSON lub eksport z Anki. Całą nową planszę ułoży
        `board-race generate --questions`.

results = Pokaż, kto jak odpowiadał w zapisanej grze, albo zapisz to w pliku
    .save = Zapis gry z pytaniami, skończonej lub nie
    .output = PLIK.xlsx, PLIK.csv albo PLIK.pdf [domyślnie: tabela na ekranie]
    .force = { boards.force }
    .json = { analyze.json }
    .examples =
        Przykłady:
          board-race results lekcja.toml
          board-race results lekcja.toml -o wyniki.xlsx

print = Narysuj planszę (do 200 pól) z zasadami, kartami i odpowiedziami, do wydruku i gry
    .board = { play.board }
    .output = PLIK.pdf, PLIK.svg albo -, czyli SVG na standardowe wyjście [domyślnie: NAZWA.svg albo przekierowane wyjście]
    .force = Zastąp także plik, który nie jest wcześniejszym wydrukiem
    .paper = Format papieru
    .sheets = Rozłóż trasę na tyle kartek, do sklejenia
    .examples =
        Przykłady:
          board-race print goose -o goose.pdf         Wszystkie strony w jednym PDF
          board-race print quiz.toml -o quiz.pdf --paper letter --sheets 4
          board-race print goose                      Zapisz goose.svg

        SVG mieści jedną stronę, więc następne trafiają do PLIK-2.svg i tak dalej.

        Ikony: Twemoji, autorstwa Twitter, Inc. i innych współtwórców, CC BY 4.0
        <https://creativecommons.org/licenses/by/4.0/>. Krój pisma: DejaVu Sans.

pack = Zapisz planszę z obrazkami w jednym pliku, który można komuś wysłać
    .board = Plik .toml lub .boardrace albo nazwa planszy wbudowanej lub własnej
    .output = Plik do zapisania [domyślnie: nazwa planszy z końcówką .boardrace]
    .force = { boards.force }
    .examples =
        Przykłady:
          board-race pack zwierzeta.toml
          board-race play zwierzeta.boardrace
