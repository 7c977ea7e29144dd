//! What the digits of a cage must make, and whether some do.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Sign {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Sign {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '+' | '➕' => Some(Self::Add),
            '-' | '−' | '–' | '—' | '‐' | '‑' | '➖' => Some(Self::Subtract),
            'x' | 'X' | '*' | '×' | '·' | '⋅' | '∗' | '✕' | '✖' => Some(Self::Multiply),
            '/' | '÷' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => None,
        }
    }

    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
        }
    }

    pub const fn suits(self, squares: usize) -> bool {
        match self {
            Self::Subtract | Self::Divide => squares == 2,
            Self::Add | Self::Multiply => squares >= 2,
        }
    }

    /// The target that these digits make, or `None` when they make none: 3 ÷ 2, or a product past 64 bits.
    pub fn apply(self, digits: impl IntoIterator<Item = u8>) -> Option<u64> {
        let mut digits = digits.into_iter().map(u64::from);
        match self {
            Self::Add => Some(digits.sum()),
            Self::Multiply => digits.try_fold(1, u64::checked_mul),
            Self::Subtract => Some(digits.next()?.abs_diff(digits.next()?)),
            Self::Divide => {
                let (first, second) = (digits.next()?, digits.next()?);
                let (smaller, larger) = (first.min(second), first.max(second));
                (larger.checked_rem(smaller)? == 0).then(|| larger / smaller)
            }
        }
    }
}

/// Each with its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The digit of a single square.
    Given(u64),
    Sum(u64),
    Difference(u64),
    Product(u64),
    Quotient(u64),
}

impl Clue {
    pub const fn signed(sign: Sign, target: u64) -> Self {
        match sign {
            Sign::Add => Self::Sum(target),
            Sign::Subtract => Self::Difference(target),
            Sign::Multiply => Self::Product(target),
            Sign::Divide => Self::Quotient(target),
        }
    }

    pub const fn sign(self) -> Option<Sign> {
        match self {
            Self::Given(_) => None,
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
        | Self::Quotient(target)) = self;
        target
    }

    /// The rule of the game. The solvers have quicker forms of it, which the tests hold to this one.
    pub fn is_met_by(self, digits: impl IntoIterator<Item = u8>) -> bool {
        self.sign().unwrap_or(Sign::Add).apply(digits) == Some(self.target())
    }
}

impl std::fmt::Display for Clue {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", self.target(), self.sign().map_or("", Sign::symbol))
    }
}
