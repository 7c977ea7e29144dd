//! The About page.

use super::APP_NAME;

pub const LICENCE: &str = "Licence";
pub const LICENCES: &str = "Licences";
pub const LINK: &str = "Version, privacy and licences";
pub const PRIVACY: (&str, &str) = ("Privacy", "No network, ads, accounts or tracking");
/// Says what docs/privacy.md does.
pub const STATEMENT: [(&str, &str); 4] = [
    (
        "Calcudoku collects no data",
        "It does not use the network, and has no accounts, ads, analytics or crash reporting. It asks for no permissions.",
    ),
    (
        "What stays on your device",
        "Your games, results and settings, and the puzzles that you type in, are kept in the app’s own storage. Uninstalling the app deletes them.",
    ),
    (
        "What can leave it",
        "Your device’s own backup copies the app’s data if you have turned that on, and we cannot see the copy. A puzzle, a PDF or a backup goes only to the app, place or printer that you pick. A backup holds your games and results, with their dates and times.",
    ),
    (
        "What the app reads",
        "The clipboard, only when you press Paste. A file or a message, only when you open it in the app or share it to the app. The date and the time zone, for the timer and the daily puzzle.",
    ),
];
pub const SUMMARY: &str = "Free and open source. Every puzzle is made on your phone, and can be reasoned out.";
pub const TITLE: &str = "About";

pub fn version() -> String {
    format!("{APP_NAME} {}", env!("CARGO_PKG_VERSION"))
}

/// Of a list with commas.
pub fn first_few(names: &str) -> String {
    match names.split(", ").collect::<Vec<_>>()[..] {
        [first, second, ref others @ ..] if others.len() > 1 => format!("{first}, {second} and {} more", others.len()),
        _ => names.into(),
    }
}
