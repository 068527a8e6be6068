# `--help` in Polish. termio's `locales/pl/help.ftl` explains the ids.

explorer = Znajdź pięć skarbów w losowym świecie, zanim pokonają cię rany lub głód
    .name = Twoje imię. Jeśli podasz też --expedition, --health i --start, formularz się nie pojawi
    .expedition = Nazwa wyprawy
    .health = Zdrowie na początku, od 50 do 150
    .start = Miejsce startu; każda współrzędna od -100 do 100
    .seed = Zagraj w świecie o tym numerze
    .daily = Zagraj w świecie dnia (według daty UTC), z pola 0,0 i ze 100 punktami zdrowia
    .journey = Wyrusz w podróż przez trzy krainy, z reliktami do wyboru
    .rank = Ranga podróży, od 1 do 5; wygrana otwiera następną [domyślnie: najwyższa otwarta]
    .live = Tura mija po sekundzie bez klawisza, a przy --live=MS po MS milisekundach
    .assist = Wydłuż czas na reakcję N razy, od 1 do 10
    .challenge = Graj według trudniejszych zasad; można je łączyć
    .examples =
        Przykłady:
          explorer                        Wypełnij formularz i ruszaj w drogę
          explorer --journey              Trzy krainy, relikty i Opiekun na końcu
          explorer --daily                Świat dnia, taki sam dla wszystkich
          explorer --live=700 --assist 2  Świat, który nie czeka, i wolniejsze walki
          explorer --name Ada --expedition Północ --health 120 --start -5,10
          explorer --challenge hunters    Przeciwnicy, którzy ścigają i atakują
          explorer --keys zqsd            Od teraz chodź innymi klawiszami
          explorer --plain                Graj z czytnikiem ekranu
          explorer resume                 Wróć do przerwanej wyprawy
          explorer scores --by par        Wygrane najbliższe idealnej trasy
          explorer map --seed 42          Wypisz cały świat

option-keys = Klawisze ruchu w górę, w lewo, w dół i w prawo, w dowolnym alfabecie; gra je zapamięta [domyślnie: wasd]
option-plain = Graj w wierszach tekstu, bez rysowania, dla czytnika ekranu
option-bell = Dzwoń na sygnał w walce; przy --plain dzwonek jest zawsze

values-challenge =
    .hunters = Przeciwnicy atakują, a sygnał w walce podaje klawisz
    .fog = Widać niewiele, a mapa zapomina
    .famine = Jedzenia jest mało
    .peace = Bez walki: strażników trzeba wywabić albo przeczekać

resume = Wznów ostatnią zapisaną wyprawę

scores = Wypisz najlepsze wyprawy, najpierw wygrane
    .by = Według czego układać listę
    .daily = Wypisz światy dnia, z twoją serią i wierszem do wysłania znajomym
    .journey = Wypisz podróże: najpierw wygrane, według rangi i liczby tur
    .json = Wypisz całą listę jako JSON

values-by =
    .score = Najpierw wygrane, a potem według punktów
    .par = Tylko wygrane, od najmniejszej liczby kroków ponad par

map = Wypisz cały świat, zaczynając od y = 100
    .seed = Numer świata
    .start = Miejsce, w którym stoisz
    .examples =
        Legenda:
          @  start         T  skarb         J  jedzenie
          X  przeszkoda    !  przeciwnik    .  wolne pole

        Mapa ma 201 wierszy po 201 pól. x rośnie od -100 z lewej do 100 z prawej.
