//! The bundled font, in which all the text of a drawing is set. Every width here is at font size 1.

use once_cell::sync::Lazy;
use ttf_parser::Face;

/// The height of a digit, as a share of the font size.
pub const DIGIT_HEIGHT: f32 = 1490.0 / 2048.0;

/// The TrueType file of the bold weight, or of the medium one.
pub fn file(bold: bool) -> &'static [u8] {
    static MEDIUM: &[u8] = include_bytes!("../../fonts/Inter-Medium.ttf");
    static BOLD: &[u8] = include_bytes!("../../fonts/Inter-Bold.ttf");
    if bold { BOLD } else { MEDIUM }
}

/// The parsed font. The tests see to it that both files parse.
pub fn face(bold: bool) -> Option<&'static Face<'static>> {
    static MEDIUM: Lazy<Option<Face>> = Lazy::new(|| Face::parse(file(false), 0).ok());
    static BOLD: Lazy<Option<Face>> = Lazy::new(|| Face::parse(file(true), 0).ok());
    if bold { BOLD.as_ref() } else { MEDIUM.as_ref() }
}

/// The width of a character, or `None` if the font lacks it.
pub fn advance(character: char, bold: bool) -> Option<f32> {
    let face = face(bold)?;
    let units = face.glyph_hor_advance(face.glyph_index(character)?)?;
    Some(f32::from(units) / f32::from(face.units_per_em()))
}

/// The width of a line of text.
pub fn text_width(text: &str, bold: bool) -> f32 {
    text.chars().filter_map(|character| advance(character, bold)).sum()
}

/// The room that some digits need in either weight, since the medium weight is never wider than the bold.
pub fn digits_width(digits: &str) -> f32 {
    text_width(digits, true)
}
