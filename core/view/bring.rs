//! The page for bringing a puzzle in.

use super::board::BoardPainter;
use super::words::editor as text;
use super::{Block, Control, Page, View, words};
use crate::app::{Command, Screen};
use crate::puzzle::{LARGEST_SIZE, SMALLEST_SIZE, Squares};

impl View<'_> {
    pub(super) fn bring_page(&self) -> Page {
        let draft = Some(&self.app.editor.draft).filter(|draft| !draft.cages().is_empty());
        let row = |badge, command, (title, body): (&str, &str)| {
            Block::row(
                badge,
                body,
                Control {
                    spoken: words::spoken_figure(title, body),
                    pastes: matches!(command, Command::Paste),
                    ..self.control(command, title)
                },
            )
        };
        let mut on_the_board = Vec::from_iter(draft.map(|draft| {
            let badge = Some(BoardPainter::thumbnail(
                draft.size(),
                draft.cages(),
                Squares::board(draft.size()) - draft.uncaged(),
                self.theme,
                48.0,
            ));
            row(
                badge.filter(|_| !self.is_crowded()),
                Command::Show(Screen::Editor),
                (text::CONTINUE_DRAFT, &text::draft_progress(draft)),
            )
        }));
        let sizes = (SMALLEST_SIZE..=LARGEST_SIZE).map(|size| Control {
            spoken: text::spoken_size(size),
            ..self.control(Command::StartDraft(size), &words::dimensions(size))
        });
        let columns = if self.is_crowded() { 3 } else { 4 };
        on_the_board.push(Block::choices(text::choose_size(draft.is_some()), columns, sizes.collect()));
        let mut from_text = Vec::from_iter((!self.is_wide()).then(|| Block::heading(text::FROM_TEXT)));
        from_text.extend([
            row(None, Command::Paste, text::PASTE),
            row(None, Command::PickPuzzle, text::OPEN_FILE),
            Block::passage(None, text::FORMS, None),
        ]);
        Page { bar: self.bar(text::TITLE), ..self.columns(on_the_board, from_text) }
    }
}
