## Printing

print-start = START
print-page = strona { $page } z { $pages }
print-legend = Legenda
print-cards = Karty do wycięcia
print-rule-turns = Wszyscy zaczynają na STARCIE. Gracie po kolei i idziecie za strzałkami.
print-rule-ladders = Gdy staniesz u stóp drabiny, wchodzisz na jej szczyt.
print-rule-snakes = Gdy staniesz na głowie węża, zjeżdżasz na koniec ogona.
print-draw-card = Wylosuj kartę z talii „{ $deck }”, a potem wtasuj ją z powrotem.
print-rule-signposts = Strzałka z numerem przenosi cię prosto na to pole.
print-rule-shuffle = Potasuj karty i połóż je napisami do dołu. Zużyte odkładaj na bok. Gdy się skończą, potasuj je od nowa.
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
print-no-font = żadna czcionka na tym komputerze nie ma { $count ->
        [one] znaku
        [few] znaków
       *[many] znaków
    } { $letters }, więc wydruk nie powstał; zainstaluj odpowiednią czcionkę i spróbuj ponownie. { $advice }
print-get-fonts = { $system ->
        [windows] Dodaj ten język w Ustawieniach (Czas i język) albo zainstaluj jego czcionkę Noto ze strony fonts.google.com/noto.
        [macos] Pobierz czcionkę tego języka w Albumie z czcionkami albo zainstaluj czcionkę Noto ze strony fonts.google.com/noto.
       *[other] Czcionki Noto obejmują prawie każde pismo. W Debianie i Ubuntu są to pakiety fonts-noto-core i fonts-noto-cjk.
    }
