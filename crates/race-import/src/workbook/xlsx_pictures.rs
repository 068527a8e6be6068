//! Unpacks the pictures that lie on the sheets of an `.xlsx`, each once, and scales them down.

use std::collections::HashMap;
use std::ops::Range;

use race_core::board::limits;
use race_core::board::picture::Image;
use race_core::validate::problem::PictureFault;
use race_image::{Framing, archive};

use super::Archive;
use crate::columns::{Name, heading};
use crate::pictures::{Illustration, Obstacle, Placed};
use crate::rows::is_picture_file;
use crate::table::tidy;
use crate::{Error, FILE_MIB};

/// Different pictures in a file. The sheets that are not read may have some too.
const MOST_PICTURES: usize = 2 * limits::DECK_CARDS;
/// How Office, in English and Polish, ends a description that it wrote by itself.
const DISCLAIMERS: [&str; 4] = [
    "Description automatically generated",
    "AI-generated content",
    "Opis wygenerowany automatycznie",
    "Zawartość wygenerowana przez",
];

/// Something on a sheet, before any picture is unpacked.
#[derive(Debug)]
pub(super) struct Found {
    pub rows: Range<u32>,
    pub column: u32,
    pub is_flush: bool,
    pub is_in_cell: bool,
    /// The name of its file in the archive, if it is a picture, and how that is shown.
    pub source: Option<(String, Framing)>,
    pub description: Option<String>,
}

/// The pictures that have been unpacked so far.
#[derive(Default)]
pub(super) struct Unpacked {
    images: HashMap<(String, Framing), Result<Image, PictureFault>>,
    bytes: u64,
}

impl Unpacked {
    pub fn place(
        &mut self,
        archive: &Archive<'_>,
        found: Vec<Found>,
    ) -> Result<Vec<Placed>, Error> {
        let mut new = Vec::new();
        for source in found.iter().filter_map(|found| found.source.as_ref()) {
            if !self.images.contains_key(source) {
                self.images.insert(source.clone(), Err(PictureFault::Missing));
                let size = archive.clone().by_name(&source.0).map_or(0, |file| file.size());
                self.bytes += size.min(limits::PICTURE_MIB << 20);
                new.push(source);
            }
        }
        if self.images.len() > MOST_PICTURES || self.bytes > (2 * FILE_MIB) << 20 {
            return Err(Error::TooManyPictures);
        }
        let images = race_image::two_at_a_time(&new, |(name, framing)| {
            let bytes = archive::unpack(&mut archive.clone(), name, limits::PICTURE_MIB)?;
            race_image::prepare_framed(&bytes, *framing)
        });
        self.images.extend(new.into_iter().cloned().zip(images));

        let place = |found: Found| {
            let Found { rows, column, is_flush, is_in_cell, source, description } = found;
            let description = description.as_deref().and_then(worth_reading);
            let content = match source.map(|source| self.images[&source].clone()) {
                Some(Ok(image)) => Ok(Illustration { image, description }),
                Some(Err(fault)) => Err(Obstacle::Unusable(fault)),
                None => Err(Obstacle::OtherKind),
            };
            Placed { rows, column, is_flush, is_in_cell, content }
        };
        Ok(found.into_iter().map(place).collect())
    }
}

/// Some programs fill the alternative text with "Picture", or with the name of the file, which
/// tells nothing or else the answer. So does Office's guess at what the picture shows.
fn worth_reading(description: &str) -> Option<String> {
    if DISCLAIMERS.iter().any(|disclaimer| description.contains(disclaimer)) {
        return None;
    }
    let text = tidy(description);
    let is_filler = heading(&text).is_some_and(|heading| heading.name == Name::Picture);
    let is_worded = !text.is_empty() && !is_filler && !is_picture_file(&text);
    is_worded.then(|| text.chars().take(limits::TEXT).collect())
}
