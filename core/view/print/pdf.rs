//! Writes drawings as the pages of a PDF, in shades of grey, with the board's font embedded.

use pdf_writer::types::{FontFlags, LineCapStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::outlines::{outline, short};
use crate::frame::{Area, Caption, Drawing};
use crate::view::draw::DIGIT_HEIGHT;
use crate::view::font::{FILES, advance, face, text_width};

/// Medium, then bold.
const NAMES: [Name; 2] = [Name(b"Inter-Medium"), Name(b"Inter-Bold")];

/// `None` for a text that needs more, which is drawn as outlines.
fn latin_1(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|found| u8::try_from(found).ok()).collect()
}

pub fn write(title: &str, pages: impl Iterator<Item = Drawing>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    let fonts = [0, 1].map(|index| (NAMES[index], embed_font(&mut pdf, &mut next, index)));
    let mut kids = Vec::new();
    for drawing in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, drawing.width, drawing.height)).contents(contents);
        page.resources().fonts().pairs(fonts);
        page.finish();
        pdf.stream(contents, &paint(&drawing));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

fn embed_font(pdf: &mut Pdf, next: &mut Ref, index: usize) -> Ref {
    let (name, bytes, font, descriptor, file) = (NAMES[index], FILES[index], next.bump(), next.bump(), next.bump());
    // The library has no writer for a simple TrueType font, which is a plain dictionary.
    let mut entries = pdf.indirect(font).dict();
    entries.pair(Name(b"Type"), Name(b"Font")).pair(Name(b"Subtype"), Name(b"TrueType")).pair(Name(b"BaseFont"), name);
    entries.pair(Name(b"Encoding"), Name(b"WinAnsiEncoding")).pair(Name(b"FontDescriptor"), descriptor);
    entries.pair(Name(b"FirstChar"), 0).pair(Name(b"LastChar"), 255);
    entries
        .insert(Name(b"Widths"))
        .array()
        .items((0..=255_u8).map(|code| (1000.0 * advance(code.into(), index == 1)).round()));
    entries.finish();
    let mut metrics = pdf.font_descriptor(descriptor);
    metrics.name(name).flags(FontFlags::NON_SYMBOLIC).italic_angle(0.0).stem_v(100.0);
    if let Some(face) = face(index == 1) {
        let scaled = |units: i16| (1000.0 * f32::from(units) / f32::from(face.units_per_em())).round();
        let bounds = face.global_bounding_box();
        metrics.bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)));
        metrics.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        metrics.cap_height(face.capital_height().map_or(1000.0 * DIGIT_HEIGHT, scaled));
    }
    metrics.font_file2(file);
    metrics.finish();
    pdf.stream(file, bytes).pair(Name(b"Length1"), bytes.len() as i32);
    font
}

fn grey(color: i32) -> f32 {
    short(f32::from(color as u8) / 255.0)
}

fn paint(drawing: &Drawing) -> Vec<u8> {
    // A PDF counts upwards from the bottom of the page.
    let at = |x: f32, y: f32| (short(x), short(drawing.height - y));
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::RoundCap);
    let stroke = |content: &mut Content, from: (f32, f32), to: (f32, f32), width: f32, color: i32| {
        content.set_stroke_gray(grey(color)).set_line_width(short(width));
        content.move_to(from.0, from.1).line_to(to.0, to.1).stroke();
    };
    for patch in &drawing.patches {
        let Area { width, height, .. } = patch.area;
        let (left, bottom) = at(patch.area.x, patch.area.bottom());
        if patch.outline > 0.0 {
            content.set_stroke_gray(grey(patch.color)).set_line_width(short(patch.outline));
            content.rect(left, bottom, short(width), short(height)).stroke();
        } else if patch.radius > 0.0 {
            // The only rounded patches on paper are the dots of ÷.
            let (x, y) = patch.area.point(0.5, 0.5);
            stroke(&mut content, at(x - 0.01, y), at(x + 0.01, y), width, patch.color);
        } else {
            content.set_fill_gray(grey(patch.color)).rect(left, bottom, short(width), short(height)).fill_nonzero();
        }
    }
    for line in &drawing.segments {
        stroke(&mut content, at(line.from_x, line.from_y), at(line.to_x, line.to_y), line.width, line.color);
    }
    for &Caption { ref text, x, y, size, bold, color } in &drawing.captions {
        let (left, baseline) = at(x - size * text_width(text, bold) / 2.0, y + size * DIGIT_HEIGHT / 2.0);
        content.set_fill_gray(grey(color));
        if let Some(codes) = latin_1(text) {
            content.begin_text().set_font(NAMES[usize::from(bold)], short(size));
            content.next_line(left, baseline).show(Str(&codes)).end_text();
        } else {
            outline(text, bold, size, (left, baseline), &mut content);
        }
    }
    content.finish().into_vec()
}
