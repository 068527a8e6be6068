## Guests and their browsers

page-old-browser = Ta przeglądarka jest za stara dla tej gry. Zaktualizuj ją albo użyj Safari 15.4, Chrome 100, Firefoksa 115 lub nowszych.
page-host-reveals = Potem prowadzący pokaże odpowiedź.
page-only-watching = Tylko oglądasz grę.
page-seat-freed = Twoje miejsce zostało zwolnione, więc teraz tylko oglądasz grę.
page-do-not-wait = Nie czekaj
