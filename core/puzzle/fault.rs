//! Why some text or some cages are not a puzzle. locales/en/faults.ftl has the words for each.

use super::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotACode,
    KeenSeed,
    Size(u64),
    Character {
        position: usize,
        found: char,
        expected: CodePart,
    },
    CutShort(CodePart),
    HugeNumber(usize),
    TooFewEdges {
        size: u8,
        found: usize,
        needed: usize,
    },
    TooManyEdges {
        size: u8,
        needed: usize,
    },
    ClueCount {
        cages: usize,
        clues: usize,
    },
    /// `label` is what the player called the cage.
    Cage {
        at: Square,
        label: Option<String>,
        problem: CageProblem,
    },
    Uncovered(Square),
    ListedTwice(Square),

    OnLine(usize, Box<Self>),
    NoText,
    EmptyFile,
    MaybeWrapped,
    NotText,
    TooLong,
    NoPuzzle,
    SeveralCodes,
    /// A second starts on this line.
    SeveralPuzzles(usize),
    DashOrMinus,
    BareClueCount {
        cages: usize,
        clues: usize,
    },
    TwoGrids(usize, usize),
    RowLength {
        found: usize,
        usual: usize,
    },
    NotSquare {
        rows: usize,
        columns: usize,
    },
    RowTooMany(usize),
    StatedSize {
        stated: u64,
        found: usize,
    },
    NoClue(String),
    NoClueInThisCase(String, String),
    TwoClues(String),
    NoSuchCage(String),
    UnreadableClue(String),
    UnreadableCage,
    /// A line that looks like a cage or a clue, and is no part of the puzzle that was read.
    StrayCage,
    OffTheGrid {
        row: u8,
        column: u8,
        size: u8,
    },

    GridLength {
        size: u8,
        found: usize,
    },
    GridDigit {
        at: Square,
        found: char,
        size: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageProblem {
    SignOnSingle,
    ZeroTarget,
    Scattered,
}

/// What should have come next in a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum CodePart {
    Wall,
    Count,
    Letter,
    Target,
}

impl Fault {
    pub fn in_cage_called(self, name: &str) -> Self {
        match self {
            Self::Cage { at, problem, .. } => Self::Cage { at, label: Some(name.into()), problem },
            other => other,
        }
    }
}
