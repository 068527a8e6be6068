## Printing

print-start = START
print-page = strona { $page } z { $pages }
print-legend = Legenda
print-cards = Karty do wycięcia
print-rule-turns = Ustawcie pionki na STARCIE i po kolei idźcie za strzałkami.
print-rule-ladders = Gdy staniesz u stóp drabiny, wchodzisz na jej szczyt.
print-rule-snakes = Gdy staniesz na głowie węża, zjeżdżasz na koniec ogona.
print-rule-chain = Pole, na które odsyła cię inne pole, także działa, ale nie chodź w kółko.
print-rule-one-card = W jednym rzucie działa tylko jedno pole ze znakiem zapytania.
print-rule-rebound = Po odbiciu od METY pole ×2 prowadzi do tyłu.
print-draw-card = Wylosuj jedną z kart tego pola, a potem wtasuj ją z powrotem.
print-throw-once = Rzuć jedną kostką:
print-throw-often = Rzuć jedną kostką { $throws } razy i odszukaj wyniki w tej kolejności, jak w słowniku:
print-throw-anew = To się nie liczy. Spróbuj od nowa.
print-written = { $pages ->
        [one] Zapisano { $files }. Otwórz ten plik w przeglądarce i wydrukuj na A4.
        [few] Zapisano { $pages } strony: { $files }. Otwórz je w przeglądarce i wydrukuj na A4.
       *[many] Zapisano { $pages } stron: { $files }. Otwórz je w przeglądarce i wydrukuj na A4.
    }
print-not-piped = ta plansza zajmuje więcej niż jedną stronę, więc trafiła do plików, a nie na standardowe wyjście.
print-needs-files = ta plansza zajmuje więcej niż jedną stronę, a { $file } nie jest plikiem; wybierz nazwę, która kończy się na .svg
print-too-large = na stronie mieści się najwyżej { $limit } pól, a ta plansza ma ich { $fields }
print-cannot-write = nie można zapisać { $file }
print-not-svg = { $file } już istnieje i nie jest obrazem SVG, więc zostaje bez zmian; wybierz inną nazwę
print-not-ours = { $file } już istnieje i nie pochodzi z board-race, więc zostaje bez zmian; przenieś ten plik albo wybierz inną nazwę
print-only-svg = strony są obrazami SVG, więc nazwa { $file } nie pasuje; wybierz taką, która kończy się na .svg
