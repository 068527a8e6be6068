## New and built-in boards

generate-searching = Szukanie
generate-length = Gra w pojedynkę trwa średnio { $turns } kolejki.
generate-none = nie udało się ułożyć planszy z METĄ na polu { $finish }, na której gra trwałaby tyle kolejek. Zmień --finish albo --turns.
generate-none-minutes = nie udało się ułożyć planszy, na której gra trwałaby tyle minut. Zmień --minutes, --players albo --finish.
generate-repeats = W grze pada około { $count } pytań, więc niektóre się powtórzą.
generate-needs-questions = { $options } mówi, jak czytać listę pytań, ale brakuje --questions PLIK
generate-too-large = z tymi pytaniami plansza przekroczyłaby limit { $limit } MiB
game-length = { $players ->
        [one] Gra dla 1 gracza
        [few] Gra dla { $players } graczy
       *[other] Gra dla { $players } graczy
    } trwa około { $minutes ->
        [one] minuty
       *[other] { $minutes } minut
    }.
output-exists = plik { $file } już istnieje. Wybierz inną nazwę albo dodaj --force, aby go zastąpić.
output-cannot-write = nie można zapisać pliku { $file }
output-written = Zapisano: { $file }.
boards-name = Nazwa
boards-title = Tytuł
boards-size = Wielkość
boards-minutes = Minuty
boards-footnote = Minuty: przeciętna gra dla 2 graczy i dla 4.
    Zagraj: `board-race play NAZWA`. Plik planszy: `board-race boards NAZWA`.
boards-unknown = nie ma wbudowanej planszy o nazwie „{ $name }”. Do wyboru: { $known }.
boards-unknown-nearest = nie ma wbudowanej planszy o nazwie „{ $name }”. Czy chodzi o { $nearest }?
