## In a browser: the server

web-running = Gra jest pod tym adresem. Ctrl-C zapisuje ją i kończy.
web-stopped = Zakończono.
web-lan =
    Goście otwierają { $address } i wpisują kod { $code }.
    Aby prowadzić grę z innego urządzenia, otwórz { $host }
web-no-browser = nie udało się otworzyć przeglądarki; otwórz powyższy adres samodzielnie
web-cannot-listen = nie można uruchomić serwera (--port 0 wybiera dowolny wolny port)
web-no-network = Inne urządzenia potrzebują sieci, a ten komputer nie jest połączony z żadną.
web-save-has-players = zapisana gra ma już graczy, kostki, ziarno i plik; pomiń te opcje
web-no-memory = miejsca i pionki nie zostaną zapamiętane, bo nie można użyć ich pliku ({ $cause })
web-foreign = Otwórz grę pod adresem, który wypisał program.
web-no-token = Ta strona nie dołączyła do gry.
web-wrong-code = To nie ten kod. Spójrz jeszcze raz na ekran prowadzącego.
web-too-many-codes = Przed chwilą wpisano wiele kodów. Twój zostanie sprawdzony za moment…
web-too-many-requests = Za dużo naraz. Poczekaj chwilę.
web-too-slow = Żądanie szło zbyt długo.
web-host-only = To może zrobić tylko prowadzący.
web-not-your-seat = To należy do innego gracza.
web-look-taken = Inny gracz właśnie wziął ten pionek lub kolor.
web-stale = Gra poszła już dalej.
web-not-found = Tego tu nie ma albo już nie ma.
web-failed = W programie coś poszło nie tak.
web-throw = { $with ->
        [spinner] Zakręć!
        [cards] Ciągnij!
       *[dice] Rzucaj!
    }
web-which-dice = { $with ->
        [spinner] Która ruletka?
        [cards] Które karty?
       *[dice] Które kostki?
    }
web-real-dice = { $with ->
        [spinner] Prawdziwa
       *[other] Prawdziwe
    }
menu-web = Otwórz w przeglądarce
token-frog = Żaba
token-fox = Lis
token-panda = Panda
token-cat = Kot
token-unicorn = Jednorożec
token-lion = Lew
token-rabbit = Królik
token-penguin = Pingwin
token-monkey = Małpka
token-dog = Pies
token-pig = Świnka
token-octopus = Ośmiornica
token-dinosaur = Dinozaur
token-ball = Piłka
token-car = Samochód
token-rocket = Rakieta
token-alien = Kosmita
token-robot = Robot
paint-green = Zielony
paint-red = Czerwony
paint-blue = Niebieski
paint-orange = Pomarańczowy
paint-purple = Fioletowy
paint-yellow = Żółty
paint-pink = Różowy
paint-teal = Turkusowy
paint-brown = Brązowy
paint-black = Czarny
