//! A drawing spread over several sheets, to tape together.

use kurbo::{Affine, Circle, Line, Point, Rect, Size, Vec2};
use termio::lang::Messages;
use termio::tr;

use crate::drawing::{Color, Drawing, Page};

const ROWS: u8 = 2;
/// From the top left corner of a sheet to its share of the drawing.
const MARGIN: Vec2 = Vec2::new(10.0, 10.0);
/// The margin below that share, which holds the footer.
const FOOT: f64 = 17.0;
/// The drawing runs on so far under the next sheet, so that a crooked cut leaves no white gap.
const BLEED: f64 = 3.0;
/// The radius of a mark to align the sheets by.
const MARK: f64 = 2.5;

/// Two rows of sheets.
#[derive(Debug, Clone, Copy)]
pub struct Poster {
    pub sheet: Size,
    pub columns: u8,
}

impl Poster {
    /// The room for a drawing, which is clear of the marks.
    pub fn area(self) -> Rect {
        self.whole().inset(-2.0 * MARK - 1.5)
    }

    /// Each sheet, with a note on where it goes.
    pub fn cut(self, drawing: &Drawing, messages: Messages) -> Vec<(String, Page)> {
        let mut drawing = drawing.clone();
        self.mark_seams(&mut drawing);
        let places = (0..ROWS).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        let sheet = |(row, column): (u8, u8)| {
            let Size { width, height } = self.share();
            let corner = Point::new(width * f64::from(column), height * f64::from(row));
            let window = Rect::from_origin_size(corner, (width + BLEED, height + BLEED));
            let mut sheet = Drawing::default();
            sheet.place(&drawing.clipped(window), Affine::translate(MARGIN - corner.to_vec2()));
            if row > 0 {
                sheet.dash(&Line::new((0.0, MARGIN.y), (self.sheet.width, MARGIN.y)));
            }
            if column > 0 {
                sheet.dash(&Line::new((MARGIN.x, 0.0), (MARGIN.x, self.sheet.height)));
            }
            let note = match (row, column) {
                (0, 0) => tr!(messages, "print-sheet-first"),
                (0, _) => tr!(messages, "print-sheet-right"),
                (_, 0) => tr!(messages, "print-sheet-below"),
                (_, _) => tr!(messages, "print-sheet-last"),
            };
            (note, Page { size: self.sheet, drawing: sheet })
        };
        places.map(sheet).collect()
    }

    /// A crossed circle at each end of each seam.
    fn mark_seams(self, drawing: &mut Drawing) {
        let (edge, Point { x, y }) = (self.whole().inset(-MARK - 0.2), self.whole().center());
        let ends = [(edge.x0, y), (edge.x1, y), (x, edge.y0), (x, edge.y1)];
        for center in ends.into_iter().take(2 * usize::from(self.columns)).map(Point::from) {
            drawing.stroke(&Circle::new(center, MARK), Color::INK, 0.25);
            for arm in [Vec2::new(MARK, MARK), Vec2::new(MARK, -MARK)] {
                drawing.stroke(
                    &Line::new(center - 0.7 * arm, center + 0.7 * arm),
                    Color::INK,
                    0.25,
                );
            }
        }
    }

    fn share(self) -> Size {
        self.sheet - Size::new(2.0 * MARGIN.x, MARGIN.y + FOOT)
    }

    fn whole(self) -> Rect {
        let Size { width, height } = self.share();
        Rect::new(0.0, 0.0, width * f64::from(self.columns), height * f64::from(ROWS))
    }
}
