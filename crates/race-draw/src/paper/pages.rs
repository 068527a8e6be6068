//! What goes on which page.

use std::cell::OnceCell;

use kurbo::{Affine, Point, Rect, Size};
use race_core::Board;
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::flow::Block;
use super::legend::Legend;
use super::pile::Pile;
use super::typesetter::Typesetter;
use super::{
    Layout, ListEntry, Paper, Part, Sheets, answers, cards, list, photos, secrets, sheets, spinner,
};
use crate::drawing::{Color, Draft, Drawing, Font, Page};
use crate::track::{self, Track};

/// Wider than any printer's unprintable edge.
const MARGIN: f64 = 10.0;
/// Above the body of any page but the first.
const HEADING: f64 = 12.0;
const FOOTER: f64 = 4.0;
/// The sizes of type for a legend, largest first. The last is 7 points.
const LEGEND_SIZES: [f64; 3] = [3.2, 2.8, 2.5];
/// The legend shares the first page only if the fields keep a side this long.
const COMFORTABLE: f64 = 15.0;
/// An `about` of many lines is set smaller, to leave the page to the track.
const MAX_ABOUT: f64 = 60.0;
/// Between the track and the legend below it.
const CLEARANCE: f64 = 4.0;

/// The board, any legend that did not fit below it, and any spinners, cards and answers.
pub fn compose(board: &Board, layout: Layout, messages: Messages) -> Vec<Page> {
    let zoom = layout.paper.zoom();
    let size = layout.paper.size() / zoom;
    let body = body(size);
    let typesetters = LEGEND_SIZES.map(|size| Typesetter { size, body: body.size() });
    let (piles, fine_print) = (&Pile::all(board, messages), OnceCell::new());
    let composer = Composer { board, piles, fine_print, typesetters, messages };

    let (mut pages, overflow) = match layout.sheets {
        _ if layout.part == Part::Teacher => TrackPages::default(),
        Sheets::One => composer.one_sheet(size, Rect { y0: MARGIN, ..body }),
        Sheets::Two => composer.poster(Size::new(size.height, size.width), 1),
        Sheets::Four => composer.poster(size, 2),
    };
    let columns = typesetters[0].columns();
    let (typesetter, mut sections) = (typesetters[0], Vec::new());
    if layout.part != Part::Teacher {
        sections.extend([
            (tr!(messages, "print-legend"), columns.pages(&overflow)),
            (
                tr!(messages, "print-pictures"),
                photos::for_legend(board, piles, body.size(), messages),
            ),
            (tr!(messages, "print-pawns"), photos::pawns(board, body.size(), messages)),
            (tr!(messages, "print-spinner"), spinner::pages(piles, typesetter, messages)),
            (tr!(messages, "print-cards"), cards::pages(board, piles, body.size(), messages)),
            (tr!(messages, "print-secrets"), secrets::pages(board, piles, body.size(), messages)),
        ]);
    }
    if layout.part != Part::Pupils {
        sections.extend([
            (tr!(messages, "print-to-read"), list::questions_to_read(board, typesetter, messages)),
            (tr!(messages, "print-pictures"), photos::for_rounds(board, body.size(), messages)),
            (tr!(messages, "print-answers"), answers::pages(board, piles, typesetter, messages)),
        ]);
    }
    for (title, blocks) in sections {
        for block in blocks {
            pages.push((words::board_name(board, messages), titled(&title, &block, size)));
        }
    }
    numbered(pages, zoom, messages)
}

/// Lists under one title, on A4.
pub fn of_lists(title: &str, lists: &[(String, Vec<ListEntry>)], messages: Messages) -> Vec<Page> {
    let size = Paper::A4.size();
    let blocks = list::pages(lists, Typesetter { size: LEGEND_SIZES[0], body: body(size).size() });
    let pages = blocks.iter().map(|block| (title.to_owned(), titled(title, block, size)));
    numbered(pages.collect(), 1.0, messages)
}

/// What a page's heading and footer leave of it.
fn body(page: Size) -> Rect {
    let frame = page.to_rect().inset(-MARGIN);
    Rect { y0: frame.y0 + HEADING, y1: frame.y1 - FOOTER, ..frame }
}

fn titled(title: &str, block: &Block, size: Size) -> Page {
    let (mut drawing, body) = (Drawing::default(), body(size));
    let title = Font::bold(6.5).fit(title, body.width(), 4.0);
    drawing.caption(&title, Point::new(body.center().x, MARGIN + 4.0), Color::INK);
    drawing.place(&block.drawing, Affine::translate(body.origin().to_vec2()));
    Page { size, drawing }
}

/// The pages at their full size, each with its number and its note at its foot.
fn numbered(pages: Vec<(String, Page)>, zoom: f64, messages: Messages) -> Vec<Page> {
    let count = pages.len();
    let finish = |((mut note, mut page), number): ((String, Page), usize)| {
        if count > 1 {
            note =
                format!("{} · {note}", tr!(messages, "print-page", page = number, pages = count));
        }
        footer(&mut page, &note, messages);
        let mut drawing = Drawing::default();
        drawing.place(&page.drawing, Affine::scale(zoom));
        // Rounding undoes the error of dividing by the zoom.
        Page { size: (page.size * zoom * 10.0).round() / 10.0, drawing }
    };
    pages.into_iter().zip(1..).map(finish).collect()
}

/// The pages of the track, each with the note for its foot, and what they leave of the legend.
type TrackPages = (Vec<(String, Page)>, Vec<Block>);

struct Composer<'a> {
    board: &'a Board,
    piles: &'a [Pile<'a>],
    /// It takes a search of the board, and the legend is set several times.
    fine_print: OnceCell<Vec<String>>,
    typesetters: [Typesetter; 3],
    messages: Messages,
}

impl Composer<'_> {
    fn one_sheet(&self, size: Size, area: Rect) -> TrackPages {
        let (mut drawing, bottom) = self.title(area);
        let area = Rect { y0: bottom, ..area };
        let (below, overflow) = self.split_legend(area);
        drawing.append(&Track::new(self.board, above(&below, area), self.messages).drawing);
        drawing.place(&below.drawing, Affine::translate((area.x0, area.y1 - below.height)));
        (vec![(words::board_size(self.board, self.messages), Page { size, drawing })], overflow)
    }

    /// The track on two rows of sheets.
    fn poster(&self, sheet: Size, columns: u8) -> TrackPages {
        let poster = sheets::Poster { sheet, columns };
        let area = poster.area();
        // No seam runs through the title.
        let (mut drawing, bottom) = self.title(Rect { x1: area.x1 / f64::from(columns), ..area });
        let room = Rect { y0: bottom, ..area };
        drawing.append(&Track::new(self.board, room, self.messages).drawing);
        (poster.cut(&drawing, self.messages), self.legend(room).whole(self.typesetters[0]))
    }

    /// The name and the `about` at the top of an area, and where they end.
    fn title(&self, area: Rect) -> (Drawing, f64) {
        let (mut drawing, middle) = (Drawing::default(), area.center().x);
        let name = words::board_name(self.board, self.messages);
        let name = Font::bold(8.5).fit(&name, area.width(), 4.0);
        drawing.caption(&name, Point::new(middle, area.y0 + 4.0), Color::INK);
        let about = super::prose(self.board.about(), self.messages);
        let room = Size::new(0.92 * area.width(), MAX_ABOUT);
        let (about, top) = (Draft::new(&about).squeeze(room, 2.9), area.y0 + 10.0);
        about.draw(Point::new(middle, top + about.height() / 2.0), &mut drawing);
        (drawing, top + about.height() + 3.0)
    }

    /// What goes below the track, and what must go on further pages: nothing, the fields, or all.
    fn split_legend(&self, area: Rect) -> (Block, Vec<Block>) {
        let [large, medium, small] = self.typesetters;
        let spare =
            |pitch| area.height() - CLEARANCE - track::height(self.board, area.size(), pitch);
        let whole_page = self.legend(area);
        let rules =
            whole_page.rules_across(medium, spare(track::MIN_SIDE).min(area.height() / 4.0));
        let Some(rules) = rules else { return (Block::default(), whole_page.whole(large)) };

        let legend = self.legend(above(&rules, area));
        // Larger type is only for a page that has room to spare.
        let shared =
            [(large, 1.7), (medium, 1.3), (small, 1.0)].iter().find_map(|&(typesetter, ease)| {
                let whole = typesetter
                    .columns()
                    .balance(&legend.whole(typesetter), spare(ease * COMFORTABLE))?;
                // The fields shrink to make room, but must still hold the same questions.
                (self.legend(above(&whole, area)) == legend).then_some(whole)
            });
        match (shared, legend.fields(large)) {
            (Some(whole), fields) if !fields.is_empty() => (whole, Vec::new()),
            (_, fields) => (rules, fields),
        }
    }

    fn legend(&self, room: Rect) -> Legend {
        let written = track::written_fields(self.board, room, self.messages);
        let fine_print =
            self.fine_print.get_or_init(|| words::fine_print(self.board, self.messages));
        Legend::new(self.board, self.piles, fine_print, &written, self.messages)
    }
}

/// What is left of an area with a block at its foot.
fn above(block: &Block, area: Rect) -> Rect {
    Rect { y1: area.y1 - block.height - CLEARANCE.min(block.height), ..area }
}

/// A note on the left and, if the page has icons, the credit that their licence asks for.
fn footer(page: &mut Page, note: &str, messages: Messages) {
    let frame = page.size.to_rect().inset(-MARGIN);
    let (y, mut room) = (frame.y1 - 1.0, frame.width());
    if !page.drawing.icons().is_empty() {
        let credit = Font::plain(1.7).line(&tr!(messages, "print-credit"));
        page.drawing.line(&credit, Point::new(frame.x1 - credit.width(), y), Color::FAINT);
        room -= credit.width() + 3.0;
    }
    page.drawing.line(
        &Font::plain(2.3).fit(note, room, 1.7),
        Point::new(frame.x0, y),
        Color::FAINT,
    );
}
