//! Reads the parts of a typed clue from the front of a line.

use super::is_gap;
use crate::puzzle::Sign;

/// The most digits in a target.
const MOST_DIGITS: usize = 19;
/// How many digits a long number has between its separators, as in 1,080.
const DIGITS_IN_A_GROUP: usize = 3;
/// The English words that may stand for a sign.
const SIGN_WORDS: [(&str, Sign); 15] = [
    ("plus", Sign::Add),
    ("add", Sign::Add),
    ("sum", Sign::Add),
    ("minus", Sign::Subtract),
    ("sub", Sign::Subtract),
    ("subtract", Sign::Subtract),
    ("difference", Sign::Subtract),
    ("times", Sign::Multiply),
    ("mul", Sign::Multiply),
    ("mult", Sign::Multiply),
    ("multiply", Sign::Multiply),
    ("product", Sign::Multiply),
    ("div", Sign::Divide),
    ("divide", Sign::Divide),
    ("quotient", Sign::Divide),
];

/// A place in a line, from which parts are read one after another. It is `Copy`, so that a reader can look ahead on a copy.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    /// The text that has not been read yet.
    pub rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// Starts after the bullet of a list or the mark of a quotation, if the line has one.
    pub fn after_bullet(line: &'a str) -> Self {
        Self::new(line.strip_prefix(['•', '>']).unwrap_or(line))
    }

    /// Runs `read`, and moves on only if that finds something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Reads the next character, if it is a wanted one.
    pub fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let found = self.rest.chars().next().filter(|&found| is_wanted(found))?;
        self.rest = &self.rest[found.len_utf8()..];
        Some(found)
    }

    /// Reads up to the first character that is not wanted.
    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|found| !is_wanted(found)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Reads up to the first character that is not a digit.
    pub fn digits(&mut self) -> &'a str {
        self.take_while(|found| found.is_ascii_digit())
    }

    /// Whether nothing is left but gaps and full stops.
    pub fn is_done(self) -> bool {
        self.rest.chars().all(|found| is_gap(found) || found == '.')
    }

    /// Skips any gaps, and returns whether there were any.
    pub fn skip_gaps(&mut self) -> bool {
        !self.take_while(is_gap).is_empty()
    }

    /// Skips the "3. " or "3) " of a numbered list, and returns whether there was one.
    pub fn skip_list_number(&mut self) -> bool {
        let mut ahead = *self;
        let is_numbered = !ahead.digits().is_empty()
            && ahead.take_if(|found| matches!(found, '.' | ')')).is_some()
            && ahead.skip_gaps();
        if is_numbered {
            *self = ahead;
        }
        is_numbered
    }

    /// Skips something that is no part of a clue, and returns whether there was anything. That is a whole word or number,
    /// since trying again from each of its characters would take quadratic time.
    pub fn skip_stray(&mut self) -> bool {
        !self.take_while(char::is_alphabetic).is_empty()
            || !self.digits().is_empty()
            || self.take_if(|_| true).is_some()
    }

    /// Skips a mark that some write after a target with no sign.
    pub fn skip_mark_for_no_sign(&mut self) {
        self.take_if(|found| matches!(found, '=' | '?' | '!'));
    }

    /// Reads a sign that is written as a word or as a symbol.
    pub fn sign(&mut self) -> Option<Sign> {
        let word = |ahead: &mut Self| {
            let word = ahead.take_while(char::is_alphabetic);
            SIGN_WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, sign)| sign)
        };
        let symbol = |ahead: &mut Self| Sign::from_symbol(ahead.take_if(|_| true)?);
        self.attempt(word).or_else(|| self.attempt(symbol))
    }

    /// Reads a sign, or a colon, which is how much of Europe writes ÷.
    pub fn sign_after_target(&mut self) -> Option<Sign> {
        if self.take_if(|found| found == ':').is_some() { Some(Sign::Divide) } else { self.sign() }
    }

    /// Reads a target. It may be in groups of three, as in 1,080, since no label or square has three digits.
    pub fn target(&mut self) -> Option<u64> {
        self.attempt(|ahead| {
            let mut number = ahead.digits().to_owned();
            if (1..=DIGITS_IN_A_GROUP).contains(&number.len()) {
                while let Some(group) = ahead.attempt(Self::group_of_digits) {
                    number += group;
                    if number.len() > MOST_DIGITS {
                        return None;
                    }
                }
            }
            // A target must fit the signed numbers of Kotlin and Swift.
            number.parse::<i64>().ok().map(i64::unsigned_abs)
        })
    }

    /// Reads a thousands separator and the digits after it.
    fn group_of_digits(&mut self) -> Option<&'a str> {
        self.take_if(|found| matches!(found, ',' | '.' | ' ' | '\''))?;
        let group = self.digits();
        if group.len() == DIGITS_IN_A_GROUP { Some(group) } else { None }
    }
}
