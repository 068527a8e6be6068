## A picture that cannot be used

picture-unnamed = this picture names no file yet
picture-outside = the picture `{ $file }` must be inside the board's folder, with a path such as `pictures/cake.jpg`
picture-on-the-web = the picture `{ $file }` is an address on the web; save it in the board's folder, and name that file
picture-missing = the picture `{ $file }` is not in the board's folder
picture-unreadable = the picture `{ $file }` cannot be read: { $cause }
picture-other-format = `{ $file }` is not a PNG, JPEG or WebP picture; save it as one of those
picture-damaged = the picture `{ $file }` is damaged or incomplete
picture-too-large = the picture `{ $file }` is larger than { $limit } MiB; save a smaller copy
picture-too-many-pixels = the picture `{ $file }` is too large, at { $size } pixels; save a smaller copy
picture-too-many = with `{ $file }`, the board's pictures take more than { $limit } MiB

## The editor

editor-picture = Your own picture
editor-about-picture = A photo or a drawing of your own. With a question, it is shown only when that is asked.
editor-background = Background
editor-about-background = A picture of your own behind the track.
editor-pawns = Pawns
editor-about-pawns = Pictures of your own for the pawns. A player whose name is a picture's description gets that one.
editor-pawn = Pawn { $number }
editor-add-pawn = Add a pawn
editor-picture-file = File
editor-about-picture-file = A PNG, JPEG or WebP file. One from outside the board's folder is copied into it.
editor-description = Description
editor-about-description = What it shows, for those who cannot see it. Do not give an answer away here.
editor-delete-picture = Remove the picture

## Where a picture cannot be shown

picture-described = Picture: { $description }
picture-undescribed = Picture

## Importing

import-pictures-kept = { $count ->
        [one] One question has its picture.
       *[other] { $count } questions have their pictures.
    }
import-picture-format = its picture is not a PNG, JPEG or WebP.
import-picture-too-large = its picture is too large.
import-picture-damaged = its picture is damaged.
import-picture-unclear = it is not clear which row a picture belongs to. Move the picture inside its question's row.
import-picture-several = it has several pictures, and a question takes one.
import-picture-answer = its picture stands among the answers. Move it to the question's cell, or to a column of its own.
import-too-many-pictures = { $file } has too many pictures. Split it into smaller files.

## A board with its pictures as one file

archive-damaged = { $file } is damaged or incomplete; ask for it again, or download it again
archive-no-board = { $file } should hold exactly one board, as a .toml file
archive-outside = { $file } is refused, because it names a place outside itself: { $path }
archive-too-large = { $file } is refused, because it unpacks to too much: a board may take { $board } MiB, and { $limit } MiB with its pictures
library-lacks-pictures = This board has pictures, which its .toml file does not hold. Ask for it as a .boardrace file, or zip its whole folder and add that.
pictures-need-a-file = the questions have pictures, which need a place beside the board; name its file with -o
pictures-not-stored = the pictures cannot be written beside { $file }
pack-done = { $count ->
        [0] { $file } holds the board.
        [one] { $file } holds the board and its picture.
       *[other] { $file } holds the board and its { $count } pictures.
    }
save-lacks-pictures = Some pictures of this game are missing from { $folder }, so their descriptions are shown instead. Keep that folder beside the save.

## On paper

print-pictures = Pictures
print-picture-of = Question { $number }
print-see-picture = Look at its picture.
print-pawns = Pawns
print-pawns-how = Cut each pawn out, fold it along the three lines, and glue its two ends together as a base.

## The browser's editor

page-picture-add = Add a picture
page-picture-add-pawns = Add pictures for pawns
page-picture-hint = Choose a file, drop it here, or paste it.
page-picture-change = { $name }: choose another
page-picture-remove = Remove
page-picture-added = The picture has been added.
editor-picture-now-asked = The picture is now the question's, and is seen only when that is asked.
editor-picture-gone = The question's picture has gone with it. Undo brings both back.
