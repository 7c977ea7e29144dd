//! The page for bringing a puzzle in.

use crate::app::pages::{AlreadyBegunCommand, AlreadyBegunPage, OwnPuzzleCommand, OwnPuzzlePage};
use crate::edit::Draft;
use crate::frame::{Block, Control, Page};
use crate::puzzle::{LARGEST_SIZE, SMALLEST_SIZE, Squares};
use crate::view::board::BoardPainter;
use crate::view::context::PageView;

impl PageView<'_, OwnPuzzlePage> {
    pub(super) fn draw(&self) -> Page {
        let draft = Some(&self.state.editor.draft).filter(|draft| !draft.is_empty());
        let row = |badge, command, (title, body): (String, String)| {
            Block::row(
                badge,
                &body,
                Control {
                    spoken: self.words.spoken_figure(&title, &body),
                    pastes: matches!(command, OwnPuzzleCommand::Paste),
                    ..self.control(command, title)
                },
            )
        };
        let caged = |draft: &Draft| Squares::board(draft.size()) - draft.uncaged();
        let picture = |from_camera| OwnPuzzleCommand::Picture { from_camera };
        let mut on_the_board = vec![
            row(None, picture(true), (self.words.take_a_photo(), self.words.take_a_photo_body())),
            row(None, picture(false), (self.words.choose_a_picture(), self.words.choose_a_picture_body())),
        ];
        on_the_board.extend(draft.map(|draft| {
            let badge = Some(BoardPainter::thumbnail(draft.size(), draft.cages(), caged(draft), self.theme, 48.0));
            row(
                badge.filter(|_| !self.is_crowded()),
                OwnPuzzleCommand::ContinueDraft,
                (
                    self.words.continue_draft(),
                    self.words.draft_progress(caged(draft).len(), Squares::board(draft.size()).len()),
                ),
            )
        }));
        let sizes = (SMALLEST_SIZE..=LARGEST_SIZE).map(|size| Control {
            spoken: self.words.spoken_size(size),
            ..self.control(OwnPuzzleCommand::StartDraft(size), self.words.dimensions(size))
        });
        let columns = if self.is_crowded() { 3 } else { 4 };
        on_the_board.push(Block::choices(self.words.choose_size(draft.is_some()), columns, sizes.collect()));
        let mut from_text = Vec::from_iter((!self.is_wide()).then(|| Block::heading(self.words.from_text())));
        from_text.extend([
            row(None, OwnPuzzleCommand::Paste, (self.words.paste(), self.words.paste_body())),
            row(None, OwnPuzzleCommand::OpenFile, (self.words.open_file(), self.words.open_file_body())),
            Block::passage(None, (self.words.forms_title(), self.words.forms_body()), None),
        ]);
        Page::of_blocks(self.bar(self.words.own_title()), self.columns(on_the_board, from_text))
    }
}

impl PageView<'_, AlreadyBegunPage> {
    pub(super) fn draw(&self) -> Option<Page> {
        let words = self.words;
        let game = self.state.library.game(self.page.id)?;
        let body = words.already_begun_body(&words.game_name(game.origin()), &words.spoken_progress(game));
        let buttons = vec![
            self.control(AlreadyBegunCommand::Continue, words.continue_game()).prominent(),
            self.control(AlreadyBegunCommand::StartAnother, words.start_another()),
        ];
        Some(self.choice_sheet(words.already_begun_question(), body, buttons, words.cancel()))
    }
}
