//! Shapes and lines of text as SVG. Every length is in millimetres.

use kurbo::{Affine, PathEl, Point, Rect, Shape, Size};

use super::lettering::{Font, Line};

pub const A4: Size = Size::new(210.0, 297.0);

/// How far a drawn curve may stray from the true one.
const TOLERANCE: f64 = 0.01;

/// A colour as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const INK: Self = Self(0x2b2622);
    pub const FAINT: Self = Self(0x6f675f);
    pub const PAPER: Self = Self(0xffffff);
}

impl std::fmt::Display for Color {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}

/// A part of a page. What is drawn later lies on top.
#[derive(Debug, Clone, Default)]
pub struct Drawing(String);

impl Drawing {
    pub fn fill(&mut self, shape: &impl Shape, color: Color) {
        self.path(shape, &format!(r#"fill="{color}""#));
    }

    pub fn stroke(&mut self, shape: &impl Shape, color: Color, width: f64) {
        self.path(shape, &format!(r#"fill="none" stroke="{color}" stroke-width="{width:.2}""#));
    }

    /// Fills a shape, and draws round it in ink.
    pub fn outline(&mut self, shape: &impl Shape, fill: Color, width: f64) {
        let ink = Color::INK;
        self.path(shape, &format!(r#"fill="{fill}" stroke="{ink}" stroke-width="{width:.2}""#));
    }

    /// A line for scissors.
    pub fn dash(&mut self, shape: &impl Shape) {
        let pen = r#"stroke-width="0.2" stroke-dasharray="1.5 1.5""#;
        self.path(shape, &format!(r#"fill="none" stroke="{}" {pen}"#, Color::FAINT));
    }

    /// One line of text, with the middle of its capitals at `center`.
    pub fn caption(&mut self, text: &str, center: Point, font: Font, color: Color) {
        let weight = if font.bold { "bold" } else { "normal" };
        let style = format!(r#" font-weight="{weight}" fill="{color}" text-anchor="middle""#);
        self.text(&escape(text), center, font.size, &style);
    }

    /// One line of a paragraph, with the middle of its first capital's left edge at `start`.
    pub fn line(&mut self, line: &Line, start: Point, size: f64) {
        let content = match (escape(&line.bold), escape(&line.plain)) {
            (bold, plain) if bold.is_empty() => plain,
            (bold, plain) => format!(r#"<tspan font-weight="bold">{bold}</tspan>{plain}"#),
        };
        self.text(&content, start, size, "");
    }

    pub fn append(&mut self, other: &Self) {
        self.0 += &other.0;
    }

    /// Adds another drawing, moved, turned or scaled.
    pub fn place(&mut self, other: &Self, transform: Affine) {
        let matrix = transform.as_coeffs().map(|it| format!("{it:.3}")).join(" ");
        self.0 += &format!("<g transform=\"matrix({matrix})\">\n{}</g>\n", other.0);
    }

    /// The drawing as a file of one A4 page.
    pub fn into_page(self, title: &str, language: &str) -> String {
        let mut page = Self::default();
        page.fill(&Rect::from_origin_size(Point::ZERO, A4), Color::PAPER);
        let Size { width, height } = A4;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xml:lang="{language}"
 width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"
 font-family="{family}" fill="{ink}" text-rendering="geometricPrecision"
 stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
{}{}</svg>
"#,
            page.0,
            self.0,
            family = Font::FAMILY,
            ink = Color::INK,
            title = escape(title),
        )
    }

    fn path(&mut self, shape: &impl Shape, paint: &str) {
        let at = |point: Point| format!("{:.2} {:.2}", point.x, point.y);
        let steps = shape.path_elements(TOLERANCE).map(|step| match step {
            PathEl::MoveTo(to) => format!("M{}", at(to)),
            PathEl::LineTo(to) => format!("L{}", at(to)),
            PathEl::QuadTo(via, to) => format!("Q{} {}", at(via), at(to)),
            PathEl::CurveTo(one, two, to) => format!("C{} {} {}", at(one), at(two), at(to)),
            PathEl::ClosePath => "Z".to_owned(),
        });
        self.0 += &format!("<path d=\"{}\" {paint}/>\n", steps.collect::<String>());
    }

    fn text(&mut self, content: &str, at: Point, size: f64, style: &str) {
        // Viewers disagree about `dominant-baseline`, so the baseline is worked out here.
        let (x, y) = (at.x, at.y + size * Font::CAPITAL_HEIGHT / 2.0);
        let place = format!(r#"x="{x:.2}" y="{y:.2}" font-size="{size:.2}""#);
        self.0 += &format!("<text {place}{style}>{content}</text>\n");
    }
}

/// The text as the content of an element, without the characters that XML forbids.
fn escape(text: &str) -> String {
    let text = termio::text::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
