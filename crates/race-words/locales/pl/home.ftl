## The user's folder of boards

library-cannot-add = Nie udało się dodać gry do twojego folderu
library-built-in = Wbudowanej gry nie można zmieniać. Najpierw zrób jej kopię.
library-too-large = Plik gry może zajmować najwyżej { $limit } MiB, a ten byłby większy.
library-not-saved = Nie udało się zapisać pliku { $file }
web-this-computer-only = To można zrobić tylko na komputerze, na którym działa board-race.
web-too-large = Ten plik jest za duży. Limit to { $limit } MiB.

## In a browser: finding one's way

page-home = Strona główna
page-undo-that = Cofnij
page-dead-end = Nie udało się tego otworzyć
page-no-such-screen = Pod tym adresem niczego nie ma.
page-try-again = Spróbuj ponownie
