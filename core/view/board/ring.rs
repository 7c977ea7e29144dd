//! The keys that can open at a square. They never hide it: where they do not fit round it, they go beside it.

use std::f32::consts::TAU;

use super::layout::SMALLEST_CONTROL;
use crate::app::board::{EntryCommand, SelectionCommand};
use crate::frame::{Area, Control, Drawing, Icon, Tile};
use crate::play::GameInProgress;
use crate::view::context::View;
use crate::view::draw::{Pen, Point};
use crate::view::theme::translucent;

/// The side of a key.
const KEY: f32 = SMALLEST_CONTROL;
/// The width of the band on which the keys stand.
const BAND: f32 = KEY + 6.0;
/// The distance between the places that are tried for a ring.
const SEARCH_STEP: f32 = 4.0;
/// The distance from the middle of a square to its corner, as a share of its side, rounded up.
const HALF_DIAGONAL: f32 = 0.71;
/// How strongly the rest of the board is veiled, in 255ths.
const VEIL: u8 = 150;

/// The circle on which the middles of the keys lie.
struct Circle {
    centre: Point,
    radius: f32,
}

impl View<'_> {
    /// The overlay behind the ring, and its keys: the digits clockwise from the top, then Erase, then Close if asked for.
    /// `square` counts from the board's top left.
    pub(super) fn ring(
        &self,
        board: Area,
        game: &GameInProgress,
        square: Area,
        has_close: bool,
    ) -> (Drawing, Vec<Tile>) {
        let theme = self.theme;
        let size = game.puzzle.size();
        let count = size + 1 + u8::from(has_close);
        let mut backing = self.veil(board, square);
        let places = if let Some(Circle { centre, radius }) = circle_for(square, count, board.width) {
            let disc = Area::around(centre, 2.0 * radius + BAND, 2.0 * radius + BAND);
            backing.outline(disc, radius, BAND, theme.faded);
            backing.outline(disc.inset(1.0), radius, BAND - 2.0, theme.page);
            let (x, y) = centre;
            directions(count).map(|(right, down)| (x + radius * right, y + radius * down)).collect()
        } else {
            let (block, places) = block_for(square, count, board.width);
            backing.fill(block, KEY / 2.0, theme.page);
            backing.outline(block, KEY / 2.0, 1.0, theme.faded);
            places
        };

        let mut areas = places.into_iter().map(|place| Area::around(place, KEY, KEY).moved(board.x, board.y));
        let mut keys: Vec<Tile> =
            (1..=size).zip(&mut areas).map(|(digit, area)| self.ring_key(game, digit, area)).collect();
        let others = [
            self.on_board(EntryCommand::EraseFromRing, self.words.erase()).icon_only(Icon::Erase),
            self.on_board(SelectionCommand::Close, self.words.close()).icon_only(Icon::Close),
        ];
        keys.extend(others.into_iter().zip(areas).map(|(control, area)| Tile::new(area, control, None)));
        (backing, keys)
    }

    /// An overlay that fades all of the board but a square's row and column, so that those two point at it.
    fn veil(&self, board: Area, square: Area) -> Drawing {
        let mut veil = Drawing::sized(board.width, board.height);
        for down in [-board.width, square.width] {
            for right in [-board.width, square.width] {
                let quarter = Area::new(square.x + right, square.y + down, board.width, board.width);
                if let Some(on_board) = quarter.within(veil.area()) {
                    veil.fill(on_board, 0.0, translucent(self.theme.page, VEIL));
                }
            }
        }
        veil
    }

    fn ring_key(&self, game: &GameInProgress, digit: u8, area: Area) -> Tile {
        let theme = self.theme;
        let left = game.digits_left(digit);
        let mut face = Drawing::sized(KEY, KEY);
        face.fill(face.area().inset(2.0), KEY / 2.0 - 2.0, theme.cage);
        let color = if left == 0 { theme.faded } else { theme.digit };
        face.text(digit.to_string(), face.area().middle(), Pen::medium(25.0, color));
        let spoken = self.words.spoken_key(digit, left);
        Tile::new(area, Control { spoken, ..self.on_board(EntryCommand::Answer(digit.into()), "") }, Some(face))
    }
}

/// Evenly spaced points on a circle of radius 1, clockwise from the top.
fn directions(count: u8) -> impl Iterator<Item = Point> + Clone {
    (0..count).map(move |index| {
        let (sin, cos) = (TAU * f32::from(index) / f32::from(count)).sin_cos();
        (sin, -cos)
    })
}

/// The smallest radius at which no key touches its neighbour.
fn tightest_radius(count: u8) -> f32 {
    let neighbours = directions(count).zip(directions(count).cycle().skip(1));
    // Keys are square, so what counts is the larger of the two distances, across and down.
    let gaps = neighbours.map(|((x, y), (next_x, next_y))| (x - next_x).abs().max((y - next_y).abs()));
    (KEY + 0.5) / gaps.fold(1.0, f32::min)
}

/// A circle round the square, if that stays on the board. Otherwise the nearest circle that is on the board and clear of
/// the square, which is found by trying each place in turn. Gives `None` if there is no such place.
fn circle_for(square: Area, count: u8, board_width: f32) -> Option<Circle> {
    let tightest = tightest_radius(count);
    let (square_x, square_y) = square.middle();
    // A key's corner reaches further in than the band does.
    let radius_around = tightest.max(HALF_DIAGONAL * (square.width + KEY));
    let reach = radius_around + BAND / 2.0;
    let on_board = reach..=board_width - reach;
    if on_board.contains(&square_x) && on_board.contains(&square_y) {
        return Some(Circle { centre: square.middle(), radius: radius_around });
    }

    let reach = tightest + BAND / 2.0;
    let steps = ((board_width - 2.0 * reach) / SEARCH_STEP).floor() as i32;
    let positions = move || (0..=steps).map(move |step| reach + step as f32 * SEARCH_STEP);
    let outside_square = |at: f32, middle: f32| ((at - middle).abs() - square.width / 2.0).max(0.0);
    let is_clear = |&(x, y): &Point| {
        let to_square = outside_square(x, square_x).hypot(outside_square(y, square_y));
        to_square - tightest - HALF_DIAGONAL * KEY >= 0.0
    };
    let distance = |(x, y): &Point| (x - square_x).hypot(y - square_y);
    let centres = positions().flat_map(|x| positions().map(move |y| (x, y)));
    let nearest = centres.filter(is_clear).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    Some(Circle { centre: nearest, radius: tightest })
}

/// A block of keys under the square or over it, and the middle of each key, for a board that is too small for a circle.
fn block_for(square: Area, count: u8, board_width: f32) -> (Area, Vec<Point>) {
    const GAP: f32 = 2.0;
    let rows = count.div_ceil(((board_width / KEY) as u8).max(1));
    let columns = count.div_ceil(rows);
    let width = f32::from(columns) * KEY;
    let height = f32::from(rows) * KEY;
    let goes_under = board_width - square.bottom() >= square.y.min(height + GAP);
    let top = if goes_under { square.bottom() + GAP } else { square.y - height - GAP };
    let (square_x, _) = square.middle();
    let kept_on_board = |start: f32, length: f32| start.min(board_width - length).max(0.0);
    let block = Area::new(kept_on_board(square_x - width / 2.0, width), kept_on_board(top, height), width, height);
    let middle_of_key = |index: u8| {
        (block.x + (f32::from(index % columns) + 0.5) * KEY, block.y + (f32::from(index / columns) + 0.5) * KEY)
    };
    (block, (0..count).map(middle_of_key).collect())
}
