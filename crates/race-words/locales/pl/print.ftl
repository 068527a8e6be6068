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
print-too-large = na stronie mieści się najwyżej { $limit } pól, a ta plansza ma ich { $fields }
print-cannot-write = nie można zapisać { $file }
print-not-ours = plik { $file } już istnieje i nie jest wcześniejszym wydrukiem, więc niczego nie zapisano; wybierz inną nazwę albo dodaj --force, aby go zastąpić
print-move-it = plik { $file } już istnieje i nie jest wcześniejszym wydrukiem, więc zostaje bez zmian; przenieś go albo zmień jego nazwę i wydrukuj ponownie
print-unknown-ending = strony można zapisać jako PDF albo SVG, więc nazwa { $file } nie pasuje; wybierz taką, która kończy się na .pdf albo .svg
print-spare-pages = pozostałości wcześniejszego, dłuższego wydruku, które nie należą do obecnego: { $files }
print-ask-replace = Plik { $file } to wcześniejszy wydruk. Zastąpić go nowym, w formacie A4?
