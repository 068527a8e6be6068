//! The `board-race` program. It is built inside the library, to use parts that are not public.

use std::process::ExitCode;

fn main() -> ExitCode {
    termio::exit::finish_game("board-race", board_race::__run_program())
}
