//! Home keeps its buttons in their places.

use calcudoku::Block;

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage};

/// What each block is, down to the last that every visit has. The card and the links have no name.
fn fixed_part(blocks: &[Block]) -> Vec<String> {
    let name = |block: &Block| match (block.row(), block.feature()) {
        (Some(row), _) => row.control.text.split('’').next().unwrap().to_owned(),
        (_, Some(card)) => format!("card, {:?} tall", card.picture.as_ref().map(|picture| picture.height)),
        _ => "links".to_owned(),
    };
    let names: Vec<String> = blocks.iter().map(name).collect();
    let last = names.iter().rposition(|name| ["Expert", "Today", "Statistics"].contains(&name.as_str()));
    names[..last.map_or(0, |last| last + 1)].to_vec()
}

#[test]
fn no_game_begun_or_won_moves_a_button() {
    for (width, height, text_scale) in
        [(360.0, 692.0, 1.0), (412.0, 860.0, 1.0), (412.0, 860.0, 2.0), (860.0, 412.0, 1.0)]
    {
        let mut player = Player::new();
        player.adapt(|phone| (phone.width, phone.height, phone.text_scale) = (width, height, text_scale));
        let layout = |player: &Player| [fixed_part(player.page().blocks()), fixed_part(player.page().second_column())];
        let at_first = layout(&player);
        assert!(at_first.concat().contains(&"Medium".to_owned()));
        assert_eq!(layout(player.press_starting("Easy").play("a1 1").back()), at_first);
        assert_eq!(layout(player.press("Continue").solve().press("Home")), at_first);
        assert_eq!(layout(player.press_starting("Today").play("a1 1").back()), at_first);
        assert_eq!(layout(player.press_starting("Hard").play("a1 1").back()), at_first);
    }
}

#[test]
fn with_nothing_to_continue_the_card_starts_the_level_that_was_last_won() {
    let mut player = Player::new();
    player.press("Medium").solve().press("Home");
    assert_eq!(player.press("Play: Medium").digits(), "0".repeat(36));
}
