//! The `board-race` program. It is built inside the library, to use parts that are not public.

use std::process::ExitCode;

fn main() -> ExitCode {
    termio::exit::finish("board-race", board_race::__run_program())
}
