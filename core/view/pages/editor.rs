//! The editor: a board of cages, a pad for their clues, and what a check found.

use crate::app::pages::{EditorCommand, EditorPage, editor_keys};
use crate::app::{Drag, Switch};
use crate::edit::{Diagnosis, Edit, Editor};
use crate::explain::Tint;
use crate::frame::{Area, BoardContent, Control, Icon, Page, Panel, ShownBoard, Tile};
use crate::puzzle::{Sign, Square, Squares};
use crate::view::board::{BoardPainter, LayoutPlanner, Marks, Strip};
use crate::view::context::PageView;
use crate::view::draw::Pen;
use crate::words::Voice;

const DIGITS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

impl PageView<'_, EditorPage> {
    pub(super) fn draw(&self) -> Page {
        let editor = &self.state.editor;
        let (draft, tools) = (&editor.draft, self.editor_tools(editor));
        let keys: Vec<Edit> = DIGITS.map(Edit::Digit).into_iter().chain(Sign::ALL.map(Edit::Sign)).collect();
        let plan = LayoutPlanner { screen: self.state.surroundings, keys: keys.len() as u8, strip: Strip::Clue };
        let layout = plan.lay_out(editor.diagnosis.is_some(), self.state.settings.is_on(Switch::LeftHanded));
        let layout =
            if layout.line.is_none() && editor.diagnosis.is_none() { layout.with_line_in_bar() } else { layout };
        let painter = BoardPainter::for_draft(draft, self.theme, layout.board.width);
        let squares = Squares::board(draft.size()).into_iter();
        let squares = squares.map(|square| self.draft_square(editor, square, painter.area_of(square))).collect();
        let drag_area =
            draft.uncaged().first().map(|next| Area { x: 0.0, width: layout.board.width, ..painter.area_of(next) });
        // A target that is still being typed is not yet wrong.
        let typed = editor.cage().filter(|_| editor.is_typing);
        let flawed = draft.flaws().filter(|&(cage, flaw)| flaw.is_impossible() && Some(cage) != typed);
        let drawing =
            painter.in_editor(&self.editor_marks(editor), flawed.map(|(cage, _)| cage.first_square()).collect());
        let mut stage = layout
            .stage(BoardContent::Shown { board: ShownBoard { drawing, squares, drag_area, ..ShownBoard::default() } });
        stage.panel = editor.diagnosis.as_ref().map(|diagnosis| self.findings(diagnosis, draft.size()));
        if stage.panel.is_none() {
            (stage.line, stage.spoken_line, stage.line_area) =
                (self.words.editor_prompt(editor), self.words.editor_prompt(editor), layout.line);
            stage.tools = layout.place_tools(tools);
            stage.pad =
                keys.into_iter().zip(&layout.keys).map(|(key, &area)| self.clue_key(editor, key, area)).collect();
        }
        let keys = editor_keys(editor.diagnosis.is_some()).into_iter().map(|(stroke, _)| stroke).collect();
        Page::of_stage(self.bar(self.words.editor_title(draft.size())), stage, keys)
    }

    fn editor_marks(&self, editor: &Editor) -> Marks<'static> {
        match (self.state.finger.and_then(|finger| finger.drag), &editor.diagnosis) {
            (Some(Drag::Sweeping { squares, .. }), _) => Marks::on(squares, Tint::Subject),
            (_, Some(diagnosis)) => Marks { wrong: diagnosis.squares(), ..Marks::default() },
            _ => Marks { selected: editor.cursor, ..Marks::default() },
        }
    }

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
            // Lit once it is the thing to do.
            Control { selected: is_complete, ..tool(Edit::Check, self.words.check(), Icon::Check, true) },
        ]
    }

    fn clue_key(&self, editor: &Editor, key: Edit, area: Area) -> Tile {
        let is_sign = matches!(key, Edit::Sign(_));
        let mut face = self.key_face(area, if is_sign { self.theme.cage } else { self.theme.key });
        let (middle, pen) = (face.area().point(0.5, 0.5), Pen { size: 25.0, bold: is_sign, color: self.theme.answer });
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
