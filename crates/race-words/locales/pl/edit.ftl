## The editor in a browser. Its forms take their words from editor.ftl.

edit-obstructed = Przeszkadza w tym błąd na planszy. Najpierw go popraw.
edit-new-deck = Nowa talia
edit-questions-deck = Pytania
edit-deck-made = { $count ->
        [0] Nie ma wolnego pola na te pytania. Wybierz pole i ustaw na nim losowanie karty z talii.
        [one] Te pytania padają teraz na jednym polu.
        [few] Te pytania padają teraz na { $count } polach.
       *[many] Te pytania padają teraz na { $count } polach.
    }
edit-usual = Jak zwykle: { $what }
edit-jump-replaces = Skok zastąpił dotychczasowe działanie pola („{ $what }”). Możesz to cofnąć.
edit-add-rule = + Dodaj
edit-found = { $count ->
        [one] 1 wiersz
        [few] { $count } wiersze
       *[many] { $count } wierszy
    }
edit-line = Wiersz { $line }
edit-cannot-tune = Nie da się ocenić, ile trwa gra na tej planszy, więc nie można jej dopasować.
edit-tuned = Liczba pól na trasie to teraz { $fields }.
edit-tuned-shortest = Dokładniej nie da się dopasować (liczba pól: { $fields }). Aby skrócić grę, { $with ->
        [dice] dodaj kostkę albo usuń
       *[other] usuń
    } kilka pól specjalnych.
edit-tuned-longest = Dokładniej nie da się dopasować (liczba pól: { $fields }). Aby wydłużyć grę, dodaj pytania albo przeszkody.
edit-icons-common = Popularne
edit-icons-nature = Przyroda
edit-icons-food = Jedzenie
edit-icons-play = Zabawa
edit-icons-places = Miejsca
edit-icons-faces = Buźki
edit-icons-people = Ludzie
edit-icons-things = Rzeczy
edit-icons-signs = Znaki
edit-icons-flags = Flagi

## Its page

page-edit-untitled = Plansza bez nazwy
page-edit-parts = Części edytora
page-edit-board = Plansza
page-edit-questions = Pytania
page-edit-file = Plik
page-edit-undo = Cofnij
page-edit-redo = Ponów
page-edit-try = Wypróbuj
page-edit-try-here = Wypróbuj stąd
page-edit-play = Graj
page-edit-print = Drukuj
page-edit-saved = Zapisano
page-edit-saving = Zapisuję…
page-edit-unsaved = Nie zapisano
page-edit-kept = Zmiany nie są jeszcze zapisane. Przeglądarka je przechowuje i zapisze, gdy tylko będzie to możliwe.
page-edit-gone = Nie ma już pliku tej planszy. Mógł zostać przeniesiony albo usunięty.
page-edit-changed-elsewhere = Plansza została zmieniona gdzie indziej. Tak wygląda teraz.
page-edit-stale = Tych zmian nie wprowadzono. Tekst możesz stąd skopiować.
page-edit-overtaken = Ta część planszy w międzyczasie się zmieniła.
page-edit-cannot-wait = Zrób to ponownie, gdy planszę będzie można zapisać.
page-edit-perhaps-pasted = Stronę zamknięto podczas wklejania. Sprawdź, czy pytania są na miejscu.
page-edit-keep-open = Zmiany nie są jeszcze zapisane. Nie zamykaj tej strony, a zostaną zapisane, gdy tylko będzie to możliwe.
page-edit-discard = Zrezygnuj z tych zmian
page-edit-dismiss = Odrzuć
page-edit-mend-first = Najpierw popraw błędy na planszy.
page-edit-fields = Pola planszy
page-edit-hint = Wybierz pole, aby je zmienić. Przeciągnij z pola na pole, aby zrobić skok.
page-edit-keys = Strzałki i cyfry wybierają pole, Enter je otwiera, J tworzy skok, + dodaje pole, a − je usuwa.
page-edit-aim = Dokąd trafia pionek? Wybierz pole.
page-edit-cancel = Anuluj
page-edit-pick = Wskaż na planszy
page-edit-close-field = Wróć do planszy i zasad
page-edit-previous-field = Poprzednie pole
page-edit-next-field = Następne pole
page-edit-insert = Dodaj pole
page-edit-remove = Usuń to pole
page-edit-clear = Wyczyść
page-edit-more = Więcej ustawień
page-edit-translate = Przetłumacz: { $name }
page-edit-choose-icon = Wybierz…
page-edit-no-icon = Usuń
page-edit-icon-search = Szukaj (po angielsku)
page-edit-nothing-found = Niczego nie znaleziono.
page-edit-problems = Problemy: { $name }
page-edit-no-problems = W pliku nie ma błędów.
page-edit-error = Błąd
page-edit-warning = Ostrzeżenie
page-edit-show = Pokaż
page-edit-file-text = Plik planszy
page-edit-about-file = Tak wygląda plik planszy. Nie trzeba tu niczego zmieniać, ale można.
page-edit-unreadable = W pliku planszy jest błąd, przez który nie da się go odczytać. Popraw go w tekście poniżej.
page-edit-figures = Czas gry i szanse
page-edit-players = Gracze
page-edit-minutes = Około { $name } min
page-edit-was = było { $name }
page-edit-chances = Szanse na wygraną
page-edit-no-figures = Brak wyliczeń: plansza ma błędy albo gra się nie kończy.
page-edit-tune = Zmień czas gry
page-edit-make-it-last = Niech trwa { $name } min
page-edit-tune-minutes = Minuty
page-edit-about-tune = Trasa się wydłuży albo skróci. Pola specjalne zostaną w tej samej kolejności, a zmianę można cofnąć. Im więcej graczy, zadań i pytań, tym krótsza trasa wystarczy.
page-edit-search = Szukaj w pytaniach
page-edit-deck = Talia
page-edit-all-decks = Wszystkie talie i pola
page-edit-add-question = Dodaj pytanie
page-edit-add-card = Dodaj kartę bez pytania
page-edit-no-questions = Ta plansza nie ma jeszcze pytań. Dodaj pierwsze, a potem pisz albo wklej wiersze z arkusza.
page-edit-number = Nr
page-edit-question = Pytanie
page-edit-answer = Odpowiedź
page-edit-wrong-answers = Złe odpowiedzi
page-edit-row-tools = Działania
page-edit-type-question = Wpisz pytanie albo wklej wiele naraz
page-edit-type-wrong = + dodaj
page-edit-details = Więcej: { $name }
page-edit-delete = Usuń: { $name }
page-edit-deleted = Usunięto: { $name }
page-edit-earlier = Wcześniejsze wiersze
page-edit-later = Dalsze wiersze
page-edit-decks = Talie
page-edit-add-deck = Dodaj talię
page-edit-delete-deck = Usuń tę talię
page-edit-spacing = Co ile pól?
page-edit-spread = Rozłóż na planszy
page-edit-trial = Gra próbna. Nie jest zapisywana.
page-edit-back = Wróć do edytora
page-edit-outdated = Planszę zmieniono po rozpoczęciu tej gry. Rewanż odbędzie się na jej nowej wersji.
