//! The row of tools.

use super::layout::{Layout, Planner};
use super::scene::Scene;
use crate::app::board::{BoardCommand, EntryCommand, HintCommand, NotesCommand, TapMode};
use crate::frame::{Control, Icon, Tile};
use crate::view::context::View;

impl View<'_> {
    pub(super) fn tools(&self, scene: &Scene, plan: &Planner) -> Vec<Control> {
        let Scene { game, board, .. } = *scene;
        let tool = |command: BoardCommand, text: String, icon, dimmed| Control {
            dimmed,
            ..self.on_board(command, text).with_icon(icon)
        };
        let has_nothing = !board.selection().touches(game.filled() | game.noted());
        let notes = Control {
            selected: board.writes_notes(),
            spoken_state: Some(self.words.on_or_off(board.writes_notes())),
            ..tool(NotesCommand::Toggle.into(), self.words.notes(), Icon::Notes, false)
        };
        // With the ring there is no mode to switch, but Select several still needs a way out.
        let notes = Some(notes).filter(|_| !scene.has_ring || board.mode == TapMode::Picking);
        // Where it must give way, it is among the other tools.
        let has_redo = notes.is_none() || scene.more_tools.is_none() || plan.has_room_for_another_tool();
        [
            Some(tool(EntryCommand::Undo.into(), self.words.undo(), Icon::Undo, !game.can_undo())),
            has_redo.then(|| tool(EntryCommand::Redo.into(), self.words.redo(), Icon::Redo, !game.can_redo())),
            Some(tool(EntryCommand::Erase.into(), self.words.erase(), Icon::Erase, has_nothing)),
            notes,
            scene.more_tools.clone(),
            Some(tool(HintCommand::Next.into(), self.words.hint(), Icon::Hint, false)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

pub fn placed_tools(tools: Vec<Control>, layout: &Layout) -> Vec<Tile> {
    let tile = |(control, area): (Control, _)| {
        let text = if layout.has_tool_labels { control.text } else { String::new() };
        Tile::new(area, Control { text, ..control }, None)
    };
    let areas = layout.tool_areas(tools.len() as u8);
    tools.into_iter().zip(areas).map(tile).collect()
}
