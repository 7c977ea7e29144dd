//! Embeds the bundled font in a PDF.
//!
//! Each weight becomes a CID font, in which text is a string of two-byte glyph numbers. That reaches every character of
//! every language. A table from glyphs back to characters lets a reader search the text and copy it.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use ttf_parser::Face;

use crate::view::font::{self, DIGIT_HEIGHT};

/// A PDF measures a font in thousandths of its size.
const UNITS: f32 = 1000.0;
/// The thickness of an upright stroke. A PDF must state it, but it serves only to stand in for a font that is missing.
const STEM_WIDTH: f32 = 100.0;
/// Says that the glyph numbers are the font's own.
const OWN_NUMBERS: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// One weight of the font, and the glyphs of it that the pages have used so far.
pub struct PdfFont {
    pub id: Ref,
    bold: bool,
    used: BTreeMap<u16, char>,
}

impl PdfFont {
    pub const fn new(id: Ref, bold: bool) -> Self {
        Self { id, bold, used: BTreeMap::new() }
    }

    /// The name by which a page asks for this weight.
    pub const fn short_name(&self) -> Name<'static> {
        if self.bold { Name(b"Bold") } else { Name(b"Medium") }
    }

    /// The bytes that stand for this text on a page. A character that the font lacks is left out.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = vec![];
        for character in text.chars() {
            if let Some(glyph) = font::face(self.bold).and_then(|face| face.glyph_index(character)) {
                self.used.insert(glyph.0, character);
                bytes.extend(glyph.0.to_be_bytes());
            }
        }
        bytes
    }

    /// Writes the font into the PDF. Call this after all the text has been encoded.
    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) {
        let name = if self.bold { Name(b"Inter-Bold") } else { Name(b"Inter-Medium") };
        let [glyphs_id, descriptor_id, file_id, characters_id] = [(); 4].map(|()| next_id.bump());

        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(characters_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(OWN_NUMBERS);
        glyphs.font_descriptor(descriptor_id).cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = glyphs.widths();
        for (&glyph, &character) in &self.used {
            let width = font::advance(character, self.bold).unwrap_or(0.0);
            widths.consecutive(glyph, [(UNITS * width).round()]);
        }
        widths.finish();
        glyphs.finish();

        let mut characters = UnicodeCmap::new(Name(b"Characters"), OWN_NUMBERS);
        for (&glyph, &character) in &self.used {
            characters.pair(glyph, character);
        }
        pdf.cmap(characters_id, &characters.finish());

        if let Some(face) = font::face(self.bold) {
            describe(pdf, descriptor_id, name, face, file_id);
        }
        let file = font::file(self.bold);
        pdf.stream(file_id, file).pair(Name(b"Length1"), file.len() as i32);
    }
}

/// Writes the font's overall measurements, and the reference to its file.
fn describe(pdf: &mut Pdf, id: Ref, name: Name, face: &Face, file_id: Ref) {
    let scaled = |font_units: i16| (UNITS * f32::from(font_units) / f32::from(face.units_per_em())).round();
    let bounds = face.global_bounding_box();
    pdf.font_descriptor(id)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .italic_angle(0.0)
        .stem_v(STEM_WIDTH)
        .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(face.capital_height().map_or(UNITS * DIGIT_HEIGHT, scaled))
        .font_file2(file_id);
}
