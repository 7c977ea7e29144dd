//! What can be asked of a printout, and where puzzles go on a sheet. Lengths are in points, 72 to the inch.

use serde::{Deserialize, Serialize};

use crate::generate::Level;
use crate::puzzle::{Grid, Puzzle};

const MM: f32 = 72.0 / 25.4;
/// Room to write a digit and some notes.
const SMALLEST_SQUARE: f32 = 12.0 * MM;
const LARGEST_SQUARE: f32 = 26.0 * MM;
/// What a home printer can reach, with some to spare.
const MARGIN: f32 = 10.0 * MM;
const GUTTER: f32 = 8.0 * MM;
/// Over each board: its heading, and the gap above that.
const HEADING: f32 = 7.0 * MM;
/// A board is wider than its squares by one wall.
const WALL_ALLOWANCE: f32 = 1.0 * MM;

pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];

/// A size of paper.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    uniffi::Enum,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// Where a printout has its answers.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    uniffi::Enum,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
pub enum AnswerPages {
    /// After all the puzzles, from a new page.
    #[default]
    AtTheBack,
    /// Nowhere.
    Omitted,
    /// With no puzzles before them.
    Alone,
}

#[derive(Clone)]
pub struct Printable {
    pub puzzle: Puzzle,
    pub answer: Grid,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub paper: Paper,
    /// One of `PER_PAGE`.
    pub per_page: u8,
}

impl Paper {
    pub(crate) const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * MM, 297.0 * MM),
            Self::Letter => (612.0, 792.0),
        }
    }

    /// With squares of 12 mm or more.
    pub(crate) fn most_per_page(self, size: u8) -> u8 {
        let fits = |&per_page: &u8| {
            Sheet { paper: self, per_page }.board(0, size).2 >= f32::from(size) * SMALLEST_SQUARE + WALL_ALLOWANCE
        };
        PER_PAGE.into_iter().rfind(fits).unwrap_or(1)
    }
}

impl Sheet {
    /// The left, the top and the side of the board in this place on the page.
    pub fn board(self, place: u8, size: u8) -> (f32, f32, f32) {
        let (width, height) = self.paper.size();
        let columns = if self.per_page > 2 { 2 } else { 1 };
        let across = (width - 2.0 * MARGIN + GUTTER) / f32::from(columns);
        let down = (height - 2.0 * MARGIN) / f32::from(self.per_page / columns);
        let room = (across - GUTTER).min(down - HEADING);
        // Where the squares can spare it, boards stand further apart.
        let needed = f32::from(size) * SMALLEST_SQUARE + WALL_ALLOWANCE + 0.01;
        let extent = (room - GUTTER).max(needed).min(room).min(f32::from(size) * LARGEST_SQUARE);
        let left = MARGIN + f32::from(place % columns) * across + (across - GUTTER - extent) / 2.0;
        let top = MARGIN + f32::from(place / columns) * down + HEADING + (down - HEADING - extent) / 3.0;
        (left, top, extent)
    }
}
