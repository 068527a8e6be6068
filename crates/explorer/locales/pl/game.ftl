# The player is addressed in the present tense, which has no gender in Polish.

## Words that label a figure or a column

hero = Imię
expedition = Wyprawa
health = Zdrowie
hunger = Sytość
treasures = Skarby
enemies = Przeciwnicy
position = Pozycja
steps = Kroki
score = Wynik
weather = Pogoda
reaction = Refleks
seed = Nr świata
date = Data
turn = Tura
saved-at = Zapisano
ending = Zakończenie
events = Wydarzenia
route = Trasa
par = Par
over-par = Ponad par
missed = Pominięte
trophies = Trofea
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
key-run = bieg
key-explore = zwiedzaj
key-go = idź do
key-pick = wskaż pole
key-next-find = następne znalezisko
key-whistle = gwizd
key-status = stan
key-toggle = wł./wył.
key-fog = odkryj
key-fog-lift = odkryj okolicę
key-fog-back = zakryj okolicę
key-par = par
key-par-route = trasa par
key-replay = odtwórz
key-whole-map = cała mapa
key-step = krok
key-name-space = Spacja
key-name-dot = kropka
key-name-question = znak zapytania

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
field-challenges = Wyzwania
field-keys = Klawisze
world-fresh = nowy
world-seeded = o numerze podanym niżej
world-daily = { $streak ->
    [0] świat dnia
   *[other] świat dnia (seria: { $streak })
}
pace-turns = tura po turze
pace-live = na żywo: tura co { $millis } ms
assist-none = zwykły
assist-times = { $by } razy dłuższy
about-hero = Pod tym imieniem zapisują się twoje rekordy.
about-title = Nazwa wyprawy trafi do raportu i na listę wyników.
about-health = Od 50 do 150. Im mniej zdrowia, tym mniej miejsca na błędy.
about-x = Od -100 na zachodzie do 100 na wschodzie. Dalej jest już próżnia.
about-y = Od -100 na południu do 100 na północy. Dalej jest już próżnia.
about-world = Każda wyprawa może mieć nowy świat. Świat dnia jest taki sam dla wszystkich: start z pola 0, 0 i 100 punktów zdrowia.
about-pace = W grze na żywo świat nie czeka: tury mijają, nawet gdy nic nie naciskasz.
about-assist = Więcej czasu w walce: dla dzieci i wszystkich, którzy go potrzebują. Ułatwienie widać w raporcie i na liście wyników.
about-seed = Zostaw puste pole, by dostać nowy świat, albo wpisz numer świata, który znasz ty lub ktoś znajomy.
about-keys = Klawisze ruchu w górę, w lewo, w dół i w prawo, np. zqsd. Gra je zapamięta. Strzałki i klawiatura numeryczna działają zawsze.
problem-blank = To pole nie może być puste
problem-long = Najwyżej { $most } znaków
problem-number = Liczba całkowita { $min }…{ $max }
problem-seed = Liczba naturalna albo nic
problem-keys = Cztery różne klawisze
problem-reserved = Bez cyfr, spacji, + i -
saves = Wrócić do zapisanej wyprawy?
saves-count = Zapisane: { $count }.
saves-new = + Zacznij nową (zapisane nie przepadną)
saves-state = skarby { $treasures } z { $goal }, zdrowie { $health }, tura { $turn }, zapisano { $time }
delete-question = Usunąć wyprawę „{ $title }” na zawsze?

## Challenges

challenge-hunters = łowcy
challenge-fog = mgła
challenge-famine = nieurodzaj
challenge-peace = pokój
challenge-all = wszystkie cztery
about-hunters = Przeciwnicy ścigają cię i atakują, ale co trzecią turę odpoczywają. W walce sygnał podaje kierunek, który trzeba nacisnąć.
about-fog = Widzisz tylko na jedno pole, a mapa zapomina to, czego nie widzisz przez { $turns ->
    [one] 1 turę
    [few] { $turns } tury
   *[many] { $turns } tur
}.
about-famine = Połowa jedzenia przepadła, więc planuj trasę od posiłku do posiłku.
about-peace = Nie możesz walczyć. Wywab strażnika gwizdem albo poczekaj, aż sam odejdzie.
hunted = { $turns ->
    [0] Pościg! Ruch bezpieczny
   *[other] Pościg! Odpoczną za { $turns }
}
hunters-rest = { $turns ->
    [0] Ten ruch jest bezpieczny
    [one] Wróg odpocznie za 1 turę
    [few] Wróg odpocznie za { $turns } tury
   *[many] Wróg odpocznie za { $turns } tur
}
hunt-began = Przeciwnik jest na twoim tropie!
hunt-ended = Nikt cię już nie ściga.
help-challenge-title = Wyzwanie: { $name }
help-hunters = Przeciwnik ściga cię, dopóki może do ciebie dojść w { $range } krokach. Jeśli skończysz ruch obok niego, uderzy pierwszy i zabierze 20 punktów zdrowia, chyba że łowcy akurat odpoczywają. Uciekaj więc albo daj mu podejść i zaatakuj. Jedzenie u wejścia do skarbca bierz tylko wtedy, gdy łowcy odpoczywają.
help-peace = Gwizd ({ $key }) zajmuje turę i ściąga do ciebie przeciwników z odległości do { $range } kroków. Zjedz to, co leży u wejścia, wyjdź, odejdź w bok, gwizdnij i obejdź strażnika.
help-hunters-in-peace = Łowca, który cię dopadnie, zabiera wtedy 15 punktów zdrowia i ucieka.
suggestion = Chcesz więcej? Naciśnij { $key }, by podjąć wyzwanie: { $name }.
trophies-won = Trofea: { $names }.

## Play

opening = Wyruszasz z pełnym brzuchem. Szukaj skarbów (T), zbieraj jedzenie (J) i omijaj przeszkody (X). Jedzenia i skarbów jest najwięcej tam, gdzie gęsto od przeszkód.
paused = Pauza: zrób krok lub naciśnij { $key }
unpaused = Zegar znów biegnie.
clock-not-started = Zegar ruszy po pierwszym klawiszu
movement-keys = Ruch: { $up } { $left } { $down } { $right } lub strzałki.
help-key = Pomoc: { $key }
run-where = W którą stronę biec?
go-where = Dokąd iść?
no-way = Nie znasz żadnej drogi.
lead-denser = gęściej
no-fighting = Bez walki: wywab go ({ $key }) albo poczekaj.
no-food-known = Nie wiesz o żadnym jedzeniu.
no-treasure-known = Nie wiesz o żadnym skarbie.
no-path-to-food = Wiesz o jedzeniu, ale nie znasz drogi.
no-path-to-treasure = Wiesz o skarbie, ale nie znasz drogi.
stop-obstacle = Na drodze stoi przeszkoda.
stop-enemy = Na drodze stoi przeciwnik.
stop-threatened = Jeszcze krok, a przeciwnik uderzy pierwszy.
stop-void = Tu kończy się świat.
stop-sighted = W zasięgu wzroku: { $what }.
warning-health = Ciężkie rany!
warning-fight = Walka może cię zabić
warning-hunger = Szukaj jedzenia!
warning-starving = Głodujesz! −5 co turę
weather-usual = zwykła
weather-fog = Mgła, { $turns ->
    [one] 1 tura
    [few] { $turns } tury
   *[many] { $turns } tur
}
weather-clear = Czysta, { $turns ->
    [one] 1 tura
    [few] { $turns } tury
   *[many] { $turns } tur
}
explored-world = Odkryty świat
map-start = start
map-find = skarb
map-fight = walka
map-par = par: { $par }
map-par-starves = par: { $par }, za mało jedzenia
mark-daily = świat dnia
mark-assist = czas ×{ $by }
mark-live = na żywo
mark-retried = powtórka
mark-mapped = znana mapa

## Events

hit-obstacle = Wpadasz na przeszkodę: zdrowie −{ $damage }.
ate = Posilasz się: sytość +{ $gain }.
found-treasure = { $count ->
    [1] Skarb! Pierwszy z pięciu.
    [4] Skarb! Masz już 4, został tylko jeden.
    [5] Skarb! Masz już wszystkie pięć.
   *[other] Skarb! Masz już { $count } z 5.
}
starved = Głodujesz: zdrowie −{ $damage }.
met-enemy = Przeciwnik zagradza ci drogę. Do walki!
defeated-enemy = Przeciwnik pokonany.
drove-off = Mimo rany przepędzasz przeciwnika.
met-void = Ziemia usuwa ci się spod nóg!
ambushed = Przeciwnik uderza pierwszy: zdrowie −{ $damage }.
hit-and-run = Łowca uderza i ucieka: zdrowie −{ $damage }.
wrong-key = Zły klawisz!
whistled = { $lured ->
    [0] Gwiżdżesz, ale nikt nie przychodzi.
    [1] Gwiżdżesz i przychodzi przeciwnik.
   *[other] Gwiżdżesz i zwabiasz { $lured } przeciwników.
}
won-first = Odbijasz pierwszy cios.
won-second = Robisz unik i kontratakujesz.
won-third = Zadajesz ostatni cios.
won-void = Odzyskujesz równowagę.
lost-first = Pierwszy cios zwala cię z nóg: zdrowie −{ $damage }.
lost-second = Drugi cios cię dosięga: zdrowie −{ $damage }.
lost-third = Ostatni cios lekko cię rani: zdrowie −{ $damage }.
lost-void = Spadasz w próżnię: zdrowie −{ $damage }.
fog-began = Mgła: przez { $turns ->
    [one] 1 turę
    [few] { $turns } tury
   *[many] { $turns } tur
} widzisz tylko na 1 pole.
clear-began = Czysta pogoda: przez { $turns ->
    [one] 1 turę
    [few] { $turns } tury
   *[many] { $turns } tur
} widzisz na 3 pola.
fog-ended = Mgła się rozwiewa.
clear-ended = Czysta pogoda się kończy: znów widzisz tak jak zwykle.
toughened = { $gain ->
    [0] Zahartowanie, ale masz już pełnię sił.
   *[other] Zahartowanie: zdrowie +{ $gain }.
}

## Reaction tests

signal = TERAZ!
signal-up = GÓRA
signal-right = PRAWO
signal-down = DÓŁ
signal-left = LEWO
reaction-fight = Walka: runda { $round } z 3
reaction-void = Kraniec świata
reaction-ready = Przygotuj się: puść klawisze.
reaction-false-start = Falstart! Puść klawisze i przygotuj się.
reaction-wait = Czekaj…
reaction-how = Naciśnij dowolny klawisz dopiero na sygnał.
reaction-how-cued = Na sygnał naciśnij kierunek, który on poda.
reaction-stakes = Masz { $limit } ms. Spóźnienie kosztuje { $damage } punktów zdrowia.
reaction-stakes-fatal = Masz { $limit } ms. Jeśli nie zdążysz, zginiesz.
reaction-wanted = Sygnał brzmiał: { $direction } ({ $key }).
reaction-slow = Za późno!
reaction-late = Za późno! { $millis } ms
reaction-hands-off = Gra zaraz ruszy dalej. Puść klawisze.

## Help

help-title = Jak grać
legend-hero = Ty. Przygaszone pola znasz z pamięci; mogą tam już być przeciwnicy.
legend-treasure = Skarb. Zbierz pięć, a wygrasz.
legend-journey-treasure = Skarb. W każdym czeka relikt, a pięć kończy krainę.
legend-food = Jedzenie. Dodaje 25–55 punktów sytości, najwyżej do 100.
legend-obstacle = Przeszkoda. Nie da się jej przejść. Zderzenie: zdrowie −10.
legend-enemy = Przeciwnik. Nie atakuje, ale zagradza drogę. Wejdź na niego, by walczyć.
legend-hunter = Przeciwnik. Gdy jest blisko, ściga cię i jest wtedy podświetlony.
legend-threatened = Podkreślone pole: łowca uderzy, jeśli skończysz na nim ten ruch.
legend-peaceful-enemy = Przeciwnik. Nie atakuje, ale zagradza drogę.
legend-void = Próżnia za krańcem świata. Spóźniona reakcja: zdrowie −80.
help-moving-title = Poruszanie się
help-moving = Shift ze strzałką albo { $run } i kierunek to bieg. Klawisz { $food } prowadzi do najbliższego znanego ci jedzenia, a { $treasure } do skarbu. Klawiszem { $explore } zwiedzasz, aż coś się trafi, a { $go } prowadzi do wskazanego pola. Nie wpadniesz tak na przeszkodę ani nie zaczniesz walki; zatrzyma cię każdy klawisz i wszystko, co nowe.
help-turns-title = W każdej turze
help-turns = Sytość spada o 2–5 punktów, a gdy wynosi 0, tracisz 5 punktów zdrowia. Przeciwnicy wędrują. Od czasu do czasu Mgła ogranicza widoczność, Czysta pogoda ją poprawia albo Zahartowanie dodaje ci zdrowia.
help-fights-title = Walka
help-fights = Odpowiedz w porę na każdy sygnał; falstart powtarza rundę, a w grze bez ułatwienia sygnał podaje wtedy kierunek. W trzech kolejnych rundach masz { $first }, { $second } i { $third } ms. Chybienie kończy walkę i kosztuje { $costs } punktów zdrowia. Jeśli przeżyjesz, przepędzasz przeciwnika.
help-tips-title = Rady
help-tips =
    • Jedzenia i skarbów szukaj wśród przeszkód. Strzałka pod mapą wskazuje, gdzie ich gęściej.
    • Strażnik nie ruszy się, dopóki nie zjesz tego, co leży u wejścia. Jeśli potem się odsuniesz, w końcu wyjdzie, ale głód nie czeka.
    • Nie jedz z pełnym brzuchem. Mapa pamięta, gdzie zostało jedzenie.
    • Idąc prosto, odkrywasz najwięcej.
help-score = 100 za skarb, 50 za pokonanego przeciwnika, 0,2 za krok. Par to najmniejsza liczba kroków, w której da się wygrać w tym świecie, pomijając głód: raport pokaże, ile ci zabrakło.

## The report and the scores

report = Raport
headline-won = Zwycięstwo! Masz wszystkie pięć skarbów.
headline-obstacle = Giniesz: o jedną przeszkodę za dużo.
headline-fight = Giniesz w walce.
headline-caught = Giniesz: dopada cię łowca.
headline-hunger = Umierasz z głodu.
headline-void = Giniesz w próżni.
ending-won = zwycięstwo
ending-obstacle = śmierć: przeszkoda
ending-fight = śmierć: walka
ending-hunger = śmierć: głód
ending-void = śmierć: próżnia
ranking = Miejsce { $place } z { $among } na liście wyników.
ranking-best = Rekord życiowy! Miejsce { $place } z { $among } na liście wyników.
reactions = najlepszy { $best }, średni { $mean } ms
par-steps = { $par ->
    [one] 1 krok
    [few] { $par } kroki
   *[many] { $par } kroków
}
par-and-over = { $over ->
    [0] { $par }: trasa idealna!
   *[other] { $par }; u ciebie o { $over } więcej
}
missed-treasures = { $count ->
    [0] żaden skarb blisko trasy
    [one] 1 skarb blisko trasy
    [few] { $count } skarby blisko trasy
   *[many] { $count } skarbów blisko trasy
}
replay-step = Krok { $step } z { $steps }
share-line = explorer { $date }: skarby { $treasures }/{ $goal }, kroki { $steps }, seria { $streak }
streak-of = { $hero }, seria: { $days ->
    [one] 1 dzień
    [few] { $days } dni
   *[many] { $days } dni
}. Ostatni wynik, do wysłania znajomym:
at-start = początek
at-end = koniec
report-file = Raport zapisano w { $path }
no-scores = Żadna wyprawa jeszcze się nie skończyła. Wpisz `explorer`, aby wyruszyć.
no-wins = Żadna wyprawa nie skończyła się jeszcze zwycięstwem.
no-dailies = Żaden świat dnia nie jest jeszcze ukończony. Wpisz `explorer --daily`, aby wyruszyć.
saved = Wyprawa zapisana. Wrócisz do niej poleceniem `explorer resume`.

## In lines, for a screen reader

cell-empty = wolne pole
cell-obstacle = przeszkoda
cell-enemy = przeciwnik
cell-hunter = łowca
cell-food = jedzenie
cell-treasure = skarb
cell-void = próżnia
cell-unknown = nieznany teren
leg-north = { $steps } na północ
leg-east = { $steps } na wschód
leg-south = { $steps } na południe
leg-west = { $steps } na zachód
plain-up-down = Góra i dół
plain-left-right = Lewo i prawo
plain-arrows = Strzałki
plain-challenge-on = { $name }, włączone
plain-challenge-off = { $name }, wyłączone
plain-status = Zdrowie { $health }, sytość { $hunger }, skarby { $treasures } z { $goal }. Tura { $turn }, pozycja { $position }. Pogoda: { $weather }.
plain-moved = Idziesz { $offset }.
plain-waited = Czekasz.
plain-near = W pobliżu: { $things }.
plain-lead = { $what }: { $offset }.
plain-nothing-near = W pobliżu nic nie ma.
plain-in-sight = { $count ->
    [0] Widać tylko wolne pola.
   *[other] W zasięgu wzroku: { $things }.
}
plain-remembered = { $count ->
    [0] Nie wiesz o żadnym jedzeniu ani skarbie.
   *[other] Pamiętasz: { $things }.
}
plain-figures = Skarby { $treasures }, przeciwnicy { $enemies }, kroki { $steps }, zdrowie { $health }. Wynik { $score }.
plain-route = Twoja trasa: { $legs }.
plain-par-route = Trasa par: { $legs }.
par-starves = Par pomija głód: na tej trasie jest za mało jedzenia.
plain-missed = Po kroku { $step } skarb leżał { $offset }.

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
keys-not-remembered = Ustawienia to tylko klawisze ruchu. Możesz grać, ale gra nie zapamięta klawiszy.
taken = Ta wyprawa jest otwarta w innym oknie albo już się tam zakończyła.

## The command line

options-before-command = opcje nowej wyprawy nie mogą stać przed poleceniem; zobacz `explorer --help`
value-number = podaj liczbę całkowitą od { $min } do { $max }
value-position = podaj dwie liczby od { $min } do { $max } rozdzielone przecinkiem, na przykład -5,10
value-challenge-empty = brakuje nazwy; przecinki stawiaj tylko między nazwami, na przykład hunters,fog
value-coordinate = jako { $axis } podaj liczbę całkowitą od { $min } do { $max }
value-name-blank = nazwa nie może być pusta
value-name-long = nazwa może mieć najwyżej { $most } znaków
value-name-control = nazwa nie może zawierać znaków sterujących
value-keys-four = podaj cztery klawisze: w górę, w lewo, w dół i w prawo, na przykład wasd albo zqsd
value-keys-twice = klawisz { $key } się powtarza
value-keys-reserved = { $key } nie może być klawiszem ruchu: cyfry, +, - i spacja służą do czegoś innego
