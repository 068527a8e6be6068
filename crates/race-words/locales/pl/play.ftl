## Setting up a game

player-name = Gracz { $seat }
computer-name = Komputer
computer-numbered = Komputer { $number }
names-count = Grać może od 1 do { $limit } osób.
names-long = Imię może mieć najwyżej { $limit } znaków.
names-same = Imię { $name } się powtarza. Imiona muszą być różne.
auto-is-not-manual = przy --auto rzuca komputer, więc nie można dodać --dice manual

## What happens in a game

# A name may be plural, such as "Lwy", so it is never the subject of a verb.

# Each of these follows "na".
place-start = START
place-finish = METĘ
place-field = pole { $field }
event-threw = { $name }: wypada { $dice }.
event-threw-walked = { $name }: wypada { $dice }, pionek idzie na { $to }.
event-opened = { $name }: takie otwarcie prowadzi prosto na { $to }.
event-bounced = { $name }: pionek odbija się od METY i wraca na { $to }.
event-repeated = { $name }: jeszcze raz tyle samo, na { $to }.
event-forward = { $name }: naprzód, na { $to }.
event-back = { $name }: z powrotem na { $to }.
event-overshot = { $name }: to za daleko. Trzeba dokładnie { $needed }, więc pionek stoi w miejscu.
event-drew = Karta: { $card }
event-spared-circle = Pole { $field } już raz zadziałało, więc pionek na nim zostaje.
event-spared-chain = Pole { $field } tym razem nie działa.
event-swapped = { $name } i { $other } zamieniają się miejscami. { $name }: skok na { $to }.
event-no-leader = Z przodu nie ma nikogo do zamiany.
event-no-last = Z tyłu nie ma nikogo do zamiany.
event-blocked = { $name }: to pole jest zajęte, więc pionek wraca na { $to }.
event-displaced = { $name }: pionek musi ustąpić i trafia na { $to }.
event-delayed = { $name }: pionek traci { $turns ->
        [one] kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }.
event-caught = { $name }: pionek zostaje tu, aż przyjdzie inny.
event-freed = { $name }: można ruszać dalej.
event-again = { $name }: { $with ->
        [spinner] jeszcze jedno kręcenie
        [cards] jeszcze jeden ruch
       *[dice] jeszcze jeden rzut
    }.
event-lost-throw = Dodatkowy ruch przepada.
event-missed = { $name }: pionek pauzuje { $turns ->
        [one] jedną kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }.
event-waited = { $name }: pionek czeka na polu { $field }.
event-team = { $name }
event-won = Zwycięstwo: { $name }!
event-draw = Wszystkie pionki utknęły, więc gra kończy się remisem.
event-unfinished = Po 100 000 ruchów nie ma zwycięzcy, więc gra zostaje przerwana.
event-stayed = { $name }: pionek zostaje na miejscu.
event-stopped = Tam zatrzymuje się każdy pionek.
event-stuck = { $name }: aby ruszyć, trzeba wyrzucić { $totals }, więc pionek stoi w miejscu.
event-penalized = To o jeden szczęśliwy rzut za dużo!
event-spared-one = Pole { $field } nie działa: na jeden ruch przypada jedna karta, pytanie lub wybór.
event-drew-question = { $name }: czas na kartę.
event-spun = { $name } – ruletka pokazuje: { $card }
event-dealt = { $name } – karta: { $card }
event-chose = { $name } – wybór: { $option }
event-right = { $name }: dobra odpowiedź!
event-wrong = { $name }: tym razem źle.
event-done = { $name }: udało się!
event-not-done = { $name }: tym razem się nie udało.
event-placed = { $name }: { $place }. miejsce.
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

turn = Teraz: { $name }
standing = { $name }: { $field }
standing-placed = { $name }: { $place }. miejsce
nobody-else-finishes = { $positions } (nikt więcej nie dotrze do METY)
can-play-on = { $positions }; pozostali mogą jeszcze grać o miejsca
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
recap = Ostatnie ruchy:
tally = Wygrane gry: { $wins }.
undone = Ostatni ruch został cofnięty.
undone-of = { $name }: ostatni ruch został cofnięty.
not-over = Gra jeszcze trwa.
nothing-to-undo = Nie ma ruchu do cofnięcia.
nothing-to-redo = Nie ma ruchu do ponowienia.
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
       *[few] wynik każdej kostki, od 1 do { $sides }, a nie ich sumę.
    }
wanted-card = Wpisz numer tego, co wypadło: od 1 do { $count }.
wanted-option = Wpisz numer opcji: od 1 do { $count }.
wanted-letter = Wpisz literę odpowiedzi: od A do { $last }.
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
plain-drawing-on = Plansza znów będzie rysowana po każdym ruchu.
plain-ask-roll = Teraz { $name }. Naciśnij Enter, aby rzucić:
plain-ask-pips = Teraz { $name }. Wpisz oczka z kostki:
plain-ask-die = Teraz { $name }. Wpisz oczka z kostki { $die } z { $dice }{ $die ->
        [1] {""}
       *[other] {" "}albo `cofnij`
    } { $places }:
plain-ask-over = Koniec gry. Naciśnij Enter, aby wyjść, albo wpisz `cofnij` lub `rewanż`:
plain-ask-play-on = Naciśnij Enter, aby wyjść, albo wpisz `graj dalej` (o dalsze miejsca), `cofnij` lub `rewanż`:
plain-ask-spin = Teraz { $name }. Naciśnij Enter, aby zakręcić:
plain-ask-draw = Teraz { $name }. Naciśnij Enter, aby wylosować kartę:
plain-ask-card = Teraz { $name }. Wpisz numer karty, 1–{ $count }:
plain-ask-spun = Teraz { $name }. Wpisz numer tego, co wypadło, 1–{ $count }:
plain-ask-option = Teraz { $name }. Wpisz 1–{ $count } albo `podpowiedź`:
plain-ask-letter = Teraz { $name }. Wpisz literę odpowiedzi:
plain-ask-aloud = { $name }: odpowiedź na głos. Enter pokaże właściwą:
plain-ask-verdict = { $name }: `dobrze` czy `źle`?
plain-ask-task = { $name }: czas na zadanie. Wpisz `dobrze`, jeśli się uda, albo `źle`:
plain-computer-throws = { $with ->
        [spinner] Ruletka jest na ekranie: naciśnij Enter albo wpisz `kostki ręcznie`, aby kręcić prawdziwą.
        [cards] Karty są na ekranie: naciśnij Enter albo wpisz `kostki ręcznie`, aby losować prawdziwe.
       *[dice] Kostki są na ekranie: naciśnij Enter albo wpisz `kostki ręcznie`, aby rzucać prawdziwymi.
    }
plain-unclear = To nie jest ani ruch, ani polecenie. Wpisz `pomoc`, aby zobaczyć listę poleceń.
plain-line-too-long = wiersz { $line } na wejściu przekracza limit { $limit } KiB
plain-help =
    Polecenia (działają też po angielsku)
      (pusty wiersz)    Rzut, ruletka albo karta na ekranie
      4 albo 3 6        Oczka z prawdziwych kostek, w jednym wierszu lub osobno
      2 albo b          Opcja, karta prawdziwej ruletki albo odpowiedź z listy
      dobrze, źle       Oceń zadanie albo odpowiedź; pusty wiersz ją pokazuje
      podpowiedź        Zapytaj, którą opcję wybrałby komputer
      graj dalej        Po czyjejś wygranej ścigajcie się o dalsze miejsca
      zakończ teraz     Zakończ grę; o miejscach decyduje to, gdzie stoją pionki
      odrzuć pytanie    W grze dla klasy pomiń błędne pytanie
      cofnij, ponów     Cofnij ruch albo wykonaj go ponownie
      kostki komputer   Kostki, ruletka albo karty na ekranie
      kostki ręcznie    Prawdziwe kostki, ruletka albo karty
      rewanż            Po skończonej grze zagrajcie znowu; zaczyna następna osoba
      zapisz [PLIK]     Zapisz kopię; gra zapisuje się też sama po każdym ruchu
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
key-log = ruchy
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
menu-new-game = Nowa gra w tym oknie
menu-resume = Wznów grę
menu-edit = Utwórz lub zmień planszę
menu-print = Wydrukuj planszę
menu-lesson = Gra z pytań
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
play-thinking = { $name }: chwila namysłu…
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
play-ask-die = Wpisz oczka z kostki { $die } z { $dice }: { $places }  Backspace kasuje kostkę.
play-confirm-dice = Każda kostka osobno: czy to { $places }? Enter zatwierdza, Backspace kasuje.
play-save-as = Zapisz kopię jako
play-save-name = zapisana-gra.toml
play-leave-unsaved = Nie udało się zapisać gry. Wyjść mimo to? Jeśli nie, naciśnij potem s, aby zapisać ją gdzie indziej.
result-throws = Gra trwała { $count } { $with ->
        [dice] { $count ->
            [one] rzut
            [few] rzuty
           *[many] rzutów
        }
       *[cards] { $count ->
            [one] ruch
            [few] ruchy
           *[many] ruchów
        }
    }.
result-wins = { $count ->
        [one] 1 wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
log-cut = … naciśnij l, aby przeczytać cały ruch …
log-title = Przebieg gry
help-title = Jak grać
help-keys =
    Klawisze
      Enter, spacja  Rzuć, zakręć, wylosuj albo pogoń idący pionek
      1, 2, 3…       Wpisz oczka z prawdziwych kostek, po jednej kostce
      1–6, a         Wybierz opcję albo poproś o podpowiedź
      A–F, t, n      Wskaż odpowiedź albo oceń ustną odpowiedź lub zadanie
      Tab            Schowaj pytanie, by zobaczyć planszę, albo je przywróć
      u, r           Cofnij ruch albo go ponów
      !, x           Zakończ grę od razu albo odrzuć pytanie w grze dla klasy
      d              Kostki, ruletka lub karty: na ekranie albo prawdziwe
      f              Przyspiesz pionki albo zwolnij je do liczenia na głos
      s              Zapisz kopię; gra zapisuje się też sama po każdym ruchu
      l              Przeczytaj przebieg gry
      q              Wyjdź; grę można później wznowić
help-marks =
    Oznaczenia
      ▲14 ▼6  Idź na to pole        z2  Tracisz tyle kolejek
      +3 -3   Naprzód albo wstecz   ↻   Dodatkowy ruch
      ×2      Jeszcze raz tyle samo ■   Czekaj na inny pionek
      ↔▲ ↔▼   Zamiana: przód, tył   ?   Wylosuj kartę
      «       Wróć, skąd idziesz    ?!  Pytanie lub zadanie
      →♥      Idź na ten kolor      ◄►  Wybór
      =6      Wyrzuć, by ruszyć     Ø   Każdy pionek staje
      (?)     Sekret

key-check = sprawdź
key-go-on-wrong = dalej
key-overrule = uznaj odpowiedź
play-type-answer = Wpisz odpowiedź albo kreskę, jeśli jej nie znasz.
answer-typed = Wpisano: { $typed }
plain-ask-typed = { $name }, wpisz odpowiedź albo kreskę, jeśli jej nie znasz:
plain-ask-overrule = { $name }, to nie to. Naciśnij Enter, aby grać dalej, albo wpisz `dobrze`, aby uznać odpowiedź:
