//! The sheet of notes tools. Each drag has its counterpart here.

use crate::app::board::{BoardCommand, NotesCommand, Scope, SelectionCommand};
use crate::app::pages::NotesTools;
use crate::puzzle::Squares;
use crate::view::context::PageView;
use crate::view::frame::{Block, Control, Page, TopBar};

impl PageView<'_, NotesTools> {
    pub(super) fn draw(&self) -> Option<Page> {
        let (words, game) = (self.words, self.shared.library.current()?);
        let (selection, board) = (self.shared.board.selection(), game.puzzle.squares());
        let noted = board.filter(|square| !game.shown_notes(square).is_empty());
        let bare = board - game.filled() - noted;
        let tool = |command: BoardCommand, text: String, spoken, is_useful: bool| Control {
            spoken,
            dimmed: !is_useful,
            ..self.on_board(command, text)
        };
        let pair = |scope, squares: Squares| {
            vec![
                tool(
                    NotesCommand::Fill(scope).into(),
                    words.fill_notes(),
                    words.spoken_fill_notes(scope),
                    squares.touches(bare),
                ),
                tool(
                    NotesCommand::Clear(scope).into(),
                    words.clear_notes(),
                    words.spoken_clear_notes(scope),
                    squares.touches(noted),
                ),
            ]
        };
        let mut for_board = pair(Scope::Board, board);
        let has_lone_notes = game.lone_notes().next().is_some();
        for_board.push(tool(
            NotesCommand::EnterLone.into(),
            words.enter_lone_notes(),
            words.enter_lone_notes(),
            has_lone_notes,
        ));
        let mut for_selection = pair(Scope::Selection, selection);
        let can_copy = selection.single().is_some_and(|square| noted.contains(square));
        for_selection.extend([
            tool(NotesCommand::StartCopying.into(), words.copy_notes(), words.spoken_copy_notes(), can_copy),
            tool(SelectionCommand::StartPicking.into(), words.select_several(), words.spoken_select_several(), true),
        ]);
        let columns = match (self.is_crowded(), self.is_low()) {
            (true, _) => 1,
            (false, true) => 4,
            (false, false) => 2,
        };
        Some(Page {
            bar: TopBar { title: words.notes_tools(), ..TopBar::default() },
            blocks: vec![
                Block::choices(words.whole_board(), columns, for_board),
                Block::choices(words.selected_squares(), columns, for_selection),
            ],
            buttons: vec![self.close(words.close()).prominent()],
            ..Page::default()
        })
    }
}
