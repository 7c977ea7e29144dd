//! Each stored file is cut at every length, and has each byte changed.

use std::collections::BTreeMap;
use std::fs;

use calcudoku::Action;
use calcudoku::terminal::Command;

use crate::support::player::Player;
use crate::support::readers::ReadUpdate;

/// Everything that the player can get at, as a backup holds it, and then the draft.
fn holdings(player: &mut Player) -> (serde_json::Value, bool) {
    let backup = serde_json::from_slice(&player.send(Command::Export).update.shared_file().unwrap().bytes).unwrap();
    player.send(Action::Back { page: "home".into() }).press("Your own");
    (backup, player.controls().iter().any(|control| control.text == "Continue your draft"))
}

#[test]
fn the_app_opens_with_a_notice_and_all_that_is_still_good_and_nothing_else() {
    let mut player = Player::new();
    player.press("Easy").solve().press("Another Easy").solve().press("Another Easy").play("a1 1 Notes b2 3 Undo");
    player.back().set("Dark").press("Your own").press("4×4").play("a1").back().back();
    let (whole, _) = holdings(&mut player);
    player.adapt(|phone| phone.active = false);
    let read = |entry: std::io::Result<fs::DirEntry>| {
        entry.map(|entry| (entry.path(), fs::read(entry.path()).unwrap())).unwrap()
    };
    let files: BTreeMap<_, _> = fs::read_dir(player.folder()).unwrap().map(read).collect();
    assert_eq!(files.len(), 8);

    // Every length takes a minute, so that is for `make soak`. Otherwise it is each line's end and a sample of the rest.
    let stride = if std::env::var_os("PROPTEST_CASES").is_some() { 1 } else { 13 };
    for (path, bytes) in &files {
        let name = path.file_name().unwrap().to_str().unwrap();
        let places = (0..bytes.len()).filter(|&at| at % stride == 0 || bytes[at - 1..=at].contains(&b'\n'));
        for (at, is_cut) in places.flat_map(|at| [(at, true), (at, false)]) {
            fs::remove_dir_all(player.folder()).unwrap();
            fs::create_dir(player.folder()).unwrap();
            for (path, bytes) in &files {
                fs::write(path, bytes).unwrap();
            }
            let mut spoilt = bytes[..if is_cut { at } else { bytes.len() }].to_vec();
            spoilt.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << (at % 8));
            fs::write(path, spoilt).unwrap();

            let case = format!("{name}, {} at {at}", if is_cut { "cut" } else { "changed" });
            let is_harmless = is_cut && at == bytes.len() - 1;
            assert_eq!(player.relaunch().notice().is_empty(), is_harmless, "{case}");
            let (left, has_draft) = holdings(&mut player);
            let list = |value: &serde_json::Value| value.as_array().cloned().unwrap_or_default();
            let ends =
                bytes.iter().enumerate().filter(|&(end, &byte)| byte == b'\n' && (end < at || is_cut && end == at));
            let sound_lines = ends.count();
            let is_hit = |prefix| name.starts_with(prefix) && !is_harmless;

            let (results, all_results) = (list(&left["results"]), list(&whole["results"]));
            let unharmed = match is_hit("results") {
                false => 2,
                true if is_cut => sound_lines,
                true => 1,
            };
            assert!(results.len() == unharmed && results.iter().all(|result| all_results.contains(result)), "{case}");
            for (part, prefix) in [("reviews", "moves"), ("skills", "skills")] {
                let (kept, all) = (list(&left[part]), list(&whole[part]));
                assert!(kept.len() == 2 || is_hit(prefix), "{case}");
                assert!(kept.iter().all(|each| all.iter().any(|own| own["id"] == each["id"])), "{case}");
            }
            let (game, whole_game) = (&left["games"][0], &whole["games"][0]);
            if is_hit("game") && sound_lines == 0 {
                assert!(game.is_null(), "{case}");
            } else {
                let moves = if is_hit("game") { (sound_lines - 1).min(3) } else { 3 };
                assert_eq!(
                    (&game["header"], &list(&game["moves"])[..]),
                    (&whole_game["header"], &list(&whole_game["moves"])[..moves]),
                    "{case}"
                );
            }
            assert_eq!(
                (left["settings"] == whole["settings"], has_draft),
                (!is_hit("settings"), !is_hit("draft")),
                "{case}"
            );
        }
    }
}
