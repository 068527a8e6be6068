# The command line in Polish: what both games share. Each adds its own `locales/pl/help.ftl`.
# The English is clap's own, or the doc comments of the arguments. The ids are:
#
#   COMMAND             what the program or subcommand does
#   COMMAND.NAME        its option --NAME, or its positional argument NAME
#   COMMAND.examples    the text after its options
#   COMMAND.heading     the heading of the options that it sets apart
#   option-NAME         an option that every command has
#   values-NAME.VALUE   a value of the option --NAME
#   placeholder.WORD    a word that stands for a value, as in `--save FILE`

heading =
    .usage = Użycie
    .commands = Polecenia
    .arguments = Argumenty
    .options = Opcje
    .values = Do wyboru

note =
    .default = [domyślnie: { $value }]
    .values = [do wyboru: { $values }]

placeholder =
    .BOARD = PLANSZA
    .COMMAND = POLECENIE
    .DICE = KOSTKI
    .FILE = PLIK
    .FOLDER = FOLDER
    .HOW = JAK
    .IP = IP
    .KEYS = KLAWISZE
    .LANG = JĘZYK
    .MS = MS
    .NAME = NAZWA
    .OPTIONS = OPCJE
    .ORDER = KOLEJNOŚĆ
    .PERCENT = PROCENT
    .QUESTION = PYTANIE
    .ROLES = ROLE
    .SAVE = ZAPIS
    .SHELL = POWŁOKA
    .SIZE = FORMAT
    .TEXT = TEKST
    .THEME = MOTYW
    .THROW = RZUT

option-help = Pokaż pomoc
option-version = Pokaż wersję
option-lang = Język [domyślnie: język systemu albo angielski]

help = Pokaż tę pomoc albo pomoc podanego polecenia
    .short = Pokaż pomoc (więcej poda --help)
    .long = Pokaż pomoc (krótszą pokaże -h)

completions = Wypisz skrypt, który uzupełnia polecenia w powłoce
    .shell = Powłoka, która go wczyta

man = Zapisz strony podręcznika man (po angielsku) w folderze
    .folder = Jeśli go nie ma, zostanie utworzony

error =
    .no-value = brakuje wartości dla „{ $argument }”
    .invalid-value = błędna wartość „{ $value }” dla „{ $argument }”
    .out-of-range = podaj liczbę całkowitą od { $min } do { $max }
    .unknown-argument = nieoczekiwany argument „{ $argument }”
    .unknown-command = nieznane polecenie „{ $command }”
    .no-equals = wartość „{ $argument }” podaje się po znaku =
    .extra-value = „{ $argument }” nie przyjmuje wartości „{ $value }”
    .repeated = „{ $argument }” można podać tylko raz
    .conflict = „{ $argument }” nie łączy się z: { $other }
    .missing = trzeba jeszcze podać: { $argument }
    .not-unicode = jeden z argumentów nie jest tekstem w UTF-8
    .other = tych argumentów nie da się odczytać
    .see-help = Więcej informacji poda --help.

tip =
    .similar = może chodzi o: { $text }
    .as-value = aby podać to jako wartość, wpisz „{ $text }”
    .no-dashes = „{ $text }” to polecenie: usuń stojące przed nim „--”
