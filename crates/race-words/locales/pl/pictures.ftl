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

editor-picture = Własny obrazek
editor-about-picture = Własne zdjęcie lub rysunek. Przy pytaniu pojawia się dopiero razem z nim.
editor-background = Tło
editor-about-background = Własny obrazek pod trasą.
editor-pawns = Pionki
editor-about-pawns = Własne obrazki na pionkach. Kto ma imię takie jak opis obrazka, dostaje właśnie ten.
editor-pawn = Pionek { $number }
editor-add-pawn = Dodaj pionek
editor-picture-file = Plik
editor-about-picture-file = Plik PNG, JPEG lub WebP. Jeśli leży poza folderem planszy, zostanie do niego skopiowany.
editor-description = Opis
editor-about-description = Co przedstawia – dla osób, które go nie widzą. Nie zdradzaj tu odpowiedzi.
editor-delete-picture = Usuń obrazek

## Where a picture cannot be shown

picture-described = Obrazek: { $description }
picture-undescribed = Obrazek

## Importing

import-pictures-kept = Pytania z obrazkiem: { $count }.
import-picture-format = obrazek nie jest w formacie PNG, JPEG ani WebP.
import-picture-too-large = obrazek jest za duży.
import-picture-damaged = obrazek jest uszkodzony.
import-picture-unclear = nie wiadomo, do którego wiersza należy obrazek. Przesuń go tak, by mieścił się w wierszu swojego pytania.
import-picture-several = ma kilka obrazków, a pytanie może mieć jeden.
import-picture-answer = obrazek leży wśród odpowiedzi. Przesuń go do komórki z pytaniem albo do osobnej kolumny.
import-too-many-pictures = Plik { $file } ma za dużo obrazków. Podziel go na mniejsze.

## A board with its pictures as one file

archive-damaged = plik { $file } jest uszkodzony lub niekompletny; poproś o niego albo pobierz go jeszcze raz
archive-no-board = plik { $file } powinien zawierać dokładnie jedną planszę, jako plik .toml
archive-outside = plik { $file } został odrzucony, bo zawiera ścieżkę prowadzącą poza archiwum: { $path }
archive-too-large = plik { $file } został odrzucony, bo po rozpakowaniu jest za duży: plansza może zająć { $board } MiB, a z obrazkami { $limit } MiB
library-lacks-pictures = Ta plansza ma obrazki, których nie ma w jej pliku .toml. Poproś o plik .boardrace albo spakuj cały jej folder do pliku .zip i dodaj go tutaj.
pictures-need-a-file = pytania mają obrazki, które trzeba zapisać obok planszy; podaj nazwę pliku planszy po opcji -o
pictures-not-stored = nie można zapisać obrazków obok pliku { $file }
pack-done = { $count ->
        [0] Plik { $file } zawiera planszę.
        [1] Plik { $file } zawiera planszę i jej obrazek.
       *[other] Plik { $file } zawiera planszę i jej obrazki ({ $count }).
    }
save-lacks-pictures = W folderze { $folder } brakuje części obrazków tej gry, więc widać tylko ich opisy. Trzymaj ten folder obok zapisu.

## On paper

print-pictures = Obrazki
print-picture-of = Pytanie { $number }
print-see-picture = Spójrz na obrazek.
print-pawns = Pionki
print-pawns-how = Wytnij pionek, zegnij go wzdłuż trzech linii i sklej oba końce, tworząc podstawkę.

## The browser's editor

page-picture-add = Dodaj obrazek
page-picture-add-pawns = Dodaj obrazki na pionki
page-picture-hint = Wybierz plik, upuść go tutaj albo wklej.
page-picture-change = { $name }: wybierz inny obrazek
page-picture-remove = Usuń
page-picture-added = Dodano obrazek.
editor-picture-now-asked = Obrazek należy teraz do pytania i widać go tylko razem z nim.
editor-picture-gone = Obrazek zniknął razem z pytaniem. Cofnij, aby je przywrócić.
