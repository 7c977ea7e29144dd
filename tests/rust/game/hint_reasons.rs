//! A hint shows how its step could be found: it gives the real reason, uses what is known, and leaves out no link.

use calcudoku::terminal::Command;
use calcudoku::{Level, explain_puzzle, generate_puzzle};

use crate::support::player::Player;

/// Each page of the hints in the first half of some games, with its title.
fn pages_of_hints() -> Vec<(String, String)> {
    let (mut player, mut pages) = (Player::new(), vec![]);
    for level in [Level::Medium, Level::Hard, Level::Expert].repeat(4) {
        player.send(Command::NewGame(level));
        while 2 * player.digits().matches('0').count() > player.digits().len() {
            let panel = player.send(Command::Hint).send(Command::Hint).panel();
            pages.push((panel.title.clone(), panel.body.clone()));
            player.send(Command::Hint);
        }
    }
    pages
}

#[test]
fn a_hint_after_fill_notes_gives_the_reason_that_fill_notes_used() {
    let mut player = Player::on_small();
    player.play("b4 3 c2 4 Tools").press("Fill notes on the whole board").play("a4");
    assert_eq!(player.notes("a4"), [4]);
    let before = player.facts().notes;
    assert!(player.press("Hint").stage().line.starts_with("Why has this square only one note? "));
    assert!(!player.press("Show me").panel().body.contains("note"), "{}", player.panel().body);
    let after = player.choose(player.panel().buttons.len() - 1).facts().notes;
    assert!(after.iter().zip(&before).all(|(now, then)| now.iter().all(|note| then.contains(note))));
}

#[test]
fn no_first_hint_after_fill_notes_only_reads_off_a_note() {
    let mut player = Player::new();
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master].repeat(8) {
        player.send(Command::NewGame(level)).press("Tools").press("Fill notes on the whole board");
        let body = &player.send(Command::Hint).send(Command::Hint).panel().body;
        assert!(!body.contains("is the only note left"), "{body}");
    }
}

#[test]
fn a_step_on_the_way_says_what_it_is_for() {
    let pages = pages_of_hints();
    let count = |words: &str| pages.iter().filter(|(_, body)| body.contains(words)).count();
    assert!(
        count("This will help with ") > 3
            && count("Now the “?” square can only be ") > 3
            && count(" fewer places for its ") > 0
    );
}

#[test]
fn a_digit_is_followed_along_its_line_past_a_pair_whose_partner_is_taken() {
    let pages = pages_of_hints();
    let is_one =
        |body: &str| body.contains(" beside it. ") && body.contains(" already has ") && body.contains(" needs a");
    assert!(pages.iter().any(|(title, body)| title == "One place left" && is_one(body)));
}

#[test]
fn a_list_leaves_out_the_digits_of_a_pair_in_its_line() {
    let (mut lists, mut stale) = (0, 0);
    for seed in 0..12 {
        let code = generate_puzzle(Level::Expert, Some(seed)).unwrap().code;
        let mut notes = vec![(1..=9).collect::<Vec<i32>>(); 81];
        for step in explain_puzzle(&code).unwrap().steps {
            let own: Vec<usize> = step.removes.iter().map(|removed| removed.square as usize).collect();
            let row = own.first().map_or(0, |square| square / 9);
            if !step.sets.is_empty()
                && step.rows.is_empty()
                && own.len() > 1
                && own.iter().all(|square| square / 9 == row)
            {
                let others: Vec<&Vec<i32>> =
                    (9 * row..9 * row + 9).filter(|at| !own.contains(at)).map(|at| &notes[at]).collect();
                let is_a_pair =
                    |pair: &Vec<i32>| pair.len() == 2 && others.iter().filter(|&&other| other == pair).count() == 2;
                let is_listed = |digit: &i32| step.sets.iter().any(|set| set.contains(digit));
                lists += 1;
                stale += usize::from(others.iter().any(|pair| is_a_pair(pair) && pair.iter().any(is_listed)));
            }
            for removed in &step.removes {
                notes[removed.square as usize].retain(|&digit| digit != removed.digit);
            }
        }
    }
    assert!(lists > 20 && stale == 0, "{stale} of {lists}");
}

#[test]
fn a_digit_that_would_pair_with_itself_is_told_so() {
    let mut player = Player::on("4:__a_aab_aa_6a,a2s2d4d3a6d2d3m24");
    let body = player.send(Command::WhyNot { square: 6, digit: 3 }).panel().body.clone();
    assert!(body.starts_with("3+3 would put the same digit twice in one line. The 6+ cage must hold 2+4."), "{body}");
}

#[test]
fn a_cage_that_nothing_fits_leads_to_the_mistake() {
    let mut player = Player::on_small();
    player.play("a3 1 a4").press_line();
    assert_eq!(player.stage().line, "Something is wrong: no digits can finish this cage · Find the mistake");
    assert!(player.press_line().press("Show me").panel().body.starts_with("The 1 in this square is wrong."));
}
