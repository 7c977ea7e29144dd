//! Clean pictures of puzzles, for the tests to spoil.

use calcudoku::{AnswerPages, Paper, print_puzzles};
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::ink::{on_screen, printed};
use super::player::Player;
use super::printout::Printout;
use super::readers::ReadStage;

/// The grid of `small()` lies from 8 to 352 each way, times the scale.
pub fn small_picture(scale: f32) -> GrayImage {
    let mut player = Player::on_small();
    let board = &player.adapt(|screen| (screen.width, screen.height) = (360.0, 740.0)).stage().drawing();
    on_screen(board, -1, scale * 344.0 / board.width)
}

/// Its 12× at c1 is rubbed out.
pub fn smudged_picture() -> GrayImage {
    let mut picture = small_picture(1.0);
    draw_filled_rect_mut(&mut picture, Rect::at(183, 12).of_size(70, 34), Luma([255]));
    picture
}

/// The side of a square in `drawn`, and the margin round its grid, in pixels.
pub const PITCH: u32 = 80;
pub const MARGIN: u32 = 16;

/// Any puzzle with one answer, cut from our printout.
pub fn drawn(code: &str) -> GrayImage {
    let size: u32 = code[..1].parse().unwrap();
    let printout =
        Printout::read(&print_puzzles(&[code.to_owned()], Paper::A4, AnswerPages::Omitted, Some(1)).unwrap());
    let (left, bottom, width) = printout.pages[0].boards[0];
    let scale = (size * PITCH) as f32 / width;
    let top = printout.paper.1 - bottom - width;
    let [x, y] = [left, top].map(|at| (at * scale).round() as u32 - MARGIN);
    let whole = size * PITCH + 2 * MARGIN;
    imageops::crop_imm(&printed(&[code.to_owned()], scale), x, y, whole, whole).to_image()
}

/// A white page with these pictures in rows.
pub fn page_of(pictures: &[GrayImage], columns: u32) -> GrayImage {
    let step = pictures.iter().map(GrayImage::width).max().unwrap() + 20;
    let rows = (pictures.len() as u32).div_ceil(columns);
    let mut page = GrayImage::from_pixel(columns * step, rows * step, Luma([255]));
    for (index, picture) in (0..).zip(pictures) {
        let [x, y] = [index % columns, index / columns].map(|place| i64::from(place * step + 10));
        imageops::replace(&mut page, picture, x, y);
    }
    page
}
