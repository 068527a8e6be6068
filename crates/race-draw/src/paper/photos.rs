//! The author's pictures that no card carries: those of the other questions, and the pawns.

use kurbo::{Affine, Line, Point, Rect, Size};
use race_core::board::picture::{Image, Picture};
use race_core::{Board, Card, Effect};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::flow::{Block, Columns};
use super::pile::{Form, Pile};
use super::round_cards;
use crate::drawing::{Color, Drawing, Font};

const CAPTION: f64 = 8.0;
const GAP: f64 = 4.0;
/// A pawn fits on a field, and stands on two flaps.
const PAWN: Size = Size::new(20.0, 26.0);
const FLAP: f64 = 9.0;

/// A card's own picture, or its question's.
pub fn of_card(card: &Card) -> Option<&Picture> {
    card.picture.as_deref().or_else(|| card.question()?.picture.as_deref())
}

/// The pictures of the questions that an effect asks by itself, each with its option's letter.
pub fn of_questions(effect: &Effect) -> impl Iterator<Item = (Option<char>, &Picture)> {
    let options = effect.options().iter().zip('A'..);
    let options = options.filter_map(|(option, letter)| Some((Some(letter), option.effect()?)));
    [(None, effect)].into_iter().chain(options).filter_map(|(letter, effect)| match effect {
        Effect::Ask(question) => Some((letter, question.picture.as_deref()?)),
        _ => None,
    })
}

/// The pictures that the legend's questions and charts refer to.
pub fn for_legend(board: &Board, piles: &[Pile<'_>], body: Size, m: Messages) -> Vec<Block> {
    let of_throw = board.rules().throw.iter().map(|effect| (tr!(m, "print-turn"), effect));
    let of_fields = board
        .fields()
        .filter_map(|(at, field)| Some((tr!(m, "print-field", field = at), field.open_effect()?)));
    let mut all = Vec::new();
    for (place, effect) in of_throw.chain(of_fields) {
        for (letter, picture) in of_questions(effect) {
            all.push((
                letter.map_or(place.clone(), |letter| format!("{place} · {letter}")),
                picture,
            ));
        }
    }
    let is_open = |pile: &&Pile<'_>| board.open_effects().any(|effect| pile.serves(effect));
    for pile in piles.iter().filter(is_open) {
        let Form::Chart(chart) = &pile.form else { continue };
        for (card, ways) in pile.cards.iter().zip(&chart.rows) {
            all.extend(
                of_card(card)
                    .map(|picture| (format!("{} · {}", pile.title, chart.pips(ways)), picture)),
            );
        }
    }
    captioned(board, all, Columns { count: 3, gutter: GAP, body }, 4)
}

/// The pictures of the rounds' questions, large enough for a teacher to hold up.
pub fn for_rounds(board: &Board, body: Size, m: Messages) -> Vec<Block> {
    let numbered = round_cards(board).iter().zip(1_usize..).filter_map(|(card, number)| {
        Some((tr!(m, "print-picture-of", number = number), of_card(card)?))
    });
    captioned(board, numbered.collect(), Columns { count: 2, gutter: GAP, body }, 3)
}

/// The pictures in reading order, so many rows to a page, each in a frame to cut along.
fn captioned(
    board: &Board,
    all: Vec<(String, &Picture)>,
    columns: Columns,
    rows: u8,
) -> Vec<Block> {
    let size = Size::new(columns.width(), columns.body.height / f64::from(rows) - GAP);
    let tile = |(caption, picture): (String, &Picture)| {
        let (mut drawing, frame) = (Drawing::default(), size.to_rect());
        let room = Rect { y0: CAPTION, ..frame.inset(-GAP / 2.0) };
        drawing.image(board.image(picture)?, room);
        let caption = Font::bold(4.2).fit(&caption, room.width(), 2.4);
        drawing.caption(&caption, Point::new(frame.center().x, CAPTION / 2.0), Color::INK);
        drawing.dash(&frame);
        Some(drawing)
    };
    let tiles: Vec<_> = all.into_iter().filter_map(tile).collect();
    in_rows(&tiles, size, columns)
}

/// A pawn for each picture, to cut out and fold into a tent.
pub fn pawns(board: &Board, body: Size, m: Messages) -> Vec<Block> {
    let size = Size::new(PAWN.width, 2.0 * (PAWN.height + FLAP));
    let tile = |picture: &Picture| {
        let name = words::given_text(picture.description.as_ref(), m);
        let (side, mut drawing) =
            (pawn_side(board.image(picture)?, name.as_deref()), Drawing::default());
        let ridge = Affine::translate((0.0, size.height / 2.0));
        drawing.place(&side, ridge);
        drawing.place(&side, ridge * Affine::new([-1.0, 0.0, 0.0, -1.0, PAWN.width, 0.0]));
        drawing.dash(&size.to_rect());
        Some(drawing)
    };
    let tiles: Vec<_> = board.pawns.iter().filter_map(tile).collect();
    let mut pages = in_rows(&tiles, size, Columns { count: 5, gutter: GAP, body });
    if let Some(page) = pages.first_mut() {
        let how = Font::plain(3.4).fit(&tr!(m, "print-pawns-how"), body.width, 2.4);
        page.drawing.line(&how, Point::new(0.0, page.height + GAP), Color::INK);
    }
    pages
}

/// From the ridge down: the picture, its name, and a flap.
fn pawn_side(image: &Image, name: Option<&str>) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.cover(image, Rect::new(1.0, 1.0, PAWN.width - 1.0, PAWN.width + 1.0), 1.0);
    if let Some(name) = name {
        let name = Font::bold(3.0).fit(name, PAWN.width - 2.0, 1.9);
        drawing.caption(&name, Point::new(PAWN.width / 2.0, PAWN.height - 2.5), Color::INK);
    }
    for y in [0.0, PAWN.height] {
        drawing.stroke(&Line::new((0.0, y), (PAWN.width, y)), Color::FAINT, 0.15);
    }
    drawing
}

fn in_rows(tiles: &[Drawing], size: Size, columns: Columns) -> Vec<Block> {
    let row = |tiles: &[Drawing]| {
        let mut drawing = Drawing::default();
        for (tile, index) in tiles.iter().zip(0..) {
            drawing.place(tile, Affine::translate((f64::from(index) * (size.width + GAP), 0.0)));
        }
        Block { height: size.height + GAP - 0.01, drawing }
    };
    let rows: Vec<_> = tiles.chunks(columns.count.into()).map(row).collect();
    Columns { count: 1, ..columns }.pages(&rows)
}
