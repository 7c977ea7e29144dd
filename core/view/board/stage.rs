//! A board with its tools and pad, for a game or an exercise.

use super::layout::{Layout, Planner, Strip};
use super::marks::Marks;
use super::painter::BoardPainter;
use crate::app::board::{
    BoardCommand, BoardState, EntryCommand, Flags, Hint, HintCommand, Jump, Mode, NotesCommand, SelectionCommand,
    SideBoard, board_keys,
};
use crate::app::{Drag, Reading, Switch};
use crate::learn::Lesson;
use crate::play::Attempt;
use crate::puzzle::Square;
use crate::view::context::View;
use crate::view::frame::{Area, Control, Page, Panel, Stage, Tile, TopBar};
use crate::words::Voice;
use crate::words::hints::{Narrator, Tint};

/// Below this size in dp, the selected square's notes are repeated on the pad.
const SMALL_NOTES: f32 = 11.0;

/// What a page puts on its stage.
pub struct Scene<'a> {
    pub game: &'a Attempt,
    pub board: &'a BoardState,
    pub marks: Marks<'a>,
    pub strip: Strip,
    pub line: String,
    pub spoken_line: String,
    /// Answers go through the ring, and the pad is for notes.
    pub has_ring: bool,
    /// Takes the place of the line, the tools and the pad, and of any hint.
    pub panel: Option<Panel>,
    /// Takes the place of the board.
    pub cover: Option<Panel>,
}

impl<'a> Scene<'a> {
    /// A page's own board, with what `say` says under it.
    pub fn coached(side: &'a SideBoard, marks: Marks<'a>, say: &dyn Fn(Voice) -> String) -> Self {
        let (SideBoard { game, board }, line, spoken_line) = (side, say(Voice::Written), say(Voice::Spoken));
        Self {
            game,
            board,
            marks,
            strip: Strip::Coaching,
            line,
            spoken_line,
            has_ring: false,
            panel: None,
            cover: None,
        }
    }

    /// The same, only to be looked at.
    pub fn on_show(side: &'a SideBoard, marks: Marks<'a>, panel: Panel) -> Self {
        Self { panel: Some(panel), ..Self::coached(side, marks, &|_| String::new()) }
    }
}

impl Page {
    pub(in crate::view) fn with_stage(bar: TopBar, stage: Stage, board: &BoardState) -> Self {
        let can_close = board.has_open_hint() || board.mode != Mode::Selecting || board.selection().has_several();
        let keys = board_keys(can_close).into_iter().map(|(stroke, _)| stroke).collect();
        Self { bar, stage: Some(stage), keys, ..Self::default() }
    }
}

impl View<'_> {
    /// `lesson` is as for `hint_panel`.
    pub fn stage(&self, mut scene: Scene, lesson: &dyn Fn(Lesson) -> Option<Control>) -> Stage {
        let (mut tools, is_mirrored) = (self.tools(&scene), self.shared.settings.is_on(Switch::LeftHanded));
        let mut plan = Planner {
            screen: self.shared.surroundings,
            tools: tools.len() as u8,
            keys: scene.game.puzzle.size(),
            strip: scene.strip,
        };
        let mut asking = None;
        if let Some(hint) = scene.board.hint.as_ref().filter(|_| scene.panel.is_none() && scene.cover.is_none()) {
            let tell = |voice| Narrator::new(self.words, &scene.game.puzzle, voice).hint(hint).text();
            if hint.is_a_question() || scene.strip != Strip::Coaching {
                (scene.line, scene.spoken_line) = (tell(Voice::Written), tell(Voice::Spoken));
            }
            if hint.is_a_question() {
                tools = self.question_tools(hint);
                plan.tools = tools.len() as u8;
                asking = plan.with_question(&plan.lay_out(false, is_mirrored), scene.line.chars().count());
            }
            if asking.is_none() {
                scene.panel = self.hint_panel(hint, scene.game, lesson, plan.lay_out(true, is_mirrored).panel.width);
            }
        }
        let layout = asking.unwrap_or_else(|| plan.lay_out(scene.panel.is_some(), is_mirrored));
        let painter = BoardPainter::new(&scene.game.puzzle, self.theme, layout.board.width);
        let mut stage = Stage {
            bar_area: layout.bar,
            board_area: layout.board,
            panel_area: layout.panel,
            cover: scene.cover.take(),
            ..Stage::default()
        };
        if stage.cover.is_some() || scene.panel.is_none() {
            // A screen reader goes straight from the ring to the notes.
            if scene.board.mode != (Mode::Ring { is_by_reader: true }) {
                stage.tools = placed_tools(tools, &layout);
            }
            stage.pad = self.pad(&scene, &layout, painter.note_size() < SMALL_NOTES && stage.cover.is_none());
        }
        if stage.cover.is_some() {
            stage.tools.iter_mut().chain(&mut stage.pad).for_each(|tile| tile.control.dimmed = true);
            return stage;
        }
        self.add_board(&mut stage, &scene, painter);
        stage.panel = scene.panel;
        if stage.panel.is_none() {
            (stage.line, stage.spoken_line, stage.line_area) = (scene.line, scene.spoken_line, layout.line);
            stage.line_leads = scene.strip == Strip::Coaching || scene.board.hint.is_some();
        }
        stage
    }

    fn add_board(&self, stage: &mut Stage, scene: &Scene, painter: BoardPainter) {
        let Scene { game, board, mut marks, .. } = *scene;
        let flags = Flags::of(game, &self.shared.settings);
        match (board.mode, board.selected) {
            (Mode::Ring { is_by_reader }, Some(square)) => {
                self.add_ring(stage, game, painter.area_of(square).point(0.5, 0.5), is_by_reader)
            }
            _ => {
                stage.squares = game
                    .puzzle
                    .squares()
                    .into_iter()
                    .map(|square| self.square(scene, &flags, square, painter.area_of(square)))
                    .collect()
            }
        }
        stage.drag_area =
            board.selected.map(|square| Area { x: 0.0, width: stage.board_area.width, ..painter.area_of(square) });
        if let Some(finger) = self.shared.finger {
            match finger.drag {
                Some(Drag::Sweeping { squares, .. }) => marks = Marks::on(squares, Tint::Subject),
                Some(Drag::Carrying { from, over }) => {
                    marks.cited.tinted[Tint::First as usize] =
                        over.filter(|&to| game.entry(to).digit == 0).into_iter().collect();
                    stage.overlay = Some(painter.carried_notes(game.shown_notes(from), finger.at));
                }
                None => {}
            }
        }
        stage.board = painter.in_play(game, &marks, &flags, self.words);
    }

    fn square(&self, scene: &Scene, flags: &Flags, square: Square, area: Area) -> Tile {
        let number = square.number(scene.game.puzzle.size()).into();
        let control = Control {
            spoken: self.words.spoken_square(scene.game, flags, square),
            selected: scene.board.selection().contains(square),
            ..self.on_board(SelectionCommand::Offer(number), "")
        };
        let mut tile = Tile::new(area, control, None);
        // Eight for each square would more than double the frame for everyone else.
        if self.shared.surroundings.screen_reader {
            let digit = Some(scene.game.entry(square).digit).filter(|&digit| digit != 0);
            let jumps = [Jump::Up, Jump::Down, Jump::NextCage, Jump::NextEmpty];
            let readings = [Reading::Row(number), Reading::Column(number), Reading::Cage(number)]
                .into_iter()
                .chain(digit.map(Reading::Digit));
            tile.actions.extend(
                jumps.map(|jump| self.on_board(SelectionCommand::Jump(jump, number), self.words.jump_to(jump))),
            );
            tile.actions.extend(
                readings
                    .map(|reading| self.on_board(SelectionCommand::Read(reading), self.words.reading_name(reading))),
            );
        }
        tile
    }

    fn pad(&self, scene: &Scene, layout: &Layout, repeats_notes: bool) -> Vec<Tile> {
        let Scene { game, board, .. } = *scene;
        let key = |(digit, &area): (u8, &Area)| {
            if let Some(hint) =
                board.hint.as_ref().filter(|hint| hint.is_a_question() && !matches!(board.mode, Mode::Ring { .. }))
            {
                let mut key = self.answer_key(game, board, digit, area, repeats_notes);
                let spoken =
                    if matches!(hint, Hint::WhichDigit) { self.words.why_not_key(digit) } else { key.control.spoken };
                key.control = Control { spoken, ..self.on_board(EntryCommand::Answer(digit.into()), "") };
                key
            } else if scene.has_ring || matches!(board.mode, Mode::Ring { .. }) {
                self.note_key(game, board, digit, area, NotesCommand::Note(digit.into()).into())
            } else if board.writes_notes() {
                self.note_key(game, board, digit, area, EntryCommand::Digit(digit.into()).into())
            } else {
                self.answer_key(game, board, digit, area, repeats_notes)
            }
        };
        (1..).zip(&layout.keys).map(key).collect()
    }

    fn tools(&self, scene: &Scene) -> Vec<Control> {
        let Scene { game, board, .. } = *scene;
        let tool = |command: BoardCommand, text: String, icon, dimmed| Control {
            dimmed,
            ..self.on_board(command, text).with_icon(icon)
        };
        let has_nothing = board
            .selection()
            .into_iter()
            .all(|square| game.entry(square).digit == 0 && game.shown_notes(square).is_empty());
        let notes = Control {
            selected: board.writes_notes(),
            spoken_state: Some(self.words.on_or_off(board.writes_notes())),
            ..tool(NotesCommand::Toggle.into(), self.words.notes(), "notes", false)
        };
        let editing = [
            tool(EntryCommand::Undo.into(), self.words.undo(), "undo", !game.can_undo()),
            tool(EntryCommand::Redo.into(), self.words.redo(), "redo", !game.can_redo()),
            tool(EntryCommand::Erase.into(), self.words.erase(), "erase", has_nothing),
        ];
        // With the ring there is no mode to switch, but Select several still needs a way out.
        let notes = Some(notes).filter(|_| !scene.has_ring || board.mode == Mode::Picking);
        editing
            .into_iter()
            .chain(notes)
            .chain([tool(HintCommand::Next.into(), self.words.hint(), "hint", false)])
            .collect()
    }
}

pub fn placed_tools(tools: Vec<Control>, layout: &Layout) -> Vec<Tile> {
    let tile = |(control, &area): (Control, &Area)| {
        let text = if layout.has_tool_labels { control.text } else { String::new() };
        Tile::new(area, Control { text, ..control }, None)
    };
    tools.into_iter().zip(&layout.tools).map(tile).collect()
}
