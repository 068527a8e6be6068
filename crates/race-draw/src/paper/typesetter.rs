//! Sets headings, bullets, numbered entries and charts as blocks for a page's two columns.

use kurbo::{Circle, Point, Rect, Size};
use race_words::Tone;

use super::flow::{Block, Columns};
use crate::colors;
use crate::drawing::{Color, Drawing, Font, Paragraph};
use crate::signs::{Plate, Sign};

/// A paragraph, and the rows of a chart or a list below it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Item {
    pub paragraph: Paragraph,
    pub rows: Vec<Paragraph>,
}

impl Item {
    /// An item with no bold lead.
    pub fn plain(text: String, rows: Vec<Paragraph>) -> Self {
        Self { paragraph: Paragraph::plain(text), rows }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Typesetter {
    /// The size of the type.
    pub size: f64,
    /// The part of a page that takes the columns.
    pub body: Size,
}

impl Typesetter {
    pub fn columns(self) -> Columns {
        Columns { count: 2, gutter: 6.0, body: self.body }
    }

    /// The blocks under a heading, or nothing if there are none.
    pub fn section(self, title: &str, mut blocks: Vec<Block>) -> Vec<Block> {
        if blocks.is_empty() {
            return blocks;
        }
        let opening = vec![self.heading(title, self.columns().width()), blocks.remove(0)];
        [Block::keep_together(opening), blocks].concat()
    }

    pub fn heading(self, title: &str, width: f64) -> Block {
        let (mut drawing, size) = (Drawing::default(), 1.25 * self.size);
        let title = Font::bold(size).fit(title, width, self.size);
        drawing.line(&title, Point::new(0.0, 0.9 * size), Color::INK);
        let underline = kurbo::Line::new((0.0, 1.65 * size), (width, 1.65 * size));
        drawing.stroke(&underline, Color::INK, 0.25);
        Block { height: 2.1 * size, drawing }
    }

    pub fn bullet(self, item: &Item) -> Vec<Block> {
        let mut lines = self.item(item, 1.4 * self.size, 0.2);
        let bullet = Circle::new((0.5 * self.size, self.leading() / 2.0), 0.17 * self.size);
        lines[0].drawing.fill(&bullet, Color::INK);
        Block::keep_together(lines)
    }

    /// The numbers on plates, then the signs, then the words. The words go below if little room
    /// is left beside the signs.
    pub fn entry(self, numbers: &[String], signs: &[Sign], item: &Item) -> Vec<Block> {
        let (width, gap) = (self.columns().width(), 0.3 * self.size);
        let (mut rows, mut x) = (vec![self.space(1.45)], 0.0);
        let mut next = |room: f64, rows: &mut Vec<Block>| {
            if x + room > width {
                rows.push(self.space(1.45));
                x = 0.0;
            }
            x += room + gap;
            (x - room - gap, rows.len() - 1)
        };
        for plate in numbers.iter().map(|number| Plate::new(number, 0.95 * self.size)) {
            let (left, row) = next(plate.size().width, &mut rows);
            plate.draw(Point::new(left, 0.03 * self.size), &mut rows[row].drawing);
        }
        if !signs.is_empty() {
            let size = Size::new(Sign::row_width(signs), 1.0) * 1.45 * self.size;
            let (left, row) = next(size.width, &mut rows);
            let room = Rect::from_origin_size((left, -0.08 * self.size), size);
            Sign::draw_row(signs, room, &mut rows[row].drawing);
        }
        let least = 2.4 * self.size;
        if rows.len() > 1 || x > 0.3 * width {
            return Block::keep_together([rows, self.item(item, least, 0.55)].concat());
        }
        let mut lines = self.item(item, (x + gap).max(least), 0.55);
        // The number is drawn first, so that it also comes first in copied text.
        rows[0].drawing.append(&lines[0].drawing);
        lines[0].drawing = rows.swap_remove(0).drawing;
        Block::keep_together(lines)
    }

    /// One block for each line, then a space.
    fn item(self, Item { paragraph, rows }: &Item, indent: f64, space: f64) -> Vec<Block> {
        let mut blocks = self.paragraph(paragraph, indent);
        blocks.extend((!rows.is_empty()).then(|| self.space(0.15)));
        for (index, row) in rows.iter().enumerate() {
            let mut lines = self.paragraph(row, indent + 0.4 * self.size);
            for line in lines.iter_mut().filter(|_| index.is_multiple_of(2)) {
                let words = std::mem::take(&mut line.drawing);
                let band = Rect::new(indent, 0.0, self.columns().width(), line.height + 0.05);
                line.drawing.fill(&band, colors::light(Tone::Luck));
                line.drawing.append(&words);
            }
            blocks.extend(Block::keep_together(lines));
        }
        blocks.push(self.space(space));
        blocks
    }

    /// One block for each line. An empty paragraph takes one too.
    fn paragraph(self, paragraph: &Paragraph, indent: f64) -> Vec<Block> {
        let lines = paragraph.wrap(self.size, self.columns().width() - indent);
        let mut blocks =
            vec![Block { height: self.leading(), ..Block::default() }; lines.len().max(1)];
        for (block, (left, line)) in blocks.iter_mut().zip(&lines) {
            block.drawing.line(line, Point::new(indent + left, self.leading() / 2.0), Color::INK);
        }
        blocks
    }

    fn space(self, share: f64) -> Block {
        Block { height: share * self.size, ..Block::default() }
    }

    fn leading(self) -> f64 {
        1.3 * self.size
    }
}
