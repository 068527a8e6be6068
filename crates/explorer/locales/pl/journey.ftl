## Relics

relic-compass = Kompas
rule-compass = Wskazuje najbliższy skarb w promieniu { $power } pól. Ale jego brzęk niesie się daleko: włóczędzy i lisy ścigają cię jak wilki.
relic-spyglass = Luneta
rule-spyglass = Po użyciu nanosi na mapę okolicę w promieniu { $power } pól. Odnawia się po każdym skarbie.
relic-lantern = Latarnia
rule-lantern = Widzisz na { $power } pola w każdą pogodę, nawet na bagnach, a cienie zastygają w jej świetle.
relic-piglet = Prosiak
rule-piglet = Wywęszy i zaznaczy na mapie całe jedzenie w promieniu { $power } pól, więc możesz wędrować od posiłku do posiłku.
relic-raven = Kruk
rule-raven = Gdy pokonasz przeciwnika, wzlatuje i wskazuje nowy skarb w promieniu { $power } pól. Walka staje się sposobem na szukanie.
relic-pick = Kilof
rule-pick = Wejdź w przeszkodę, a rozbijesz ją za { $power } punktów sytości. Do skarbca wejdziesz przez ścianę, omijając strażnika.
relic-pole = Tyczka
rule-pole = Wejdź w przeciwnika, za którym widać wolne pole, a przeskoczysz go za { $power } punktów sytości. W tej turze nikt cię nie uderzy.
relic-boots = Buty
rule-boots = Po { $power } krokach w linii prostej każdy następny nie kosztuje sytości. Zakręt przerywa ten rytm.
relic-cloak = Płaszcz
rule-cloak = Gdy zaczynasz turę z sytością ponad { $power }, nikt cię nie ściga ani nie uderza pierwszy. Zdradza cię burczenie w brzuchu.
relic-hourglass = Klepsydra
rule-hourglass = Po użyciu zatrzymuje czas na { $power } tur: przeciwnicy zastygają, a sytość nie spada. Odnawia się po każdym skarbie.
relic-bait = Przynęta
rule-bait = Za { $price } punktów sytości odciąga wszystkich widocznych przeciwników, nawet ze skarbca. Odnawia się po każdym skarbie.
relic-rope = Lina
rule-rope = Gdy chybisz, wyciąga cię bez ran z walki albo z próżni, ale przeciwnik zostaje. Odnawia się po każdym skarbie.
relic-sling = Proca
rule-sling = Po użyciu bez walki powala najbliższego widocznego przeciwnika w promieniu { $power } pól. Odnawia się po każdym skarbie.
relic-spear = Włócznia
rule-spear = Walkę, którą zaczynasz ty, wygrywasz po dwóch rundach, bez tej najszybszej. Uderzaj więc, zanim zrobi to przeciwnik.
relic-shield = Tarcza
rule-shield = Przeciwnik, który uderza pierwszy, nic ci nie robi, choć walka i tak się zaczyna. Niech przychodzą.
relic-monocle = Monokl
rule-monocle = Przejrzysz sztuczki wszystkich poza Opiekunem: jeden sygnał, dowolny klawisz. Ale chybienie kosztuje o { $power } punktów zdrowia więcej.
relic-knife = Nóż
rule-knife = Każdy pokonany przeciwnik to posiłek: sytość +{ $power }. Poluj, gdy doskwiera ci głód.
relic-fang = Kieł
rule-fang = Walka wygrana bez chybienia leczy: zdrowie +{ $power }. Szukaj przeciwników, z którymi na pewno sobie poradzisz.
relic-knapsack = Plecak
rule-knapsack = Chowa do { $power } punktów jedzenia, którego już nie zmieścisz, i karmi cię, gdy sytość spada do połowy. Zbieraj wszystko.
relic-kettle = Kociołek
rule-kettle = Jedzenie, którego już nie zmieścisz, staje się lekiem: 1 punkt zdrowia za { $power } punktów sytości. Jedz z pełnym brzuchem.
relic-feather = Pióro
rule-feather = Gdy masz zginąć, spala się zamiast ciebie, a ty idziesz dalej z { $power } punktami zdrowia. Do tego czasu tylko zajmuje miejsce.

## What relics do

deed-spyglass = Podnosisz lunetę i nanosisz okolicę na mapę.
deed-raven = Kruk wzlatuje i wskazuje skarb.
deed-pick = Przebijasz się: sytość −{ $amount }.
deed-pole = Przeskakujesz przeciwnika: sytość −{ $amount }.
deed-hourglass = Obracasz klepsydrę: czas staje na { $amount } tur.
deed-bait = Przeciwnicy biegną za przynętą: sytość −{ $amount }.
deed-rope = Chybiasz, ale lina wyciąga cię z opresji.
deed-sling = Kamień z procy trafia w cel.
deed-shield = Przeciwnik uderza pierwszy, ale trafia w tarczę.
deed-knife = Oprawiasz zdobycz nożem: sytość +{ $amount }.
deed-feather = Pióro płonie, a ty wstajesz: zdrowie { $amount }!
deed-heals = { $relic }: zdrowie +{ $amount }.
state-ready = do użycia
state-spent = zużyte
state-hidden = ukrywa
state-seen = nie ukrywa
no-relic = (miejsce na relikt)
tool-spent = { $relic }: znów zadziała po następnym skarbie.
tool-no-target = { $relic }: nie ma celu w zasięgu.

## Enemies

foe-wanderer = włóczęga
foe-fox = lis
foe-wolf = wilk
foe-snake = żmija
foe-shade = cień
foe-guardian = Opiekun
rule-wanderer = Włóczęga krąży i nikogo nie atakuje. Wejdź w niego, by walczyć: na sygnał wystarczy dowolny klawisz.
rule-fox = Lis ściga się z tobą do jedzenia. W walce zwodzi, więc czekaj na prawdziwy sygnał. Wygrana daje { $meal } punktów sytości.
rule-wolf = Wilk rusza w pościg z odległości { $range } kroków i uderza, gdy staniesz obok, ale co trzecią turę odpoczywa. Jego sygnał podaje kierunek do naciśnięcia.
rule-snake = Żmija leży bez ruchu i kąsa, gdy staniesz obok, ale co trzecią turę odpoczywa. Atakuje podwójnie: odpowiedz na oba sygnały.
rule-shade = Cień co trzecią turę sunie przez przeszkody, a w pozostałych uderza, gdy staniesz obok. Naciśnij kierunek przeciwny do sygnału.
rule-guardian = Opiekun najpierw zwodzi, potem odwraca kierunek, a na koniec bije podwójnie. Wygraj trzy rundy z rzędu, inaczej cię odrzuci. Żaden relikt go nie ominie.
attack-mirrored = Lustro! Naciśnij kierunek PRZECIWNY do podanego.
attack-feint = Może zwodzić! Przeczekaj „jeszcze nie” i czekaj na TERAZ!
attack-double = Atakuje podwójnie! Odpowiedz na oba sygnały.
signal-feint = jeszcze nie…
signal-mirrored = Naciśnij przeciwny!
reaction-again = Zaraz drugi cios…
reaction-foe = { $foe }: runda { $round } z { $rounds }
reaction-stakes-roped = Masz { $limit } ms. Jeśli chybisz, uratuje cię lina.
fooled = To był zwód!

## Lands and ranks

land-meadows = Łąki
land-orchards = Sady
land-forest = Wilczy Bór
land-marsh = Bagna
land-desert = Pustynia
land-sanctuary = Święty Gaj
land-ruins = Ruiny
about-meadows = Otwarta okolica: włóczędzy, lisy i trochę wilków.
about-orchards = Jedzenia jest dużo, ale lisów też, a w trawie leżą żmije.
about-forest = Jedzenia jest dużo, ale wszędzie polują wilki. Kraina dla tych, którzy lubią walkę albo umieją się przed nią ukryć.
about-marsh = Pełno tu jedzenia i skarbów, ale widzisz tylko na jedno pole, a mapa zapomina po { $turns } turach. Żyją tu cienie i żmije.
about-desert = Nikt cię tu nie ściga, ale jedzenia jest o połowę mniej, a skarbców pilnują żmije.
about-sanctuary = Nie wolno tu walczyć, a przeciwnika powali tylko proca. Strażnika wywabisz ze skarbca gwizdem, a potem go obejdziesz.
about-ruins = Skarby leżą tu na wierzchu, a czuwają nad nimi cienie, wilki i żmije.
whereabouts = { $land }, kraina { $number } z { $lands }
reward = Nagroda: { $reward }
reward-spring = zdrowie +{ $health }
reward-satchel = miejsce na piąty relikt
reward-chart = mapa { $count } skarbów
hardships = Ranga { $rank }: { $names }.
hardship-enemies = więcej przeciwników
hardship-food = mniej jedzenia
hardship-blows = mocniejsze ciosy
hardship-signals = mniej czasu w walce
rank-closed = ranga { $rank } nie jest jeszcze dostępna; najpierw ukończ zwycięsko podróż rangi { $open }

## Setting out and choosing

field-game = Gra
game-expedition = wyprawa: pięć skarbów
game-journey = podróż: trzy krainy, ranga { $rank }
about-game = Wyprawa trwa kilka minut. Podróż wiedzie przez trzy krainy, z reliktami do wyboru i nowymi przeciwnikami.
about-journey = Trzy krainy po pięć skarbów, a w każdym skarbie relikt do wyboru. Zdrowia musi starczyć do końca. Wygrana otwiera kolejną z pięciu rang.
opening-journey = Znajdź po pięć skarbów (T) w trzech krainach: w każdym czeka relikt. Jedz (J) po drodze. Szukaj wśród przeszkód (X), ale w nie nie wpadaj. Klawisz { $key } prowadzi cię dalej, aż coś się trafi.
mark-rank = podróż, ranga { $rank }
choose-relic = Skarb { $count } z { $goal }! Weź jeden relikt
choose-drop = Brak miejsca. Co zostawisz, by wziąć ten relikt: { $relic }?
choose-land = W tej krainie to już wszystko. Dokąd teraz? Będzie trudniej
choose-rest = Żaden z nich
about-rest = Zachowaj to, co niesiesz, i odpocznij: zdrowie +{ $health }.
goes-with = Dobrze działa w parze: { $names }
carried = { $count ->
    [0] Relikty: na razie żadnych (miejsca: { $room }).
   *[other] Relikty ({ $count } z { $room }): { $names }.
}
key-confirm = zatwierdź

## Events

sighted = Nowy rodzaj przeciwnika: { $foe }.
faced = Zaczyna się walka: { $foe }.
found-tracks = Stare ślady wiodą do skarbu: idź za strzałką pod mapą.
food-stolen = Lis dopada jedzenia przed tobą.
robbed-fox = Zjadasz zapasy lisa: sytość +{ $gain }.
took-relic = Bierzesz relikt: { $relic }.
swapped-relic = Bierzesz relikt: { $relic }, a zostawiasz: { $dropped }.
rested = Zostawiasz relikty i odpoczywasz: zdrowie +{ $gain }.
entered = Nowa kraina: { $land }. Nagroda: { $reward }.
lair-rose = Znikają wszystkie skarby poza jednym, którego strzeże Opiekun.
thrown-back = Opiekun odrzuca cię i nadal stoi na drodze.

## Help, the report and the scores

help-journey-title = Podróż
help-journey = Znajdź po pięć skarbów w trzech krainach. Zdrowie przechodzi dalej, a w każdej krainie jest więcej przeciwników, mniej jedzenia i mocniejsze ciosy. W każdym skarbie są trzy relikty do wyboru, a ostatniego strzeże Opiekun. Reliktu z cyfrą używasz tym klawiszem. Gdy skończysz ruch na podkreślonym polu, przeciwnik uderzy pierwszy: zdrowie −{ $damage }.
help-carried = { $relic } (niesiesz)
help-journey-score = 100 za skarb. Wygrana dodaje 1000 za każdą rangę i pół punktu za każdą turę poniżej 2000. Przeciwnicy i kroki nie dają punktów.
headline-journey-won = Zwycięstwo! Opiekun pokonany, masz wszystkie piętnaście skarbów.
story = Opowieść z podróży
story-figures = Wynik { $score }. Skarby { $treasures } z { $goal }, tury { $turns }, zdrowie { $health }.
story-land = { $land }, do tury { $turn }: skarby { $treasures }, pokonani przeciwnicy { $enemies }.
story-took = Bierzesz: { $names }.
story-unhurt = Wychodzisz z tego bez zadrapania.
story-wounded = Nie głodujesz, ale odnosisz rany: zdrowie −{ $wounds }.
story-starved = Unikasz ran, ale głodujesz: zdrowie −{ $starving }.
story-battered = Tracisz zdrowie przez rany (−{ $wounds }) i przez głód (−{ $starving }).
story-new = Nowości w tej podróży: { $names }.
rank-opened = Odblokowano rangę { $rank }! Naciśnij { $key }, by spróbować.
rank = Ranga
turns = Tury
no-journeys = Żadna podróż jeszcze się nie skończyła. Wpisz `explorer --journey`, aby wyruszyć.
