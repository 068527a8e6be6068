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
figures-no-quickest = W pojedynkę nie da się wygrać: każda droga prowadzi na pole, które więzi pionek.
figures-length = Długość gry w kolejkach
figures-length-together = Długość gry w kolejkach wszystkich graczy łącznie
figures-mean = Średnio
figures-median = Połowa gier trwa najwyżej
figures-p95 = 95% gier trwa najwyżej
figures-mode = Najczęściej
figures-min = Najkrócej
figures-outcomes = Kto wygrywa
figures-draw = Remis
figures-unfinished = Przerwane
figures-draws = Remis pada, gdy każdy pionek utknie sam na polu, które go więzi.
figures-lone-draws = Samotnego pionka nikt nie uwolni z pola, które go więzi, więc pada remis; spróbuj z `--players 2`.
figures-exact = To są wyniki dokładne.
figures-too-many-states = Nie da się podać dokładnych wyników: pionki wpływają na siebie na zbyt wiele sposobów (limit to { $states } ustawień).
figures-too-long = Nie da się podać dokładnych wyników: gra może trwać ponad { $turns } kolejek lub rzutów.
figures-simulated = Liczba gier w symulacji: { $games }, ziarno: { $seed }. W nawiasach podano przedziały ufności 95%.
figures-stopped = Po { $throws } rzutów przerwano { $games ->
        [one] 1 niedokończoną grę
        [few] { $games } niedokończone gry
       *[many] { $games } niedokończonych gier
    }.
figures-gave-up = Na tym symulację zakończono.
figures-finished-only = Długości dotyczą tylko gier dokończonych.
figures-alone = Bez tego limitu gra w pojedynkę trwałaby średnio { $turns } kolejki.

## New and built-in boards

generate-searching = Szukanie
generate-length = Gra w pojedynkę trwa średnio { $turns } kolejki.
generate-none = nie udało się ułożyć planszy z METĄ na polu { $finish }, na której gra trwałaby tyle kolejek. Zmień --finish albo --turns.
boards-name = Nazwa
boards-title = Tytuł
boards-size = Wielkość
boards-turns = Kolejki
boards-footnote = Kolejki: ile średnio potrzebuje jeden pionek, bez czekania na uwolnienie.
    Zagraj: `board-race play NAZWA`. Plik planszy: `board-race boards NAZWA`.
boards-unknown = nie ma wbudowanej planszy o nazwie „{ $name }”. Do wyboru: { $known }.
boards-unknown-nearest = nie ma wbudowanej planszy o nazwie „{ $name }”. Czy chodzi o { $nearest }?
