//! The selected cage's digit sets, under the board.

use super::layout::SMALLEST_CONTROL;
use crate::app::board::{HintCommand, NotesCommand, SelectionCommand};
use crate::frame::{Area, Control, Drawing, Icon, Stage, Tile};
use crate::play::SetState;
use crate::puzzle::{Cage, Joining};
use crate::solve::DigitSet;
use crate::view::context::View;
use crate::view::draw::Pen;
use crate::view::font::digits_width;

const FONT_SIZE: f32 = 15.0;
/// The room for a sign, as a share of the font size.
const SIGN_ADVANCE: f32 = 0.68;
/// The room around a set's digits, on both sides together.
const PADDING: f32 = 16.0;
/// The height of the line over the sets, at the usual text size.
const LINE_HEIGHT: f32 = 22.0;

impl View<'_> {
    /// Puts a cage's sets on a stage, beside a button that notes their digits. Where the line has no room for them, they
    /// take the place of the tools. `sets` is `None` when the cage has too many to list.
    pub fn add_digit_sets(&self, stage: &mut Stage, cage: &Cage, sets: Option<&[(DigitSet, SetState)]>) {
        let words = self.words;
        let Some(sets @ [_, ..]) = sets else {
            stage.line = if sets.is_some() { words.count_of_sets(0) } else { words.too_large_to_list() };
            stage.spoken_line.clone_from(&stage.line);
            let can_be_pressed = stage.line_area.is_some_and(|line| line.height >= SMALLEST_CONTROL);
            if sets.is_some() && can_be_pressed {
                stage.line = words.two_facts(&stage.line, &words.find_the_mistake());
                stage.line_control =
                    Some(Control { spoken: stage.line.clone(), ..self.on_board(HintCommand::Next, "") });
            }
            return;
        };
        let note_them = self.on_board(NotesCommand::NoteSets, "").with_icon(Icon::Fill);
        let mut buttons = vec![Control { spoken: words.spoken_note_sets(), ..note_them }];
        let mut strip = self.take_room_from_line(stage);
        if strip.is_none() {
            buttons.push(self.on_board(SelectionCommand::Close, words.close()).icon_only(Icon::Close));
            strip = take_room_from_tools(stage);
        }
        let Some(strip) = strip else { return };

        let digits = cage.squares.len() as f32;
        let text_width = (digits * digits_width("0") + (digits - 1.0) * SIGN_ADVANCE) * FONT_SIZE;
        let set_width = (text_width + PADDING).max(SMALLEST_CONTROL);
        let room = strip.width - buttons.len() as f32 * SMALLEST_CONTROL;
        let window_width = window_width(sets.len(), set_width, room);
        let window = Area::new(strip.x + (room - window_width) / 2.0, strip.y, window_width, SMALLEST_CONTROL);
        let cell = |index: usize, left: f32, width: f32| Area { x: left + index as f32 * width, width, ..window };

        let joining = Joining::in_cage(cage, []);
        for (index, &(set, state)) in sets.iter().enumerate() {
            stage.sets.push(self.set_tile(set, state, &joining, cell(index, window.x, set_width)));
        }
        stage.sets_area = Some(window);
        for (index, button) in buttons.into_iter().enumerate() {
            stage.tools.insert(index, Tile::new(cell(index, window.right(), SMALLEST_CONTROL), button, None));
        }
    }

    /// Takes a strip for the sets out of the line's area, if that is tall enough. The line stays above them if it can.
    fn take_room_from_line(&self, stage: &mut Stage) -> Option<Area> {
        let room = stage.line_area.filter(|area| area.height >= SMALLEST_CONTROL)?;
        let line_height = LINE_HEIGHT * self.state.surroundings.text_scale;
        let keeps_line = room.height >= SMALLEST_CONTROL + line_height && !self.is_crowded();
        let (_, middle) = room.middle();
        let top = middle - SMALLEST_CONTROL / 2.0 + if keeps_line { line_height / 2.0 } else { 0.0 };
        stage.line_area = keeps_line.then_some(Area { y: top - line_height, height: line_height, ..room });
        Some(Area { y: top, height: SMALLEST_CONTROL, ..room })
    }

    /// A chip with one set's digits. Pressing it strikes the set out, or brings it back.
    fn set_tile(&self, set: DigitSet, state: SetState, joining: &Joining, area: Area) -> Tile {
        let theme = self.theme;
        let words = self.words;
        let is_possible = state == SetState::Possible;
        let (sign, digits) = joining.working(&set.digits().collect::<Vec<_>>());
        let digits: Vec<String> = digits.iter().map(u8::to_string).collect();

        let mut face = Drawing::sized(area.width, area.height);
        let chip = Area::new(2.0, 7.0, area.width - 4.0, area.height - 14.0);
        face.fill(chip, 10.0, if is_possible { theme.square } else { theme.page });
        face.outline(chip, 9.5, 1.0, theme.inner_line);
        let pen = if is_possible { Pen::bold(FONT_SIZE, theme.clue) } else { Pen::medium(FONT_SIZE, theme.faded) };
        face.text(words.with_own_signs(digits.join(sign.symbol())), chip.middle(), pen);
        if state == SetState::Struck {
            face.segment(chip.point(0.1, 0.75), chip.point(0.9, 0.25), 1.5, theme.error);
        }

        let listed = words.all_of(set.digits());
        let is_sign_hidden = matches!(joining, Joining::Making(clue, _) if clue.is_hidden());
        let described = if is_sign_hidden { words.set_with_sign(sign, &listed) } else { listed };
        let control = Control {
            spoken: words.spoken_set(&described),
            spoken_state: Some(words.set_state(state)),
            ..self.on_board(NotesCommand::Strike(set), "")
        };
        Tile::new(area, control, Some(face))
    }
}

/// Removes the tools from a stage, and returns the strip where they stood.
fn take_room_from_tools(stage: &mut Stage) -> Option<Area> {
    let tools = std::mem::take(&mut stage.tools);
    let first = tools.first()?.area;
    let left = tools.iter().map(|tool| tool.area.x).fold(f32::MAX, f32::min);
    Some(Area::new(left, first.y, first.width * tools.len() as f32, SMALLEST_CONTROL))
}

/// The width of the window in which the sets scroll. When they do not all fit, the window cuts through the last set on
/// show, which tells the player that there are more.
fn window_width(count: usize, set_width: f32, room: f32) -> f32 {
    let all = count as f32 * set_width;
    if all <= room {
        return all;
    }
    let whole_sets = (room / set_width - 0.3).floor();
    room.min((whole_sets + 0.75) * set_width)
}
