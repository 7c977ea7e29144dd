//! The selected cage's digit sets, under the board.

use crate::app::board::NotesCommand;
use crate::puzzle::Cage;
use crate::solve::DigitSet;
use crate::view::context::View;
use crate::view::draw::{Pen, digits_width};
use crate::view::frame::{Area, Control, Drawing, Stage, Tile};

const HEIGHT: f32 = 48.0;

impl View<'_> {
    /// Too many to fit are summed up in the line instead.
    pub fn add_digit_sets(&self, stage: &mut Stage, cage: &Cage, sets: Option<&[(DigitSet, bool)]>) {
        let Some(strip) = stage.line_area.filter(|_| cage.squares.has_several()) else { return };
        let pen = Pen { size: 15.0, bold: true, color: self.theme.clue };
        let width = (cage.squares.len() as f32 * (digits_width("0") * pen.size + 2.0) + 18.0).max(HEIGHT);
        let Some(sets) = sets.filter(|sets| !sets.is_empty() && sets.len() as f32 * width <= strip.width) else {
            stage.line =
                sets.map_or_else(|| self.words.too_large_to_list(), |sets| self.words.count_of_sets(sets.len()));
            stage.spoken_line.clone_from(&stage.line);
            return;
        };
        let line_height = 22.0 * self.shared.surroundings.text_scale;
        let has_line = strip.height >= HEIGHT + line_height && !self.is_crowded();
        let top = strip.point(0.0, 0.5).1 - HEIGHT / 2.0 + if has_line { line_height / 2.0 } else { 0.0 };
        stage.line_area = has_line.then_some(Area { y: top - line_height, height: line_height, ..strip });

        let left = strip.x + (strip.width - sets.len() as f32 * width) / 2.0;
        for (index, &(set, is_struck)) in sets.iter().enumerate() {
            let mut face = Drawing::sized(width, HEIGHT);
            let chip = Area::new(3.0, 7.0, width - 6.0, HEIGHT - 14.0);
            let pen = if is_struck { Pen { bold: false, color: self.theme.faded, ..pen } } else { pen };
            face.fill(chip, 10.0, if is_struck { self.theme.page } else { self.theme.square });
            let count = set.digits().count() as f32;
            for (place, digit) in set.digits().enumerate() {
                face.text(digit.to_string(), chip.inset(6.0).point((place as f32 + 0.5) / count, 0.5), pen);
            }
            if is_struck {
                face.segment(chip.point(0.1, 0.5), chip.point(0.9, 0.5), 1.5, self.theme.faded);
            }
            let control = Control {
                spoken: self.words.spoken_set(&self.words.all_of(set.digits())),
                spoken_state: Some(self.words.set_state(is_struck)),
                ..self.on_board(NotesCommand::Strike(set), "")
            };
            stage.sets.push(Tile::new(Area::new(left + index as f32 * width, top, width, HEIGHT), control, Some(face)));
        }
    }
}
