//! The author's own pictures: how a board names them, and what their files hold.
//!
//! A [`Picture`] is part of the board's text. An [`Image`] is the content of its file, which only
//! the program can read, so a board that was made from text alone has none.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Board;
use super::draft::{Draft, Node, Value};
use super::place::Place;
use super::schema::Key;
use super::text::Text;
use crate::validate::problem::PictureFault;

/// The folder, beside a board, in which the program puts the pictures that it is given.
pub const FOLDER: &str = "pictures";
/// The hexadecimal digits in the name of an image.
pub const NAME_DIGITS: usize = 24;

/// The picture of a question, a card, a field, a pawn or the background.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// A path within the board's folder, with `/` between its parts.
    pub file: String,
    /// What it shows, for those who cannot see it.
    pub description: Option<Text>,
}

impl Picture {
    pub fn from_value(value: &Value) -> Option<Self> {
        let (file, description) = (value.table().name(Key::File)?, Key::Description);
        Some(Self { file: file.to_owned(), description: value.table().text(description).cloned() })
    }

    /// The picture of a field or a card itself. One that stands beside `ask` is the question's.
    pub(crate) fn own(table: &Draft) -> Option<Self> {
        Self::from_value(table.get(Key::Picture).filter(|_| !table.has(Key::Ask))?)
    }

    pub fn to_draft(&self) -> Draft {
        let draft = Draft::default().with(Key::File, Value::Name(self.file.clone()));
        draft.with_some(Key::Description, self.description.clone())
    }
}

/// A JPEG or a PNG that is ready to show: upright, small, and with nothing in it but its pixels.
#[derive(Clone, Eq)]
pub struct Image {
    /// A file name that follows from its bytes.
    pub name: String,
    pub width: u32,
    pub height: u32,
    pub bytes: Arc<[u8]>,
    /// A copy that is enough for a field on a screen, unless it is that small itself.
    pub small: Option<Arc<Image>>,
}

impl Image {
    /// The copy that is enough for a field or a thumbnail.
    pub fn small(&self) -> &Self {
        self.small.as_deref().unwrap_or(self)
    }

    pub fn is_png(&self) -> bool {
        self.name.ends_with(".png")
    }

    pub fn media_type(&self) -> &'static str {
        if self.is_png() { "image/png" } else { "image/jpeg" }
    }

    /// The path by which a board names it, once the program has stored it.
    pub fn file(&self) -> String {
        format!("{FOLDER}/{}", self.name)
    }

    /// Whether an image could have this name.
    pub fn is_name(name: &str) -> bool {
        name.strip_suffix(".jpg").or(name.strip_suffix(".png")).is_some_and(|digits| {
            digits.len() == NAME_DIGITS
                && digits.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f'))
        })
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Hash for Image {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

/// The images of a board, by the files that it names. Cloning it is cheap.
///
/// A save holds only the images' names, so an album that was read from one has to be filled. Two
/// albums with the same names are equal, whether they are filled or not.
#[derive(Debug, Clone, Default, Eq)]
pub struct Album {
    names: Arc<BTreeMap<String, String>>,
    images: Arc<BTreeMap<String, Image>>,
}

impl Album {
    pub(crate) fn unfilled(names: BTreeMap<String, String>) -> Self {
        Self { names: names.into(), images: Arc::default() }
    }

    pub fn insert(&mut self, file: String, image: Image) {
        Arc::make_mut(&mut self.names).insert(file, image.name.clone());
        Arc::make_mut(&mut self.images).insert(image.name.clone(), image);
    }

    /// The image in a file.
    pub fn get(&self, file: &str) -> Option<&Image> {
        self.named(self.names.get(file)?)
    }

    pub fn named(&self, name: &str) -> Option<&Image> {
        self.images.get(name)
    }

    /// Each image once.
    pub fn images(&self) -> impl ExactSizeIterator<Item = &Image> {
        self.images.values()
    }

    /// The name of the image in each file.
    pub fn names(&self) -> &BTreeMap<String, String> {
        &self.names
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// How many files still lack their images.
    pub fn missing(&self) -> usize {
        self.names.values().filter(|name| self.named(name).is_none()).count()
    }

    /// Looks for the images that it lacks, by their names.
    pub fn fill(&mut self, find: impl Fn(&str) -> Option<Image>) {
        for name in self.names.values() {
            if !self.images.contains_key(name)
                && let Some(image) = find(name)
            {
                Arc::make_mut(&mut self.images).insert(name.clone(), image);
            }
        }
    }
}

impl PartialEq for Album {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

/// Each image under the path at which the program stores it.
impl FromIterator<Image> for Album {
    fn from_iter<I: IntoIterator<Item = Image>>(images: I) -> Self {
        let mut album = Self::default();
        images.into_iter().for_each(|image| album.insert(image.file(), image));
        album
    }
}

impl Board {
    /// The content of one of its pictures, if the program has read that.
    #[doc(hidden)]
    pub fn image(&self, picture: &Picture) -> Option<&Image> {
        self.images.get(&picture.file)
    }
}

/// A `file` key of a draft.
#[derive(Debug, Clone)]
pub struct Mention<'a> {
    pub file: &'a str,
    pub place: Place,
    pub node: &'a Node,
}

/// Every `file` key under the top of a board.
pub fn mentions(top: &Draft) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    top.visit(&mut |place, node| {
        if let (Value::Name(file), Some(Key::File)) = (&node.value, place.last_key()) {
            found.push(Mention { file, place: place.clone(), node });
        }
    });
    found
}

/// Checks that a path stays within the board's folder, on any system.
pub fn check_path(file: &str) -> Result<(), PictureFault> {
    let is_device = |part: &str| {
        let stem = part.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
        let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
        ["CON", "PRN", "AUX", "NUL"].contains(&&*stem)
            || port.is_some_and(|digit| digit.len() == 1 && digit.parse::<u8>().is_ok())
    };
    // Windows drops the dots and spaces at the end of a name, so there `.. ` leads up too.
    let is_plain = |part: &str| {
        part == "." || !(part.is_empty() || part.ends_with(['.', ' ']) || is_device(part))
    };
    if file.is_empty() {
        Err(PictureFault::Unnamed)
    } else if file.contains("://") || file.starts_with("www.") || file.starts_with("data:") {
        Err(PictureFault::OnTheWeb)
    } else if file.contains(['\\', ':'])
        || file.contains(char::is_control)
        || file.starts_with("~/")
        || !file.split('/').all(is_plain)
    {
        Err(PictureFault::Outside)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Effect;

    #[test]
    fn only_a_path_within_the_folder_is_taken() {
        for inside in ["cake.jpg", "pictures/Łódź 1.png", "./a.jpg", "a..b.jpg", "company.png"] {
            assert_eq!(check_path(inside), Ok(()), "{inside}");
        }
        let outside = r"/etc/a.png ../a.png a/../../b.png ~/a.png C:\a.png C:a.png a\b.png \\pc\a.png
            //pc/a.png a.png:stream NUL com1.png a/";
        for file in outside.split_whitespace().chain([".. /a.png", "a\0.png"]) {
            assert_eq!(check_path(file), Err(PictureFault::Outside), "{file}");
        }
        for address in ["https://example.org/a.png", "www.example.org/a.png", "data:image/png,"] {
            assert_eq!(check_path(address), Err(PictureFault::OnTheWeb), "{address}");
        }
    }

    #[test]
    fn a_picture_beside_ask_is_the_questions_and_all_are_written_back() {
        let text = "finish = 9\nbackground.file = 'sky.jpg'\npawns = [{ file = 'ola.png' }]\n\
            [fields]\n2.picture = { file = 'cake.jpg', description = 'A cake' }\n\
            3 = { ask = '', picture.file = 'cat.jpg' }\n\
            4.chance = [{ picture.file = 'a.jpg' }, { ask = '?', picture.file = 'b.jpg' }]";
        let board = Board::from_toml(text).unwrap();
        let asking = board.field(3).unwrap();
        let Some(Effect::Ask(question)) = asking.effect() else { panic!() };
        assert_eq!(
            (&asking.picture, &*question.picture.as_ref().unwrap().file),
            (&None, "cat.jpg")
        );
        assert_eq!(mentions(&board.to_draft()).len(), 6);
        assert_eq!(Board::from_toml(&board.to_toml()), Ok(board));
    }
}
