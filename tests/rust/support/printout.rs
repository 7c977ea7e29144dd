//! Reads back what a PDF puts on its pages.

use std::collections::BTreeMap;

use super::ink::glyphs_shown_by;

#[derive(Debug)]
pub struct Printout {
    pub paper: (f32, f32),
    pub pages: Vec<Sheet>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// Each piece of text, as a search would find it.
    pub texts: Vec<String>,
    /// The left, bottom and side of each board, between the middles of its outer walls.
    pub boards: Vec<(f32, f32, f32)>,
}

impl Printout {
    pub fn read(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        assert!(text.starts_with("%PDF-") && text.ends_with("%%EOF"));
        let numbers =
            |line: &str| line.split([' ', '[', ']']).filter_map(|word| word.parse().ok()).collect::<Vec<f32>>();
        let (mut paper, mut pages, mut previous) = ((0.0, 0.0), Vec::<Sheet>::new(), "");
        let medium = characters_of(&text, "/BaseFont /Inter-Medium");
        let bold = characters_of(&text, "/BaseFont /Inter-Bold");
        let mut characters = &medium;
        // The fonts' files come after the pages, and are not text.
        for line in text[..text.find("/Type /Pages").unwrap()].lines() {
            if line.contains("/MediaBox") {
                paper = (numbers(line)[2], numbers(line)[3]);
                pages.push(Sheet::default());
            } else if let Some(page) = pages.last_mut() {
                if line.ends_with(" Tf") {
                    characters = if line.starts_with("/Bold") { &bold } else { &medium };
                } else if line.ends_with(" Tj") {
                    page.texts.push(glyphs_shown_by(line).iter().map(|glyph| characters[glyph]).collect());
                }
                if let ("S", &[left, bottom, side, _]) = (line, &numbers(previous)[..]) {
                    page.boards.push((left, bottom, side));
                }
            }
            previous = line;
        }
        Self { paper, pages }
    }

    pub fn headings(&self) -> Vec<Vec<String>> {
        self.pages
            .iter()
            .map(|page| page.texts.iter().filter(|text| text.contains(' ') && text.is_ascii()).cloned().collect())
            .collect()
    }
}

/// The PDF's own table from a font's glyphs to characters.
fn characters_of(pdf: &str, font: &str) -> BTreeMap<u16, char> {
    let from_the_font = &pdf[pdf.find(font).unwrap()..];
    let table = &from_the_font[..from_the_font.find("endcmap").unwrap()];
    let pair = |line: &str| {
        let (glyph, character) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((u16::from_str_radix(glyph, 16).ok()?, char::from_u32(u32::from_str_radix(character, 16).ok()?)?))
    };
    table.split_once("endcodespacerange").unwrap().1.lines().filter_map(pair).collect()
}
