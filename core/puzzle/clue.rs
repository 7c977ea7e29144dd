//! What the digits of a cage must make, and whether some do.

use strum::VariantArray;

/// The operation in a clue.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
    VariantArray,
    strum::VariantNames,
    uniffi::Enum,
)]
pub enum Sign {
    /// +
    Add,
    /// −
    Subtract,
    /// ×
    Multiply,
    /// ÷
    Divide,
}

impl Sign {
    /// Every sign, as an array.
    pub const ALL: [Self; <Self as VariantArray>::VARIANTS.len()] =
        *<Self as VariantArray>::VARIANTS.first_chunk().unwrap();

    /// Reads a sign from any of the characters that people type for it.
    #[must_use]
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '+' | '➕' => Some(Self::Add),
            '-' | '−' | '–' | '—' | '‐' | '‑' | '➖' => Some(Self::Subtract),
            'x' | 'X' | '*' | '×' | '·' | '⋅' | '∗' | '✕' | '✖' => Some(Self::Multiply),
            '/' | '÷' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => None,
        }
    }

    /// The sign as it is printed.
    #[must_use]
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
        }
    }

    /// Whether the sign is + or ×, where each digit brings its own part, in any order.
    #[must_use]
    pub const fn is_total(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// The target that these digits make. For − and ÷, the rest are taken from the largest.
    ///
    /// Returns `None` when they make none, as with 3 ÷ 2, 3 − 2 − 2, or a product past 64 bits.
    pub fn apply(self, digits: impl IntoIterator<Item = u8>) -> Option<u64> {
        let mut largest = 0;
        let mut digits = digits.into_iter().map(u64::from).inspect(|&digit| largest = largest.max(digit));
        let total = match self {
            Self::Add | Self::Subtract => digits.sum(),
            Self::Multiply | Self::Divide => digits.try_fold(1, u64::checked_mul)?,
        };
        match self {
            Self::Add | Self::Multiply => Some(total),
            Self::Subtract => largest.checked_sub(total - largest),
            Self::Divide => {
                let rest = total.checked_div(largest)?;
                if largest.checked_rem(rest)? == 0 { Some(largest / rest) } else { None }
            }
        }
    }
}

/// What the digits of a cage must make. Each variant holds its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Clue {
    /// The digit of a single square.
    Given(u64),
    Sum(u64),
    Difference(u64),
    Product(u64),
    Quotient(u64),
    /// A target whose sign is not printed. If anyone could see which sign it must be, `Puzzle::new` fills that in.
    Hidden(u64, Option<Sign>),
}

impl Clue {
    /// The clue with this sign and this target.
    pub const fn signed(sign: Sign, target: u64) -> Self {
        match sign {
            Sign::Add => Self::Sum(target),
            Sign::Subtract => Self::Difference(target),
            Sign::Multiply => Self::Product(target),
            Sign::Divide => Self::Quotient(target),
        }
    }

    pub const fn is_hidden(self) -> bool {
        matches!(self, Self::Hidden(..))
    }

    /// The sign that is printed.
    pub const fn shown_sign(self) -> Option<Sign> {
        if self.is_hidden() { None } else { self.sign() }
    }

    /// The symbol that is written after the target.
    pub fn symbol(self) -> &'static str {
        if self.is_hidden() { "?" } else { self.sign().map_or("", Sign::symbol) }
    }

    /// The sign to reason with: the printed one, or a hidden one that is obvious.
    pub const fn sign(self) -> Option<Sign> {
        match self {
            Self::Given(_) => None,
            Self::Hidden(_, sign) => sign,
            Self::Sum(_) => Some(Sign::Add),
            Self::Difference(_) => Some(Sign::Subtract),
            Self::Product(_) => Some(Sign::Multiply),
            Self::Quotient(_) => Some(Sign::Divide),
        }
    }

    pub const fn target(self) -> u64 {
        let (Self::Given(target)
        | Self::Sum(target)
        | Self::Difference(target)
        | Self::Product(target)
        | Self::Quotient(target)
        | Self::Hidden(target, _)) = self;
        target
    }

    /// Whether these digits make the target. This is the rule of the game. The solvers have quicker forms of it, which
    /// the tests hold to this one.
    pub fn is_met_by(self, digits: impl IntoIterator<Item = u8>) -> bool {
        if !self.is_hidden() {
            return self.sign().unwrap_or(Sign::Add).apply(digits) == Some(self.target());
        }
        let digits: Vec<u8> = digits.into_iter().collect();
        hideable_signs(digits.len()).any(|sign| sign.apply(digits.iter().copied()) == Some(self.target()))
    }
}

/// The signs that may be hidden in a cage of this many squares. Only a pair may hide a − or a ÷.
pub fn hideable_signs(squares: usize) -> impl Iterator<Item = Sign> + Clone {
    Sign::ALL.into_iter().filter(move |sign| squares == 2 || sign.is_total())
}

impl std::fmt::Display for Clue {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", self.target(), self.symbol())
    }
}
