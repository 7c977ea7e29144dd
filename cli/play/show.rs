//! Prints the game after each line.

use std::io::{self, Write};

use anstyle::Style;
use calcudoku::{GameFacts, Page, Panel, parse_puzzle};
use serde_json::json;

use crate::failure::printable;
use crate::{board, words};

const BOLD: Style = Style::new().bold();

pub fn as_json(facts: &GameFacts, message: &str, out: &mut impl Write) -> io::Result<()> {
    let object = json!({
        "code": facts.code,
        "digits": facts.digits,
        "notes": facts.notes,
        "selected": facts.selected,
        "repeated": facts.repeated,
        "wrong_cages": facts.wrong_cages,
        "done_cages": facts.done_cages,
        "notes_mode": facts.notes_mode,
        "paused": facts.paused,
        "solved": facts.solved,
        "elapsed_ms": facts.elapsed_ms,
        "games_solved": facts.games_solved,
        "hint_stage": facts.hint_stage,
        "hint_cites": facts.hint_cites,
        "hint_subject": facts.hint_subject,
        "message": message,
    });
    writeln!(out, "{object}")
}

/// The same page that a phone would show, in text.
pub fn for_people(page: &Page, facts: &GameFacts, time: &str, message: &str, out: &mut impl Write) -> io::Result<()> {
    let board =
        facts.code.as_deref().and_then(|code| parse_puzzle(code).ok()).map(|puzzle| board::of_game(&puzzle, facts));
    let board = board.unwrap_or_default();
    if let Some(stage) = &page.stage {
        let mode = if facts.notes_mode { format!("  {}", words().notes_are_on()) } else { String::new() };
        writeln!(out, "\n{BOLD}{}{BOLD:#}  {time}{mode}", page.bar.title)?;
        match (&stage.cover, &stage.panel) {
            (Some(_), _) => writeln!(out, "{}", words().type_continue())?,
            // The spoken form names the notes that a phone would draw crossed out.
            (_, Some(hint)) => {
                let next = hint.buttons.last().map(|button| button.text.as_str()).unwrap_or_default();
                writeln!(
                    out,
                    "{board}{BOLD}{}:{BOLD:#} {}\n{}",
                    hint.title,
                    hint.spoken,
                    words().type_hint_again(next)
                )?;
            }
            _ => writeln!(out, "{board}{}", stage.line)?,
        }
    }
    for block in &page.blocks {
        if let Some(heading) = &block.heading {
            writeln!(out, "\n{BOLD}{}{BOLD:#}", heading.to_uppercase())?;
        }
        if let Some(passage) = &block.passage {
            writeln!(out, "\n{BOLD}{}{BOLD:#}\n{}", passage.title, passage.body)?;
        }
        if let Some(trophy) = &block.trophy {
            let headline = &trophy.headline;
            writeln!(out, "\n{board}{BOLD}{}{BOLD:#}  {}", words().solved_in(&headline.value), headline.label)?;
            writeln!(out, "{}", words().type_new())?;
        }
    }
    if message.is_empty() { Ok(()) } else { writeln!(out, "\n{}", printable(message)) }
}

/// The form that names its squares, when that is short enough.
pub fn hint_message(hint: &Panel, stage: i32) -> String {
    let text = if hint.spoken.chars().count() <= 200 { &hint.spoken } else { &hint.body };
    if stage == 1 { words().spoken_title_and_body(&hint.title, text) } else { text.clone() }
}
