//! Plays untidy games, keeps its own record of what the player did, and holds every line of the review to that.

mod checks;
mod deeds;
mod record;

use calcudoku::terminal::Command;
use calcudoku::{Level, Variations};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{puzzle_to_order, seeded};
use deeds::{Deed, any_deed};
use record::WatchedGame;

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(48) })]

    #[test]
    fn every_line_of_a_review_is_true(
        (seed, size, hides_signs) in (0..1000_i64, 4..=5_i32, prop::bool::weighted(0.25)),
        deeds in prop::collection::vec(any_deed(), 10..70),
        ending in prop::collection::vec(any::<Index>(), 25),
    ) {
        let variations = Variations { hide_signs: hides_signs, ..Variations::default() };
        let level = if size == 4 { Level::Easy } else { Level::Medium };
        let mut game = WatchedGame::on(&puzzle_to_order(level, Some(size), "+-x/", variations, Some(seed)).unwrap().code);
        for deed in &deeds {
            game.play(deed);
        }
        game.player.send(Command::Review);
        game.check_review();

        for square in ending {
            game.play(&Deed::Right(square));
        }
        game.player.send(Command::Review);
        game.check_review();
        // This one is read from the file of the win's moves.
        game.player.relaunch().press("Review");
        game.check_review();
    }
}
