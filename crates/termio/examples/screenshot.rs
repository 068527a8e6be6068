//! Prints a picture of a program's screen as SVG: `screenshot KEYS PROGRAM [ARGUMENT]…`.
//!
//! The program runs at 80×24 with an empty data folder, and is sent the keys one by one.

#[cfg(not(unix))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("screenshots need a Unix pseudo-terminal")
}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    use std::io::Write;
    use std::time::Duration;

    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [keys, program, arguments @ ..] =
        &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..]
    else {
        anyhow::bail!("usage: screenshot KEYS PROGRAM [ARGUMENT]…");
    };
    let home = tempfile::tempdir()?;
    let launch = termio::testing::Launch::new(std::fs::canonicalize(program)?, home.path());
    let mut pty = launch.args(arguments).spawn();
    pty.wait_until("a first frame", |text| !text.trim().is_empty());
    for key in keys.chars() {
        pty.send(&key.to_string());
        std::thread::sleep(Duration::from_millis(20));
    }
    pty.wait_until_idle(Duration::from_millis(900));
    Ok(std::io::stdout().write_all(picture::of(&pty.screen()).as_bytes())?)
}

#[cfg(unix)]
mod picture {
    use vt100::{Cell, Color, Screen};

    const CELL_WIDTH: u16 = 12;
    const CELL_HEIGHT: u16 = 23;
    const MARGIN: u16 = 16;
    const PAPER: &str = "#1b1d23";
    const INK: &str = "#dcdfe4";

    pub fn of(screen: &Screen) -> String {
        let (width, height) = (80 * CELL_WIDTH + 2 * MARGIN, 24 * CELL_HEIGHT + 2 * MARGIN);
        let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let cells =
            places.filter_map(|(row, column)| Some(draw(screen.cell(row, column)?, row, column)));
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             font-family='DejaVu Sans Mono, monospace' font-size='20'>\n\
             <rect width='100%' height='100%' rx='10' fill='{PAPER}'/>\n{}</svg>\n",
            cells.collect::<String>()
        )
    }

    fn draw(cell: &Cell, row: u16, column: u16) -> String {
        let (x, y) = (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT);
        let (mut svg, mut ink) = (String::new(), color(cell.fgcolor()));
        if cell.inverse() {
            svg += &format!(
                "<rect x='{x}' y='{y}' width='{CELL_WIDTH}' height='{CELL_HEIGHT}' fill='{ink}'/>"
            );
            ink = PAPER.to_owned();
        }
        if !cell.contents().trim().is_empty() {
            let text =
                cell.contents().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let weight = if cell.bold() { "bold" } else { "normal" };
            let (opacity, baseline) = (if cell.dim() { 0.5 } else { 1.0 }, y + 18);
            svg += &format!(
                "<text x='{x}' y='{baseline}' fill='{ink}' font-weight='{weight}' opacity='{opacity}'>{text}</text>\n"
            );
        }
        svg
    }

    /// The theme takes all its colours from the terminal's 6×6×6 cube.
    fn color(color: Color) -> String {
        let Color::Idx(index @ 16..232) = color else { return INK.to_owned() };
        let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
        format!("rgb({},{},{})", level(36), level(6), level(1))
    }
}
