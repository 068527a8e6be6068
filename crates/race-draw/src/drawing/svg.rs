//! Drawings as SVG.

use std::collections::BTreeMap;
use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Size};
use race_core::board::picture::Image;

use super::{CONTOUR, Color, DASH, Drawing, Element, Page, Pen, Text};

/// Nearly every computer has one of the first two, and they are about as wide as each other.
const FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// An `<svg>` element of the page's size.
pub fn page(page: &Page, title: &str, language: &str) -> String {
    let Size { width, height } = page.size;
    let mut drawing = Drawing::default();
    drawing.fill(&page.size.to_rect(), Color::PAPER);
    drawing.append(&page.drawing);
    let attributes = format!(r#" xml:lang="{language}" width="{width}mm" height="{height}mm""#);
    let title = format!("<title>{}</title>\n", escape(title));
    root(&attributes, page.size.to_rect(), &(title + &content(&drawing)))
}

/// An `<svg>` element that shows this part of a drawing, at whatever size it is given.
pub fn scalable(drawing: &Drawing, view: Rect) -> String {
    root("", view, &content(drawing))
}

fn root(attributes: &str, view: Rect, content: &str) -> String {
    let view =
        [view.x0, view.y0, view.width(), view.height()].map(|length| length.to_string()).join(" ");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg"{attributes}
 viewBox="{view}" font-family="{FAMILY}" text-rendering="geometricPrecision"
 stroke-linecap="round" stroke-linejoin="round">
{content}</svg>
"#
    )
}

/// Each icon and each image is defined once, one unit across, and then used.
fn content(drawing: &Drawing) -> String {
    let define = |icon: super::Icon| {
        let opening = format!(r#"<svg id="{}" width="1" height="1""#, icon.id());
        format!("<defs>{}</defs>\n", icon.svg().replacen("<svg", &opening, 1))
    };
    let mut images = BTreeMap::new();
    drawing.visit(&mut |element| {
        if let Element::Image(image, ..) = element {
            images.insert(image.name.clone(), image.clone());
        }
    });
    let embed = |Image { name, bytes, .. }: &Image, media_type: &str| {
        let data = format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes));
        let size = r#"width="1" height="1" preserveAspectRatio="none""#;
        format!("<defs><image id=\"i{name}\" {size} href=\"{data}\"/></defs>\n")
    };
    let images = images.values().map(|image| embed(image, image.media_type()));
    drawing.icons().into_iter().map(define).chain(images).collect::<String>() + &elements(drawing)
}

fn elements(drawing: &Drawing) -> String {
    drawing.0.iter().map(|part| element(part) + "\n").collect()
}

fn element(element: &Element) -> String {
    match element {
        Element::Path { path, fill, pen } => {
            let fill = fill.map_or_else(|| "none".to_owned(), hex);
            let pen = pen.map(stroke).unwrap_or_default();
            format!(r#"<path d="{}" fill="{fill}"{pen}/>"#, data(path))
        }
        Element::Text(words) => text(words),
        Element::Icon(icon, place) => {
            let used = format!(r##"use href="#{}" transform="{}""##, icon.id(), matrix(*place));
            format!("<{used}{}/><{used}/>", stroke(CONTOUR))
        }
        Element::Image(image, area, opacity) => {
            let place =
                matrix(Affine::new([area.width(), 0.0, 0.0, area.height(), area.x0, area.y0]));
            format!(r##"<use href="#i{}" transform="{place}" opacity="{opacity}"/>"##, image.name)
        }
        Element::Group(inner, transform) => {
            format!("<g transform=\"{}\">\n{}</g>", matrix(*transform), elements(inner))
        }
        Element::Clipped(inner, window) => {
            let [x, y, width, height] = [window.x0, window.y0, window.width(), window.height()];
            let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
            format!("<svg {place} viewBox=\"{x} {y} {width} {height}\">\n{}</svg>", elements(inner))
        }
    }
}

fn stroke(Pen { color, width, is_dashed }: Pen) -> String {
    let dashes = if is_dashed { format!(r#" stroke-dasharray="{DASH}""#) } else { String::new() };
    format!(r#" stroke="{}" stroke-width="{width:.2}"{dashes}"#, hex(color))
}

fn text(Text { words, start, middle, size, color }: &Text) -> String {
    let (bold, plain) = words.text.split_at(words.bold_length);
    let mut content = escape(plain);
    if !bold.is_empty() {
        content = format!(r#"<tspan font-weight="bold">{}</tspan>{content}"#, escape(bold));
    }
    let (x, y) = (middle.unwrap_or(start.x), start.y);
    let mut attributes =
        format!(r#"x="{x:.2}" y="{y:.2}" font-size="{size:.2}" fill="{}""#, hex(*color));
    if let Some(family) = words.glyphs.iter().find_map(|glyph| glyph.face.family.as_ref()) {
        // The font that the line was measured with. Arabic takes all its letters from it.
        let family = escape(family).replace(['\'', '"', '\\'], "");
        let (first, second) = ("DejaVu Sans", family.as_str());
        let (first, second) =
            if words.is_right_to_left { (second, first) } else { (first, second) };
        attributes += &format!(r#" font-family="'{first}', '{second}', sans-serif""#);
    }
    if let Some(han) = words.han {
        attributes += &format!(r#" xml:lang="{}""#, han.language());
    }
    let has_loose_spaces = words.text.contains("  ") || words.text.trim() != words.text;
    for (is_needed, attribute) in [
        (middle.is_some(), r#" text-anchor="middle""#),
        (words.is_right_to_left, r#" direction="rtl""#),
        (has_loose_spaces, r#" xml:space="preserve""#),
    ] {
        if is_needed {
            attributes.push_str(attribute);
        }
    }
    format!("<text {attributes}>{content}</text>")
}

/// Paths are most of a drawing, and whole numbers are written several times as fast as fractions.
fn data(path: &BezPath) -> String {
    let mut data = String::new();
    for step in path {
        let (command, points): (_, &[Point]) = match step {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(via, to) => ('Q', &[via, to]),
            PathEl::CurveTo(one, two, to) => ('C', &[one, two, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        for (index, length) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            let hundredths = (100.0 * length.abs() + 0.5) as u64;
            data.push_str(if index == 0 { "" } else { " " });
            data.push_str(if length < 0.0 { "-" } else { "" });
            let _ = write!(data, "{}.", hundredths / 100);
            data.extend(
                [hundredths / 10, hundredths].map(|rest| char::from(b'0' + (rest % 10) as u8)),
            );
        }
    }
    data
}

fn matrix(transform: Affine) -> String {
    format!("matrix({})", transform.as_coeffs().map(|factor| format!("{factor:.4}")).join(" "))
}

fn hex(color: Color) -> String {
    format!("#{:06x}", color.0)
}

/// The text as the content of an element, without the characters that XML forbids.
fn escape(text: &str) -> String {
    let text = termio::text::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
