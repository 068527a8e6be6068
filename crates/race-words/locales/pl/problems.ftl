## A board's problems

check-clean = { $file }: bez zastrzeżeń
check-summary = { $file }: { $errors ->
        [one] 1 błąd
        [few] { $errors } błędy
       *[many] { $errors } błędów
    }, { $warnings ->
        [one] 1 ostrzeżenie
        [few] { $warnings } ostrzeżenia
       *[many] { $warnings } ostrzeżeń
    }
problem-error = błąd
problem-warning = ostrzeżenie
problems-more = …i jeszcze { $count }.
fault-too-large = plansza przekracza limit { $limit } MiB
fault-syntax = to nie jest poprawny zapis TOML: { $detail }
fault-unclosed = w tym wierszu brakuje zamykającej klamry {"}"}, cudzysłowu " albo apostrofu '
fault-apostrophe = apostrof kończy ten tekst za wcześnie; ujmij tekst w podwójny cudzysłów, jak w "Dom Harry'ego"
fault-unquoted = to nie jest liczba, true ani false; tekst zapisuje się w prostym "cudzysłowie"
fault-dash = ta kreska to nie minus; wpisz zwykły znak -
fault-hard-space = to twarda spacja, jak ze strony WWW albo z edytora dokumentów; wpisz zwykłą spację
fault-invisible = jest tu niewidoczny znak { $code }, częsty w skopiowanym tekście; usuń go albo wpisz wiersz od nowa
fault-curly-quote = { $found } to cudzysłów drukarski z edytora tekstu; wpisz zamiast niego prosty "
fault-control-escape = `{ $escape }` oznacza znak sterujący, którego nie będzie widać; ukośnik wsteczny wpisz podwójnie
foreign-json = to plik JSON, a nie plansza.
foreign-markup = to strona WWW lub plik XML, a nie plansza.
foreign-table = to tabela, na przykład CSV, a nie plansza.
foreign-document = to dokument lub arkusz kalkulacyjny, a nie plansza.
foreign-pdf = to plik PDF, a nie plansza.
foreign-picture = to obrazek, a nie plansza.
foreign-prose = to zwykły tekst, a nie plansza.
foreign-example = Plansza to plik tekstowy podobny do tego:
foreign-questions = Planszę z listy pytań zrobisz tak: `board-race generate --questions PLIK`.
fault-comma = w tym wierszu brakuje przecinka między dwoma kluczami
fault-valueless = po kluczu musi być = i wartość, na przykład `again = true`
fault-newer-format = ta plansza ma format { $format }, z nowszej wersji board-race; zaktualizuj program, aby ją otworzyć
fault-key-nearest = nieznany klucz `{ $found }`; czy chodzi o `{ $nearest }`?
fault-key-unknown = nieznany klucz `{ $found }`; tutaj można użyć: { $known }
fault-not-a-language = `{ $found }` nie jest kodem języka, takim jak pl, en czy pt-BR
fault-value-nearest = nieznana wartość "{ $found }"; czy chodzi o "{ $nearest }"?
fault-value-unknown = nieznana wartość "{ $found }"; do wyboru: { $known }
fault-belongs-at-top = `{ $key }` musi stać na początku pliku, przed wszystkimi [nagłówkami]
fault-belongs-in-rules = `{ $key }` musi stać pod nagłówkiem [rules]
fault-belongs-in-fields = pole { $field } musi stać pod nagłówkiem [fields]
fault-not-a-field = `{ $found }` nie jest numerem pola
fault-not-a-number = `{ $key }` wymaga liczby całkowitej
fault-not-a-switch = `{ $key }` wymaga wartości true albo false
fault-not-a-text = `{ $key }` wymaga tekstu w "cudzysłowie"
fault-not-a-list = `{ $key }` wymaga listy w [nawiasach kwadratowych]
fault-not-a-table = `{ $key }` wymaga kluczy i wartości w {"{"} klamrach {"}"}
fault-not-effects = pole { $field } wymaga kluczy w klamrach, na przykład `{ $field } = {"{"} goto = 12 {"}"}`
fault-not-fields = `fields` to lista pól specjalnych; liczbę pól ustawia klucz `finish`
fault-missing = brakuje klucza `{ $key }`
fault-key-twice = klucz `{ $key }` podano dwa razy
fault-field-twice = pole { $field } podano dwa razy
fault-opening-twice = otwarcie z takimi oczkami podano dwa razy
fault-out-of-range = `{ $key }` musi wynosić od { $min } do { $max }, a nie { $value }
fault-off-the-board = nie ma pola { $field }: plansza ma pola od { $start } do { $finish }
fault-too-long = `{ $key }` ma długość { $length }, a limit to { $limit } znaków
fault-card-count = `{ $key }` wymaga od 1 do { $limit } kart, a nie { $count }
fault-item-count = lista `{ $key }` musi mieć od { $min } do { $max } pozycji, a nie { $count }
fault-empty-list = lista `{ $key }` nie może być pusta
fault-deck-count = plansza może mieć najwyżej { $limit } talii, a nie { $count }
fault-copy-count = suma wag kart w talii może wynosić najwyżej { $limit }, a nie { $count }
fault-deck-nearest = nie ma talii „{ $found }”; czy chodzi o „{ $nearest }”?
fault-deck-unknown = nie ma talii „{ $found }”; podaj jej karty pod nagłówkiem [decks.{ $heading }]
fault-not-an-emoji = `icon` wymaga jednego emoji, na przykład `icon = "🐸"`
fault-unserved = `{ $key }` nic nie znaczy bez { $count ->
        [1] klucza { $served }
       *[other] jednego z kluczy { $served }
    }
fault-empty-throw = `throw` wymaga jednego z kluczy `ask`, `draw`, `chance` i `choose`
fault-right-as-wrong = jedna ze złych odpowiedzi jest taka sama jak `answer`
fault-needs-pips = `{ $key }` wymaga kostek, a na tej planszy zastępuje je `throw`
fault-double-of-one = `again_on_double` wymaga co najmniej dwóch kostek; ustaw `dice = 2`
fault-unused-deck = nigdzie nie losuje się z talii „{ $name }”
fault-unused-color = żadne pole nie ma `color = "{ $color }"`, więc pionek pójdzie prosto na METĘ
fault-unused-streak = `streak` nigdy nie zadziała, bo nie ma ani `again_on`, ani `again_on_double`
fault-unused-on-card = `{ $key }` nie ma znaczenia na karcie bez pytania
fault-unchecked = plansza jest zbyt zawiła, więc nie szukano pułapek, pętli ani pól, na które nie da się trafić
fault-opening-dice = otwarcie wymaga jednej liczby na każdą kostkę, a liczba kostek to { $dice }
fault-conflict = nie można łączyć `{ $first }` z `{ $second }`; zostaw jedno z nich
fault-effect-at-end = START i META mogą mieć tylko `label`, `text`, `color`, `icon` i `picture` (START także `until`), ale nie `{ $key }`
fault-trap = pułapka: z { $count ->
        [1] pola
       *[other] pól
    } { $fields } nie da się dotrzeć do METY
fault-trap-overshoot = pułapka: z { $count ->
        [1] pola
       *[other] pól
    } { $fields } nie da się trafić dokładnie na METĘ; zmień zasadę ruchu poza METĘ (`overshoot`) albo dodaj pole, które przesunie pionek
fault-circle = { $count ->
        [1] pole { $fields } odsyła
       *[other] pola { $fields } odsyłają
    } pionek w kółko
fault-shuffled-letters = odpowiedź "{ $option }" wskazuje inne odpowiedzi, a ich kolejność jest losowa; dodaj `answer_position`, aby ją ustalić
fault-endless = gra dla { $players } graczy może się nigdy nie skończyć: pionki blokują się nawzajem na { $count ->
        [1] polu
       *[other] polach
    } { $fields } i żaden nie dotrze do METY
fault-unreached = żaden pionek nie może trafić na pole { $field }
