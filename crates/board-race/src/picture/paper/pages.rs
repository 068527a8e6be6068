//! What goes on which page.

use kurbo::{Affine, Point, Rect};
use termio::lang::Messages;
use termio::tr;

use super::flow::Block;
use super::legend::{self, Legend};
use super::{BODY, cards};
use crate::Board;
use crate::picture::drawing::Font;
use crate::picture::drawing::{Color, Drawing};
use crate::picture::{
    drawing::{Page, svg},
    track,
};
use crate::words;

/// The sizes of type for a legend, largest first. The last is 7 points.
const LEGEND_SIZES: [f64; 3] = [3.1, 2.8, 2.5];
/// Between the track and the legend below it.
const CLEARANCE: f64 = 4.0;

/// The board, then any legend that did not fit below it, then any cards.
pub fn compose(board: &Board, messages: Messages) -> Vec<String> {
    let (below, overflow) = split_legend(board, messages);
    let room = Rect { y1: BODY.y1 - below.height - CLEARANCE.min(below.height), ..BODY };
    let mut first = track::Track::new(board, room, messages).drawing;
    first.place(&below.drawing, Affine::translate((BODY.x0, BODY.y1 - below.height)));

    let mut sheets = vec![(words::board_size(board, messages), first)];
    let legend = legend::COLUMNS.pages(&overflow);
    let cards = cards::COLUMNS.pages(&cards::blocks(board, messages));
    let subtitles = [tr!(messages, "print-legend"), tr!(messages, "print-cards")];
    for (subtitle, blocks) in subtitles.into_iter().zip([legend, cards]) {
        for block in blocks {
            let mut drawing = Drawing::default();
            drawing.place(&block.drawing, Affine::translate(BODY.origin().to_vec2()));
            sheets.push((subtitle.clone(), drawing));
        }
    }

    let (name, count) = (words::board_name(board, messages), sheets.len());
    let page = |(index, (mut subtitle, mut drawing)): (usize, (String, Drawing))| {
        if count > 1 {
            let number = tr!(messages, "print-page", page = index + 1, pages = count);
            subtitle = format!("{subtitle} · {number}");
        }
        drawing.append(&heading(&name, &subtitle));
        signature(index + 1)
            + &svg::page(
                &Page { size: kurbo::Size::new(210.0, 297.0), drawing },
                &name,
                messages.lang().code(),
            )
    };
    sheets.into_iter().enumerate().map(page).collect()
}

/// How a page begins, by which the program knows its own files.
pub fn signature(page: usize) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Printed by board-race: page {page} -->\n"
    )
}

/// What goes below the track, and what must go on further pages: nothing, the fields, or all.
fn split_legend(board: &Board, messages: Messages) -> (Block, Vec<Block>) {
    let [large, medium, small] = LEGEND_SIZES.map(|size| Legend { board, messages, size });
    let room = |pitch: f64| BODY.height() - CLEARANCE - track::height(board, BODY.size(), pitch);
    // Larger type is only for a page that has room to spare.
    let shared = [(large, 1.7), (medium, 1.2), (small, 1.0)]
        .iter()
        .find_map(|&(legend, ease)| legend::COLUMNS.balance(&legend.whole(), room(ease * 15.0)));
    let has_fields = board.fields().next().is_some();
    match (shared, medium.rules_across(room(track::TIGHT).min(BODY.height() / 5.0))) {
        (Some(whole), _) if has_fields => (whole, Vec::new()),
        (_, Some(rules)) => (rules, large.fields()),
        (_, None) => (Block::default(), large.whole()),
    }
}

fn heading(name: &str, subtitle: &str) -> Drawing {
    let (mut drawing, middle) = (Drawing::default(), BODY.center().x);
    let (font, name) = Font::bold(8.5).fit(name, BODY.width(), 4.0);
    drawing.caption(&name, Point::new(middle, BODY.y0 - 13.0), font, Color::INK);
    drawing.caption(subtitle, Point::new(middle, BODY.y0 - 4.8), Font::plain(3.0), Color::FAINT);
    drawing
}
