//! Writes drawings as the pages of a PDF, in shades of grey, with the board's font embedded.

use pdf_writer::types::{FontFlags, LineCapStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use ttf_parser::Face;

use crate::view::draw::DIGIT_HEIGHT;
use crate::view::frame::{Area, Caption, Drawing};

/// Medium, then bold.
const FONTS: [(Name, &[u8]); 2] = [
    (Name(b"Inter-Medium"), include_bytes!("../../../fonts/Inter-Medium.ttf")),
    (Name(b"Inter-Bold"), include_bytes!("../../../fonts/Inter-Bold.ttf")),
];

/// For each Latin-1 code, in thousandths of the size.
type Widths = [f32; 256];

fn widths(font: &[u8]) -> Widths {
    let face = Face::parse(font, 0).ok();
    std::array::from_fn(|code| {
        let width = |face: &Face| {
            let advance = face.glyph_hor_advance(face.glyph_index(char::from(code as u8))?)?;
            Some((1000.0 * f32::from(advance) / f32::from(face.units_per_em())).round())
        };
        face.as_ref().and_then(width).unwrap_or(0.0)
    })
}

static WIDTHS: once_cell::sync::Lazy<[Widths; 2]> = once_cell::sync::Lazy::new(|| FONTS.map(|(_, font)| widths(font)));

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|found| u8::try_from(found).unwrap_or(b'?')).collect()
}

/// At size 1.
pub fn text_width(text: &str, bold: bool) -> f32 {
    latin_1(text).into_iter().map(|code| WIDTHS[usize::from(bold)][usize::from(code)]).sum::<f32>() / 1000.0
}

pub fn write(title: &str, pages: impl Iterator<Item = Drawing>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    let fonts = [0, 1].map(|index| (FONTS[index].0, embed_font(&mut pdf, &mut next, index)));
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
    let ((name, bytes), font, descriptor, file) = (FONTS[index], next.bump(), next.bump(), next.bump());
    // The library has no writer for a simple TrueType font, which is a plain dictionary.
    let mut entries = pdf.indirect(font).dict();
    entries.pair(Name(b"Type"), Name(b"Font")).pair(Name(b"Subtype"), Name(b"TrueType")).pair(Name(b"BaseFont"), name);
    entries.pair(Name(b"Encoding"), Name(b"WinAnsiEncoding")).pair(Name(b"FontDescriptor"), descriptor);
    entries.pair(Name(b"FirstChar"), 0).pair(Name(b"LastChar"), 255);
    entries.insert(Name(b"Widths")).array().items(WIDTHS[index]);
    entries.finish();
    let mut metrics = pdf.font_descriptor(descriptor);
    metrics.name(name).flags(FontFlags::NON_SYMBOLIC).italic_angle(0.0).stem_v(100.0);
    if let Ok(face) = Face::parse(bytes, 0) {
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

/// Hundredths of a point are finer than any printer, and keep the file small.
fn short(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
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
        content.set_fill_gray(grey(color)).begin_text().set_font(FONTS[usize::from(bold)].0, short(size));
        content.next_line(left, baseline).show(Str(&latin_1(text))).end_text();
    }
    content.finish().into_vec()
}
