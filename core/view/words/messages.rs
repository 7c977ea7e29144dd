//! Announcements, complaints and notices.

use super::hints::{self, Voice};
use super::{editor, learn, notes, progress, reading, spoken_square, spoken_time};
use crate::app::{App, Complaint, Event, Notice};
use crate::generate::Unmet;

pub const NOTICE_TITLE: &str = "About your saved games";

pub fn announcement(event: Event, app: &App) -> Option<String> {
    if let Event::Edited { edit, .. } = event {
        return Some(editor::announcement(edit, &app.editor));
    }
    let (game, desk) = app.board()?;
    let flags = app.flags(game);
    let square = || match desk.selection().len() {
        count @ 2.. => Some(format!("{count} squares. {}", spoken_square(game, &flags, desk.selected?))),
        _ => Some(spoken_square(game, &flags, desk.selected?)),
    };
    Some(match event {
        Event::Hint => hints::spoken_hint(desk.hint.as_ref()?, &game.puzzle),
        Event::Followed => format!("Done. {}", square()?),
        Event::Coached => learn::coaching(app.drill.as_ref()?, Voice::Spoken),
        Event::Square | Event::Nudged => square()?,
        Event::Struck | Event::Edited { .. } => return None,
        Event::Filled => "Notes filled.".into(),
        Event::Cleared => "Notes cleared.".into(),
        Event::EnteredLoneNotes => "Lone notes entered.".into(),
        Event::Mode => notes::prompt(desk)?,
        Event::Jumped(to) => spoken_square(game, &flags, to),
        Event::NowhereToGo => "There is none.".into(),
        Event::Read(what) => reading::read(what, game)?,
        Event::Undid => format!("Undone. {}", square()?),
        Event::Redid => format!("Redone. {}", square()?),
        Event::Restarted => "The board is cleared. Undo brings it back.".into(),
        Event::NotesMode if desk.notes_mode => "Notes on.".into(),
        Event::NotesMode => "Notes off.".into(),
        Event::Paused => "Paused.".into(),
        Event::Won => format!("Solved in {}.", spoken_time(game.elapsed_ms)),
    })
}

pub fn complaint(complaint: &Complaint) -> String {
    match complaint {
        Complaint::NoGame => "There is no game yet. Start a new one.".into(),
        Complaint::NoSuchSquare { size } => format!("That square is not on this {size}×{size} board."),
        Complaint::NoSuchDigit { size } => format!("This board takes the digits 1 to {size}."),
        Complaint::BadCode(fault) => format!("That cannot be opened: {fault}."),
        Complaint::BadDate => "That is not a date. Write it as YYYY-MM-DD.".into(),
        Complaint::BadBackup(fault) => progress::backup_refused(*fault).into(),
        Complaint::NoAnswer => "That puzzle has no answer.".into(),
        Complaint::SeveralAnswers => "That puzzle has more than one answer.".into(),
        Complaint::TooHardToCheck => "That puzzle takes too much work to check for a single answer.".into(),
        Complaint::NotOnOffer(reason) => unmet(*reason).into(),
        Complaint::CouldNotGenerate => "No puzzle came out this time. Please try again.".into(),
        Complaint::NoHint => "No next step could be worked out for this puzzle.".into(),
        Complaint::NoNotesToCopy => "Choose a square that has notes first.".into(),
        Complaint::NothingSelected => "Choose a square first.".into(),
        Complaint::Paused => "The game is paused.".into(),
        Complaint::AlreadySolved => "This puzzle is already solved.".into(),
    }
}

pub fn notice(notice: Notice) -> String {
    String::from(match notice {
        Notice::Imported { games, results } => return progress::imported(games, results),
        Notice::BackupRefused(fault) => progress::backup_refused(fault),
        Notice::GameCutBack => {
            "A saved game was damaged, so it goes on from its last good move. The damaged file is kept."
        }
        Notice::GameLost => "A saved game was too damaged to open. Its file is kept.",
        Notice::ResultsDamaged => "Part of your results was damaged. The rest are here, and the damaged file is kept.",
        Notice::PlaceDamaged => "The note of where you left off was damaged, so the app may open on another page.",
        Notice::DraftDamaged => "The puzzle that you were copying in was damaged. Its file is kept.",
        Notice::SettingsDamaged => "Your settings were damaged, so the usual ones are back.",
        Notice::ShareFailed => "The file could not be saved or sent: storage may be full.",
        Notice::NewerSave => {
            "Something was saved by a newer version of Calcudoku. It has been set aside, and will come back when you update."
        }
        Notice::TakenBack => "What was set aside as too new is back, beside what you have played since.",
        Notice::OwnSettingsKept => "The settings that you chose here were kept, not the backup’s.",
        Notice::DraftBehindOwn => "It also had a puzzle being copied in. Press Undo in your own draft to reach it.",
        Notice::NotSaved => {
            "This is not saved: it cannot be saved while storage is full or read-only, and will be lost if the app closes first."
        }
        Notice::TooMuchToBackUp => {
            "No backup was made: it would be over 32 MB or 20,000 unfinished games, too much to import."
        }
        Notice::Unreadable => "Part of your saved data could not be read. It has been left as it is.",
        Notice::CannotSave => {
            "Your moves cannot be saved just now: storage may be full or read-only. You can play on, and saving will be tried again."
        }
    })
}

pub const fn unmet(unmet: Unmet) -> &'static str {
    match unmet {
        Unmet::Size => "Grids go from 3×3 to 9×9.",
        Unmet::NoSigns => "A puzzle needs at least one sign.",
        Unmet::DivisionAlone => "With ÷ alone there is only an Easy 4×4: elsewhere too few neighbours divide.",
        Unmet::TinyMedium => "A 3×3 is only hard enough for Medium when it has both + and −.",
        Unmet::TinyHard => "A 3×3 is too small to be Hard or Expert.",
    }
}

pub fn not_a_sign(found: char) -> String {
    format!("{found:?} is not a sign. The signs are + - x and /.")
}
