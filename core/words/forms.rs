//! The functions that a translation can call. A name can list its grammatical forms, as in ⟨der|den|dem⟩, for the sentence that it goes into to pick from.

use fluent_bundle::{FluentArgs, FluentValue};

/// The text with each list of forms replaced by the form at this index, counting from 0. A list with too few gives its first.
pub fn in_form(text: &str, index: usize) -> String {
    let mut pieces = text.split('⟨');
    let mut picked = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (forms, rest) = piece.split_once('⟩').unwrap_or((piece, ""));
        let first = forms.split('|').next().unwrap_or_default();
        picked += forms.split('|').nth(index).unwrap_or(first);
        picked += rest;
    }
    picked
}

/// `FORM($cage, 3)`, which counts from 1.
pub fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text), FluentValue::Number(place)] => in_form(text, (place.value - 1.0) as usize).into(),
        [other, ..] => other.clone(),
        [] => FluentValue::Error,
    }
}

/// `SWAP($digits, " o ", " ni ")`, for a list that reads differently after a negative.
pub fn swap<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text), FluentValue::String(from), FluentValue::String(to)] => {
            text.replace(&**from, to).into()
        }
        [other, ..] => other.clone(),
        [] => FluentValue::Error,
    }
}
