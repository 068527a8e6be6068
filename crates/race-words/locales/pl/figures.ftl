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
figures-minutes = Gra trwa około { $minutes } min. Liczba ruchów: { $throws }, po { $throw } s.
figures-minutes-questions = Gra trwa około { $minutes } min. Liczba ruchów: { $throws }, po { $throw } s; liczba pytań: { $questions }, po dodatkowe { $question } s.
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
figures-too-long = Nie da się podać dokładnych wyników: gra może trwać ponad { $turns } kolejek lub ruchów.
figures-shuffled-deck = Nie da się podać dokładnych wyników: w talii rozdawanej bez powtórzeń szanse zmieniają się z każdą kartą.
figures-right = Każdy odpowiada dobrze na { $percent }% pytań; zmienisz to opcją `--right`.
figures-best-play = Każdy wybiera najlepsze możliwości.
figures-simulated = Liczba gier w symulacji: { $games }, ziarno: { $seed }. W nawiasach podano przedziały ufności 95%.
figures-stopped = Po { $throws } ruchów przerwano { $games ->
        [one] 1 niedokończoną grę
        [few] { $games } niedokończone gry
       *[many] { $games } niedokończonych gier
    }.
figures-gave-up = Na tym symulację zakończono.
figures-finished-only = Długości dotyczą tylko gier dokończonych.
figures-alone = Bez tego limitu gra w pojedynkę trwałaby średnio { $turns } kolejki.
