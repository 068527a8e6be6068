//! A choice among a few options.

use termio::screen::Key;

/// The arrows cycle through the options.
#[derive(Debug)]
pub struct Selector<T> {
    options: Vec<T>,
    index: usize,
}

impl<T: Copy + PartialEq> Selector<T> {
    /// `chosen` joins the options if it is not one of them.
    pub fn new(options: impl IntoIterator<Item = T>, chosen: T) -> Self {
        let mut options: Vec<T> = options.into_iter().collect();
        let index = options.iter().position(|&option| option == chosen).unwrap_or_else(|| {
            options.push(chosen);
            options.len() - 1
        });
        Self { options, index }
    }

    pub fn chosen(&self) -> T {
        self.options[self.index]
    }

    pub fn press(&mut self, key: Key) {
        let count = self.options.len();
        match key.lowercase() {
            Key::Right | Key::Char(' ') => self.index = (self.index + 1) % count,
            Key::Left => self.index = (self.index + count - 1) % count,
            _ => {}
        }
    }
}
