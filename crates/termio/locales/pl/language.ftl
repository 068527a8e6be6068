language-name = Polski

number-decimal-mark = ,
number-group-separator = { $digits ->
    [4] {""}
   *[other] {"\u00A0"}
}

press-enter = Naciśnij Enter, aby zamknąć to okno.
man-page-taken = { $path } nie jest stroną podręcznika tego programu. Przenieś ten plik lub wybierz inny folder.
