//! The row of tools.

use super::layout_planner::LayoutPlanner;
use super::scene::Scene;
use crate::app::board::{BoardCommand, EntryCommand, HintCommand, NotesCommand, TapMode};
use crate::frame::{Control, Icon};
use crate::view::context::View;

impl View<'_> {
    /// The tools for a board in play, from left to right.
    pub(super) fn tools(&self, scene: &Scene, planner: &LayoutPlanner) -> Vec<Control> {
        let Scene { game, board, .. } = *scene;
        let words = self.words;
        let tool = |command: BoardCommand, text: String, icon, is_useful: bool| Control {
            dimmed: !is_useful,
            ..self.on_board(command, text).with_icon(icon)
        };
        // With the ring there is no mode to switch, but Select several still needs a way out.
        let has_notes = !scene.has_ring || board.mode == TapMode::Picking;
        // Where Redo must give way, it is on the sheet of other tools.
        let has_redo = !has_notes || scene.more_tools.is_none() || planner.has_room_for_another_tool();
        let can_erase = board.selection().touches(game.filled() | game.noted());

        let mut tools = vec![tool(EntryCommand::Undo.into(), words.undo(), Icon::Undo, game.can_undo())];
        if has_redo {
            tools.push(tool(EntryCommand::Redo.into(), words.redo(), Icon::Redo, game.can_redo()));
        }
        tools.push(tool(EntryCommand::Erase.into(), words.erase(), Icon::Erase, can_erase));
        if has_notes {
            tools.push(Control {
                selected: board.writes_notes(),
                spoken_state: Some(words.on_or_off(board.writes_notes())),
                ..tool(NotesCommand::Toggle.into(), words.notes(), Icon::Notes, true)
            });
        }
        if let Some(more_tools) = &scene.more_tools {
            tools.push(more_tools.clone());
        }
        tools.push(tool(HintCommand::Next.into(), words.hint(), Icon::Hint, true));
        tools
    }
}
