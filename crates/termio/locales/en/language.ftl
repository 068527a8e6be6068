language-name = English

number-decimal-mark = .
# Between groups of three digits. $digits is how many stand before the decimal mark.
number-group-separator = { $digits ->
   *[other] ,
}

press-enter = Press Enter to close this window.
man-page-taken = { $path } is not one of this program's man pages. Move it, or choose another folder.
