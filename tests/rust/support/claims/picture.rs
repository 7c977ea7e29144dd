//! Reads the board off the screen, in the light theme.

use calcudoku::{Area, Caption, Patch, Stage};

use super::board::{Board, Options, Square, digits_of, sorted};
use crate::support::code;
use crate::support::player::Player;
use crate::support::readers::ReadStage;

const YELLOW: u32 = 0xFFFF_E08A;
const WALL: u32 = 0xFF1F_2733;
const HINT_GREEN: u32 = 0xFF1B_6B3F;

#[derive(Clone)]
pub struct Picture {
    /// The player's own, wrong ones and the one that a hint crosses out included. 0 for none.
    pub digits: Vec<i64>,
    /// Those in brackets: found by an earlier step, supposed by a trial, or guessed after a checkpoint.
    pub bracketed: Vec<i64>,
    /// The digit that this step finds.
    pub found: Option<(Square, i64)>,
    /// Without those that are struck through.
    pub notes: Options,
    pub struck: Options,
    /// The squares with a note in bold, which this step has written.
    pub rewritten: Vec<Square>,
    pub circled: Vec<Square>,
    shades: Vec<(Square, i32)>,
}

impl Picture {
    pub fn of(stage: &Stage, size: usize) -> Self {
        let (board, squares) = (stage.drawing(), size * size);
        let square_width = board.width / size as f32;
        let square_at = |x: f32, y: f32| (y / square_width) as usize * size + (x / square_width) as usize;
        let middle_of = |area: Area| square_at(area.x + area.width / 2.0, area.y + area.height / 2.0);
        let is_a_square =
            |area: Area| [area.width, area.height].iter().all(|length| (length / square_width - 1.0).abs() < 0.03);
        let shades = board.patches.iter().filter(|patch| patch.outline == 0.0 && is_a_square(patch.area));
        let circles = board.patches.iter().filter(|patch| patch.outline > 0.0 && patch.radius > 0.2 * square_width);
        let mut picture = Self {
            digits: vec![0; squares],
            bracketed: vec![0; squares],
            found: None,
            notes: vec![vec![]; squares],
            struck: vec![vec![]; squares],
            rewritten: vec![],
            circled: circles.map(|patch| middle_of(patch.area)).collect(),
            shades: shades.map(|patch| (middle_of(patch.area), patch.color)).collect(),
        };
        let is_struck = |caption: &Caption| {
            board.segments.iter().any(|stroke| {
                let (x, y) = (f32::midpoint(stroke.from_x, stroke.to_x), f32::midpoint(stroke.from_y, stroke.to_y));
                (x - caption.x).abs() < 0.5 && (y - caption.y).abs() < 0.5
            })
        };
        // Clues and the labels of lines are in the top third of a square.
        for caption in board.captions.iter().filter(|caption| (caption.y / square_width).fract() > 0.35) {
            let ([digit], square) = (&digits_of(&caption.text)[..], square_at(caption.x, caption.y)) else { continue };
            let is_large = caption.size > 0.4 * square_width;
            if caption.text.starts_with('(') {
                picture.bracketed[square] = *digit;
            } else if is_large && caption.bold && caption.color == HINT_GREEN as i32 {
                picture.found = Some((square, *digit));
            } else if is_large {
                picture.digits[square] = *digit;
            } else if is_struck(caption) {
                picture.struck[square].push(*digit);
            } else {
                picture.notes[square].push(*digit);
                picture.rewritten.extend(caption.bold.then_some(square));
            }
        }
        picture
    }

    pub fn shaded(&self, colour: i32) -> Vec<Square> {
        self.shades.iter().filter(|&&(_, shade)| shade == colour).map(|&(square, _)| square).collect()
    }

    pub fn subject(&self) -> Vec<Square> {
        self.shaded(YELLOW as i32)
    }

    /// Yellow marks what a hint is about.
    pub const fn is_subject(colour: i32) -> bool {
        colour == YELLOW as i32
    }
}

impl Board {
    /// With the digits and notes that are drawn on the screen.
    pub fn filled_in_as_on_screen(mut self, player: &Player) -> Self {
        let picture = Picture::of(player.stage(), self.size);
        for square in self.squares() {
            self.digits[square] = picture.digits[square].max(picture.bracketed[square]);
            self.notes[square] = sorted([&picture.notes[square][..], &picture.struck[square]].concat());
        }
        self
    }

    /// The board of a lesson or an exercise, whose puzzle is known only from the screen. The walls give its cages, and each
    /// cage's first square says its clue to a screen reader.
    pub fn on_screen(player: &Player) -> Self {
        let stage = player.stage();
        let size = stage.squares().len().isqrt();
        let square_width = stage.drawing().width / size as f32;
        let is_wall_at = |across: f32, down: f32| {
            stage.drawing().patches.iter().any(|Patch { area, color, outline, .. }| {
                let is_there = (area.x..area.x + area.width)
                    .contains(&(across * square_width + (0.5 - across / size as f32) * area.width.min(area.height)))
                    && (area.y..area.y + area.height)
                        .contains(&(down * square_width + (0.5 - down / size as f32) * area.width.min(area.height)));
                *color == WALL as i32 && *outline == 0.0 && area.width.max(area.height) > square_width && is_there
            })
        };
        let mut cages: Vec<Square> = (0..size * size).collect();
        for square in 0..size * size {
            let (across, down) = ((square % size) as f32, (square / size) as f32);
            let left = (across > 0.0 && !is_wall_at(across, down + 0.5)).then(|| square - 1);
            let above = (down > 0.0 && !is_wall_at(across + 0.5, down)).then(|| square - size);
            for neighbour in left.into_iter().chain(above) {
                let (kept, merged) = (cages[square].min(cages[neighbour]), cages[square].max(cages[neighbour]));
                cages.iter_mut().filter(|cage| **cage == merged).for_each(|cage| *cage = kept);
            }
        }
        let label = |&cage: &Square| char::from_u32(0x100 + cage as u32).unwrap();
        let rows: Vec<String> = cages.chunks(size).map(|row| row.iter().map(label).collect()).collect();
        let clue = |first: Square| {
            let spoken = stage.squares()[first].control.spoken.to_lowercase();
            let kinds = [("sign hidden", 'h'), ("sum", 'a'), ("difference", 's'), ("product", 'm'), ("quotient", 'd')];
            let letter = kinds.into_iter().find(|(kind, _)| spoken.contains(kind)).map_or('a', |(_, letter)| letter);
            let is_its_clue = |caption: &&Caption| {
                (caption.y / square_width) as usize * size + (caption.x / square_width) as usize == first
                    && caption.text.parse::<u64>().is_ok()
            };
            format!("{letter}{}", stage.drawing().captions.iter().find(is_its_clue).unwrap().text)
        };
        let clues: String = (0..size * size).filter(|&square| cages[square] == square).map(clue).collect();
        Self::empty(&code(&rows.join(" "), &clues)).filled_in_as_on_screen(player)
    }
}
