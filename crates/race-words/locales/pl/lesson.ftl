## From questions to a game, step by step

lesson-step = Krok { $step } z { $steps }: { $title }
lesson-file = wybierz listę pytań
lesson-file-about =
    Z twoich pytań powstanie plansza, PDF do wydruku i gra, w którą zagrasz tutaj.

    Wpisz je do arkusza (.xlsx, .ods, .xls albo .csv), każde w osobnym wierszu: pytanie, odpowiedź i, jeśli chcesz, kilka błędnych odpowiedzi do wyboru. Może to też być plik tekstowy z testem albo listą słówek.

    Jeśli pliku nie ma na tej liście, przeciągnij go do tego okna.
lesson-type-path = Plik z pytaniami
lesson-review = sprawdź pytania
lesson-key-both-ways = obie strony
lesson-key-answering = rodzaj odpowiedzi
lesson-key-header = nagłówek
lesson-key-swap = zamień
lesson-key-sheet = arkusz
lesson-length = ile osób gra i jak długo?
lesson-players = Gracze lub drużyny
lesson-minutes = Minuty, średnio
lesson-key-another = nowa plansza
lesson-no-board = Żadna plansza nie pasuje do tylu graczy i minut. Zmień jedno albo drugie.
lesson-ready = gotowe
lesson-saved = Plansza jest zapisana jako { $file }. Znajdziesz ją teraz na listach plansz w menu.
lesson-folder = Folder: { $folder }
lesson-play = Zagraj teraz
lesson-browser = Zagraj w przeglądarce, na przykład na rzutniku
lesson-open = Otwórz PDF, aby go wydrukować
lesson-opening = PDF powinien się otworzyć w osobnym oknie. Jest też w podanym folderze.
lesson-cannot-open = Żaden program nie otworzył pliku PDF. Znajdziesz go w podanym wyżej folderze.
lesson-edit = Zmień planszę w edytorze
lesson-menu = Wróć do menu
