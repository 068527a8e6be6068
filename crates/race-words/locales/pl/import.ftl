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
import-see-all = Całą listę pokaże `board-race import` z opcją `--json` albo „Gra z pytań” w menu `board-race`.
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
import-starred = błędna odpowiedź w kolumnie { $column } jest oznaczona jak dobra. Wpisz dobrą jako pierwszą, bez oznaczenia.
import-formula-error = formuła w kolumnie { $column } daje błąd.
import-uncomputed = formuła w kolumnie { $column } nie została obliczona. Otwórz plik, przelicz go i zapisz.
import-overlong = ma więcej komórek niż inne. Tekst z przecinkiem ujmij w cudzysłów.
import-none = w pliku { $file } nie ma pytań. Każde wpisz w osobnym wierszu, a odpowiedź w sąsiedniej kolumnie.
import-too-many = plik { $file } ma za dużo pytań ({ $count }): talia mieści najwyżej { $limit }. Podziel listę.
import-unpacked = plik { $file } po rozpakowaniu przekracza limit { $limit } MiB. Skopiuj same pytania do nowego pliku.
import-too-many-cells = plik { $file } przekracza limit { $rows } wierszy, { $columns } kolumn i { $cells } komórek albo jego komórki leżą bardzo daleko od siebie. Skopiuj same pytania, najwyżej { $cards }, do nowego pliku.
import-other-format = plik { $file } nie jest ani arkuszem, ani zwykłym tekstem. Zapisz pytania jako .xlsx, .ods, .xls albo .csv. Jeśli to tekst w UTF-16, `board-race import` odczyta go z opcją `--encoding utf-16le`.
import-damaged = plik { $file } jest uszkodzony albo niepełny. Otwórz go w arkuszu kalkulacyjnym i zapisz ponownie.
import-password = plik { $file } jest chroniony hasłem. Zapisz kopię bez hasła.
import-unknown-sheet = plik { $file } nie ma takiego arkusza. Do wyboru: { $names }.
import-impossible-columns = nie da się tak odczytać pliku { $file }. W --columns podaj jedno question: samo, albo z jednym answer i dowolną liczbą wrong, albo z kilkoma option i jednym correct. --correct dotyczy tylko tego ostatniego układu.
import-text-first-comma = Tekst w { $encoding }, dzielony na pierwszym przecinku wiersza.
import-text-dashes = Tekst w { $encoding }, rozdzielany myślnikami.
import-text-at = Tekst w { $encoding }, rozdzielany przez „{ $text }”.
import-lettered = Test z zaznaczonymi odpowiedziami, jak w formacie Aiken z Moodle.
import-format = Tekst w formacie { $name }.
import-layout-also = Inne dobre odpowiedzi w { $columns }.
import-layout-explanation = Wyjaśnienia w { $column }.
import-hidden-rows = { $count ->
        [one] Pominięto 1 ukryty wiersz.
        [few] Pominięto { $count } ukryte wiersze.
       *[many] Pominięto { $count } ukrytych wierszy.
    }
import-hidden-columns = { $count ->
        [one] Pominięto 1 ukrytą kolumnę.
        [few] Pominięto { $count } ukryte kolumny.
       *[many] Pominięto { $count } ukrytych kolumn.
    }
import-typed = (do wpisania)
import-typed-or = (do wpisania; może też być { $others })
import-names-options = „{ $cell }” wskazuje inne odpowiedzi literami, a te by się zmieniły. Wpisz różne odpowiedzi po kolei, bez luk, i dodaj kolumnę, która wskazuje jedną dobrą.
import-too-long = jeden z tekstów ma ponad { $limit } znaków.
import-several-right = ma kilka dobrych odpowiedzi, a karta może mieć tylko jedną.
import-picture = ma dźwięk, wykres, kształt lub obrazek, którego nie da się wczytać. Obrazki są pobierane tylko z plików .xlsx.
import-emphasis = mówi o podkreślonym albo pogrubionym tekście, którego na karcie nie byłoby widać.
import-other-kind = z pytania tego rodzaju nie da się zrobić karty.
import-only-pictures = pytania w pliku { $file } mają obrazki lub dźwięki, których nie da się wczytać. Obrazki są pobierane tylko z plików .xlsx.
import-encoding = plik { $file } nie jest zapisany w { $encoding } (zobacz wiersz { $line }). Zapisz go jako .xlsx lub „CSV UTF-8” albo podaj kodowanie opcją --encoding.
import-document = plik { $file } ma format { $name }, którego nie da się odczytać. Skopiuj jego tekst i wklej do pliku .txt, do arkusza albo do talii w edytorze.
import-moodle-xml = plik { $file } to Moodle XML, którego nie da się odczytać. Wyeksportuj pytania z Moodle w formacie GIFT albo Aiken.
import-anki-package = plik { $file } to pakiet Anki (.apkg), którego nie da się odczytać. Wyeksportuj talię z Anki jako notatki w pliku tekstowym.
import-other-json = plik { $file } to JSON, ale jest uszkodzony albo nie jest zwykłą listą pytań. Powinien wyglądać tak: [{"{"}"question": "…", "answer": "…"{"}"}].
import-no-board = nie ma pliku planszy { $file }. Nową planszę z pytań ułoży `board-race generate --questions`.
import-too-many-decks = plansza { $file } ma już największą dozwoloną liczbę talii: { $limit }
import-faulty-decks = talie w pliku { $file } nie są zapisane jako tabele. Zobacz `board-race check`.
import-board-too-large = z tymi pytaniami plik { $file } przekroczyłby limit { $limit } MiB
import-board-changed = inny program zmienił w tym czasie plik { $file }, więc pozostaje on bez zmian
import-written-rounds = To teraz talia „{ $deck }” planszy { $file }. Odpowiada na nią cała klasa.
import-written = To teraz talia „{ $deck }” planszy { $file }. { $fields ->
        [0] Żadne pole jeszcze z niej nie losuje: dopisz wybranym polom draw = "{ $deck }" albo użyj edytora.
        [one] Losuje z niej 1 pole.
        [few] Losują z niej { $fields } pola.
       *[many] Losuje z niej { $fields } pól.
    }

## What a list leaves open

doubt-encoding = plik nie podaje, jak zakodowano w nim litery, a wiersz { $line } można odczytać na kilka sposobów.
doubt-sheets = pytania mogą być w więcej niż jednym arkuszu.
doubt-tasks-or-pairs = wiersze mogą być zadaniami albo pytaniami z odpowiedziami.
doubt-header = wiersz { $row } może być nagłówkiem albo pytaniem.
doubt-broken-line = wiersz { $row } ma tylko jedną komórkę i może być częścią wiersza powyżej albo poniżej.
doubt-columns = { $count ->
        [1] nie wiadomo, co jest w kolumnie { $columns }.
       *[other] nie wiadomo, co jest w kolumnach { $columns }.
    }
doubt-no-key = nic nie wskazuje, która odpowiedź jest dobra. Pogrubienie i kolor nie są odczytywane.
doubt-checklist = zaznaczone pozycje mogą być dobrymi odpowiedziami albo załatwionymi sprawami.
doubt-points = w kolumnie { $column } mogą być punkty albo numery dobrych odpowiedzi.
doubt-unclear-key = nie jest jasne, które odpowiedzi wskazuje kolumna { $column }.
doubt-contradiction = kolumna { $key } wskazuje inne odpowiedzi niż te, które nagłówek kolumny { $answer } nazywa dobrymi.
doubt-one-cell = wszystkie odpowiedzi do wyboru są w jednej komórce, w kolumnie { $column }. Daj każdej osobną kolumnę.
doubt-row-for-each-option = każda odpowiedź do wyboru wydaje się mieć osobny wiersz. Wpisz je obok siebie w jednym wierszu.
doubt-few-rows-fit = większość wierszy nie pasuje do kolumn.
doubt-dates = arkusz zamienił na daty coś, co mogło być ułamkami, na przykład w wierszu { $row }.
doubt-markup = w wierszu { $row } jest coś, co może być formatowaniem HTML albo częścią tekstu.
doubt-add-one = Nic nie odczytano. Dodaj właściwe opcje:
doubt-which = Który odczyt jest właściwy? Odpowiedź stoi po strzałce.
doubt-which-line = W którym z tych wierszy wszystkie litery są poprawne?
doubt-advice-table = Jeśli nic nie pasuje do wszystkich wierszy, wpisz nad kolumnami nagłówki „Pytanie”, „Odpowiedź”, „Błędna 1” i tak dalej albo dodaj kolumnę „Poprawna” z literą dobrej odpowiedzi.
doubt-advice-text = Jeśli nic nie pasuje, zapisz każdy wiersz jako „pytanie - odpowiedź”. W teście oznacz odpowiedzi literami a), b), c) i postaw * przed literą dobrej.
doubt-advice-checklist = Jeśli to quiz, zakończ każde pytanie znakiem zapytania albo wstaw w nim lukę, na przykład ___.
doubt-advice-dates = Aby poprawić plik, sformatuj te komórki jako tekst i wpisz ułamki jeszcze raz.
