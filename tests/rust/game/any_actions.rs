//! What holds after any sequence of actions, nonsense included.

use calcudoku::terminal::Command;
use calcudoku::{Action, Failure, FilePurpose, Key, KeyStroke, Level, TouchPhase};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::host::Input;
use crate::support::player::Player;
use crate::support::{seeded, small};

#[derive(Clone, Debug)]
enum Deed {
    Send(Input),
    PressAny(Index),
    Resize(f32, f32, f32),
    Jump(i64),
    Wait(i64),
    Solve,
    Relaunch,
}

fn board_action() -> impl Strategy<Value = Command> {
    prop_oneof![
        4 => (0..16).prop_map(Command::Select),
        1 => prop::collection::vec(-1..17, 0..4).prop_map(Command::Drag),
        5 => (1..=4).prop_map(Command::Digit),
        4 => select(vec![Command::ToggleNotes, Command::Erase, Command::Undo, Command::Undo, Command::Redo, Command::Restart, Command::FillNotes, Command::ClearNotes, Command::Checkpoint, Command::GoBack, Command::Keep]),
    ]
}

fn deed() -> impl Strategy<Value = Deed> {
    let number = || prop_oneof![-2..90, any::<i32>()];
    let text =
        || prop_oneof!["\\PC{0,12}", "[0-9]:[a-z_0-9]{0,9},[asmd0-9]{0,9}", "home|play|win|help|confirm|up|n|p|9"];
    let length = || prop_oneof![0.0..2000.0_f32, proptest::num::f32::ANY];
    let share = || prop_oneof![4 => -0.1..1.1_f32, 1 => proptest::num::f32::ANY];
    let action = prop_oneof![
        text().prop_map(|id| Action::Press { id }),
        text().prop_map(|key| Action::Key { stroke: KeyStroke::of(Key::Character { text: key }) }),
        (select(vec![TouchPhase::Held, TouchPhase::Lifted, TouchPhase::Cancelled]), share(), share())
            .prop_map(|(phase, x, y)| Action::Touch { phase, x, y }),
        (length(), share(), share()).prop_map(|(factor, from, to)| Action::Pinch {
            factor,
            from_x: from,
            from_y: to,
            to_x: to,
            to_y: from
        }),
        text().prop_map(|page| Action::Back { page }),
        text().prop_map(|text| Action::OpenText { text }),
        text().prop_map(|text| Action::OpenFile { purpose: FilePurpose::Backup, bytes: text.into() }),
        select(vec![
            Action::OpenText { text: small() },
            Action::Key { stroke: KeyStroke::of(Key::Up) },
            Action::Failed { failure: Failure::UnreadableFile { purpose: FilePurpose::Backup } },
        ]),
    ];
    let command = prop_oneof![
        number().prop_map(Command::Select),
        number().prop_map(Command::Digit),
        "-?[0-9]{4}-[01][0-9]-[0-3][0-9]".prop_map(|date| Command::Daily { level: Level::Easy, date }),
        select(vec![
            Command::NewGame(Level::Easy),
            Command::Resume(Level::Medium),
            Command::Load(small()),
            Command::Pause,
            Command::Unpause,
            Command::Help,
            Command::Hint,
            Command::Hint,
            Command::Hint,
        ]),
    ];
    prop_oneof![
        10 => board_action().prop_map(|command| Deed::Send(command.into())),
        7 => action.prop_map(|action| Deed::Send(action.into())),
        4 => command.prop_map(|command| Deed::Send(command.into())),
        10 => any::<Index>().prop_map(Deed::PressAny),
        1 => (length(), length(), length()).prop_map(|(width, height, scale)| Deed::Resize(width, height, scale)),
        1 => any::<i64>().prop_map(Deed::Jump),
        2 => (0..100_i64).prop_map(Deed::Wait),
        1 => Just(Deed::Solve),
        1 => Just(Deed::Relaunch),
    ]
}

fn carry_out(player: &mut Player, deed: Deed) {
    match deed {
        Deed::Send(action) => player.send(action),
        Deed::PressAny(index) => player.send(Action::Press { id: index.get(&player.controls()).id.clone() }),
        Deed::Resize(width, height, scale) => {
            player.adapt(|phone| (phone.width, phone.height, phone.text_scale) = (width, height, scale))
        }
        Deed::Jump(to) => {
            (player.now.steady_ms, player.now.unix_ms) = (to / 2, -(to / 2));
            player
        }
        Deed::Wait(seconds) => player.wait(seconds),
        Deed::Solve if player.page().id == "play" && !player.facts().paused => player.solve(),
        Deed::Solve => player,
        Deed::Relaunch => player.relaunch(),
    };
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn there_is_always_a_page_to_draw_and_saving_changes_nothing(deeds in prop::collection::vec(deed(), 0..80)) {
        let mut player = Player::new();
        for deed in deeds {
            carry_out(&mut player, deed);
            prop_assert_eq!(&player.frame.pages[0].id, "home");
            prop_assert!(player.page().stage().iter().flat_map(|stage| &stage.pad).all(|key| key.area.y.is_finite()));
            prop_assert!(["That ", "You have "].iter().any(|start| player.notice().starts_with(start)) || player.notice().is_empty(), "only bad input and a puzzle that comes round again are remarked on");
        }
        let mut before = player.adapt(|phone| phone.active = false).facts();
        (before.hint_stage, before.hint_cites, before.hint_subject) = (0, vec![], vec![]);
        (before.hint_steps, before.proof, before.review) = (0, vec![], vec![]);
        let home = player.frame.pages[0].clone();
        let mut after = player.relaunch().facts();
        (after.selected, after.notes_mode, after.paused) = (before.selected.clone(), before.notes_mode, before.paused);
        // Reopening on the board may be the first sight of a digit checked against the answer.
        after.helped &= before.helped;
        prop_assert_eq!((after, player.notice()), (before, ""));
        prop_assert_eq!(&player.frame.pages[0], &home);
    }

    #[test]
    fn undoing_everything_empties_the_board_and_redoing_restores_it(actions in prop::collection::vec(board_action(), 0..60)) {
        let mut player = Player::on_small();
        let empty = player.facts();
        for action in actions {
            player.send(action);
        }
        let played = player.facts();
        let mut steps = 0;
        while !player.control("Undo").dimmed {
            player.press("Undo");
            steps += 1;
        }
        prop_assert_eq!((player.digits(), player.facts().notes), (empty.digits, empty.notes));
        player.relaunch().play(&"Redo ".repeat(steps));
        prop_assert_eq!((player.digits(), player.facts().notes), (played.digits, played.notes));
    }
}
