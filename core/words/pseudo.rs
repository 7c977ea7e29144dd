//! English in disguise, for testing layouts. The tags are those of Android's developer options.

use std::borrow::Cow;

/// A change that is made to all of a message's own text.
pub type Disguise = fn(&str) -> Cow<str>;

pub const RIGHT_TO_LEFT: &str = "ar-XB";
/// Each pseudo-language's tag and disguise.
pub const ALL: [(&str, Disguise); 2] = [("en-XA", lengthened), (RIGHT_TO_LEFT, backwards)];

/// Doubles each vowel, which makes text about a third longer, as German is.
fn lengthened(text: &str) -> Cow<'_, str> {
    text.chars().flat_map(|letter| std::iter::repeat_n(letter, 1 + usize::from("aeiou".contains(letter)))).collect()
}

/// Marks each word to be set from right to left.
fn backwards(text: &str) -> Cow<'_, str> {
    let turned = |word: &str| {
        let letters = word.trim_end_matches(' ');
        if letters.contains(char::is_alphabetic) {
            format!("\u{200f}\u{202e}{letters}\u{202c}{}", &word[letters.len()..])
        } else {
            word.into()
        }
    };
    text.split_inclusive(' ').map(turned).collect()
}
