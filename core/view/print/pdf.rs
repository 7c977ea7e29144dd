//! Writes drawings as the pages of a PDF, in shades of grey.

use pdf_writer::types::{LineCapStyle, TextRenderingMode};
use pdf_writer::{Content, Finish, Pdf, Rect, Ref, Str, TextStr};

use super::fonts::PdfFont;
use crate::frame::{Caption, Drawing, Patch};
use crate::view::draw::Point;
use crate::view::font::{DIGIT_HEIGHT, text_width};
use crate::view::theme::INVISIBLE;

/// The bytes of a PDF with a page for each drawing. A drawing's lengths are taken as points.
pub fn write(title: &str, pages: impl Iterator<Item = Drawing>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let page_tree_id = next_id.bump();
    pdf.catalog(next_id.bump()).pages(page_tree_id);
    pdf.document_info(next_id.bump()).title(TextStr(title));
    let mut medium = PdfFont::new(next_id.bump(), false);
    let mut bold = PdfFont::new(next_id.bump(), true);

    let mut page_ids = Vec::new();
    for drawing in pages {
        let page_id = next_id.bump();
        let contents_id = next_id.bump();
        let mut page = pdf.page(page_id);
        page.parent(page_tree_id).media_box(Rect::new(0.0, 0.0, drawing.width, drawing.height)).contents(contents_id);
        page.resources().fonts().pair(medium.short_name(), medium.id).pair(bold.short_name(), bold.id);
        page.finish();
        pdf.stream(contents_id, &paint(&drawing, &mut medium, &mut bold));
        page_ids.push(page_id);
    }
    pdf.pages(page_tree_id).count(page_ids.len() as i32).kids(page_ids);
    medium.embed(&mut pdf, &mut next_id);
    bold.embed(&mut pdf, &mut next_id);
    pdf.finish()
}

/// The instructions that paint one page.
fn paint(drawing: &Drawing, medium: &mut PdfFont, bold: &mut PdfFont) -> Vec<u8> {
    let mut page = PagePainter { content: Content::new(), height: drawing.height, fill: None, stroke: None };
    page.content.set_line_cap(LineCapStyle::RoundCap);
    for patch in &drawing.patches {
        page.patch(patch);
    }
    for segment in &drawing.segments {
        page.line((segment.from_x, segment.from_y), (segment.to_x, segment.to_y), segment.width, segment.color);
    }
    for caption in &drawing.captions {
        page.text(caption, if caption.bold { bold } else { medium });
    }
    page.content.finish().into_vec()
}

/// Paints the shapes of one page. To keep the file small, it sets a colour or a width only when that changes.
struct PagePainter {
    content: Content,
    height: f32,
    /// The colour in force for fills and text.
    fill: Option<i32>,
    /// The width and the colour in force for lines.
    stroke: Option<(f32, i32)>,
}

impl PagePainter {
    /// Converts a point of a drawing to one of a PDF, which counts upwards from the bottom of the page.
    fn on_page(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.height - y))
    }

    fn set_fill(&mut self, color: i32) {
        if self.fill != Some(color) {
            self.fill = Some(color);
            self.content.set_fill_gray(grey(color));
        }
    }

    fn set_stroke(&mut self, width: f32, color: i32) {
        if self.stroke != Some((width, color)) {
            self.stroke = Some((width, color));
            self.content.set_stroke_gray(grey(color)).set_line_width(rounded(width));
        }
    }

    fn patch(&mut self, &Patch { area, radius, outline, color }: &Patch) {
        let (left, bottom) = self.on_page((area.x, area.bottom()));
        if outline > 0.0 {
            self.set_stroke(outline, color);
            self.content.rect(left, bottom, rounded(area.width), rounded(area.height)).stroke();
        } else if radius > 0.0 {
            // The only rounded patches on paper are the dots of ÷, and a very short line with round ends is a dot.
            let (x, y) = area.middle();
            self.line((x - 0.01, y), (x + 0.01, y), area.width, color);
        } else {
            self.set_fill(color);
            self.content.rect(left, bottom, rounded(area.width), rounded(area.height)).fill_nonzero();
        }
    }

    fn line(&mut self, from: Point, to: Point, width: f32, color: i32) {
        let (from_x, from_y) = self.on_page(from);
        let (to_x, to_y) = self.on_page(to);
        self.set_stroke(width, color);
        self.content.move_to(from_x, from_y).line_to(to_x, to_y).stroke();
    }

    fn text(&mut self, caption: &Caption, font: &mut PdfFont) {
        let Caption { ref text, x, y, size, bold, color } = *caption;
        let (left, baseline) = self.on_page((x - size * text_width(text, bold) / 2.0, y + size * DIGIT_HEIGHT / 2.0));
        if color == INVISIBLE {
            self.content.set_text_rendering_mode(TextRenderingMode::Invisible);
        } else {
            self.set_fill(color);
        }
        self.content.begin_text().set_font(font.short_name(), rounded(size));
        self.content.next_line(left, baseline).show(Str(&font.encode(text))).end_text();
        if color == INVISIBLE {
            self.content.set_text_rendering_mode(TextRenderingMode::Fill);
        }
    }
}

/// Rounds to hundredths, which for a length in points is finer than any printer and keeps the file small.
fn rounded(number: f32) -> f32 {
    (100.0 * number).round() / 100.0
}

/// The lightness of a grey, from 0 to 1. The colours of paper are all greys, so the blue part says it all.
fn grey(color: i32) -> f32 {
    let [.., blue] = color.to_be_bytes();
    rounded(f32::from(blue) / 255.0)
}
