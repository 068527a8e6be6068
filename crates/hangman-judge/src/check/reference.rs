//! A cursor over the lines of the right transcript, which is made one game at a time.

use std::ops::Range;

use memchr::memchr;

use crate::case::Case;
use crate::input::InputError;
use crate::transcript;

pub struct Reference<'a> {
    cases: &'a mut dyn Iterator<Item = Result<Case, InputError>>,
    pub place: Place,
}

/// A line of the transcript, with the games around it.
#[derive(Clone, Default)]
pub struct Place {
    pub games_before: u64,
    pub previous: Option<Case>,
    /// `None` after the last game.
    pub case: Option<Case>,
    /// The transcript of `case`.
    pub transcript: Vec<u8>,
    /// The line's bytes in `transcript`, with its line end.
    pub line: Range<usize>,
}

impl<'a> Reference<'a> {
    /// Starts at the first line.
    pub fn new(
        cases: &'a mut dyn Iterator<Item = Result<Case, InputError>>,
    ) -> Result<Self, InputError> {
        let mut reference = Self { cases, place: Place::default() };
        reference.advance()?;
        Ok(reference)
    }

    pub fn line(&self) -> &[u8] {
        &self.place.transcript[self.place.line.clone()]
    }

    /// The lines of this game after the current one.
    pub fn rest_of_game(&self) -> &[u8] {
        &self.place.transcript[self.place.line.end..]
    }

    /// Makes [`Self::advance`] go to the next game.
    pub fn skip_rest_of_game(&mut self) {
        self.place.line.end = self.place.transcript.len();
    }

    pub fn advance(&mut self) -> Result<(), InputError> {
        if self.rest_of_game().is_empty() {
            self.start_next_game()?;
        }
        let start = self.place.line.end;
        let length = memchr(b'\n', self.rest_of_game()).map_or(0, |end| end + 1);
        self.place.line = start..start + length;
        Ok(())
    }

    fn start_next_game(&mut self) -> Result<(), InputError> {
        let place = &mut self.place;
        place.games_before += u64::from(place.case.is_some());
        place.previous = place.case.take();
        place.case = self.cases.next().transpose()?;
        place.line = 0..0;
        place.transcript.clear();
        if let Some(case) = &place.case {
            transcript::append(case, &mut place.transcript);
        }
        Ok(())
    }
}
