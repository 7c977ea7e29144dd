//! A picture, for a hint's panel, of every set that makes a number. The sets that do not fit are struck out, so that the
//! list can be checked at a glance.

use crate::frame::{Area, Drawing};
use crate::puzzle::{Digits, Joining};
use crate::techniques::{Evidence, Given, MOST_SETS_PICTURED, Step};
use crate::view::draw::Pen;
use crate::view::theme::Theme;

/// The gap between two chips.
const GAP: f32 = 6.0;
const CHIP_HEIGHT: f32 = 22.0;
/// The room for one digit or one sign.
const ADVANCE: f32 = 9.5;
const DIGIT_SIZE: f32 = 14.0;
const SIGN_SIZE: f32 = 11.0;

/// The sets that a step lists, each on a chip, in rows within `width`. Gives `None` for a step that rules out no set.
pub fn sets_picture(step: &Step, theme: &Theme, width: f32) -> Option<Drawing> {
    let (list, joining) = step.list()?;
    if list.dropped.is_empty() || step.is_noted(list) {
        return None;
    }
    // The words leave out the digits that a line has asked for, and so does the picture.
    let is_a_total = matches!(joining, Joining::By(sign) if sign.is_total());
    let supplied = match step.evidence {
        Evidence::Listing { given: Given::Supplies { digits, .. }, .. } if is_a_total => digits,
        _ => Digits::NONE,
    };
    let shown = list.besides(supplied);
    // Each chip has its digits as shown and, if the set is ruled out, the whole set.
    let mut chips: Vec<(&Vec<u8>, Option<&Vec<u8>>)> = shown.sets.iter().map(|set| (set, None)).collect();
    chips.extend(shown.dropped.iter().zip(list.dropped.iter().map(Some)));
    chips.sort();
    let (first_set, _) = chips.first()?;
    let (_, first_digits) = joining.working(first_set);
    if first_digits.len() <= 1 || chips.len() > MOST_SETS_PICTURED {
        return None;
    }

    let chip_width = 2.0 * first_digits.len() as f32 * ADVANCE;
    let step_across = chip_width + GAP;
    let step_down = CHIP_HEIGHT + GAP;
    let columns = (((width + GAP) / step_across) as usize).clamp(1, chips.len());
    let rows = chips.len().div_ceil(columns);
    let mut picture = Drawing::sized(columns as f32 * step_across - GAP, rows as f32 * step_down - GAP);
    for (index, (set, ruled_out)) in chips.into_iter().enumerate() {
        let left = (index % columns) as f32 * step_across;
        let top = (index / columns) as f32 * step_down;
        let fits = ruled_out.is_none();
        picture.fill(Area::new(left, top, chip_width, CHIP_HEIGHT), 6.0, if fits { theme.hint } else { theme.key });
        let pen = if fits { Pen::bold(DIGIT_SIZE, theme.clue) } else { Pen::medium(DIGIT_SIZE, theme.note) };
        let (sign, digits) = joining.working(set);
        for (place, digit) in digits.into_iter().enumerate() {
            let x = left + (2 * place + 1) as f32 * ADVANCE;
            let y = top + CHIP_HEIGHT / 2.0;
            if ruled_out.is_some_and(|whole| set.contains(&digit) && list.is_at_fault(whole, digit)) {
                picture.text(digit.to_string(), (x, y), Pen { color: theme.error, ..pen });
                picture.segment((x - 5.0, y + 6.0), (x + 5.0, y - 6.0), 1.2, theme.error);
            } else {
                picture.text(digit.to_string(), (x, y), pen);
            }
            if place > 0 {
                picture.sign(sign, (x - ADVANCE, y), Pen { size: SIGN_SIZE, ..pen }, theme);
            }
        }
    }
    Some(picture)
}
