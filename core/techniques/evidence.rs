//! The kinds of reason that a step can give, each with the facts that its words need.

use super::extreme::Extreme;
use super::set_list::SetList;
use crate::puzzle::{Cage, Digits, Grid, Line, Lines, PerSquare, Square, Squares};
use crate::techniques::{Break, Side};

#[derive(Clone, Debug)]
pub enum Evidence {
    SingleSquare,
    LastSquare {
        cage: Cage,
        by_clue: Digits,
    },
    OnlyDigit,
    /// The digit that was asked about already stands in this line.
    InLine {
        line: Line,
    },
    /// `refusals` are the cages in the line whose clues plainly have no use for the digit.
    OnlyPlace {
        line: Line,
        refusals: Vec<(Cage, Refusal)>,
    },
    NonFactor {
        cage: Cage,
        left: u64,
    },
    /// The cage's other empty squares make at least, or at most, `others`.
    Bounds {
        cage: Cage,
        left: u64,
        others: Extreme,
        is_too_big: bool,
    },
    /// What `from` can be decides what the cage's other empty square can be.
    Partner {
        cage: Cage,
        from: Square,
        left: u64,
        partners: Digits,
    },
    /// With the digit that goes, the cage's other empty squares could not make `left`.
    Shortfall {
        cage: Cage,
        left: u64,
        rest: Rest,
    },
    /// The cage holds a digit so many times, which puts it in a square or else in each of `lines`.
    Needs {
        cage: Cage,
        left: u64,
        need: Need,
        digit: u8,
        count: usize,
        lines: Lines,
    },
    /// A list of what the cage can be. With `claim`, all of it puts the digits that go in that line.
    Listing {
        cage: Cage,
        given: Given,
        shown: Shown,
        claim: Option<Line>,
    },
    Total {
        cage: Cage,
        total: Total,
        side: Side,
        sets: Option<SetList>,
    },
    /// The line's empty squares are all in the cage, which leaves `left` for those outside it.
    LineRest {
        cage: Cage,
        line: Line,
        /// Or they are in one other cage, whose digits are known.
        settled: Squares,
        whole: u64,
        left: u64,
        sets: SetList,
    },
    /// Two or three squares of the cage have as many digits between them, which leaves `left` for the others.
    KnownPart {
        cage: Cage,
        known: Squares,
        whole: u64,
        left: u64,
        sets: SetList,
    },
    NakedSet {
        line: Line,
        squares: Squares,
    },
    HiddenSet {
        line: Line,
        digits: Digits,
        squares: Squares,
    },
    Fish {
        digit: u8,
        bases: Lines,
        crossing: Lines,
    },
    /// Each square with the digit that it takes if the first is not `digit`. The last takes `digit`.
    Chain {
        digit: u8,
        links: Vec<(Square, u8)>,
    },
    /// The first move of a trial.
    Suppose,
    /// `broken` is `None` when it branches, and each branch breaks somewhere.
    Trial {
        broken: Option<Break>,
        end: Box<(Grid, PerSquare<Digits>)>,
    },
}

impl Evidence {
    /// The cage whose clue it works from, where it is about just one.
    pub const fn cage(&self) -> Option<&Cage> {
        match self {
            Self::LastSquare { cage, .. }
            | Self::NonFactor { cage, .. }
            | Self::Bounds { cage, .. }
            | Self::Partner { cage, .. }
            | Self::Shortfall { cage, .. }
            | Self::Needs { cage, .. }
            | Self::Listing { cage, .. }
            | Self::LineRest { cage, .. }
            | Self::KnownPart { cage, .. } => Some(cage),
            _ => None,
        }
    }
}

/// Why a cage has no use for a digit.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// It does not divide the cage's product.
    NoMultiple,
    /// It does not divide what is left to make, or for a sum is larger.
    Left(u64),
    /// It would leave this for the cage's other squares, which is too much for them, or else too little.
    Leaves { left: u64, is_too_much: bool },
    /// No digit goes with it.
    NoPartner,
    /// The cage has this digit, so its other is one of these.
    Wants(u8, Digits),
    /// The cage's empty squares must be one of these.
    Sets(Vec<Vec<u8>>),
}

/// Why some squares cannot make a number.
#[derive(Clone, Debug)]
pub enum Rest {
    AtMost(Extreme),
    AtLeast(Extreme),
    /// The one other square would have to be one of these.
    Unpartnered(Digits),
    /// Each of the sets that make it has one of the lacking digits.
    Lacking(Vec<Vec<u8>>, Digits),
    /// Of two squares, one has the first of these, and the other none of the second, which would go with them.
    Unmatched(Digits, Digits),
}

/// How it is known that a cage holds a digit.
#[derive(Clone, Debug)]
pub enum Need {
    /// No other digit has that prime factor.
    Factor,
    InEverySet(SetList),
}

/// What is known of a cage besides its clue.
#[derive(Clone, Debug)]
pub enum Given {
    Nothing,
    /// Only it can give the line these digits, for which these other cages have no use.
    Supplies(Line, Digits, Vec<(Cage, Refusal)>),
    Share(Total),
    /// What the line's empty squares make, the other cages that give an odd part of that, and whether this one must.
    Parity {
        line: Line,
        left: u64,
        odd_cages: Vec<Cage>,
        is_odd: bool,
    },
    /// Another cage puts one of these groups of digits in the line.
    Beside {
        other: Cage,
        line: Line,
        groups: Vec<Digits>,
    },
    /// The lines' other squares make at least, or at most, the sum of `parts`.
    Range {
        whole: u64,
        parts: Vec<u64>,
        is_least: bool,
    },
}

#[derive(Clone, Debug)]
pub enum Shown {
    Sets {
        left: u64,
        list: SetList,
    },
    /// The digit that it supplies leaves this, which has no room for a second.
    NoSecond(u64),
    /// Or none for the digits that go: they are too big for it, or do not divide it.
    NoRoom(u64),
    /// Fillings of the empty squares, in reading order.
    Ways(Vec<Vec<u8>>),
    /// Too many fillings to show, so the step cannot be checked from the screen.
    Many(usize),
}

/// The arithmetic of a line total or product.
#[derive(Clone, Debug)]
pub struct Total {
    pub is_product: bool,
    pub whole: u64,
    /// The digits that make `whole`, line by line, where that leaves out those already there. Otherwise it is empty.
    pub missing: Vec<u8>,
    /// For a large product: the digits that make the known shares, and those that are then left.
    pub cancelled: Option<(Vec<u8>, Vec<u8>)>,
    pub shares: Vec<Share>,
    /// Filled squares that are in none of the shares.
    pub loose: Squares,
    /// The last cage's empty squares in the lines, and what they must make.
    pub inside: (Squares, u64),
    pub outside: (Squares, u64),
}

/// A cage whose part in a total is known.
#[derive(Clone, Debug)]
pub struct Share {
    pub cage: Cage,
    /// When it is not, the share is that of its empty squares.
    pub is_whole: bool,
    pub amount: u64,
    /// The one set that it can be, when its sign does not give the amount.
    pub digits: Vec<u8>,
    /// The candidates do not show that set yet,
    pub is_unnoted: bool,
    /// and nor does the clue alone.
    pub is_hidden: bool,
}
