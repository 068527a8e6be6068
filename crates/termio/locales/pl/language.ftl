language-name = Polski

number-decimal-mark = ,
number-group-separator = { $digits ->
    [4] {""}
   *[other] {"\u00A0"}
}

press-enter = Naciśnij Enter, aby zamknąć to okno.
