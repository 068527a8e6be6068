//! The computer's fonts, for the letters of a print that the built-in font lacks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use race_draw::{FontFile, FontSource, Han, Wanted};

/// The beginnings of the names of plain typefaces that Linux, macOS and Windows come with.
const USUAL: &[&str] = &[
    "Noto Sans",
    "Segoe UI",
    "Nirmala UI",
    "Leelawadee UI",
    "Geeza Pro",
    "Kohinoor",
    "Thonburi",
    "Arial",
    "Tahoma",
];
/// These have a box or a blank for every letter. A dot begins the names of macOS's private fonts.
const USELESS: &[&str] = &[".", "LastResort", "Last Resort", "Adobe Blank", "Adobe NotDef"];

/// The fonts are listed when the first is needed, and anew for each print, so that a font that was
/// just installed is found. Clones share the list, and the files that have been read.
#[derive(Default, Clone)]
pub struct SystemFonts(Rc<RefCell<Found>>);

#[derive(Default)]
struct Found {
    database: Option<Database>,
    files: HashMap<PathBuf, Arc<Vec<u8>>>,
}

impl FontSource for SystemFonts {
    fn find(&mut self, wanted: &Wanted) -> Option<FontFile> {
        let Found { database, files } = &mut *self.0.borrow_mut();
        let database = &*database.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<_> =
            database.faces().filter(|face| place_among(USELESS, face).is_none()).collect();
        faces.sort_by_cached_key(|face| rank(face, wanted));
        faces.into_iter().find_map(|face| {
            let Source::File(path) = &face.source else { return None };
            let load = |file: &[u8], index: u32| {
                wanted.is_met_by(file, index).then(|| {
                    let bytes = files.entry(path.clone());
                    FontFile { bytes: bytes.or_insert_with(|| file.to_vec().into()).clone(), index }
                })
            };
            database.with_face_data(face.id, load)?
        })
    }
}

/// The lowest is the best. The name comes last, so that a board always gives the same print.
fn rank<'a>(face: &'a FaceInfo, wanted: &Wanted) -> impl Ord + use<'a> {
    let place = |names: &[&str]| place_among(names, face).unwrap_or(names.len());
    let weight = if wanted.is_bold { Weight::BOLD } else { Weight::NORMAL };
    (
        wanted.han.map(|han| place(typefaces_of(han))),
        face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced,
        place(USUAL),
        // A typeface for one script, such as Noto Sans Thai, comes before its variants.
        face.families.first().map(|(name, _)| name.split(' ').count()),
        face.weight.0.abs_diff(weight.0),
        &face.post_script_name,
    )
}

fn place_among(names: &[&str], face: &FaceInfo) -> Option<usize> {
    names.iter().position(|name| face.families.iter().any(|(family, _)| family.starts_with(name)))
}

fn typefaces_of(han: Han) -> &'static [&'static str] {
    match han {
        Han::Simplified => &[
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "PingFang SC",
            "Hiragino Sans GB",
            "Heiti SC",
            "Microsoft YaHei",
            "SimSun",
        ],
        Han::Traditional => {
            &["Noto Sans CJK TC", "Noto Sans TC", "PingFang TC", "Heiti TC", "Microsoft JhengHei"]
        }
        Han::Japanese => &[
            "Noto Sans CJK JP",
            "Noto Sans JP",
            "Hiragino Kaku Gothic",
            "Yu Gothic",
            "Meiryo",
            "MS Gothic",
            "IPA",
        ],
        Han::Korean => &["Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic", "Malgun Gothic"],
    }
}
