//! The selected cage's digit sets, under the board.

use super::layout::SMALLEST_CONTROL;
use crate::app::board::{NotesCommand, SelectionCommand};
use crate::frame::{Area, Control, Drawing, Icon, Stage, Tile};
use crate::play::SetState;
use crate::puzzle::{Cage, Joining};
use crate::solve::DigitSet;
use crate::view::context::View;
use crate::view::draw::{Pen, digits_width};

const SIZE: f32 = 15.0;
/// As a share of the size.
const SIGN_ADVANCE: f32 = 0.68;

impl View<'_> {
    /// Beside a button that notes their digits. Where the line has no room for them, they take the place of the tools.
    pub fn add_digit_sets(&self, stage: &mut Stage, cage: &Cage, sets: Option<&[(DigitSet, SetState)]>) {
        let Some(sets) = sets.filter(|sets| !sets.is_empty()) else {
            stage.line = sets.map_or_else(|| self.words.too_large_to_list(), |_| self.words.count_of_sets(0));
            stage.spoken_line.clone_from(&stage.line);
            return;
        };
        let note = Control {
            spoken: self.words.spoken_note_sets(),
            ..self.on_board(NotesCommand::NoteSets, "").with_icon(Icon::Fill)
        };
        let mut buttons = vec![note];
        let Some(strip) = self.room_for_sets(stage).or_else(|| {
            buttons.push(self.on_board(SelectionCommand::Close, self.words.close()).icon_only(Icon::Close));
            let tools = std::mem::take(&mut stage.tools);
            let (left, first) = (tools.iter().map(|tool| tool.area.x).fold(f32::MAX, f32::min), tools.first()?.area);
            Some(Area::new(left, first.y, first.width * tools.len() as f32, SMALLEST_CONTROL))
        }) else {
            return;
        };
        let joining = Joining::in_cage(cage, []);
        let digits = cage.squares.len() as f32;
        let width = ((digits * digits_width("0") + (digits - 1.0) * SIGN_ADVANCE) * SIZE + 16.0).max(SMALLEST_CONTROL);
        let for_buttons = buttons.len() as f32 * SMALLEST_CONTROL;
        let shown = (sets.len() as f32 * width).min(strip.width - for_buttons);
        // When they do not all fit, the last on show is cut, which says that there are more.
        let shown = if shown < sets.len() as f32 * width {
            shown.min(((shown / width - 0.3).floor() + 0.75) * width)
        } else {
            shown
        };
        let window = Area::new(strip.x + (strip.width - for_buttons - shown) / 2.0, strip.y, shown, SMALLEST_CONTROL);
        let area = |index: usize, left: f32, width: f32| {
            Area::new(left + index as f32 * width, strip.y, width, SMALLEST_CONTROL)
        };
        stage.sets = sets
            .iter()
            .enumerate()
            .map(|(index, &each)| self.set_tile(each, &joining, area(index, window.x, width)))
            .collect();
        stage.sets_area = Some(window);
        let placed = buttons
            .into_iter()
            .enumerate()
            .map(|(index, button)| Tile::new(area(index, window.right(), SMALLEST_CONTROL), button, None));
        stage.tools.splice(0..0, placed);
    }

    /// The line stays above them if it can.
    fn room_for_sets(&self, stage: &mut Stage) -> Option<Area> {
        let strip = stage.line_area.filter(|strip| strip.height >= SMALLEST_CONTROL)?;
        let line_height = 22.0 * self.state.surroundings.text_scale;
        let has_line = strip.height >= SMALLEST_CONTROL + line_height && !self.is_crowded();
        let y = strip.point(0.0, 0.5).1 - SMALLEST_CONTROL / 2.0 + if has_line { line_height / 2.0 } else { 0.0 };
        stage.line_area = has_line.then_some(Area { y: y - line_height, height: line_height, ..strip });
        Some(Area { y, height: SMALLEST_CONTROL, ..strip })
    }

    fn set_tile(&self, (set, state): (DigitSet, SetState), joining: &Joining, area: Area) -> Tile {
        let (theme, is_possible) = (self.theme, state == SetState::Possible);
        let mut face = Drawing::sized(area.width, area.height);
        let chip = Area::new(2.0, 7.0, area.width - 4.0, area.height - 14.0);
        face.fill(chip, 10.0, if is_possible { theme.square } else { theme.page });
        face.outline(chip, 9.5, 1.0, theme.inner_line);
        let (sign, digits) = joining.working(&set.digits().collect::<Vec<_>>());
        let digits: Vec<String> = digits.iter().map(u8::to_string).collect();
        let pen = Pen { size: SIZE, bold: is_possible, color: if is_possible { theme.clue } else { theme.faded } };
        face.text(self.words.with_own_signs(digits.join(sign.symbol())), chip.point(0.5, 0.5), pen);
        if state == SetState::Struck {
            face.segment(chip.point(0.1, 0.75), chip.point(0.9, 0.25), 1.5, theme.error);
        }
        let control = Control {
            spoken: self.words.spoken_set(&match joining {
                Joining::Making(clue, _) if clue.is_hidden() => {
                    self.words.set_with_sign(sign, &self.words.all_of(set.digits()))
                }
                _ => self.words.all_of(set.digits()),
            }),
            spoken_state: Some(self.words.set_state(state)),
            ..self.on_board(NotesCommand::Strike(set), "")
        };
        Tile::new(area, control, Some(face))
    }
}
