//! What can be put into a message.

use fluent_bundle::FluentValue;

use super::hints::{SeenIn, Which};
use super::language::Words;
use crate::app::SettingsGroup;
use crate::app::board::{Jump, Scope};
use crate::app::{Appearance, BackupFault, Checking, DayState, InputStyle, ShownWork, Switch, Tip};
use crate::edit::Flaw;
use crate::generate::{Level, OrderFault, PathPuzzle, Variation};
use crate::learn::{Chapter, Highlight, Judgement, Lesson, Standing, Tactic, TutorialTask};
use crate::paper::{AnswerPages, Paper};
use crate::play::SetState;
use crate::puzzle::{Clue, CodePart, Sign, Square};
use crate::scan::ScanFailure;
use crate::techniques::Technique;

/// A value that a message can show, or can choose its wording by.
pub trait Argument<'a> {
    /// The value as Fluent takes it, in the language of these words.
    fn value(self, words: Words) -> FluentValue<'a>;

    /// Everything that a message can choose among, where that is a fixed list. The tests hold each message to it.
    #[cfg(test)]
    fn keys() -> Vec<String> {
        vec![]
    }
}

/// Ordinary text, in which ÷ becomes the language's own sign for division.
impl<'a> Argument<'a> for &'a str {
    fn value(self, words: Words) -> FluentValue<'a> {
        if words.divides_by_colon() { words.with_own_signs(self.to_owned()).into() } else { self.into() }
    }
}

/// Text that must stay exactly as it is, because it may quote what someone typed or name a file.
pub struct Verbatim<'a>(pub &'a str);

impl<'a> Argument<'a> for Verbatim<'a> {
    fn value(self, _: Words) -> FluentValue<'a> {
        let Self(text) = self;
        text.into()
    }
}

/// An item of a list. When it is a digit, a message can choose by it, as Spanish does for "7 u 8".
pub struct ListItem<'a>(pub &'a str);

impl<'a> Argument<'a> for ListItem<'a> {
    fn value(self, words: Words) -> FluentValue<'a> {
        let Self(text) = self;
        match text.parse::<u8>() {
            Ok(digit) => digit.into(),
            Err(_) => text.value(words),
        }
    }
}

impl<'a> Argument<'a> for bool {
    fn value(self, _: Words) -> FluentValue<'a> {
        if self { "yes" } else { "no" }.into()
    }

    #[cfg(test)]
    fn keys() -> Vec<String> {
        vec!["yes".into(), "no".into()]
    }
}

/// Implements `Argument` for each type, with the expression that gives its value.
macro_rules! values {
    ($($kind:ty: |$value:ident| $fluent:expr;)*) => {
        $(impl<'a> Argument<'a> for $kind {
            fn value(self, _: Words) -> FluentValue<'a> {
                let $value = self;
                $fluent.into()
            }
        })*
    };
}

values! {
    u8: |count| count;
    usize: |count| count;
    i64: |count| count;
    // A target goes in as text, since Fluent's numbers keep only 53 bits.
    u64: |target| target.to_string();
    // A character goes in quotes, with anything invisible spelt out.
    char: |found| format!("{found:?}");
    Square: |square| square.to_string();
}

/// Lets a message choose by the name of an enum's variant. The enum derives strum's `IntoStaticStr` and `VariantNames`.
macro_rules! chosen_by_variant {
    ($($kind:ty),* $(,)?) => {
        $(impl<'a> Argument<'a> for $kind {
            fn value(self, _: Words) -> FluentValue<'a> {
                <&str>::from(self).into()
            }

            #[cfg(test)]
            fn keys() -> Vec<String> {
                <Self as strum::VariantNames>::VARIANTS.iter().map(ToString::to_string).collect()
            }
        })*
    };
}

chosen_by_variant![
    AnswerPages,
    Appearance,
    BackupFault,
    Chapter,
    Checking,
    Clue,
    CodePart,
    DayState,
    Flaw,
    Highlight,
    InputStyle,
    Jump,
    Lesson,
    Level,
    OrderFault,
    Paper,
    PathPuzzle,
    ScanFailure,
    Scope,
    SeenIn,
    SetState,
    SettingsGroup,
    ShownWork,
    Sign,
    Standing,
    Switch,
    Tactic,
    Tip,
    TutorialTask,
    Variation,
    Which,
];

/// Does the same for an enum whose strum names are those of the command's JSON. Its variants are named by `Debug`.
macro_rules! chosen_by_debug_name {
    ($($kind:ty),*) => {
        $(impl<'a> Argument<'a> for $kind {
            fn value(self, _: Words) -> FluentValue<'a> {
                format!("{self:?}").into()
            }

            #[cfg(test)]
            fn keys() -> Vec<String> {
                <Self as strum::VariantArray>::VARIANTS.iter().map(|variant| format!("{variant:?}")).collect()
            }
        })*
    };
}

chosen_by_debug_name![Judgement, Technique];
