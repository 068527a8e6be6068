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

editor-picture = Picture
editor-about-picture = A photo or a drawing of your own. With a question, it is shown only when that is asked.
editor-background = Background
editor-about-background = A picture of your own behind the track.
editor-pawns = Pawns
editor-about-pawns = Pictures of your own for the pawns. A player whose name is a picture's description gets that one.
editor-pawn = Pawn { $number }
editor-add-pawn = Add a pawn
editor-picture-file = File
editor-about-picture-file = A PNG, JPEG or WebP file in the board's folder, such as pictures/cake.jpg.
editor-description = Description
editor-about-description = What it shows, for those who cannot see it. Do not give an answer away here.
editor-delete-picture = Remove the picture
