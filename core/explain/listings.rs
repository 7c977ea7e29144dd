//! Reasons that list what a cage can be, given something else that is known of it.

use super::cages::sign_of;
use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Line, Sign};
use crate::techniques::{Given, Shown, Step};

impl Narrator<'_> {
    pub(super) fn listing(
        &self,
        step: &Step,
        cage: &Cage,
        given: &Given,
        shown: &Shown,
        claim: Option<Line>,
        briefly: bool,
    ) -> Vec<String> {
        let (words, is_plain) = (self.words, matches!(given, Given::Nothing));
        let is_first = matches!(given, Given::Nothing | Given::Supplies(..))
            || step.list().is_some() && !matches!(given, Given::Share(_));
        let tint = if is_first { Tint::First } else { Tint::Second };
        let (name, mut sentences) = (self.cage_as(cage, tint), vec![]);
        sentences.extend(self.given(step, &name, given, briefly));
        let claimed = || words.all_of(step.claimed().into_iter().map(|digit| words.a_digit(digit)));
        match (shown, claim) {
            (Shown::Sets { left, list }, _) => {
                sentences.extend(match given {
                    &Given::Supplies(_, digits, _) => self.sets_with(step, cage, *left, list, digits),
                    Given::Share(_) if list.dropped.is_empty() => {
                        vec![words.only_pair_fits(&self.sets(&list.sets, &step.joining(cage)))]
                    }
                    _ => self.cage_sets(step, cage, *left, list, briefly),
                });
                self.read(step.pencilled() & list.squares);
            }
            (&Shown::NoSecond(left), _) => {
                let digit = step.removed().largest();
                let (is_product, left) =
                    (sign_of(cage) == Sign::Multiply, self.what_is_left(step, cage, Some(digit), left));
                sentences.push(words.no_second(
                    is_product,
                    &left,
                    digit,
                    &self.changed(step, step.conclusion.squares()),
                ));
            }
            (&Shown::NoRoom(left), _) => {
                let held = if let &Given::Supplies(_, digits, _) = given { digits } else { Digits::NONE };
                let (others, removed) = (step.open(cage.squares).len() - 1, words.any_of(step.removed()));
                sentences.push(words.leaves_for_others(others, &self.what_is_left(step, cage, held, left)));
                sentences.push(if sign_of(cage) == Sign::Multiply {
                    words.left_does_not_divide(left, &removed)
                } else {
                    words.too_little_for(&removed)
                });
            }
            (Shown::Ways(ways), _) if ways.is_empty() => sentences.push(words.nothing_fits()),
            (Shown::Ways(ways), _) => {
                if let Some(left) = sign_of(cage).apply(ways[0].iter().copied()).filter(|_| is_plain) {
                    sentences.extend(self.still_to_make(step, cage, left));
                }
                sentences.push(self.ways(&name, ways, is_plain));
                let narrowed = step
                    .conclusion
                    .squares()
                    .single()
                    .filter(|_| claim.is_none() && step.then.is_none() && self.is_written() && !briefly);
                sentences.extend(
                    narrowed.map(|square| {
                        words.every_way_leaves(&self.square(square), &words.any_of(step.left_in(square)))
                    }),
                );
            }
            (Shown::Many(count), Some(line)) => {
                sentences.push(words.many_ways_put(*count, &name, &claimed(), &self.line(line)))
            }
            (Shown::Many(count), None) => sentences.push(match step.conclusion.removals() {
                &[(square, digits)] => words.many_ways_lack(
                    *count,
                    &name,
                    &words.digits_in_square(&words.any_of(digits), &self.square(square)),
                ),
                _ => words.many_ways_lack_these(*count, &name),
            }),
        }
        if matches!(shown, Shown::Ways(_) | Shown::Many(_)) {
            self.read(step.open(cage.squares));
        }
        sentences.extend(claim.map(|line| match shown {
            Shown::Sets { list, .. } if list.sets.len() > 1 => {
                words.every_set_has(&claimed(), &self.line(line), &words.any_of(step.claimed()))
            }
            Shown::Ways(ways) if ways.len() > 1 => words.every_way_puts(&claimed(), &self.line(line)),
            _ => self.rest_of_line(step, line),
        }));
        sentences
    }

    fn ways(&self, cage: &str, ways: &[Vec<u8>], is_plain: bool) -> String {
        let words = self.words;
        let in_order = |way: &Vec<u8>| {
            way.iter()
                .map(u8::to_string)
                .reduce(|first, second| words.spoken_in_order(&first, &second))
                .unwrap_or_default()
        };
        match (self.is_written(), is_plain) {
            (true, true) => words.ways_shown(ways.len(), cage),
            (true, false) => words.ways_left_shown(ways.len()),
            (false, _) => words.ways_listed(cage, &self.alternatives(ways.iter().map(in_order))),
        }
    }

    fn given(&self, step: &Step, cage: &str, given: &Given, briefly: bool) -> Vec<String> {
        let words = self.words;
        match given {
            Given::Nothing => vec![],
            &Given::Supplies(line, digits, ref refusals) => {
                let others = step.open(line.squares() & self.puzzle.squares()) - step.cages;
                let blocked = others.filter(|square| step.notes[square].is_empty());
                self.circle(step, blocked.lines().squares(), digits);
                self.read(others - blocked);
                let (name, digit) = (self.line(line), digits.largest());
                if digits.len() > 1 {
                    return vec![words.only_cage_supplies_several(&name, &words.all_of(digits), cage)];
                }
                if refusals.is_empty() {
                    return vec![words.only_cage_supplies(digit, &name, cage)];
                }
                let refused = self.refusals(step, refusals, digit, [Tint::Second; 2]);
                [vec![words.line_needs_digit(&name, digit)], refused, vec![words.only_cage_is_left(digit, cage)]]
                    .concat()
            }
            Given::Share(total) => {
                let (others, known) = self.known(step, total, None, briefly);
                let (cancelling, equation) = self.remainder(total, known);
                let share = if total.outside.0.is_empty()
                    && step.evidence.cage().is_some_and(|own| own.squares == total.inside.0)
                {
                    words.so_cage_makes(cage, &equation)
                } else {
                    words.so_part_makes(cage, &equation)
                };
                [Some(self.whole_of(step, total, briefly)), others, cancelling, Some(share)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Given::Parity { line, left, odd_cages, is_odd } => {
                self.read(step.premise);
                let odd = words.all_of(odd_cages.iter().map(|cage| self.cage(cage)));
                vec![
                    words.parity_needs(&self.line(*line), *left),
                    words.parity_others(odd_cages.len(), &odd),
                    words.parity_so(*is_odd, cage),
                ]
            }
            Given::Beside { other, line, groups } => {
                self.read(step.premise);
                vec![words.beside(
                    &self.line(*line),
                    &self.cage_as(other, if step.list().is_some() { Tint::Second } else { Tint::First }),
                    &self.alternatives(groups.iter().map(|&group| words.all_of(group))),
                )]
            }
            Given::Range { whole, parts, is_least } => {
                self.read(step.premise);
                let others: u64 = parts.iter().sum();
                let equation = self.equation(if briefly { &[] } else { parts }, Sign::Add, others);
                vec![
                    self.whole(step, false, *whole, briefly),
                    words.range(*is_least, &equation, cage, whole.saturating_sub(others)),
                ]
            }
        }
    }
}
