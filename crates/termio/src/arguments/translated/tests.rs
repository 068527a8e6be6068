use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::*;
use crate::arguments::whole_number;

const HELP: &str = "
game = Gra
play = Zagraj
    .board = Plansza
    .players = Ilu graczy
    .fast = Szybko
    .live = Na żywo
    .examples =
        Przykłady:
          game play goose
";

/// A game
#[derive(Debug, Parser)]
#[command(name = "game", version)]
struct Game {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language
    #[arg(long, global = true, display_order = 100)]
    lang: Option<Lang>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Play
    #[command(after_help = "Examples:\n  game play goose")]
    Play {
        /// The board
        #[arg(value_name = "FILE|N")]
        board: String,
        /// How many play
        ///
        /// A second paragraph makes `--help` longer than `-h`.
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = whole_number(1..=10_u8))]
        players: u8,
        /// In a hurry
        #[arg(long, conflicts_with = "players")]
        fast: bool,
        /// Live
        #[arg(long, value_name = "N", require_equals = true)]
        live: Option<String>,
    },
}

fn polish() -> Translator {
    static CATALOG: Catalog = Catalog::new(|_| HELP.to_owned());
    Translator(CATALOG.messages(Lang::from_code("pl").unwrap()))
}

fn words(line: &str) -> Vec<OsString> {
    ["game"].into_iter().chain(line.split(' ')).map(OsString::from).collect()
}

fn answer(typed: Vec<OsString>) -> clap::Error {
    let command =
        Game::command().term_width(100).mut_subcommands(|command| command.term_width(100));
    polish().command(command).try_get_matches_from(typed).unwrap_err()
}

#[test]
fn the_language_is_found_anywhere_among_the_options() {
    for (line, lang) in [
        ("--help --lang pl", Lang::from_code("pl")),
        ("play --nonsense --lang=PL", Lang::from_code("pl")),
        ("--lang pl play --lang en", Some(Lang::ENGLISH)),
        ("--lang xx", None),
        ("play --lang", None),
        ("play -- --lang pl", None),
    ] {
        assert_eq!(asked_language(&words(line)), lang, "{line}");
    }
}

#[test]
fn help_has_polish_headings_placeholders_and_notes() {
    let expected = "\
Zagraj

Użycie: game play [OPCJE] <PLIK|N>

Argumenty:
  <PLIK|N>  Plansza

Opcje:
      --players <N>   Ilu graczy [domyślnie: 2]
      --fast          Szybko
      --live=<N>      Na żywo
      --lang <JĘZYK>  Język [domyślnie: język systemu albo angielski] [do wyboru: en, pl]
  -h, --help          Pokaż pomoc (więcej poda --help)

Przykłady:
  game play goose
";
    assert_eq!(answer(words("play -h")).to_string(), expected);
    let long = answer(words("help play")).to_string();
    assert!(long.contains("\n          [do wyboru: en, pl]"), "{long}");
}

#[test]
fn every_kind_of_error_is_polish() {
    use ErrorKind::*;
    let cases = [
        ("--lang", InvalidValue, "brakuje wartości dla „--lang <JĘZYK>”\n  [do wyboru: en, pl]"),
        ("--lang pll", InvalidValue, "błędna wartość „pll” dla „--lang <JĘZYK>”"),
        ("--lang pll", InvalidValue, "może chodzi o: pl"),
        ("play a --players 11", ValueValidation, ": podaj liczbę całkowitą od 1 do 10"),
        ("play a --fest", UnknownArgument, "nieoczekiwany argument „--fest”"),
        ("play a --fest", UnknownArgument, "może chodzi o: --fast"),
        ("play -x", UnknownArgument, "aby podać to jako wartość, wpisz „-- -x”"),
        ("--fast play", UnknownArgument, "może chodzi o: play --fast"),
        ("-- play", UnknownArgument, "„play” to polecenie: usuń stojące przed nim „--”"),
        ("pley", InvalidSubcommand, "nieznane polecenie „pley”\n\n  może chodzi o: play"),
        ("help pley", InvalidSubcommand, "Użycie: game [OPCJE] [POLECENIE]"),
        ("play a --live 5", NoEquals, "wartość „--live=<N>” podaje się po znaku ="),
        ("play a --fast=1", TooManyValues, "„--fast” nie przyjmuje wartości „1”"),
        ("play a --fast --fast", ArgumentConflict, "„--fast” można podać tylko raz"),
        ("play a --fast --players 3", ArgumentConflict, "„--fast” nie łączy się z: --players <N>"),
        ("play", MissingRequiredArgument, "trzeba jeszcze podać: <PLIK|N>"),
    ];
    for (line, kind, expected) in cases {
        let error = answer(words(line));
        let message = polish().error(&error);
        assert_eq!(error.kind(), kind, "{line}");
        assert!(message.contains(expected), "{line}: {message}");
        assert!(message.ends_with("\n\nWięcej informacji poda --help."), "{line}: {message}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_unicode_is_said_to_be_so() {
    let mut typed = words("play");
    typed.push(std::os::unix::ffi::OsStringExt::from_vec(vec![0xb3]));
    assert!(polish().error(&answer(typed)).contains("nie jest tekstem w UTF-8"));
}
