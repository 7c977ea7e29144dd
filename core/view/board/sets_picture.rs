//! Every set that makes a number, with those that do not fit struck out, so that a list can be checked at a glance.

use crate::frame::{Area, Drawing};
use crate::puzzle::{Digits, Joining};
use crate::techniques::{Evidence, Given, MOST_SETS_PICTURED, Step};
use crate::view::draw::Pen;
use crate::view::theme::Theme;

const GAP: f32 = 6.0;
const HEIGHT: f32 = 22.0;
/// Of a digit or a sign.
const ADVANCE: f32 = 9.5;

/// Within `width`. `None` for a step that rules out no set.
pub fn sets_picture(step: &Step, theme: &Theme, width: f32) -> Option<Drawing> {
    let (list, joining) = step.list().filter(|(list, _)| !list.dropped.is_empty() && !step.is_noted(list))?;
    let supplied = match step.evidence {
        Evidence::Listing { given: Given::Supplies(_, digits, _), .. } if matches!(joining, Joining::By(sign) if sign.is_total()) => {
            digits
        }
        _ => Digits::NONE,
    };
    // The words leave out the digits that a line has asked for.
    let said = list.besides(supplied);
    let mut sets: Vec<(&Vec<u8>, Option<&Vec<u8>>)> = said.sets.iter().map(|set| (set, None)).collect();
    sets.extend(said.dropped.iter().zip(list.dropped.iter().map(Some)));
    sets.sort();
    let length = sets
        .first()
        .map(|(set, _)| joining.working(set).1.len())
        .filter(|&length| length > 1 && sets.len() <= MOST_SETS_PICTURED)?;
    let chip = 2.0 * length as f32 * ADVANCE;
    let across = (((width + GAP) / (chip + GAP)) as usize).clamp(1, sets.len());
    let mut picture =
        Drawing::sized(across as f32 * (chip + GAP) - GAP, sets.len().div_ceil(across) as f32 * (HEIGHT + GAP) - GAP);
    for (index, (set, dropped)) in sets.into_iter().enumerate() {
        let (x, y) = ((index % across) as f32 * (chip + GAP), (index / across) as f32 * (HEIGHT + GAP));
        let (area, color) = (Area::new(x, y, chip, HEIGHT), if dropped.is_some() { theme.note } else { theme.clue });
        let (pen, (sign, digits)) = (Pen { size: 14.0, bold: dropped.is_none(), color }, joining.working(set));
        picture.fill(area, 6.0, if dropped.is_some() { theme.key } else { theme.hint });
        for (place, digit) in digits.into_iter().enumerate() {
            let (x, y) = (x + (2 * place + 1) as f32 * ADVANCE, y + HEIGHT / 2.0);
            let is_at_fault = dropped.is_some_and(|whole| set.contains(&digit) && list.is_at_fault(whole, digit));
            picture.text(
                digit.to_string(),
                (x, y),
                Pen { color: if is_at_fault { theme.error } else { color }, ..pen },
            );
            if is_at_fault {
                picture.segment((x - 5.0, y + 6.0), (x + 5.0, y - 6.0), 1.2, theme.error);
            }
            if place > 0 {
                picture.sign(sign, (x - ADVANCE, y), Pen { size: 11.0, ..pen }, theme);
            }
        }
    }
    Some(picture)
}
