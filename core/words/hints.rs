//! The messages that hints are made of. `explain` puts them together.

use super::Words;
use crate::puzzle::Sign;

/// Which of two cages with the same clue is meant.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum Which {
    Only,
    Upper,
    Lower,
    Left,
    Right,
}

/// Where a reader can see that some squares have no room for a digit.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum SeenIn {
    Circle,
    Circles,
    Notes,
    Both,
}

messages! {
    pub fn this_square(count: usize);
    pub fn the_other_square();
    pub fn some_squares(count: usize);
    pub fn marked_square();
    pub fn some_of_its_squares(count: usize);
    pub fn written_cage(which: Which, clue: &str);
    pub fn spoken_cage_at(square: &str, clue: &str);
    pub fn named_cage_at(clue: &str, square: &str);
    pub fn line_called(is_row: bool, name: &str);
    pub fn lines_called(is_row: bool, names: &str);
    pub fn first_to_last(first: &str, last: &str);
    pub fn line_label(is_row: bool, number: u8);
    pub fn a_digit(digit: u8);
    pub fn copies(count: usize, digit: u8);
    pub fn or_else(first: &str, second: &str);
    pub fn spoken_arithmetic(sign: Sign, first: &str, second: &str);
    pub fn spoken_equation(sum: &str, result: u64);
    pub fn spoken_in_order(first: &str, second: &str);
    pub fn digits_in_square(digits: &str, square: &str);
    pub fn ask_single(square: &str);
    pub fn ask_last(cage: &str);
    pub fn ask_missing(line: &str);
    pub fn ask_crossing(line: &str, other: &str, square: &str);
    pub fn ask_notes(square: &str);
    pub fn ask_place(digit: u8, line: &str);
    pub fn ask_cage(cage: &str, square: &str);
    pub fn ask_total(is_product: bool, line: &str, square: &str);
    pub fn ask_making(cage: &str);
    pub fn ask_bounds(cage: &str);
    pub fn ask_needed(cage: &str);
    pub fn ask_taken(cage: &str, line: &str);
    pub fn ask_naked_set(line: &str);
    pub fn ask_hidden_set(line: &str);
    pub fn ask_chain();
    pub fn ask_trial();
    pub fn ask_ruled_out(square: &str);
    pub fn ask_what_follows(square: &str);
    pub fn ask_route(steps: usize, start: &str);
    pub fn look_at(start: &str);
    pub fn would_repeat(set: &str);
    pub fn ask_route_from_few_sets(steps: usize, start: &str);
    pub fn why_one_note(square: &str);
    pub fn is_down_to(square: &str, digits: &str);
    pub fn leaves_fewer_places(line: &str, digit: u8);
    pub fn why_one_place(line: &str, digit: u8);
    pub fn ask_refusing_cages(line: &str, digit: u8);
    pub fn ask_route_by_another(steps: usize);
    pub fn why_no_note(digit: u8);
    pub fn each_line_makes(size: u8, total: u64);
    pub fn each_set_has(digit: u8);
    pub fn helps_with(start: &str);
    pub fn rest_holds(equation: &str, cage: &str, digits: &str);
    pub fn cage_holds(cage: &str, digits: &str);
    pub fn so_it_is(square: &str, digit: u8);
    pub fn so_it_is_not(square: &str, digit: u8);
    pub fn line_has_the_rest(line: &str, digits: &str, square: &str, digit: u8);
    pub fn lines_have_the_rest(line: &str, digits: &str, other: &str, others: &str, square: &str, digit: u8);
    pub fn only_noted_one(square: &str, digit: u8);
    pub fn leaves_one_note(digit: u8, square: &str);
    pub fn that_leaves(list: &str);
    pub fn summary_of_digit(start: &str, square: &str, digit: u8);
    pub fn summary_of_notes(start: &str, squares: &str, digits: &str);
    pub fn line_lacks_one(line: &str, digit: u8, square: &str);
    pub fn line_lacks(line: &str, digits: &str);
    pub fn lone_note(digit: u8, square: &str);
    pub fn was_down_to(square: &str, digits: &str);
    pub fn already_in_line(line: &str, digit: u8);
    pub fn line_needs_digit(line: &str, digit: u8);
    pub fn known_part(cage: &str, known: &str, digits: &str, equation: &str, squares: &str);
    pub fn known_part_of_rest(known: &str, digits: &str, equation: &str, squares: &str);
    pub fn lines_leave(square: &str, digits: &str);
    pub fn note_first();
    pub fn line_already_has(line: &str, digits: &str);
    pub fn no_multiple(target: u64, digit: u8, cage: &str);
    pub fn spoken_no_multiples(cages: &str, digit: u8);
    pub fn with_digit_must_be(digit: u8, cage: &str, sets: &str);
    pub fn clues_no_multiple(clues: &str, digit: u8);
    pub fn refused_by_size(is_too_much: bool, digit: u8, cage: &str, left: &str, count: usize);
    pub fn refused_by_product(cage: &str, left: &str, digit: u8);
    pub fn refused_by_sum(is_started: bool, cage: &str, left: u64, digit: u8);
    pub fn refused_by_partner(cage: &str, digit: u8, partners: &str);
    pub fn lines_have_digit(count: usize, lines: &str, digit: u8);
    pub fn notes_have_no(count: usize, squares: &str, digit: u8);
    pub fn notes_lack(digits: &str);
    pub fn notes_are_trimmed();
    pub fn only_that_will_do(digit: u8);
    pub fn refused_by_sets(is_started: bool, cage: &str, sets: &str, digit: u8);
    pub fn other_empty_squares(count: usize);
    pub fn circled_have_one(is_row: bool, digit: u8);
    pub fn naked_set(is_by_lines: bool, line: &str, squares: &str, digits: &str);
    pub fn claim_follows(line: &str, digits: &str);
    pub fn hidden_set(line: &str, digits: &str, squares: &str);
    pub fn fish(bases: &str, digit: u8, crossing: &str);
    pub fn chain_start(square: &str, digit: u8, digits: &str);
    pub fn spoken_chain_start(square: &str, digit: u8, digits: &str);
    pub fn chain_first();
    pub fn chain_end(digit: u8, squares: &str);
    pub fn single_square(square: &str, digit: u8);
    pub fn last_of_total(cage: &str, digits: &str, equation: &str);
    pub fn last_of_pair(cage: &str, digit: u8, square: &str, digits: &str);
    pub fn last_of_several(cage: &str, digits: &str, sets: &str);
    pub fn so_it_is_one_of(square: &str, digits: &str);
    pub fn hidden_sum(cage: &str, count: usize, target: u64);
    pub fn hidden_product(cage: &str, is_too_big: bool, target: u64);
    pub fn hidden_difference(cage: &str, target: u64);
    pub fn hidden_as(sign: Sign, target: u64);
    pub fn hidden_signs(signs: &str);
    pub fn rest_must_make(cage: &str, left: &str);
    pub fn rest_must_still_make(cage: &str, left: u64);
    pub fn cage_must_be(cage: &str, sets: &str);
    pub fn that_must_be(sets: &str);
    pub fn no_room_so_cage(seen_in: SeenIn, cage: &str, reason: &str, sets: &str);
    pub fn no_room_so_that(seen_in: SeenIn, reason: &str, sets: &str);
    pub fn splits_into(number: u64, primes: &str);
    pub fn every_set_has(copies: &str, line: &str, digits: &str);
    pub fn barred(square: &str, digits: &str, sets: &str);
    pub fn clashing(sets: &str);
    pub fn only_these_come_to(is_product: bool, count: usize, sets: &str, share: u64);
    pub fn line_has_cage_must_be(line: &str, digits: &str, cage: &str, sets: &str);
    pub fn line_has_that_must_be(line: &str, digits: &str, sets: &str);
    pub fn only_pair_fits(sets: &str);
    pub fn nothing_fits();
    pub fn non_factor(left: u64, digits: &str, cage: &str);
    pub fn non_factor_of_rest(left: u64, digits: &str);
    pub fn no_repeats();
    pub fn too_big(count: usize, cage: &str, others: &str, squares: &str, limit: u64);
    pub fn too_small(count: usize, cage: &str, others: &str, squares: &str, limit: u64);
    pub fn other_one_is(is_too_big: bool, cage: &str, other: &str, others: u64, square: &str, limit: u64);
    pub fn leaves_for_others(count: usize, equation: &str);
    pub fn partner(cage: &str, other: &str, digits: &str, square: &str, partners: &str);
    pub fn partner_by_lines(cage: &str, other: &str, digits: &str, square: &str, partners: &str);
    pub fn unpartnered(cage: &str, digit: u8, square: &str, partners: &str, other: &str);
    pub fn no_partner(cage: &str, digit: u8);
    pub fn partner_too_big(cage: &str, digit: u8, left: &str);
    pub fn would_have_to_make(digit: u8, square: &str, cage: &str, left: &str);
    pub fn can_make_at_most(is_taken: bool, digit: u8, most: &str);
    pub fn can_make_at_least(is_taken: bool, digit: u8, least: &str);
    pub fn takes_lacking(sets: &str, digits: &str);
    pub fn no_set_makes(count: usize);
    pub fn unmatched(digits: &str, needed: &str);
    pub fn needs_factor(left: u64, factor: u64, cage: &str, count: usize, digit: u8);
    pub fn needs_another(left: u64, digit: u8, cage: &str);
    pub fn needs_in_square(count: usize, square: &str, digit: u8);
    pub fn needs_in_line(digit: u8, line: &str);
    pub fn fits_only_in_line(digit: u8, line: &str);
    pub fn fits_only_in_square(digit: u8, square: &str);
    pub fn only_one_can_take(count: usize, digit: u8, square: &str);
    pub fn repeats_in_line(digit: u8, line: &str);
    pub fn repeats_in_lines(digit: u8, lines: &str);
    pub fn only_cage_supplies(digit: u8, line: &str, cage: &str);
    pub fn only_cage_supplies_several(line: &str, digits: &str, cage: &str);
    pub fn only_cage_is_left(digit: u8, cage: &str);
    pub fn no_second(is_product: bool, left: &str, digit: u8, squares: &str);
    pub fn left_does_not_divide(left: u64, digits: &str);
    pub fn too_little_for(digits: &str);
    pub fn line_rest(line: &str, digits: &str, cage: &str, equation: &str, squares: &str);
    pub fn line_rest_beside(taken: &str, other: &str, line: &str, digits: &str, cage: &str, equation: &str, squares: &str);
    pub fn ways_shown(count: usize, cage: &str);
    pub fn ways_left_shown(count: usize);
    pub fn ways_listed(cage: &str, ways: &str);
    pub fn every_way_leaves(square: &str, digits: &str);
    pub fn every_way_puts(digits: &str, line: &str);
    pub fn many_ways_lack(count: usize, cage: &str, losses: &str);
    pub fn many_ways_lack_these(count: usize, cage: &str);
    pub fn many_ways_put(count: usize, cage: &str, digits: &str, line: &str);
    pub fn line_total(is_product: bool, line: &str, size: u8, whole: u64);
    pub fn line_comes_to(is_product: bool, line: &str, whole: u64);
    pub fn lines_total(is_product: bool, lines: &str, whole: &str);
    pub fn another(digit: u8);
    pub fn missing_product(line: &str, digits: &str, whole: u64);
    pub fn gaps_multiply_to(line: &str, digits: &str);
    pub fn gaps_add_up_to(lines: &str, equation: &str);
    pub fn cancel_out(equation: &str);
    pub fn cage_as(cage: &str, digits: &str);
    pub fn rest_of_cage(cage: &str);
    pub fn placed_digit(digit: u8);
    pub fn placed_digits();
    pub fn spoken_placed_digits();
    pub fn tinted_squares();
    pub fn other_tinted_cages();
    pub fn tinted_and_circled();
    pub fn parts_make(count: usize, parts: &str, equation: &str);
    pub fn so_one_makes(square: &str, equation: &str);
    pub fn so_some_make(squares: &str, equation: &str);
    pub fn so_one_outside(square: &str, equation: &str);
    pub fn so_some_outside(squares: &str, equation: &str);
    pub fn so_part_makes(cage: &str, equation: &str);
    pub fn so_cage_makes(cage: &str, equation: &str);
    pub fn parity_needs(line: &str, left: u64);
    pub fn parity_others(count: usize, cages: &str);
    pub fn parity_so(is_odd: bool, cage: &str);
    pub fn beside(line: &str, other: &str, groups: &str);
    pub fn range(is_least: bool, equation: &str, cage: &str, limit: u64);
    pub fn cage_adds_up_by_cases(cage: &str, sums: &str);
    pub fn known_squares_make(equation: &str);
    pub fn cases_leave(shares: &str, cage: &str);
    pub fn suppose(square: &str, digit: u8);
    pub fn see_what_follows();
    pub fn forces(count: usize);
    pub fn spoken_forces(list: &str);
    pub fn then_no_digit(square: &str);
    pub fn the_crossed_square();
    pub fn then_no_place(line: &str, digit: u8);
    pub fn then_no_way(cage: &str);
    pub fn then_every_way_fails();
    pub fn something_is_wrong(count: usize);
    pub fn wrong_digit(digit: u8, square: &str);
    pub fn first_wrong_digit(digit: u8, square: &str);
    pub fn struck_right_note(square: &str);
    pub fn no_short_reason();
    pub fn as_it_was();
    pub fn others_left_out();
    pub fn left_out(count: usize, squares: &str);
    pub fn mistakes_found(count: usize, squares: &str);
    pub fn which_digit();
    pub fn nothing_rules_out(digit: u8, square: &str);
    pub fn cage_is_done(cage: &str);
    pub fn well_done(digit: u8);
}
