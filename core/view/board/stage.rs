//! A board with its tools and pad, for a game or an exercise.

use super::layout::{Planner, Strip};
use super::painter::BoardPainter;
use super::scene::Scene;
use super::tools::placed_tools;
use super::viewport::Viewport;
use crate::app::Switch;
use crate::app::board::{BoardState, NotesCommand, TapMode, board_keys};
use crate::explain::Narrator;
use crate::frame::{BoardContent, Control, Icon, Page, Stage, TopBar};
use crate::learn::Lesson;
use crate::view::context::View;
use crate::words::Voice;

/// Below this size in dp, the selected square's notes are repeated on the pad.
const SMALL_NOTES: f32 = 11.0;

impl Page {
    pub(in crate::view) fn with_stage(bar: TopBar, stage: Stage, board: &BoardState) -> Self {
        let can_close = board.has_open_hint()
            || board.mode != TapMode::Selecting
            || board.selection().has_several()
            || board.lit.is_some()
            || !board.sets_of.is_empty();
        let keys = board_keys(can_close).into_iter().map(|(stroke, _)| stroke).collect();
        // A question or a hint may have been given its room.
        let bar = match (stage.bar_area.height > 0.0, stage.bar_area.width > 100.0) {
            (true, true) => bar,
            (is_there, _) => TopBar { title: bar.title, back: bar.back.filter(|_| is_there), ..TopBar::default() },
        };
        Self::of_stage(bar, stage, keys)
    }
}

impl View<'_> {
    /// `lesson` is as for `hint_panel`.
    pub fn stage(&self, mut scene: Scene, lesson: &dyn Fn(Lesson) -> Option<Control>) -> Stage {
        let (screen, size) = (self.state.surroundings, scene.game.puzzle.size());
        let (plan, is_mirrored) =
            (Planner { screen, keys: size, strip: scene.strip }, self.state.settings.is_on(Switch::LeftHanded));
        let (mut tools, mut layout) = (self.tools(&scene, &plan), plan.lay_out(scene.panel.is_some(), is_mirrored));
        let mut panel_buttons = vec![];
        if let Some(hint) = scene.board.hint.as_ref().filter(|_| scene.panel.is_none() && scene.cover.is_none()) {
            let tell = |voice| Narrator::new(self.words, &scene.game.puzzle, voice).hint(hint).text();
            if hint.is_a_question() || scene.strip != Strip::Coaching {
                (scene.line, scene.spoken_line) = (tell(Voice::Written), tell(Voice::Spoken));
            }
            if let Some(asking) =
                hint.is_a_question().then(|| plan.with_question(&layout, scene.line.chars().count())).flatten()
            {
                (tools, layout) = (self.question_tools(hint), asking);
            } else if !hint.is_over() {
                // A screen reader is better served by buttons that stay with their words.
                let in_parts = layout.with_panel_in_parts().filter(|_| !screen.screen_reader);
                layout = in_parts.clone().unwrap_or_else(|| plan.lay_out(true, is_mirrored));
                scene.panel = self.hint_panel(hint, scene.game, lesson, layout.panel.width);
                if let Some(panel) = scene.panel.as_mut().filter(|_| in_parts.is_some()) {
                    (panel.title, panel_buttons) = (String::new(), std::mem::take(&mut panel.buttons));
                }
            }
        }
        let viewport = Viewport::of(layout.board, scene.board.shown_zoom(), size);
        let painter = BoardPainter::new(&scene.game.puzzle, self.theme, viewport.whole_width());
        let is_covered = scene.cover.is_some();
        let repeats_notes = painter.note_size() < SMALL_NOTES && !is_covered;
        let mut stage = layout.stage(match scene.cover.take() {
            Some(cover) => BoardContent::Covered { cover },
            None => BoardContent::Shown { board: self.shown_board(layout.board, &scene, painter, viewport) },
        });
        stage.tools = placed_tools(panel_buttons, &layout);
        if is_covered || scene.panel.is_none() {
            // A screen reader goes straight from the ring to the notes.
            if scene.board.mode != (TapMode::Ring { is_by_reader: true }) {
                stage.tools = placed_tools(tools, &layout);
            }
            if let Some(notes) = stage.tools.iter_mut().find(|tool| tool.control.icon == Some(Icon::Notes)) {
                notes.hold = Some(self.on_board(NotesCommand::ToggleColour, self.words.second_colour()));
                notes.actions.extend(notes.hold.clone().filter(|_| screen.screen_reader));
            }
            stage.pad = self.pad(&scene, &layout, repeats_notes);
        }
        if is_covered {
            stage.tools.iter_mut().chain(&mut stage.pad).for_each(|tile| tile.control.dimmed = true);
            return stage;
        }

        stage.panel = scene.panel;
        if stage.panel.is_none() {
            (stage.line, stage.spoken_line, stage.line_area) = (scene.line, scene.spoken_line, layout.line);
            stage.line_leads = scene.strip == Strip::Coaching || scene.board.hint.is_some();
        }
        stage
    }
}
