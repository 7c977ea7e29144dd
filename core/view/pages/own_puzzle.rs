//! The page for bringing a puzzle in.

use crate::app::pages::{AlreadyBegunCommand, AlreadyBegunPage, OwnPuzzleCommand, OwnPuzzlePage};
use crate::edit::Draft;
use crate::frame::{Block, Control, Drawing, Page};
use crate::puzzle::{LARGEST_SIZE, SMALLEST_SIZE, Squares};
use crate::view::badges::BADGE_SIDE;
use crate::view::board::BoardPainter;
use crate::view::context::PageView;

impl PageView<'_, OwnPuzzlePage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let draft = &self.state.editor.draft;
        let picture = |from_camera| OwnPuzzleCommand::Picture { from_camera };
        let mut on_the_board = vec![
            self.way_in(None, picture(true), words.take_a_photo(), words.take_a_photo_body()),
            self.way_in(None, picture(false), words.choose_a_picture(), words.choose_a_picture_body()),
        ];
        if !draft.is_empty() {
            on_the_board.push(self.draft_row(draft));
        }
        let sizes = (SMALLEST_SIZE..=LARGEST_SIZE).map(|size| Control {
            spoken: words.spoken_size(size),
            ..self.control(OwnPuzzleCommand::StartDraft(size), words.dimensions(size))
        });
        let columns = if self.is_crowded() { 3 } else { 4 };
        on_the_board.push(Block::choices(words.choose_size(!draft.is_empty()), columns, sizes.collect()));

        let mut from_text = vec![
            self.way_in(None, OwnPuzzleCommand::Paste, words.paste(), words.paste_body()),
            self.way_in(None, OwnPuzzleCommand::OpenFile, words.open_file(), words.open_file_body()),
            Block::passage(None, (words.forms_title(), words.forms_body()), None),
        ];
        if !self.is_wide() {
            from_text.insert(0, Block::heading(words.from_text()));
        }
        Page::of_blocks(self.bar(words.own_title()), self.columns(on_the_board, from_text))
    }

    /// A row for one way to bring a puzzle in.
    fn way_in(&self, badge: Option<Drawing>, command: OwnPuzzleCommand, title: String, body: String) -> Block {
        let spoken = self.words.spoken_figure(&title, &body);
        let pastes = matches!(command, OwnPuzzleCommand::Paste);
        Block::row(badge, body, Control { spoken, pastes, ..self.control(command, title) })
    }

    /// A row that goes back to the puzzle in the editor.
    fn draft_row(&self, draft: &Draft) -> Block {
        let all = Squares::board(draft.size());
        let caged = all - draft.uncaged();
        let badge =
            self.unless_crowded(|| BoardPainter::thumbnail(draft.size(), draft.cages(), caged, self.theme, BADGE_SIDE));
        let progress = self.words.draft_progress(caged.len(), all.len());
        self.way_in(badge, OwnPuzzleCommand::ContinueDraft, self.words.continue_draft(), progress)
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
