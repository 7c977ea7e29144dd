//! A step spelt out, with all that its words and its marks need.

use super::extreme::Extreme;
use super::sets::SetList;
use crate::puzzle::{Cage, Digits, Grid, Line, Lines, PerSquare, Sign, Square, Squares};
use crate::solve::logic::{Break, Effect, Position, Side, Technique};

#[derive(Clone, Debug)]
pub struct Argument {
    pub technique: Technique,
    pub grounds: Grounds,
    pub effect: Effect,
    /// The one candidate that the effect leaves in a square. A person takes that in the same breath.
    pub then: Option<(Square, u8)>,
    pub size: u8,
    /// The board before the step.
    pub grid: Grid,
    pub candidates: PerSquare<Digits>,
    /// It follows from the clues of the cages on these squares, these lines, and the candidates in `premise`.
    pub cages: Squares,
    pub lines: Lines,
    pub premise: Squares,
    /// Those on show before the step: the player's, and what earlier steps of its route have left.
    pub notes: PerSquare<Digits>,
}

#[derive(Clone, Debug)]
pub enum Grounds {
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
    /// The cage holds a digit so many times, which puts it in a square or else in `line`.
    Needs {
        cage: Cage,
        left: u64,
        need: Need,
        digit: u8,
        count: usize,
        line: Option<Line>,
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
        whole: u64,
        left: u64,
        sets: SetList,
    },
    /// Two squares of the cage have two digits between them, which leaves `left` for the others.
    KnownPair {
        cage: Cage,
        pair: Squares,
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
        moves: Vec<Argument>,
        broken: Option<Break>,
        end: Box<(Grid, PerSquare<Digits>)>,
    },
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
    /// Only it can give the line this digit, for which these other cages have no use.
    Supplies(Line, u8, Vec<(Cage, Refusal)>),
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
    /// The digits that make `whole`, when those already in the line have been cancelled out of it.
    pub missing: Option<Digits>,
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
    /// That set has yet to be worked out: neither the clue nor the candidates show it at a glance.
    pub is_hidden: bool,
}

/// What names a step.
#[derive(Clone, Copy, Debug)]
pub struct Headline {
    pub technique: Technique,
    /// Whether the first line that it cites is a row.
    pub is_row: bool,
}

impl Argument {
    /// It cites nothing yet.
    pub(super) fn new(position: &Position, technique: Technique, grounds: Grounds, effect: Effect) -> Self {
        let (grid, candidates, none) = (position.grid(), *position.candidates(), Squares::NONE);
        Self {
            technique,
            grounds,
            effect,
            then: None,
            size: position.puzzle.size(),
            grid,
            candidates,
            cages: none,
            lines: Lines::NONE,
            premise: none,
            notes: PerSquare::default(),
        }
    }

    /// One that rests on a cage's clue and candidates.
    pub(super) fn in_cage(
        position: &Position,
        cage: usize,
        technique: Technique,
        grounds: Grounds,
        effect: Effect,
    ) -> Self {
        Self {
            cages: position.cage(cage).squares,
            premise: position.open_in(cage),
            ..Self::new(position, technique, grounds, effect)
        }
    }

    /// A claim on a line says what its cage must be, so it narrows the cage too.
    pub(super) fn narrowing_its_cage(mut self) -> Self {
        let unlisted =
            self.open(self.cages).into_iter().map(|square| (square, self.candidates[square] - self.listed_in(square)));
        let unlisted: Vec<(Square, Digits)> = unlisted.filter(|(_, digits)| !digits.is_empty()).collect();
        if let Effect::Remove(removals) = &mut self.effect {
            if removals.len() + unlisted.len() <= removals.capacity() {
                removals.extend(unlisted);
            }
        }
        self
    }

    /// The digits that it takes from squares outside its own cage.
    pub fn claimed(&self) -> Digits {
        let own = if let Grounds::Listing { cage, .. } = &self.grounds { cage.squares } else { self.cages };
        (self.effect.squares() - own).into_iter().fold(Digits::NONE, |all, square| all | self.removed_from(square))
    }

    /// Goes on to the digit, if it leaves just one in any of these squares.
    pub(super) fn with_digit_among(self, squares: Squares) -> Self {
        let lone = |square| Some((square, self.left_in(square).single()?));
        let narrowed: Squares = self.effect.removals().iter().map(|&(square, _)| square).collect();
        // One that the digits on the board single out is the easiest to see.
        let is_by_notes = |&(square, _): &(Square, u8)| !self.is_settled_by_lines(square);
        Self { then: (narrowed & squares).into_iter().filter_map(lone).min_by_key(is_by_notes), ..self }
    }

    pub fn placed(&self) -> Option<(Square, u8)> {
        self.effect.placed().or(self.then)
    }

    pub fn removed(&self) -> Digits {
        self.effect.removals().iter().fold(Digits::NONE, |all, &(_, digits)| all | digits)
    }

    pub fn removed_from(&self, square: Square) -> Digits {
        self.effect.removals().iter().find(|&&(at, _)| at == square).map_or(Digits::NONE, |&(_, digits)| digits)
    }

    pub fn left_in(&self, square: Square) -> Digits {
        self.candidates[square] - self.removed_from(square)
    }

    pub fn open(&self, squares: Squares) -> Squares {
        squares.filter(|square| self.grid[square] == 0)
    }

    /// The digits that its sentence offers a square, where it names them.
    pub fn offered(&self, square: Square) -> Option<Digits> {
        match &self.grounds {
            Grounds::Listing { shown: Shown::Sets { .. }, .. } | Grounds::Needs { .. } => self.in_cage_sets(square),
            Grounds::LastSquare { by_clue: digits, .. }
            | Grounds::Partner { partners: digits, .. }
            | Grounds::HiddenSet { digits, .. } => Some(*digits),
            Grounds::Total { sets: Some(list), .. }
            | Grounds::LineRest { sets: list, .. }
            | Grounds::KnownPair { sets: list, .. } => Some(list.digits()),
            Grounds::Listing { shown: Shown::Ways(_) | Shown::Many(_), claim: None, .. } => Some(self.left_in(square)),
            _ => None,
        }
    }

    /// The digits that its cage's sets have for a square of that cage.
    fn in_cage_sets(&self, square: Square) -> Option<Digits> {
        match &self.grounds {
            Grounds::Listing { given: Given::Supplies(line, digit, _), shown: Shown::Sets { list, .. }, .. }
                if !line.squares().contains(square) =>
            {
                list.squares.contains(square).then(|| list.besides(*digit).digits())
            }
            Grounds::Listing { shown: Shown::Sets { list, .. }, .. }
            | Grounds::Needs { need: Need::InEverySet(list), .. } => {
                list.squares.contains(square).then(|| list.digits())
            }
            _ => None,
        }
    }

    /// The squares whose candidates it writes out, whether or not it narrows them.
    pub fn pencilled(&self) -> Squares {
        let narrowed: Squares = self.effect.removals().iter().map(|&(square, _)| square).collect();
        match &self.grounds {
            _ if self.placed().is_some() => narrowed,
            Grounds::Listing { shown: Shown::Sets { list, .. }, .. }
            | Grounds::Total { sets: Some(list), .. }
            | Grounds::LineRest { sets: list, .. }
            | Grounds::KnownPair { sets: list, .. } => narrowed | list.squares,
            Grounds::Partner { from, .. } => narrowed | Squares::only(*from),
            _ => narrowed,
        }
    }

    fn is_settled_by_lines(&self, square: Square) -> bool {
        self.offered(square).is_some_and(|offered| (offered - self.grid.digits_in(square.peers())).len() == 1)
    }

    pub fn apply_to(&self, position: &mut Position) {
        position.apply(&self.effect);
        if let Some((square, digit)) = self.then {
            position.apply(&Effect::Place(square, digit));
        }
    }

    /// A cage that can be made only one way, whatever else is on the board.
    pub fn is_one_way(&self) -> bool {
        matches!(&self.grounds, Grounds::Listing { given: Given::Nothing, shown: Shown::Sets { list, .. }, .. } if list.sets.len() == 1 && list.dropped.is_empty())
    }

    /// Its question is all the explanation that it needs.
    pub fn is_obvious(&self) -> bool {
        match (&self.grounds, self.effect.placed()) {
            (Grounds::SingleSquare | Grounds::OnlyDigit, _) => true,
            (Grounds::LastSquare { .. }, placed) => placed.is_some(),
            _ => false,
        }
    }

    /// As a player walks through it: a trial has each of its moves first.
    pub fn screens(&self) -> impl Iterator<Item = &Self> {
        let moves: &[Self] = if let Grounds::Trial { moves, .. } = &self.grounds { moves } else { &[] };
        // Supposing needs no screen of its own when a rule breaks at once.
        let moves = if moves.len() > 1 { moves } else { &[] };
        moves.iter().chain([self])
    }

    pub fn headline(&self) -> Headline {
        Headline { technique: self.technique, is_row: self.lines.iter().next().is_none_or(Line::is_row) }
    }

    /// Its list of digit sets, and the sign that joins their digits.
    pub fn list(&self) -> Option<(&SetList, Sign)> {
        match &self.grounds {
            Grounds::Total { sets: Some(list), total, .. } => {
                Some((list, if total.is_product { Sign::Multiply } else { Sign::Add }))
            }
            Grounds::Listing { cage, shown: Shown::Sets { list, .. }, .. }
            | Grounds::LineRest { cage, sets: list, .. }
            | Grounds::KnownPair { cage, sets: list, .. }
            | Grounds::Needs { cage, need: Need::InEverySet(list), .. } => Some((list, cage.clue.sign()?)),
            _ => None,
        }
    }

    /// The digit sets that it lists.
    pub fn sets(&self) -> &[Vec<u8>] {
        self.list().map_or(&[], |(list, _)| &list.sets)
    }

    /// Whether the notes on show already hold just the digits of its list, which is then reason enough.
    pub fn is_noted(&self, list: &SetList) -> bool {
        let pool = list.squares.into_iter().fold(Digits::NONE, |pool, square| pool | self.candidates[square]);
        pool == list.digits()
            && list.crowded.is_empty()
            && list.squares.into_iter().all(|square| !self.notes[square].is_empty())
    }

    /// A square's candidates, less those that its list of sets has no use for.
    pub fn listed_in(&self, square: Square) -> Digits {
        self.in_cage_sets(square).map_or(self.candidates[square], |digits| self.candidates[square] & digits)
    }

    /// The fillings that it shows.
    pub fn ways(&self) -> &[Vec<u8>] {
        if let Grounds::Listing { shown: Shown::Ways(ways), .. } = &self.grounds { ways } else { &[] }
    }
}
