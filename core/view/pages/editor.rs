//! The editor: a board of cages, a pad for their clues, and what a check found.

use crate::app::Drag;
use crate::app::pages::{EditorCommand, EditorPage, editor_keys};
use crate::edit::{Diagnosis, Edit, Editor};
use crate::explain::Tint;
use crate::frame::{Area, BoardContent, Control, Icon, Page, Panel, ShownBoard, Tile};
use crate::puzzle::{Sign, Square, Squares};
use crate::view::board::{BoardPainter, LayoutPlanner, Marks, Strip};
use crate::view::context::PageView;
use crate::view::draw::Pen;
use crate::words::Voice;

/// The digits of the pad, in their order there.
const DIGITS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

impl PageView<'_, EditorPage> {
    pub(super) fn draw(&self) -> Page {
        let editor = &self.state.editor;
        let size = editor.draft.size();
        let has_panel = editor.diagnosis.is_some();
        let pad: Vec<Edit> = DIGITS.map(Edit::Digit).into_iter().chain(Sign::ALL.map(Edit::Sign)).collect();
        let planner = LayoutPlanner { screen: self.state.surroundings, keys: pad.len() as u8, strip: Strip::Clue };
        let mut layout = planner.lay_out(has_panel, self.is_left_handed());
        if layout.line.is_none() && !has_panel {
            layout = layout.with_line_in_bar();
        }
        let mut stage = layout.stage(BoardContent::Shown { board: self.draft_board(editor, layout.board.width) });
        if let Some(diagnosis) = &editor.diagnosis {
            stage.panel = Some(self.findings(diagnosis, size));
        } else {
            stage.line = self.words.editor_prompt(editor);
            stage.spoken_line.clone_from(&stage.line);
            stage.line_area = layout.line;
            stage.tools = layout.place_tools(self.editor_tools(editor));
            stage.pad =
                pad.into_iter().zip(&layout.keys).map(|(key, &area)| self.clue_key(editor, key, area)).collect();
        }
        let keys = editor_keys(has_panel).into_iter().map(|(stroke, _)| stroke).collect();
        Page::of_stage(self.bar(self.words.editor_title(size)), stage, keys)
    }

    fn draft_board(&self, editor: &Editor, width: f32) -> ShownBoard {
        let draft = &editor.draft;
        let painter = BoardPainter::for_draft(draft, self.theme, width);
        let tile = |square| self.draft_square(editor, square, painter.area_of(square));
        let squares = Squares::board(draft.size()).into_iter().map(tile).collect();
        // The next cage is likely to be dragged out in the row of the first square that has none.
        let drag_area = draft.uncaged().first().map(|next| Area { x: 0.0, width, ..painter.area_of(next) });
        // A target that is still being typed is not yet wrong.
        let being_typed = if editor.is_typing { editor.cage() } else { None };
        let impossible = draft.flaws().filter(|&(cage, flaw)| flaw.is_impossible() && Some(cage) != being_typed);
        let first_squares = impossible.map(|(cage, _)| cage.first_square()).collect();
        let drawing = painter.in_editor(&self.editor_marks(editor), first_squares);
        ShownBoard { drawing, squares, drag_area, ..ShownBoard::default() }
    }

    fn editor_marks(&self, editor: &Editor) -> Marks<'static> {
        match (self.state.finger.and_then(|finger| finger.drag), &editor.diagnosis) {
            (Some(Drag::Sweeping { squares, .. }), _) => Marks::on(squares, Tint::Subject),
            (_, Some(diagnosis)) => Marks { wrong: diagnosis.squares(), ..Marks::default() },
            _ => Marks { selected: editor.cursor, ..Marks::default() },
        }
    }

    /// The control by which a screen reader reads and presses a square.
    fn draft_square(&self, editor: &Editor, square: Square, area: Area) -> Tile {
        let control = Control {
            spoken: self.words.spoken_draft_square(&editor.draft, square),
            selected: editor.cage().is_some_and(|cage| cage.squares.contains(square)),
            ..self.control(Edit::Tap(square.number(editor.draft.size())), "")
        };
        Tile::new(area, control, None)
    }

    fn editor_tools(&self, editor: &Editor) -> Vec<Control> {
        let tool = |edit: Edit, text: String, icon, is_useful: bool| Control {
            dimmed: !is_useful,
            ..self.control(edit, text).with_icon(icon)
        };
        let is_complete = editor.draft.uncaged().is_empty() && editor.draft.flaws().next().is_none();
        vec![
            tool(Edit::Undo, self.words.undo(), Icon::Undo, editor.can_undo()),
            tool(Edit::Redo, self.words.redo(), Icon::Redo, editor.can_redo()),
            tool(Edit::Erase, self.words.erase(), Icon::Erase, editor.cage().is_some()),
            // Check lights up once it is the thing to do.
            Control { selected: is_complete, ..tool(Edit::Check, self.words.check(), Icon::Check, true) },
        ]
    }

    /// A key that types a digit of a cage's target, or its sign.
    fn clue_key(&self, editor: &Editor, key: Edit, area: Area) -> Tile {
        let is_sign = matches!(key, Edit::Sign(_));
        let mut face = self.key_face(area, if is_sign { self.theme.cage } else { self.theme.key });
        let middle = face.area().middle();
        let pen = Pen { size: 25.0, bold: is_sign, color: self.theme.digit };
        let spoken = match key {
            Edit::Sign(sign) => {
                face.sign(sign, middle, Pen { size: 30.0, ..pen }, self.theme);
                self.words.sign_name(sign)
            }
            Edit::Digit(digit) => {
                face.text(digit.to_string(), middle, pen);
                digit.to_string()
            }
            _ => String::new(),
        };
        Tile::new(area, Control { spoken, dimmed: editor.cursor.is_none(), ..self.control(key, "") }, Some(face))
    }

    /// The panel that says what a check of the draft found.
    fn findings(&self, diagnosis: &Diagnosis, size: u8) -> Panel {
        let onward = match diagnosis {
            Diagnosis::Sound(..) => Some(self.control(EditorCommand::Play, self.words.play())),
            Diagnosis::Slip { meant, .. } => {
                let spoken = self.words.spoken_mend_to(&self.words.spoken_clue(meant.clue));
                Some(Control { spoken, ..self.control(Edit::Mend, self.words.mend_to(&meant.clue.to_string())) })
            }
            _ => None,
        };
        let close = self.control(Edit::CloseCheck, self.words.close());
        let buttons = match onward {
            Some(onward) => vec![close.icon_only(Icon::Close), onward.prominent()],
            None => vec![close.prominent()],
        };
        let body = |voice| self.words.findings(diagnosis, size, voice);
        Panel {
            title: self.words.findings_title(diagnosis),
            body: body(Voice::Written),
            spoken: body(Voice::Spoken),
            buttons,
            ..Panel::default()
        }
    }
}
