# The player is addressed in the present tense, which has no gender in Polish.

## Words that label a figure or a column

hero = Imię
expedition = Wyprawa
health = Zdrowie
hunger = Sytość
treasures = Skarby
enemies = Wrogowie
position = Pozycja
steps = Kroki
score = Wynik
weather = Pogoda
reaction = Refleks
seed = Nr świata
date = Data
ending = Zakończenie
events = Wydarzenia
route = Trasa
seed-number = świat nr { $seed }
turn-number = Tura { $turn }

## What a key does

key-move = ruch
key-wait = czekaj
key-pause = pauza
key-map = mapa
key-help = pomoc
key-save-quit = zapisz i wyjdź
key-quit = wyjdź
key-quit-anyway = wyjdź bez zapisu
key-back = wróć
key-scroll = przewiń
key-pan = przesuń
key-zoom = skala
key-field = pole
key-change = zmień
key-set-out = w drogę
key-choose = wybierz
key-continue = kontynuuj
key-delete = usuń
key-new = nowa wyprawa
key-retry = ten sam świat
key-events = wydarzenia

## Setting out

motto = Znajdź pięć skarbów, zanim pokonają cię rany lub głód.
form = Nowa wyprawa
default-hero = Alex
default-title = W nieznane
field-x = Start x
field-y = Start y
field-world = Świat
field-pace = Tempo
field-assist = Czas na reakcję
world-fresh = nowy
world-daily = świat dnia
pace-turns = tura po turze
pace-live = na żywo: tura co { $millis } ms
assist-none = zwykły
assist-times = { $by } razy dłuższy
about-hero = Pod tym imieniem zapisują się twoje rekordy.
about-title = Nazwa wyprawy trafi do raportu i na listę wyników.
about-health = Od 50 do 150. Im mniej zdrowia, tym mniej miejsca na błędy.
about-x = Od -100 na zachodzie do 100 na wschodzie. Dalej jest już otchłań.
about-y = Od -100 na południu do 100 na północy. Dalej jest już otchłań.
about-world = Każda wyprawa może mieć nowy świat. Świat dnia jest taki sam dla wszystkich: start z pola 0, 0 i 100 punktów zdrowia.
about-pace = W grze na żywo świat nie czeka: tury mijają, nawet gdy nic nie naciskasz.
about-assist = Więcej czasu w walce: dla dzieci i wszystkich, którzy go potrzebują. Ułatwienie widać w raporcie i na liście wyników.
problem-blank = To pole nie może być puste
problem-long = Najwyżej { $most } znaków
problem-number = Liczba całkowita { $min }…{ $max }
offer = Wrócić do zapisanej wyprawy?
offer-new = + Zacznij nową (zapisane nie przepadną)
offer-state = tura { $turn }, skarby { $treasures } / 5, zdrowie { $health }, świat nr { $seed }
delete-question = Usunąć wyprawę „{ $title }” na zawsze?

## Play

opening = Wyruszasz z pełnym brzuchem. Szukaj skarbów (T), zbieraj jedzenie (J) i omijaj przeszkody (X). Jedzenia i skarbów jest najwięcej tam, gdzie gęsto od przeszkód.
paused = Pauza: zrób krok lub naciśnij p
warning-health = Ciężkie rany!
warning-hunger = Szukaj jedzenia!
warning-starving = Głodujesz! −5 co turę
weather-usual = spokojna
weather-fog = mgła, { $turns ->
    [one] 1 tura
    [few] { $turns } tury
   *[many] { $turns } tur
}
weather-clear = słońce, { $turns ->
    [one] 1 tura
    [few] { $turns } tury
   *[many] { $turns } tur
}
atlas = Odkryty świat
chart-start = start
chart-find = skarb
chart-fight = walka
mark-daily = świat dnia
mark-assist = czas ×{ $by }
mark-live = na żywo
mark-retried = powtórka

## Events

hit-obstacle = Wpadasz na przeszkodę: zdrowie −{ $damage }.
ate = Posilasz się: sytość +{ $gain }.
found-treasure = { $count ->
    [1] Skarb! Pierwszy z pięciu.
    [4] Skarb! Masz już 4, został tylko jeden.
    [5] Skarb! Piąty i ostatni.
   *[other] Skarb! Masz już { $count } z 5.
}
starved = Głodujesz: zdrowie −{ $damage }.
met-enemy = Wróg zagradza ci drogę. Do walki!
defeated-enemy = Wróg pokonany.
met-void = Ziemia usuwa ci się spod nóg!
won-first = Odbijasz pierwszy cios.
won-second = Robisz unik i kontratakujesz.
won-third = Zadajesz ostatni cios.
won-void = Odzyskujesz równowagę.
lost-first = Pierwszy cios zwala cię z nóg: zdrowie −{ $damage }.
lost-second = Drugi cios cię dosięga: zdrowie −{ $damage }.
lost-third = Ostatni cios lekko cię rani: zdrowie −{ $damage }.
lost-void = Spadasz w otchłań: zdrowie −{ $damage }.
fog-began = Nadciąga mgła: przez { $turns ->
    [one] 1 turę
    [few] { $turns } tury
   *[many] { $turns } tur
} widzisz tylko na 1 pole.
clear-began = Przejaśnia się: przez { $turns ->
    [one] 1 turę
    [few] { $turns } tury
   *[many] { $turns } tur
} widzisz na 3 pola.
fog-ended = Mgła się rozwiewa.
clear-ended = Słońce chowa się za chmurami.
toughened = { $gain ->
    [0] Wędrówka cię hartuje, ale masz już pełnię sił.
   *[other] Wędrówka cię hartuje: zdrowie +{ $gain }.
}

## Reaction tests

signal = TERAZ!
duel-fight = Walka: runda { $round } z 3
duel-void = Kraniec świata
duel-ready = Przygotuj się: puść klawisze.
duel-false-start = Falstart! Puść klawisze i przygotuj się.
duel-wait = Czekaj…
duel-how = Naciśnij dowolny klawisz dopiero na sygnał.
duel-stakes = Masz { $limit } ms. Spóźnienie kosztuje { $damage } punktów zdrowia.
duel-slow = Za późno!
duel-late = Za późno! { $millis } ms
duel-outlived = Ale nie dajesz za wygraną i wróg ucieka.
duel-hands-off = Gra zaraz ruszy dalej. Puść klawisze.

## Help

help = Jak grać
legend-hero = Ty. Przygaszone pola znasz z pamięci; mogą tam już być wrogowie.
legend-treasure = Skarb. Zbierz pięć, a wygrasz.
legend-food = Jedzenie. Dodaje od 25 do 55 punktów sytości, najwyżej do 100.
legend-obstacle = Przeszkoda. Nie da się jej przejść. Zderzenie: zdrowie −10.
legend-enemy = Wróg. Sam nie atakuje, ale zagradza drogę. Wejdź na niego, by walczyć.
legend-void = Otchłań za krańcem świata. Spóźniona reakcja: zdrowie −80.
help-turns-title = W każdej turze
help-turns = Sytość spada o 2–5 punktów, a gdy wynosi 0, tracisz 5 punktów zdrowia. Wrogowie wędrują. Od czasu do czasu mgła ogranicza widoczność, słońce ją poprawia albo wędrówka cię hartuje i przybywa ci zdrowia.
help-fights-title = Walka
help-fights = Na sygnał naciśnij dowolny klawisz; falstart tylko powtarza rundę. W trzech kolejnych rundach masz { $first }, { $second } i { $third } ms. Spóźnienie kończy walkę i kosztuje 60, 40 lub 20 punktów zdrowia. Jeśli przeżyjesz, wróg jest pokonany.
help-tips-title = Rady
help-tips =
    • Jedzenia i skarbów szukaj wśród przeszkód. Najedz się przed pustkowiem.
    • Strażnik nie ruszy się, dopóki nie zjesz tego, co leży u wejścia. Potem walcz albo odsuń się i czekaj (.), tracąc sytość.
    • Nie jedz z pełnym brzuchem. Mapa (m) pamięta, gdzie zostało jedzenie.
    • Idąc prosto, odkrywasz najwięcej. Nie trzymaj klawisza: zderzenia bolą.
help-score = 100 za skarb, 50 za pokonanego wroga, 0,2 za krok.

## The report and the scores

report = Raport
headline-won = Zwycięstwo! Masz wszystkie pięć skarbów.
headline-obstacle = Giniesz: o jedną przeszkodę za dużo.
headline-fight = Giniesz w walce.
headline-hunger = Umierasz z głodu.
headline-void = Giniesz w otchłani.
ending-won = zwycięstwo
ending-obstacle = śmierć: przeszkoda
ending-fight = śmierć: walka
ending-hunger = śmierć: głód
ending-void = śmierć: otchłań
standing = Miejsce { $place } z { $among } na liście wyników.
standing-best = Rekord życiowy! Miejsce { $place } z { $among } na liście wyników.
reactions = najlepszy { $best }, średni { $mean } ms
at-start = początek
at-end = koniec
report-file = Raport zapisano w { $path }
no-scores = Żadna wyprawa jeszcze się nie skończyła. Wpisz `explorer`, aby wyruszyć.
farewell-saved = Wyprawa zapisana. Wrócisz do niej poleceniem `explorer resume`.

## Trouble

trouble = Coś poszło nie tak
too-small = Okno jest za małe. Gra poczeka, aż powiększysz je do { $columns }×{ $rows }.
no-terminal = do gry potrzebny jest terminal, a wejście lub wyjście jest przekierowane
nothing-to-resume = nie ma wyprawy do wznowienia (może jest otwarta w innym oknie)
not-saved = Nie udało się zapisać wyprawy.
not-recorded = Nie udało się zapisać wyniku.
not-reported = Nie udało się zapisać raportu.
unreadable = Nie można odczytać { $path }: { $why }
unwritable = Błąd zapisu { $path }: { $why }
damaged = Plik { $path } jest uszkodzony ({ $why }). Pozostaje bez zmian; napraw go albo przenieś.
newer = Plik { $path } pochodzi z nowszej wersji gry (format { $format }). Pozostaje bez zmian; aby go użyć, zaktualizuj grę.
taken = Ta wyprawa jest otwarta w innym oknie albo już się tam zakończyła.
