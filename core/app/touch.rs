//! What a finger on the board means.

use super::zoom::Zoom;
use crate::puzzle::{Square, Squares};

/// A finger that rests so long on a square lifts its notes.
const HOLD_MS: i64 = 450;
/// The longest that a finger is off the glass in a double tap. It is Android's own figure.
const DOUBLE_TAP_GAP_MS: i64 = 300;
// In squares, from where it came down.
/// Further than this it is not resting, so a slow drag still selects.
const TREMOR: f32 = 0.15;
/// Until then it is still a tap, even with notes lifted.
const STRAY: f32 = 0.5;

/// What a finger on the board is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum TouchPhase {
    /// It has come down, or moved.
    Held,
    /// It has left the glass.
    Lifted,
    /// The system took the touch over. Harmless when there is none.
    Cancelled,
}

/// In squares, from the top left of the board.
pub type Point = (f32, f32);

/// A board under a finger.
#[derive(Clone, Copy)]
pub struct Surface {
    pub size: u8,
    /// The squares whose notes can be lifted.
    pub noted: Squares,
    pub zoom: Zoom,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Tap(Tap),
    Drop(Drag),
}

/// A finger that came down on a square, and left it without dragging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub square: Square,
    down_ms: i64,
    lifted_ms: i64,
}

impl Tap {
    /// Whether this tap makes a double tap with the one before it: both are brief, on one square, and close together.
    pub fn doubles(self, earlier: Self) -> bool {
        let gap_ms = self.down_ms.saturating_sub(earlier.lifted_ms);
        self.square == earlier.square && gap_ms <= DOUBLE_TAP_GAP_MS && self.is_brief() && earlier.is_brief()
    }

    fn is_brief(self) -> bool {
        self.lifted_ms.saturating_sub(self.down_ms) < HOLD_MS
    }
}

/// A touch in progress. It changes nothing until it is lifted.
#[derive(Clone, Copy, Debug)]
pub struct Finger {
    from: Square,
    start: Point,
    down_ms: i64,
    /// When it will lift the notes under it, if it stays still.
    lifts_at_ms: Option<i64>,
    pub at: Point,
    /// `None` while it is still a tap.
    pub drag: Option<Drag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    /// The notes of `from` are under the finger.
    Carrying {
        from: Square,
        over: Option<Square>,
    },
    Sweeping {
        squares: Squares,
        last: Square,
    },
}

impl Drag {
    pub fn starting(from: Square, carries: bool) -> Self {
        if carries {
            Self::Carrying { from, over: Some(from) }
        } else {
            Self::Sweeping { squares: Squares::only(from), last: from }
        }
    }

    /// `None` is off the board.
    pub fn reaching(self, square: Option<Square>) -> Self {
        match (self, square) {
            (Self::Carrying { from, .. }, over) => Self::Carrying { from, over },
            (Self::Sweeping { squares, .. }, Some(last)) => {
                Self::Sweeping { squares: squares | Squares::only(last), last }
            }
            (sweeping, None) => sweeping,
        }
    }
}

fn square_at((x, y): Point, size: u8) -> Option<Square> {
    let index = |at: f32| (0.0..f32::from(size)).contains(&at).then_some(at as u8);
    Some(Square::at(index(y)?, index(x)?))
}

impl Finger {
    /// Returns what a lifted finger asks for. `point` is in shares of the board's side, as it is on show.
    pub fn follow(
        finger: &mut Option<Self>,
        phase: TouchPhase,
        point: Point,
        surface: Surface,
        now_ms: i64,
    ) -> Option<Gesture> {
        let ((x, y), size) = (surface.zoom.on_board(point), surface.size);
        let at = (x.clamp(-1.0, 2.0) * f32::from(size), y.clamp(-1.0, 2.0) * f32::from(size));
        let mut touch = finger.take().or_else(|| {
            let from = square_at(at, size)?;
            let lifts_at_ms = surface.noted.contains(from).then(|| now_ms.saturating_add(HOLD_MS));
            Some(Self { from, start: at, down_ms: now_ms, lifts_at_ms, at, drag: None })
        })?;
        touch.move_to(at, size);
        if ![point.0, point.1].iter().all(|share| (0.0..1.0).contains(share)) {
            touch.drag = touch.drag.map(|drag| drag.reaching(None));
        }
        match phase {
            TouchPhase::Held => *finger = Some(touch),
            TouchPhase::Lifted => {
                // Notes that are put straight down again were only a slow tap.
                let is_put_back = |drag: &Drag| *drag == Drag::starting(touch.from, true);
                return Some(match touch.drag {
                    Some(drag) if !is_put_back(&drag) => Gesture::Drop(drag),
                    _ => Gesture::Tap(Tap { square: touch.from, down_ms: touch.down_ms, lifted_ms: now_ms }),
                });
            }
            TouchPhase::Cancelled => {}
        }
        None
    }

    pub fn lifts_at_ms(&self) -> Option<i64> {
        self.lifts_at_ms.filter(|_| self.drag.is_none())
    }

    /// Returns whether it has just lifted its square's notes.
    pub fn rest(&mut self, now_ms: i64) -> bool {
        let is_due = self.lifts_at_ms().is_some_and(|due_ms| due_ms <= now_ms);
        self.drag = self.drag.or_else(|| is_due.then(|| Drag::starting(self.from, true)));
        is_due
    }

    fn move_to(&mut self, to: Point, size: u8) {
        let last = std::mem::replace(&mut self.at, to);
        let distance = (to.0 - self.start.0).hypot(to.1 - self.start.1);
        self.lifts_at_ms = self.lifts_at_ms.filter(|_| distance <= TREMOR);
        let mut drag = match self.drag {
            Some(drag) if drag != Drag::starting(self.from, true) => drag,
            _ if distance <= STRAY => return,
            drag => drag.unwrap_or_else(|| Drag::starting(self.from, false)),
        };
        // A quick finger skips squares between two reports. One that only grazes a corner does not mean that square.
        let steps = (4.0 * ((to.0 - last.0).abs() + (to.1 - last.1).abs())) as u8;
        for step in 1..steps {
            let share = f32::from(step) / f32::from(steps);
            let point = (last.0 + share * (to.0 - last.0), last.1 + share * (to.1 - last.1));
            drag = drag.reaching(square_at(point, size).filter(|_| !is_at_a_corner(point)));
        }
        let is_meant = matches!(drag, Drag::Carrying { .. }) || !is_at_a_corner(to);
        self.drag = Some(drag.reaching(square_at(to, size).filter(|_| is_meant)));
    }
}

fn is_at_a_corner((x, y): Point) -> bool {
    (x - x.round()).abs() + (y - y.round()).abs() < 0.35
}
