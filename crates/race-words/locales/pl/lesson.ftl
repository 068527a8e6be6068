## A game from questions, in the browser

lesson-mark = W każdym wierszu zaznacz dobrą odpowiedź. Wiersze bez zaznaczenia zostaną pominięte.
lesson-roles = Wskaż jedną kolumnę z pytaniami. Potem wskaż jedną z dobrymi odpowiedziami (i ewentualnie te z błędnymi) albo kilka kolumn z odpowiedziami do wyboru.
lesson-no-questions = Nie ma tu pytań. Każde wpisz w osobnym wierszu, a odpowiedź w sąsiedniej kolumnie.
lesson-no-row-fits = Z żadnego wiersza nie da się zrobić pytania.
lesson-too-many = Pytań wychodzi za dużo ({ $count }): gra mieści najwyżej { $limit }.
lesson-document = Plik { $file } ma format { $format }, którego nie da się odczytać. Otwórz go, skopiuj tekst i wklej tutaj.
lesson-unread = Nie udało się odczytać pytań: { $reason }
lesson-list-gone = Program nie ma już twojego pliku. Wybierz go jeszcze raz.
lesson-no-board = Żadna plansza nie pasuje do tylu graczy i minut. Zmień jedno albo drugie.
lesson-facts = { $size }, około { $minutes } min
lesson-repeats = W grze pada około { $wanted } pytań, a masz ich { $count }, więc niektóre się powtórzą.

page-new-title = Gra z pytań
page-new-steps = Kroki
page-new-step-give = Pytania
page-new-step-check = Podgląd
page-new-step-board = Plansza
page-new-next = Dalej
page-new-where = Gdzie masz pytania?
page-new-file = W pliku
page-new-paste = Wkleję je
page-new-type = Wpiszę je
page-new-choose = Wybierz plik albo upuść go tutaj
page-new-kinds = Arkusz (.xlsx, .ods, .xls, .csv) albo plik tekstowy
page-new-another-file = Inny plik
page-new-go-on = Wróć do pliku { $name }
page-new-example = Najlepiej sprawdza się taki arkusz
page-new-example-more = Wystarczą dwie pierwsze kolumny. Mogą to też być listy słówek, testy i pliki przygotowane do Kahoota, Blooketa, Quizizza, Gimkita, Anki lub Moodle.
page-new-example-1 = 7 × 8 = ? | 56 | 54 | 63
page-new-example-2 = Stolica Peru? | Lima | Quito | Cusco
page-new-example-3 = Najdłuższa rzeka Polski? | Wisła | |
page-new-headings = Pytanie | Odpowiedź | Błędna 1 | Błędna 2
page-new-paste-here = Wklej komórki z arkusza, listę słówek albo test z dokumentu
page-new-paste-example =
    milk - mleko
    bread - chleb

    albo

    1. Stolica Peru?
    a) Quito
    {"*"}b) Lima
page-new-pasted = Twój tekst
page-new-nothing = Nie ma jeszcze żadnych pytań.
page-new-kept-here = To, co wpiszesz, zostanie w tej przeglądarce, nawet gdy zamkniesz kartę.
page-new-type-how = Jeśli podasz błędne odpowiedzi, gracze będą wybierać. Bez nich odpowiadają ustnie albo wpisują odpowiedź.
page-new-question-n = Pytanie { $name }
page-new-wrong-n = Błędna odpowiedź { $name }
page-new-remove = Usuń pytanie { $name }
page-new-clear = Wyczyść wszystko
page-new-replaced = Ten tekst zastąpił wklejony wcześniej.
page-new-choices-lost = Pytania się zmieniły, więc ich ustawienia zostały wyczyszczone. Sprawdź ponownie dobre odpowiedzi.
page-new-removed = Usunięto.

page-new-which = Która wersja jest właściwa?
page-new-columns = Co jest w której kolumnie?
page-new-as-asked = Tak będą zadawane
page-new-how-read = Jak odczytać twoją listę
page-new-change = Zmień sposób odczytu
page-new-rows = Twoje wiersze
page-new-column = Kolumna { $name }
page-new-role-none = Wybierz…
page-new-role-question = Pytanie
page-new-role-answer = Dobra odpowiedź
page-new-role-wrong = Błędna odpowiedź
page-new-role-option = Do wyboru
page-new-role-correct = Klucz odpowiedzi
page-new-role-also = Też dobra
page-new-role-explanation = Wyjaśnienie
page-new-role-skip = Pomiń
page-new-mark-how = Jeśli dobra odpowiedź nie zawsze stoi w tej samej kolumnie, oznacz te kolumny jako „Do wyboru”. Wtedy zaznaczysz ją w każdym wierszu.
page-new-sheet = Arkusz
page-new-first-row = Pierwszy wiersz to
page-new-header = Nagłówki
page-new-no-header = Pytanie
page-new-delimiter = Komórki rozdziela
page-new-tab = tabulator
page-new-semicolon = średnik
page-new-comma = przecinek
page-new-first-comma = pierwszy przecinek
page-new-dash = myślnik
page-new-pipe = pionowa kreska
page-new-whole-lines = nic (całe wiersze)
page-new-own-delimiter = Albo ten tekst
page-new-encoding = Kodowanie znaków
page-new-start-over = Cofnij moje wybory
page-new-answering = Gracze
page-new-aloud = Odpowiadają ustnie
page-new-choice = Wybierają odpowiedź
page-new-typed = Wpisują odpowiedź
page-new-direction = W którą stronę
page-new-swap = Zamień strony
page-new-both-ways = Pytaj w obie strony
page-new-languages = Języki do czytania na głos
page-new-ask-language = Pytania
page-new-answer-language = Odpowiedzi
page-new-is-right = dobra
page-new-is-task = Zadanie: ty oceniasz, czy zostało wykonane
page-new-is-spoken = ustnie
page-new-is-typed = do wpisania
page-new-shuffled = W grze odpowiedzi do wyboru będą pomieszane.

page-new-who = Kto gra?
page-new-class = Cała klasa
page-new-class-about = Drużyny odpowiadają naraz na każde pytanie
page-new-turns = Gracze po kolei
page-new-turns-about = Odpowiada ten, kto stanie na pytaniu
page-new-teams = Drużyny
page-new-players = Gracze
page-new-minutes = Minuty
page-new-topic = Temat (pojawi się w nazwie gry)
page-new-more = Więcej o graczach
page-new-right = Odsetek dobrych odpowiedzi
page-new-seconds = Czas na jedno pytanie
page-new-seconds-n = { $name } s
page-new-theme = Motyw
page-new-another = Pokaż inną
page-new-drawing = Układanie planszy…
page-new-picture = Plansza
page-new-play = Graj
page-new-print = Drukuj
page-new-edit = Edytuj
page-new-keep = Zostaw na później
page-new-will-keep = Każdy z tych przycisków doda planszę do twoich gier.

## The print screen

printing-pages = { $count ->
        [one] 1 strona
        [few] { $count } strony
       *[many] { $count } stron
    }
printing-answers-file = { $name }-odpowiedzi

page-print-title = Wydruk
page-print-of = Wydruk: { $name }
page-print-paper = Papier
page-print-sheets = Liczba kartek na planszę
page-print-tape = Drukuj w rzeczywistym rozmiarze. Przytnij kartki wzdłuż przerywanych linii, złóż je tak, aby kółka z krzyżykiem były całe, i sklej.
page-print-pupils = Dla graczy
page-print-pupils-about = Plansza, zasady i ewentualne karty
page-print-teacher = Dla nauczyciela
page-print-teacher-about = Na tych stronach są odpowiedzi, więc zachowaj je dla siebie
page-print-get-pupils = Pobierz grę
page-print-get-teacher = Pobierz odpowiedzi
page-print-show-answers = Pokaż te strony
page-print-page = Strona { $name }
page-print-setting = Składanie stron…
