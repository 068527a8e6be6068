## A picture that cannot be used

picture-unnamed = ten obrazek nie ma jeszcze pliku
picture-outside = obrazek `{ $file }` musi leżeć w folderze planszy i mieć ścieżkę taką jak `pictures/tort.jpg`
picture-on-the-web = obrazek `{ $file }` to adres w sieci; zapisz go w folderze planszy i podaj nazwę pliku
picture-missing = w folderze planszy nie ma obrazka `{ $file }`
picture-unreadable = nie można odczytać obrazka `{ $file }`: { $cause }
picture-other-format = `{ $file }` nie jest obrazkiem PNG, JPEG ani WebP; zapisz go w jednym z tych formatów
picture-damaged = obrazek `{ $file }` jest uszkodzony lub niekompletny
picture-too-large = obrazek `{ $file }` zajmuje ponad { $limit } MiB; zapisz mniejszą kopię
picture-too-many-pixels = obrazek `{ $file }` jest za duży ({ $size } pikseli); zapisz mniejszą kopię
picture-too-many = razem z `{ $file }` obrazki planszy zajmują ponad { $limit } MiB

## The editor

editor-picture = Obrazek
editor-about-picture = Własne zdjęcie lub rysunek. Przy pytaniu pojawia się dopiero razem z nim.
editor-background = Tło
editor-about-background = Własny obrazek pod trasą.
editor-pawns = Pionki
editor-about-pawns = Własne obrazki na pionkach. Kto ma imię takie jak opis obrazka, dostaje właśnie ten.
editor-pawn = Pionek { $number }
editor-add-pawn = Dodaj pionek
editor-picture-file = Plik
editor-about-picture-file = Plik PNG, JPEG lub WebP w folderze planszy, na przykład pictures/tort.jpg.
editor-description = Opis
editor-about-description = Co przedstawia – dla osób, które go nie widzą. Nie zdradzaj tu odpowiedzi.
editor-delete-picture = Usuń obrazek
