//! Arranges blocks, such as the legend's entries, in the columns of a page.

use kurbo::{Affine, Size};

use crate::drawing::Drawing;

/// Taller blocks than this would leave holes in the columns.
const MAX_KEPT_TOGETHER: f64 = 85.0;

/// Something that is never split between columns. Its top left corner is the origin.
#[derive(Debug, Clone, Default)]
pub struct Block {
    pub height: f64,
    pub drawing: Drawing,
}

impl Block {
    /// The blocks as one, unless that would be so tall as to leave a hole in a column.
    pub fn keep_together(blocks: Vec<Self>) -> Vec<Self> {
        if height_of(&blocks) > MAX_KEPT_TOGETHER { blocks } else { vec![Self::stack(&blocks)] }
    }

    /// The blocks one below another.
    pub fn stack(blocks: &[Self]) -> Self {
        let mut stack = Self::default();
        for block in blocks {
            stack.drawing.place(&block.drawing, Affine::translate((0.0, stack.height)));
            stack.height += block.height;
        }
        stack
    }
}

/// Columns that together are as wide as a page's body.
#[derive(Debug, Clone, Copy)]
pub struct Columns {
    pub count: u8,
    pub gutter: f64,
    pub body: Size,
}

impl Columns {
    /// The width of one column.
    pub fn width(self) -> f64 {
        (self.body.width + self.gutter) / f64::from(self.count) - self.gutter
    }

    /// All the blocks in columns as even as they can be, if those are no taller than `room`.
    pub fn balance(self, blocks: &[Block], room: f64) -> Option<Block> {
        let mut heights = (0..=room.ceil() as u16).map(|height| room.min(height.into()));
        let columns = heights.find_map(|height| {
            let (columns, rest) = self.divide(blocks, height);
            rest.is_empty().then_some(columns)
        });
        Some(self.side_by_side(&columns?))
    }

    /// The blocks on as many whole pages as they need.
    pub fn pages(self, mut blocks: &[Block]) -> Vec<Block> {
        let mut pages = Vec::new();
        while let Some(first) = blocks.first() {
            let (columns, rest) = self.divide(blocks, self.body.height.max(first.height));
            let last = self.balance(blocks, self.body.height);
            pages.push(last.unwrap_or_else(|| self.side_by_side(&columns)));
            blocks = rest;
        }
        pages
    }

    /// What goes in each column of this height, and what is left over.
    fn divide(self, mut blocks: &[Block], height: f64) -> (Vec<&[Block]>, &[Block]) {
        let mut columns = Vec::new();
        for _ in 0..self.count {
            let mut used = 0.0;
            let fitting = blocks.iter().take_while(|block| {
                used += block.height;
                used <= height
            });
            let (column, rest) = blocks.split_at(fitting.count());
            columns.push(column);
            blocks = rest;
        }
        (columns, blocks)
    }

    fn side_by_side(self, columns: &[&[Block]]) -> Block {
        let mut whole = Block::default();
        for (index, column) in columns.iter().map(|blocks| Block::stack(blocks)).enumerate() {
            let left = index as f64 * (self.width() + self.gutter);
            whole.drawing.place(&column.drawing, Affine::translate((left, 0.0)));
            whole.height = whole.height.max(column.height);
        }
        whole
    }
}

fn height_of(blocks: &[Block]) -> f64 {
    blocks.iter().map(|block| block.height).sum()
}
