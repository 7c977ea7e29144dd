//! Puts a printout or a drawing into pixels, as a printer or a screen would.

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont, point};
use calcudoku::{AnswerPages, Drawing, Paper, print_puzzles};
use image::{GrayImage, Luma};

const FONTS: [&[u8]; 2] =
    [include_bytes!("../../../fonts/Inter-Medium.ttf"), include_bytes!("../../../fonts/Inter-Bold.ttf")];

struct Ink {
    image: GrayImage,
    scale: f32,
}

impl Ink {
    fn new(width: f32, height: f32, scale: f32, grey: u8) -> Self {
        Self { image: GrayImage::from_pixel((width * scale) as u32, (height * scale) as u32, Luma([grey])), scale }
    }

    fn blend(&mut self, x: i32, y: i32, grey: f32, share: f32) {
        if let Some(Luma([own])) = self.image.get_pixel_mut_checked(x as u32, y as u32) {
            *own = (f32::from(*own) + (grey - f32::from(*own)) * share.clamp(0.0, 1.0)).round() as u8;
        }
    }

    /// `cover` says how much of the pixel with this middle is inked.
    fn within(&mut self, [left, top, right, bottom]: [f32; 4], grey: f32, cover: impl Fn(f32, f32) -> f32) {
        for y in top as i32 - 1..=bottom as i32 + 1 {
            for x in left as i32 - 1..=right as i32 + 1 {
                self.blend(x, y, grey, cover(x as f32 + 0.5, y as f32 + 0.5));
            }
        }
    }

    fn fill(&mut self, area: [f32; 4], grey: f32) {
        let [left, top, width, height] = area.map(|length| length * self.scale);
        let overlap = |at: f32, from: f32, length: f32| ((at + 0.5).min(from + length) - (at - 0.5).max(from)).max(0.0);
        self.within([left, top, left + width, top + height], grey, |x, y| {
            overlap(x, left, width) * overlap(y, top, height)
        });
    }

    fn frame(&mut self, [x, y, width, height]: [f32; 4], line: f32, grey: f32) {
        let (x, y) = (x - line / 2.0, y - line / 2.0);
        for side in [[x, y, width, 0.0], [x, y + height, width, 0.0], [x, y, 0.0, height], [x + width, y, 0.0, height]]
        {
            self.fill([side[0], side[1], side[2] + line, side[3] + line], grey);
        }
    }

    fn stroke(&mut self, ends: [f32; 4], width: f32, grey: f32) {
        let ([x0, y0, x1, y1], radius) = (ends.map(|length| length * self.scale), width * self.scale / 2.0);
        let bounds = [x0.min(x1) - radius, y0.min(y1) - radius, x0.max(x1) + radius, y0.max(y1) + radius];
        self.within(bounds, grey, |x, y| {
            let (across, down) = (x1 - x0, y1 - y0);
            let along =
                (((x - x0) * across + (y - y0) * down) / (across * across + down * down).max(1e-6)).clamp(0.0, 1.0);
            radius + 0.5 - (x - x0 - along * across).hypot(y - y0 - along * down)
        });
    }

    /// `before` is the share of the text that lies to the left of `x`.
    fn write(
        &mut self,
        glyphs: &[u16],
        (x, baseline): (f32, f32),
        before: f32,
        (size, is_bold): (f32, bool),
        grey: f32,
    ) {
        let font = FontRef::try_from_slice(FONTS[usize::from(is_bold)]).unwrap();
        let font = font.as_scaled(size * self.scale * font.height_unscaled() / font.units_per_em().unwrap());
        let advance = |&glyph: &u16| font.h_advance(GlyphId(glyph));
        let mut x = x * self.scale - before * glyphs.iter().map(advance).sum::<f32>();
        for number in glyphs {
            let glyph = GlyphId(*number).with_scale_and_position(font.scale(), point(x, baseline * self.scale));
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, share| {
                    self.blend(corner.x as i32 + x as i32, corner.y as i32 + y as i32, grey, share)
                });
            }
            x += advance(number);
        }
    }
}

/// The glyph numbers in a PDF's instruction to show text, whose string is either hexadecimal or has escapes.
pub fn glyphs_shown_by(instruction: &str) -> Vec<u16> {
    let number = |digits: &[u8], radix| u8::from_str_radix(std::str::from_utf8(digits).unwrap(), radix).unwrap();
    let mut rest = &instruction.as_bytes()[1..instruction.len() - ") Tj".len()];
    let mut bytes = vec![];
    while !rest.is_empty() {
        let (byte, length) = match rest {
            _ if instruction.starts_with('<') => (number(&rest[..2], 16), 2),
            [b'\\', b'0'..=b'3', ..] => (number(&rest[1..4], 8), 4),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'b', ..] => (0x08, 2),
            [b'\\', b'f', ..] => (0x0c, 2),
            [b'\\', escaped, ..] => (*escaped, 2),
            _ => (rest[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect()
}

/// One A4 page of these puzzles, at so many pixels to the point.
pub fn printed(codes: &[String], scale: f32) -> GrayImage {
    const HEIGHT: f32 = 842.0;
    let pdf = print_puzzles(codes, Paper::A4, AnswerPages::Omitted, Some(codes.len() as i32)).unwrap();
    let (pdf, mut ink) = (String::from_utf8_lossy(&pdf), Ink::new(595.0, HEIGHT, scale, 255));
    let (mut fill, mut stroke, mut width, mut font, mut path) = (0.0, 0.0, 0.0, (0.0, false), vec![]);
    let mut is_rectangle = false;
    let mut is_text_visible = true;
    for line in pdf[pdf.find("/MediaBox").unwrap()..pdf.find("/Type /Pages").unwrap()].lines() {
        let numbers: Vec<f32> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        match (line.rsplit(' ').next().unwrap(), &numbers[..]) {
            ("g", &[grey]) => fill = 255.0 * grey,
            ("G", &[grey]) => stroke = 255.0 * grey,
            ("w", &[line]) => width = line,
            ("Tf", &[size]) => font = (size, line.contains("Bold")),
            ("re", &[x, y, across, up]) => (path, is_rectangle) = (vec![x, HEIGHT - y - up, across, up], true),
            ("m" | "Td", &[x, y]) => (path, is_rectangle) = (vec![x, HEIGHT - y], false),
            ("l", &[x, y]) => path.extend([x, HEIGHT - y]),
            ("f", []) => ink.fill(path[..].try_into().unwrap(), fill),
            ("S", []) if is_rectangle => ink.frame(path[..].try_into().unwrap(), width, stroke),
            ("S", []) => ink.stroke(path[..].try_into().unwrap(), width, stroke),
            ("Tr", &[mode]) => is_text_visible = mode == 0.0,
            ("Tj", _) if is_text_visible => ink.write(&glyphs_shown_by(line), (path[0], path[1]), 0.0, font, fill),
            _ => {}
        }
    }
    ink.image
}

/// With a margin of the page's colour.
pub fn on_screen(drawing: &Drawing, page: i32, scale: f32) -> GrayImage {
    const MARGIN: f32 = 8.0;
    let grey = |color: i32| {
        color.to_be_bytes()[1..]
            .iter()
            .zip([0.3, 0.59, 0.11])
            .map(|(&part, share)| f32::from(part) * share)
            .sum::<f32>()
    };
    let mut ink = Ink::new(drawing.width + 2.0 * MARGIN, drawing.height + 2.0 * MARGIN, scale, grey(page) as u8);
    for patch in &drawing.patches {
        let area = [patch.area.x + MARGIN, patch.area.y + MARGIN, patch.area.width, patch.area.height];
        if patch.outline > 0.0 {
            ink.frame(area, patch.outline, grey(patch.color))
        } else {
            ink.fill(area, grey(patch.color))
        }
    }
    for line in &drawing.segments {
        ink.stroke(
            [line.from_x, line.from_y, line.to_x, line.to_y].map(|at| at + MARGIN),
            line.width,
            grey(line.color),
        );
    }
    for text in &drawing.captions {
        let at = (text.x + MARGIN, text.y + MARGIN + 0.364 * text.size);
        let font = FontRef::try_from_slice(FONTS[usize::from(text.bold)]).unwrap();
        let glyphs: Vec<u16> = text.text.chars().map(|character| font.glyph_id(character).0).collect();
        ink.write(&glyphs, at, 0.5, (text.size, text.bold), grey(text.color));
    }
    ink.image
}
