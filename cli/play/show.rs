//! Prints the game after each line.

use std::io::{self, Write};

use anstyle::Style;
use calcudoku::terminal::{GameFacts, ReviewedDigit, Verdict};
use calcudoku::{Block, Icon, Page, Panel, Stage, Technique, parse_puzzle};
use serde_json::json;

use crate::failure::{printable, printable_json};
use crate::{board, explain, words};

const BOLD: Style = Style::new().bold();

/// Prints the game as one line of JSON. docs/command.md describes each field.
pub fn as_json(facts: &GameFacts, message: &str, out: &mut impl Write) -> io::Result<()> {
    let reviewed = |each: &ReviewedDigit| json!({ "square": each.square, "digit": each.digit, "verdict": verdict_name(each.verdict), "technique": each.technique.map(Technique::name) });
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
        "hint_steps": facts.hint_steps,
        "proof": facts.proof.iter().map(explain::step_as_json).collect::<Vec<_>>(),
        "review": facts.review.iter().map(reviewed).collect::<Vec<_>>(),
        "checkpoint": facts.checkpoint,
        "message": message,
    });
    writeln!(out, "{}", printable_json(&object.to_string()))
}

/// The word for a verdict in the JSON.
const fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Tried => "tried",
        Verdict::Wrong => "wrong",
        Verdict::Hinted => "hinted",
        Verdict::Follows => "follows",
        Verdict::Leap => "leap",
    }
}

/// Prints the page that a phone would show, as text.
pub fn for_people(page: &Page, facts: &GameFacts, time: &str, message: &str, out: &mut impl Write) -> io::Result<()> {
    let board =
        facts.code.as_deref().and_then(|code| parse_puzzle(code).ok()).map(|puzzle| board::of_game(&puzzle, facts));
    let board = board.unwrap_or_default();
    if let Some(stage) = page.stage() {
        let mut mode = String::new();
        if facts.notes_mode {
            mode = format!("  {}", words().notes_are_on());
        }
        if facts.checkpoint {
            mode = format!("{mode}  {}", words().checkpoint_is_set());
        }
        writeln!(out, "\n{BOLD}{}{BOLD:#}  {time}{mode}", page.bar.title)?;
        match (stage.shown_board(), hint_message(stage, facts, usize::MAX)) {
            (None, _) => writeln!(out, "{}", words().type_continue())?,
            (Some(_), Some(hint)) => writeln!(out, "{board}{hint}")?,
            (Some(_), None) => writeln!(out, "{board}{}", stage.line)?,
        }
        match facts.hint_stage {
            1 => writeln!(out, "{}", words().type_hint_to_see_why())?,
            2 if stage.panel.as_ref().is_some_and(|panel| can_be_applied(panel, facts)) => {
                writeln!(out, "{}", words().type_hint_to_apply())?
            }
            _ => {}
        }
    }
    for block in blocks_of(page) {
        match block {
            Block::Heading { text } => writeln!(out, "\n{BOLD}{}{BOLD:#}", text.to_uppercase())?,
            Block::Passage { passage } => writeln!(out, "\n{BOLD}{}{BOLD:#}\n{}", passage.title, passage.body)?,
            Block::Trophy { trophy } => {
                let headline = &trophy.headline;
                writeln!(out, "\n{board}{BOLD}{}{BOLD:#}  {}", words().solved_in(&headline.value), headline.label)?;
                writeln!(out, "{}", words().type_new())?;
            }
            _ => {}
        }
    }
    if !facts.review.is_empty() {
        review(page, facts, out)?;
    }
    if message.is_empty() { Ok(()) } else { writeln!(out, "\n{}", printable(message)) }
}

fn blocks_of(page: &Page) -> &[Block] {
    page.list().map_or(&[], |list| &list.blocks)
}

/// Prints a review: every digit, and then the key moments.
fn review(page: &Page, facts: &GameFacts, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{}{BOLD:#}", page.bar.title)?;
    for each in &facts.review {
        writeln!(
            out,
            "{} {}  {}",
            board::square_name(each.square, facts.digits.len().isqrt() as i32),
            each.digit,
            each.text
        )?;
    }
    writeln!(out)?;
    // The last row only steps through the digits.
    let rows: Vec<_> = blocks_of(page)
        .iter()
        .filter_map(|block| if let Block::Row { row } = block { Some(row) } else { None })
        .collect();
    rows.iter()
        .take(rows.len().saturating_sub(1))
        .try_for_each(|row| writeln!(out, "{BOLD}{}{BOLD:#}  {}", row.control.text, row.body))
}

/// Whether typing `hint` again would change the board. A proof has nothing to carry out, and nor has a hint with no button
/// but Close. Mistakes can be undone.
fn can_be_applied(panel: &Panel, facts: &GameFacts) -> bool {
    let offers_undo = panel.buttons.iter().any(|button| button.icon == Some(Icon::Undo));
    offers_undo || facts.whole_hint.is_empty() && panel.buttons.len() > 1
}

/// The open hint, in the form that names its squares when that is no longer than `longest`.
pub fn hint_message(stage: &Stage, facts: &GameFacts, longest: usize) -> Option<String> {
    if facts.hint_stage == 0 {
        return None;
    }
    if !facts.whole_hint.is_empty() {
        return Some(facts.whole_hint.clone());
    }
    let (written, spoken) = match &stage.panel {
        Some(panel) => (&panel.body, &panel.spoken),
        None => (&stage.line, &stage.spoken_line),
    };
    Some(if spoken.chars().count() > longest { written.clone() } else { spoken.clone() })
}
