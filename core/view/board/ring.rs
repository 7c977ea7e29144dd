//! The keys that can open at a square. They never hide it: where they do not fit round it, they go beside it.

use std::f32::consts::TAU;

use crate::app::board::{EntryCommand, SelectionCommand};
use crate::frame::{Area, Drawing, Icon, ShownBoard, Tile};
use crate::play::GameInProgress;
use crate::view::context::View;
use crate::view::draw::Pen;
use crate::view::theme::translucent;

const KEY: f32 = 48.0;
const BAND: f32 = KEY + 6.0;
/// Between the places that are tried for a ring.
const SEARCH_STEP: f32 = 4.0;

type Point = (f32, f32);

impl View<'_> {
    /// The digits clockwise from the top, then Erase, and for a screen reader Close. `square` counts from the board's corner.
    pub fn add_ring(&self, shown: &mut ShownBoard, board: Area, game: &GameInProgress, square: Area, has_close: bool) {
        let (theme, size) = (self.theme, game.puzzle.size());
        let (count, mut backing) = (size + 1 + u8::from(has_close), Drawing::sized(board.width, board.height));
        // All but its row and column fade, so that they point at it.
        for (x, y) in [
            (-board.width, -board.width),
            (square.width, -board.width),
            (-board.width, square.width),
            (square.width, square.width),
        ] {
            let corner = Area::new(square.x + x, square.y + y, board.width, board.width).within(backing.area());
            if let Some(corner) = corner {
                backing.fill(corner, 0.0, translucent(theme.page, 150));
            }
        }
        let places = if let Some((centre, radius)) = ring_for(square, count, board.width) {
            let disc = Area::around(centre, 2.0 * radius + BAND, 2.0 * radius + BAND);
            backing.outline(disc, radius, BAND, theme.faded);
            backing.outline(disc.inset(1.0), radius, BAND - 2.0, theme.page);
            directions(count).map(|(right, down)| (centre.0 + radius * right, centre.1 + radius * down)).collect()
        } else {
            let (block, places) = rows_for(square, count, board.width);
            backing.fill(block, KEY / 2.0, theme.page);
            backing.outline(block, KEY / 2.0, 1.0, theme.faded);
            places
        };
        shown.overlay = Some(backing);

        let mut areas = places.into_iter().map(|place| Area::around(place, KEY, KEY).moved(board.x, board.y));
        for (digit, area) in (1..=size).zip(&mut areas) {
            let (mut face, left) = (Drawing::sized(KEY, KEY), game.digits_left(digit));
            let color = if left == 0 { theme.faded } else { theme.answer };
            face.fill(face.area().inset(2.0), KEY / 2.0 - 2.0, theme.cage);
            face.text(digit.to_string(), face.area().point(0.5, 0.5), Pen { size: 25.0, bold: false, color });
            let mut control = self.on_board(EntryCommand::Answer(digit.into()), "");
            control.spoken = self.words.spoken_key(digit, left);
            shown.ring.push(Tile::new(area, control, Some(face)));
        }
        let others = [
            self.on_board(EntryCommand::EraseFromRing, self.words.erase()).icon_only(Icon::Erase),
            self.on_board(SelectionCommand::Close, self.words.close()).icon_only(Icon::Close),
        ];
        shown.ring.extend(others.into_iter().zip(areas).map(|(control, area)| Tile::new(area, control, None)));
    }
}

fn directions(count: u8) -> impl Iterator<Item = Point> + Clone {
    (0..count).map(move |index| (TAU * f32::from(index) / f32::from(count)).sin_cos()).map(|(sin, cos)| (sin, -cos))
}

/// The middle and the radius of the nearest ring that is on the board and clear of the square.
fn ring_for(square: Area, count: u8, width: f32) -> Option<(Point, f32)> {
    // The tightest on which no key's square touches another's.
    let apart = |(one, other): (Point, Point)| (one.0 - other.0).abs().max((one.1 - other.1).abs());
    let closest = directions(count).zip(directions(count).cycle().skip(1)).map(apart).fold(1.0, f32::min);
    let (tightest, middle) = ((KEY + 0.5) / closest, square.point(0.5, 0.5));
    let reach = |radius: f32| radius + BAND / 2.0;
    // A key's corner reaches further in than the band does.
    let around = tightest.max(0.71 * (square.width + KEY));
    if [middle.0, middle.1].iter().all(|at| (reach(around)..=width - reach(around)).contains(at)) {
        return Some((middle, around));
    }
    let steps = ((width - 2.0 * reach(tightest)) / SEARCH_STEP).floor() as i32;
    let along = move || (0..=steps).map(move |step| reach(tightest) + step as f32 * SEARCH_STEP);
    let gap = |at: f32, middle: f32| ((at - middle).abs() - square.width / 2.0).max(0.0);
    let clearance = |(x, y): Point| gap(x, middle.0).hypot(gap(y, middle.1)) - tightest - 0.71 * KEY;
    let centres = along().flat_map(|x| along().map(move |y| (x, y))).filter(|&centre| clearance(centre) >= 0.0);
    let distance = |(x, y): &Point| (x - middle.0).hypot(y - middle.1);
    centres.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|centre| (centre, tightest))
}

/// For a board too small for that: a block of keys under the square, or over it.
fn rows_for(square: Area, count: u8, width: f32) -> (Area, Vec<Point>) {
    let rows = count.div_ceil(((width / KEY) as u8).max(1));
    let columns = count.div_ceil(rows);
    let (across, down) = (f32::from(columns) * KEY, f32::from(rows) * KEY);
    let y =
        if width - square.bottom() >= square.y.min(down + 2.0) { square.bottom() + 2.0 } else { square.y - down - 2.0 };
    let within = |at: f32, extent: f32| at.min(width - extent).max(0.0);
    let block = Area::new(within(square.point(0.5, 0.0).0 - across / 2.0, across), within(y, down), across, down);
    let place = |index: u8| {
        (block.x + (f32::from(index % columns) + 0.5) * KEY, block.y + (f32::from(index / columns) + 0.5) * KEY)
    };
    (block, (0..count).map(place).collect())
}
