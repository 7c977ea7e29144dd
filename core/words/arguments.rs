//! What can be put into a message.

use fluent_bundle::FluentValue;

use super::hints::{SeenIn, Which};
use crate::app::board::{Jump, Scope};
use crate::app::pages::SettingsGroup;
use crate::app::{Appearance, BackupFault, Checking, DayState, InputStyle, ShownWork, Switch, Tip};
use crate::edit::Flaw;
use crate::generate::{Level, OrderFault, PathPuzzle, Variation};
use crate::learn::{Chapter, Highlight, Judgement, Lesson, Standing, TutorialTask};
use crate::paper::{AnswerPages, Paper};
use crate::play::SetState;
use crate::puzzle::{Clue, CodePart, Sign, Square};
use crate::scan::ScanFailure;
use crate::techniques::Technique;

pub trait Argument<'a> {
    /// What a message can choose among, where that is a fixed list.
    #[cfg(test)]
    const KEYS: &'static [&'static str] = &[];

    fn value(self) -> FluentValue<'a>;
}

/// Text that a message can choose by when it is a digit, as Spanish does for "7 u 8".
#[derive(Clone, Copy)]
pub struct Item<'a>(pub &'a str);

macro_rules! values {
    ($($kind:ty: |$value:ident| $fluent:expr;)*) => {
        $(impl<'a> Argument<'a> for $kind {
            fn value(self) -> FluentValue<'a> {
                let $value = self;
                $fluent.into()
            }
        })*
    };
}

values! {
    &'a str: |text| text;
    Item<'a>: |item| item.0.parse::<u8>().map_or_else(|_| FluentValue::from(item.0), FluentValue::from);
    u8: |count| count;
    usize: |count| count;
    i64: |count| count;
    // As text, since Fluent's numbers keep only 53 bits of a target.
    u64: |target| target.to_string();
    // In quotes, with anything invisible spelt out.
    char: |found| format!("{found:?}");
    Square: |square| square.to_string();
}

impl<'a> Argument<'a> for bool {
    #[cfg(test)]
    const KEYS: &'static [&'static str] = &["yes", "no"];

    fn value(self) -> FluentValue<'a> {
        if self { "yes" } else { "no" }.into()
    }
}

/// A message chooses by the variant's name.
macro_rules! keys {
    ($($kind:ident: $($variant:ident)*;)*) => {
        $(impl<'a> Argument<'a> for $kind {
            #[cfg(test)]
            const KEYS: &'static [&'static str] = &[$(stringify!($variant)),*];

            fn value(self) -> FluentValue<'a> {
                match self { $(Self::$variant { .. } => stringify!($variant)),* }.into()
            }
        })*
    };
}

keys! {
    AnswerPages: AtTheBack Omitted Alone;
    Appearance: System Light Dark HighContrast;
    BackupFault: Unreadable NotABackup TooLarge TooManyGames Newer Reformatted Altered Damaged;
    Chapter: FirstSteps ToEasy BiggerGrids ToMedium ToExpert Beyond;
    Checking: Off Rules Answer;
    Clue: Given Sum Difference Product Quotient Hidden;
    CodePart: Wall Count Letter Target;
    DayState: New Begun Solved;
    Flaw: NoTarget SignOnSingle OutOfReach;
    Highlight: FirstMistake WrongOrTried Tried LongPause Hinted BestFind Find Leap;
    InputStyle: Square Digit Ring;
    Judgement: Tried Wrong WrongOrTried Hinted Unrecorded Follows Leap;
    Jump: Up Down NextCage NextEmpty;
    Lesson: Singles OneWay LeftoverSquare Division Ones BigCages LastSquare OnlyDigit OnlyPlace Bounds LineTotal
        Arrangements NakedPair CageClaim NakedTriple HiddenPair OnlyCage TwoLineTotal LineProduct Shortfall CageNeeds
        LineRest CagePair WideTotal RegionBounds Parity LargerSets FourCorners Chain HiddenSigns LongSigns;
    Level: Easy Medium Hard Expert;
    Paper: A4 Letter;
    PathPuzzle: Sums SumsAndDifferences DigitSets OnlyPlace FiveByFive SixBySix LineTotal Arrangements NakedPair CageClaim
        HiddenPair OnlyCage TwoLineTotal LineProduct;
    Scope: Board Selection;
    SeenIn: Circle Circles Notes Both;
    SetState: Possible Excluded Struck;
    SettingsGroup: Look Playing Notes;
    ShownWork: NewPuzzle Help Review Checking Scanning Printout Import Export;
    Sign: Add Subtract Multiply Divide;
    Standing: WithHelp Met Alone Unmet;
    Switch: Timer Haptics LeftHanded TidyNotes FillByCages DigitSets Ring DigitFirst FillSingles FinishLoneNotes Black;
    TutorialTask: Single Row Sum Notes AnotherSingle Column Product Quotient Repeat LastInRow Difference OnYourOwn;
    Technique: SingleSquare LastSquare OnlyDigit OnlyPlace DigitSets Bounds LineTotal Arrangements NakedPair CageClaim
        NakedTriple HiddenPair OnlyCage TwoLineTotal LineProduct LongListing LongClaim XWing Parity InLine Shortfall CageNeeds
        LineRest NakedQuad HiddenSet Fish Chain CagePair WideTotal RegionBounds Trial;
    Tip: HoldKey DigitFirst SelectCage DigitSets LiftNotes FillNotes LoneNotes Checkpoint SecondColour Zoom;
    Variation: HiddenSigns LongSigns PairsOnly;
    OrderFault: Size NoSigns DivisionAlone TinyMedium TinyHard LongNeedsSigns LongPairs TinyVariation PairsTooEasy;
    ScanFailure: NotAPicture TooManyPixels TooSmall NoGrid GridTooLarge CutOff Illegible;
    Which: Only Upper Lower Left Right;
}
