## Lists of questions

import-questions = { $count ->
        [one] 1 pytanie
        [few] { $count } pytania
       *[many] { $count } pytań
    }
import-tasks = { $count ->
        [one] 1 zadanie
        [few] { $count } zadania
       *[many] { $count } zadań
    }
import-sheet = Arkusz „{ $name }”.
import-sheet-of-many = Arkusz „{ $name }” (pominięte: { $others }).
import-text-tabs = Tekst w { $encoding }, rozdzielany tabulatorami.
import-text-semicolons = Tekst w { $encoding }, rozdzielany średnikami.
import-text-commas = Tekst w { $encoding }, rozdzielany przecinkami.
import-text-pipes = Tekst w { $encoding }, rozdzielany znakiem „|”.
import-text-lines = Tekst w { $encoding }, czytany całymi wierszami.
import-header = Nagłówek jest w wierszu { $row }.
import-no-header = Bez nagłówka.
import-layout-tasks = Zadania w kolumnie { $question }, bez odpowiedzi.
import-layout-answer = Pytania w kolumnie { $question }, odpowiedzi w { $answer }.
import-layout-wrong = Pytania w kolumnie { $question }, dobre odpowiedzi w { $answer }, błędne w { $wrong }.
import-layout-options = Pytania w kolumnie { $question }, odpowiedzi do wyboru w { $options }.
import-by-letter = Kolumna { $correct } podaje literę dobrej odpowiedzi.
import-by-number = Kolumna { $correct } podaje numer dobrej odpowiedzi, licząc od 1.
import-by-number-from-0 = Kolumna { $correct } podaje numer dobrej odpowiedzi, licząc od 0.
import-by-text = Kolumna { $correct } podaje treść dobrej odpowiedzi.
import-passed-over = Pominięte kolumny: { $columns }.
import-right-by-place = Sprawdź: lista nie podaje, która odpowiedź jest dobra. Pogrubienie i kolor nie są odczytywane: dobra musi być w kolumnie { $column }.
import-none-fits = Jeśli żaden sposób nie pasuje do wszystkich pytań, dodaj na końcu kolumnę z powtórzoną dobrą odpowiedzią. Pogrubienie i kolor nie są odczytywane.
import-may-be-points = Sprawdź: kolumna { $column } nie ma nagłówka. Jeśli są w niej punkty, a nie numer dobrej odpowiedzi, usuń ją z listy.
import-see-all = Całą listę pokaże `board-race import` z opcją `--json` albo „Gra z twoich pytań” w menu `board-race`.
import-wrong-answers = (a nie { $wrong })
import-left-out = { $count ->
        [one] Pominięto 1 wiersz:
        [few] Pominięto { $count } wiersze:
       *[many] Pominięto { $count } wierszy:
    }
import-row = Wiersz { $row }, „{ $text }”: { $reason }
import-no-question = brak pytania.
import-no-answer = brak odpowiedzi.
import-no-such-option = „{ $cell }” nie wskazuje żadnej z odpowiedzi.
import-names-options = „{ $cell }” wskazuje inne odpowiedzi literami, a te by się zmieniły. Wpisz różne odpowiedzi po kolei, bez luk i z jedną dobrą.
import-starred = błędna odpowiedź w kolumnie { $column } jest oznaczona jak dobra. Wpisz dobrą jako pierwszą, bez oznaczenia.
import-too-long = kolumna { $column } ma ponad { $limit } znaków.
import-formula-error = formuła w kolumnie { $column } daje błąd.
import-uncomputed = formuła w kolumnie { $column } nie została obliczona. Otwórz plik, przelicz go i zapisz.
import-overlong = ma więcej komórek niż inne. Tekst z przecinkiem ujmij w cudzysłów.
import-ambiguous = Plik { $file } można odczytać na { $count ->
        [one] 1 sposób
        [few] { $count } sposoby
       *[many] { $count } sposobów
    }.
import-add-one = Dodaj właściwą opcję:
import-none = w pliku { $file } nie ma pytań. Każde wpisz w osobnym wierszu, a odpowiedź w sąsiedniej kolumnie.
import-too-many = plik { $file } ma za dużo pytań ({ $count }): talia mieści najwyżej { $limit }. Podziel listę.
import-unpacked = plik { $file } po rozpakowaniu przekracza limit { $limit } MiB. Skopiuj same pytania do nowego pliku.
import-too-many-cells = plik { $file } przekracza limit { $rows } wierszy, { $columns } kolumn i { $cells } komórek albo jego komórki leżą bardzo daleko od siebie. Skopiuj same pytania, najwyżej { $cards }, do nowego pliku.
import-other-format = plik { $file } nie jest ani arkuszem, ani zwykłym tekstem. Zapisz pytania jako .xlsx, .ods, .xls albo .csv.
import-damaged = plik { $file } jest uszkodzony albo niepełny. Otwórz go w arkuszu kalkulacyjnym i zapisz ponownie.
import-password = plik { $file } jest chroniony hasłem. Zapisz kopię bez hasła.
import-encoding = plik { $file } nie jest zapisany w { $encoding } (zobacz wiersz { $line }). Zapisz go jako .xlsx lub „CSV UTF-8” albo podaj kodowanie, na przykład --encoding windows-1250.
import-unknown-sheet = plik { $file } nie ma takiego arkusza. Do wyboru: { $names }.
import-impossible-columns = nie da się tak odczytać pliku { $file }. W --columns podaj jedno question: samo, albo z jednym answer i dowolną liczbą wrong, albo z kilkoma option i jednym correct. --correct dotyczy tylko tego ostatniego układu.
import-no-board = nie ma pliku planszy { $file }. Nową planszę z pytań ułoży `board-race generate --questions`.
import-too-many-decks = plansza { $file } ma już największą dozwoloną liczbę talii: { $limit }
import-faulty-decks = talie w pliku { $file } nie są zapisane jako tabele. Zobacz `board-race check`.
import-board-too-large = z tymi pytaniami plik { $file } przekroczyłby limit { $limit } MiB
import-board-changed = inny program zmienił w tym czasie plik { $file }, więc pozostaje on bez zmian
import-written = To teraz talia „{ $deck }” planszy { $file }. { $fields ->
        [0] Żadne pole jeszcze z niej nie losuje: dopisz wybranym polom draw = "{ $deck }" albo użyj edytora.
        [one] Losuje z niej 1 pole.
        [few] Losują z niej { $fields } pola.
       *[many] Losuje z niej { $fields } pól.
    }
