//! Puts a scene on a stage: the board with its line, its tools and its pad, or with a hint in their place.

use super::layout::Layout;
use super::layout_planner::{LayoutPlanner, Strip};
use super::painter::BoardPainter;
use super::scene::Scene;
use super::viewport::Viewport;
use crate::app::Switch;
use crate::app::board::{BoardState, Hint, NotesCommand, TapMode, board_keys};
use crate::explain::Narrator;
use crate::frame::{BoardContent, Control, Icon, Page, Stage, Tile, TopBar};
use crate::learn::Lesson;
use crate::view::context::View;
use crate::words::Voice;

/// When notes are smaller than this, the selected square's notes are repeated on the pad.
const SMALL_NOTES: f32 = 11.0;
/// A bar that is no wider than this has room only for Back.
const NARROW_BAR: f32 = 100.0;

impl Page {
    /// A page with a board to play on, which takes the keyboard's keys for that.
    pub(in crate::view) fn with_board(bar: TopBar, stage: Stage, board: &BoardState) -> Self {
        let can_close = board.has_open_hint()
            || board.mode != TapMode::Selecting
            || board.selection().has_several()
            || board.lit.is_some()
            || !board.sets_of.is_empty();
        let keys = board_keys(can_close).into_iter().map(|(stroke, _)| stroke).collect();
        // A hint may have taken all of the bar's room, or a question most of it.
        let bar = if stage.bar_area.height <= 0.0 {
            TopBar::titled(bar.title)
        } else if stage.bar_area.width <= NARROW_BAR {
            TopBar { back: bar.back, ..TopBar::titled(bar.title) }
        } else {
            bar
        };
        Self::of_stage(bar, stage, keys)
    }
}

/// A stage's layout, and the controls that go where its tools do.
struct Arrangement {
    layout: Layout,
    tools: Vec<Control>,
    /// A hint's buttons, when they stand apart from its words.
    panel_buttons: Vec<Control>,
}

impl View<'_> {
    /// The stage for a scene. `lesson` makes the control that opens a lesson from a hint, where that is on offer.
    pub fn stage(&self, mut scene: Scene, lesson: &dyn Fn(Lesson) -> Option<Control>) -> Stage {
        let size = scene.game.puzzle.size();
        let is_covered = scene.cover.is_some();
        let planner = LayoutPlanner { screen: self.state.surroundings, keys: size, strip: scene.strip };
        let mut arrangement = Arrangement {
            layout: planner.lay_out(scene.panel.is_some(), self.is_left_handed()),
            tools: self.tools(&scene, &planner),
            panel_buttons: vec![],
        };
        if let Some(hint) = &scene.board.hint {
            if scene.panel.is_none() && !is_covered {
                self.make_room_for_hint(hint, &mut scene, &mut arrangement, &planner, lesson);
            }
        }
        let Arrangement { layout, tools, panel_buttons } = arrangement;

        let viewport = Viewport::of(layout.board, scene.board.shown_zoom(), size);
        let painter = BoardPainter::new(&scene.game.puzzle, self.theme, viewport.whole_width());
        let repeats_notes = painter.note_size() < SMALL_NOTES && !is_covered;
        let mut stage = layout.stage(match scene.cover.take() {
            Some(cover) => BoardContent::Covered { cover },
            None => BoardContent::Shown { board: self.shown_board(layout.board, &scene, painter, viewport) },
        });
        if scene.panel.is_some() && !is_covered {
            return Stage { panel: scene.panel, tools: layout.place_tools(panel_buttons), ..stage };
        }

        // With no tools in between, a screen reader goes straight from the ring to the pad of notes.
        if scene.board.mode != (TapMode::Ring { is_by_reader: true }) {
            stage.tools = layout.place_tools(tools);
            self.add_hold_to_notes_tool(&mut stage.tools);
        }
        stage.pad = self.pad(&scene, &layout, repeats_notes);
        if is_covered {
            for tile in stage.tools.iter_mut().chain(&mut stage.pad) {
                tile.control.dimmed = true;
            }
        } else {
            stage.line = scene.line;
            stage.spoken_line = scene.spoken_line;
            stage.line_area = layout.line;
            stage.line_leads = scene.strip == Strip::Coaching || scene.board.hint.is_some();
        }
        stage
    }

    /// Whether the player has asked for the controls to be turned round for a left hand.
    pub fn is_left_handed(&self) -> bool {
        self.state.settings.is_on(Switch::LeftHanded)
    }

    /// Shows a hint. A question goes in the line, over the pad that answers it, if there is room. A hint that is over
    /// also goes in the line. Any other gets a panel.
    fn make_room_for_hint(
        &self,
        hint: &Hint,
        scene: &mut Scene,
        arrangement: &mut Arrangement,
        planner: &LayoutPlanner,
        lesson: &dyn Fn(Lesson) -> Option<Control>,
    ) {
        let game = scene.game;
        if hint.is_a_question() || scene.strip != Strip::Coaching {
            let tell = |voice| Narrator::new(self.words, &game.puzzle, voice).hint(hint).text();
            scene.line = tell(Voice::Written);
            scene.spoken_line = tell(Voice::Spoken);
        }
        if hint.is_a_question() {
            if let Some(layout) = planner.with_question(&arrangement.layout, scene.line.chars().count()) {
                arrangement.layout = layout;
                arrangement.tools = self.question_tools(hint);
                return;
            }
        }
        if hint.is_over() {
            return;
        }
        // A screen reader is better served by buttons that stay with their words.
        let in_parts = if planner.screen.screen_reader { None } else { arrangement.layout.with_panel_in_parts() };
        let is_in_parts = in_parts.is_some();
        arrangement.layout = in_parts.unwrap_or_else(|| planner.lay_out(true, self.is_left_handed()));
        scene.panel = self.hint_panel(hint, game, lesson, arrangement.layout.panel.width);
        if let (true, Some(panel)) = (is_in_parts, &mut scene.panel) {
            panel.title.clear();
            arrangement.panel_buttons = std::mem::take(&mut panel.buttons);
        }
    }

    /// Makes a long press of the Notes tool switch to the second colour and back.
    fn add_hold_to_notes_tool(&self, tools: &mut [Tile]) {
        let Some(notes) = tools.iter_mut().find(|tool| tool.control.icon == Some(Icon::Notes)) else { return };
        let switch_colour = self.on_board(NotesCommand::ToggleColour, self.words.second_colour());
        if self.state.surroundings.screen_reader {
            notes.actions.push(switch_colour.clone());
        }
        notes.hold = Some(switch_colour);
    }
}
