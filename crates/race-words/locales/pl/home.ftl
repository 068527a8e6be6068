## The user's folder of boards

library-cannot-add = Nie udało się dodać gry do twojego folderu
library-built-in = Wbudowanej gry nie można zmieniać. Najpierw zrób jej kopię.
library-too-large = Plik gry może zajmować najwyżej { $limit } MiB, a ten byłby większy.
library-not-saved = Nie udało się zapisać pliku { $file }
library-not-deleted = Nie udało się usunąć gry
library-name-length = Nadaj grze nazwę (najwyżej { $limit } znaków).
library-cannot-rename = Najpierw trzeba naprawić plik tej gry.
library-copy-of = { $number ->
        [1] { $name } (kopia)
       *[other] { $name } (kopia { $number })
    }
library-practice-of = { $name }: powtórka
library-results-file = wyniki
library-on-field = Pole { $field }: { $mistake }
library-on-line = Wiersz { $line } pliku: { $mistake }
library-not-text = To nie jest plik planszy albo jest on uszkodzony.
library-is-a-save = To zapisana gra, a nie plansza.
library-may-be-questions = { $what } Jeśli są tam pytania, wybierz „Gra z pytań”.
library-no-file-manager = Nie udało się otworzyć folderu. Skopiuj jego nazwę do menedżera plików.
library-heading = Twoje plansze, w folderze { $folder }:
web-cannot-share = Nie można wpuścić innych urządzeń
web-this-computer-only = To można zrobić tylko na komputerze, na którym działa board-race.
page-too-large = Ten plik jest za duży. Limit to { $name } MiB.

## In a browser: finding one's way

page-home = Strona główna
page-undo-that = Cofnij
page-dead-end = Nie udało się tego otworzyć
page-no-such-screen = Pod tym adresem niczego nie ma.
page-try-again = Spróbuj ponownie

## In a browser: home

page-own-games = Moje gry
page-built-in-games = Gotowe do gry
page-from-questions = Gra z pytań
page-from-questions-hint = Wrzuć arkusz albo wpisz pytania
page-new-board = Nowa plansza
page-new-board-hint = Drabiny, historyjki i własne obrazki
page-add-file = Gra z pliku
page-add-file-hint = Wrzuć grę otrzymaną od kogoś
page-no-own-games = Tu pojawią się twoje gry.
page-find-game = Znajdź grę
page-no-game-found = Żadna z twoich gier tak się nie nazywa.
page-show-all-games = Pokaż wszystkie ({ $name })
page-game-play = Graj
page-game-play-named = Graj: { $name }
page-game-mend = Napraw
page-game-mend-named = Napraw: { $name }
page-game-edit = Edytuj
page-game-edit-named = Edytuj: { $name }
page-game-edit-copy = Edytuj kopię
page-game-print = Drukuj
page-game-print-named = Drukuj: { $name }
page-game-more-named = Więcej: { $name }
page-game-copy = Zrób kopię
page-game-rename = Zmień nazwę
page-game-download = Pobierz, aby komuś przekazać
page-game-name = Nazwa gry
page-game-file = Plik tej gry: { $name }
page-game-broken = W tej grze jest błąd.
page-game-added = Dodano do twoich gier: { $name }
page-game-not-added = Nie dodano pliku „{ $name }”
page-game-copied = Kopia jest wśród twoich gier.
page-game-deleted = Usunięto: { $name }
page-deleted-games = Usunięte gry ({ $name })
page-game-restore = Przywróć
page-one-file = Naraz można wczytać jeden plik, więc wczytano tylko „{ $name }”.
page-delete-save-named = Usuń zapisaną grę: { $name }
page-folder = Twoje gry są w tym folderze:
page-open-folder = Otwórz folder
page-only-there = Gry tworzy się i zmienia na komputerze, na którym działa board-race.
page-usual-board-name = Moja gra
page-start-from = Od czego zacząć?
page-team-count = Ile drużyn?
page-drop-empty-teams = Graj bez pustych drużyn

## In a browser: other devices

page-devices = Inne urządzenia
page-devices-about = Do gry mogą dołączyć telefony i tablety z tej samej sieci Wi-Fi co ten komputer. Wystarczy im przeglądarka.
page-devices-trust = Włączaj to tylko w zaufanej sieci, na przykład domowej lub szkolnej. Jeśli komputer zapyta o zaporę, zezwól programowi board-race na dostęp.
page-devices-open = Wpuść inne urządzenia
page-devices-shut = Odłącz inne urządzenia
page-devices-trouble = Nikt nie może dołączyć?
page-devices-same-network = Sprawdź, czy urządzenia są w tej samej sieci Wi-Fi co ten komputer i mają wyłączone dane komórkowe oraz VPN.
page-devices-firewall = Zezwól programowi board-race na dostęp w zaporze tego komputera. W systemie Windows zezwól także w sieciach publicznych.
page-devices-hotspot = Niektóre sieci szkolne i dla gości oddzielają urządzenia od siebie. Połącz wtedy komputer i urządzenia z hotspotem w telefonie.
page-devices-look-again = Komputer jest już w innej sieci
page-devices-others = Ten komputer ma też inne adresy. Wypróbuj któryś:
