//! The measures of the board's look, over every theme and size, taken from the drawings and the real font.

use calcudoku::terminal::Command;
use calcudoku::{Area, Caption, Drawing, Level, Patch, Segment};
use ttf_parser::Face;

use super::layout::overlap;
use crate::support::player::Player;
use crate::support::readers::ReadStage;

const THEMES: [(&str, bool); 4] =
    [("System", false), ("System", true), ("High contrast", false), ("High contrast", true)];

fn contrast(one: i32, other: i32) -> f64 {
    let luminance = |color: i32| {
        let channel = |shift: i32| f64::from(color >> shift & 255) / 255.0;
        let linear = |value: f64| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        0.2126 * linear(channel(16)) + 0.7152 * linear(channel(8)) + 0.0722 * linear(channel(0)) + 0.05
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

fn holds(area: Area, x: f32, y: f32) -> bool {
    (area.x..area.x + area.width).contains(&x) && (area.y..area.y + area.height).contains(&y)
}

/// The colour under a point.
fn fill_at(drawing: &Drawing, x: f32, y: f32) -> i32 {
    drawing.patches.iter().rfind(|patch| patch.outline == 0.0 && holds(patch.area, x, y)).unwrap().color
}

/// The box round a caption's ink, centred as the shells centre it.
fn ink(caption: &Caption) -> Area {
    let font: &[u8] = if caption.bold {
        include_bytes!("../../../fonts/Inter-Bold.ttf")
    } else {
        include_bytes!("../../../fonts/Inter-Medium.ttf")
    };
    let face = Face::parse(font, 0).unwrap();
    let unit = caption.size / f32::from(face.units_per_em());
    let glyphs: Vec<_> = caption.text.chars().map(|character| face.glyph_index(character).unwrap()).collect();
    let advance = |glyph| f32::from(face.glyph_hor_advance(glyph).unwrap()) * unit;
    let width: f32 = glyphs.iter().copied().map(advance).sum();
    let (first, last) = (glyphs[0], glyphs[glyphs.len() - 1]);
    let left = f32::from(face.glyph_bounding_box(first).unwrap().x_min) * unit;
    let right = advance(last) - f32::from(face.glyph_bounding_box(last).unwrap().x_max) * unit;
    let height = f32::from(face.capital_height().unwrap()) * unit;
    Area { x: caption.x - width / 2.0 + left, y: caption.y - height / 2.0, width: width - left - right, height }
}

fn bounds(segment: &Segment) -> Area {
    let (x, y) = (
        segment.from_x.min(segment.to_x) - segment.width / 2.0,
        segment.from_y.min(segment.to_y) - segment.width / 2.0,
    );
    Area {
        x,
        y,
        width: (segment.from_x - segment.to_x).abs() + segment.width,
        height: (segment.from_y - segment.to_y).abs() + segment.width,
    }
}

fn is_inside(inner: Area, outer: Area, margin: f32) -> bool {
    let (right, bottom) =
        (outer.x + outer.width - inner.x - inner.width, outer.y + outer.height - inner.y - inner.height);
    [inner.x - outer.x, inner.y - outer.y, right, bottom].iter().all(|&gap| gap >= margin)
}

fn selection_mark(board: &Drawing) -> Patch {
    *board.patches.iter().rfind(|patch| patch.outline > 0.0).unwrap()
}

#[test]
fn in_every_theme_text_walls_and_marks_stand_out_from_whatever_they_are_on() {
    for (theme, dark) in THEMES {
        let mut player = Player::on_small();
        player.set(theme).set("Always show digit sets").adapt(|phone| phone.dark = dark);
        let palette = player.frame.palette;
        for ground in [palette.page, palette.card, palette.tonal] {
            assert!(
                [palette.text, palette.muted, palette.accent].iter().all(|&ink| contrast(ink, ground) >= 4.5),
                "{theme}"
            );
        }
        assert!(contrast(palette.on_accent, palette.accent) >= 4.5);

        // Notes, answers, repeats, and finished and wrong clues, under each fill in turn; then hints.
        player.send(Command::FillNotes).play("b4 3 c2 4 c1 1 d1 1");
        let mut frames: Vec<_> = (0..16).map(|square| player.send(Command::Select(square)).stage().clone()).collect();
        player.play("Undo Undo Notes a1");
        frames.extend((0..30).map(|_| player.send(Command::Hint).page().stage().cloned()).map_while(|stage| stage));
        for stage in frames {
            let faces = stage.pad.iter().chain(&stage.sets).filter_map(|tile| tile.face.as_ref());
            for drawing in faces.chain([stage.drawing()]) {
                for text in &drawing.captions {
                    assert!(contrast(text.color, fill_at(drawing, text.x, text.y)) >= 4.5, "{theme} {dark}: {text:?}");
                }
            }
            let (board, side) = (stage.drawing(), stage.squares()[0].area.width);
            let (wall, mark) = (board.patches.iter().find(|patch| patch.outline > 0.0).unwrap(), selection_mark(board));
            assert!(contrast(wall.color, board.patches[0].color) >= 7.0);
            for fill in board
                .patches
                .iter()
                .filter(|patch| patch.outline == 0.0 && patch.area.width >= side && patch.area.height >= side)
            {
                assert!(contrast(mark.color, fill.color) >= 3.0, "{theme} {dark}");
            }
        }
    }
}

#[test]
fn at_every_size_nothing_in_a_square_overlaps_or_is_clipped() {
    let mut player = Player::new();
    player.set("Fill notes from clues");
    for size in 3..=9 {
        player
            .press("Custom")
            .press(&format!("{size}×{size}"))
            .press(if size == 3 { "Easy" } else { "Hard" })
            .press("Play");
        check_squares(&mut player, size);
        player.back();
    }
}

fn check_squares(player: &mut Player, size: usize) {
    for width in [320.0, 360.0, 840.0] {
        player.adapt(|phone| (phone.width, phone.height) = (width, 1.63 * width));
        check_board(player.send(Command::Restart).send(Command::FillNotes).play("a1"), size);
        check_board(player.solve_first(size * size - 1).play("a1 1"), size);
        check_board(player.play("2"), size);
    }
}

fn check_board(player: &Player, size: usize) {
    let stage = player.stage();
    let (board, length) = (stage.drawing(), stage.squares()[0].area.width);
    let (wall, mark) = (board.patches.iter().find(|patch| patch.outline > 0.0).unwrap().outline, selection_mark(board));
    let thinnest =
        board.patches.iter().filter(|patch| patch.radius == 0.0).map(|patch| patch.area.width).fold(f32::MAX, f32::min);
    assert!(wall >= 2.0 && wall >= 0.045 * length && wall >= 3.0 * thinnest - 0.001 && mark.outline >= 2.0);
    // What the selection mark would take up in any square.
    let margin = mark.area.x - stage.squares()[0].area.x + mark.outline / 2.0;
    for square in stage.squares().iter().map(|tile| tile.area) {
        let texts: Vec<Area> = board.captions.iter().filter(|text| holds(square, text.x, text.y)).map(ink).collect();
        let lines: Vec<Area> =
            board.segments.iter().filter(|line| holds(square, line.from_x, line.from_y)).map(bounds).collect();
        for (index, &text) in texts.iter().enumerate() {
            let context = format!("{size}×{size} at {length}: {text:?} in {square:?}");
            assert!(is_inside(text, square, margin - 0.01), "{context}");
            assert!(!texts[..index].iter().chain(&lines).any(|&other| overlap(text, other)), "{context}");
        }
        assert!(lines.iter().all(|&line| is_inside(line, square, wall / 2.0)));
    }
}

#[test]
fn the_longest_clue_shrinks_to_fit() {
    let mut player = Player::on(&crate::puzzles::solving::one_big_cage(9, 'm', 0).0);
    assert!(player.stage().drawing().captions.iter().any(|text| text.text == "362880"));
    check_squares(&mut player, 9);
}

#[test]
fn the_four_signs_differ_in_shape_on_a_small_nine_by_nine_bold_or_faded() {
    let mut player = Player::new();
    player.adapt(|phone| (phone.width, phone.height) = (320.0, 520.0)).send(Command::NewGame(Level::Expert));
    for filled in [0, 80] {
        let cages =
            calcudoku::parse_puzzle(&player.solve_first(filled).play("i9").facts().code.unwrap()).unwrap().cages;
        let stage = player.stage();
        for cage in cages {
            let square = stage.squares()[cage.squares[0] as usize].area;
            let strokes: Vec<&Segment> =
                stage.drawing().segments.iter().filter(|line| holds(square, line.from_x, line.from_y)).collect();
            let is_dot = |patch: &&Patch| {
                patch.radius > 0.0 && patch.area.width < 4.0 && holds(square, patch.area.x, patch.area.y)
            };
            let dots: Vec<&Patch> = stage.drawing().patches.iter().filter(is_dot).collect();
            let slanted = strokes
                .iter()
                .filter(|line| (line.from_x - line.to_x).abs().min((line.from_y - line.to_y).abs()) > 3.0)
                .count();
            let expected = [("", (0, 0, 0)), ("+", (2, 0, 0)), ("−", (1, 0, 0)), ("×", (2, 2, 0)), ("÷", (1, 0, 2))];
            assert!(expected.contains(&(cage.sign.symbol(), (strokes.len(), slanted, dots.len()))), "{cage:?}");
            // Clear space on both sides of the bar is what keeps ÷ from reading as +.
            for dot in dots {
                let gap = (dot.area.y + dot.area.height / 2.0 - strokes[0].from_y).abs()
                    - dot.area.height / 2.0
                    - strokes[0].width / 2.0;
                assert!(gap >= 1.2 && dot.area.width >= 2.0, "{gap}");
            }
        }
    }
}

#[test]
fn no_state_is_told_by_colour_alone() {
    // What is in a square, with every colour left out.
    let shapes = |player: &Player, name: &str| {
        let (board, square) = (player.stage().drawing(), player.stage().squares()[player.square_number(name)].area);
        let rounded = |outlined: bool| {
            let is_here = |patch: &&Patch| patch.radius > 0.0 && holds(square, patch.area.x, patch.area.y);
            board
                .patches
                .iter()
                .filter(is_here)
                .filter(|patch| (patch.outline > 0.0) == outlined && patch.area.width > 9.0)
                .count()
        };
        let lines = board.segments.iter().filter(|line| holds(square, line.from_x, line.from_y)).count();
        (
            rounded(true),
            rounded(false),
            lines,
            board.captions.iter().any(|text| text.bold && holds(square, text.x, text.y)),
        )
    };
    let seen = ["a3 3 d4", "a3 3 c3 3 d4", "a3 3 a4 1 d4", "a3 3 a4 4 d4", "a3 3", "b4 3 c2 4 a3 Hint"]
        .map(|taps| shapes(Player::on_small().play(taps), "a3"));
    assert!(
        (0..seen.len()).all(|index| !seen[..index].contains(&seen[index])),
        "plain, repeat, wrong, done, selected, cited: {seen:?}"
    );
}

#[test]
fn small_notes_are_repeated_on_the_pad() {
    let mut player = Player::new();
    let plain = player.send(Command::NewGame(Level::Expert)).play("a1").stage().pad.clone();
    let marked = &player.play("Notes 2 7 Notes").stage().pad;
    assert_eq!((1..=9).filter(|key| marked[key - 1].face != plain[key - 1].face).collect::<Vec<_>>(), [2, 7]);
    assert!(player.stage().drawing().captions.iter().all(|text| text.size >= 8.0));
}

#[test]
fn a_nine_by_nine_full_of_notes_is_comfortable_on_a_phone() {
    let mut player = Player::new();
    let wall =
        |player: &Player| player.stage().drawing().patches.iter().find(|patch| patch.outline > 0.0).unwrap().outline;
    let on_seven = wall(player.set("Fill notes from clues").send(Command::NewGame(Level::Hard)));
    assert!(wall(player.send(Command::NewGame(Level::Expert)).send(Command::FillNotes)) >= on_seven);
    let notes = player.drawn_in("e5").into_iter().filter(|text| !text.bold).collect::<Vec<_>>();
    assert!(notes.len() == 9 && notes[0].size >= 8.9, "{notes:?}");
    for pair in notes.windows(2).filter(|pair| (pair[0].y - pair[1].y).abs() < 1.0) {
        let (left, right) = (ink(&pair[0]), ink(&pair[1]));
        assert!(right.x - left.x - left.width >= 0.7 * left.width.max(right.width), "{pair:?}");
    }
}

#[test]
fn a_lit_digit_shows_in_the_dark_theme() {
    let mut player = Player::on_small();
    player.adapt(|phone| phone.dark = true).play("b2 1 Notes c3 1 2 Notes a1 1");
    for square in ["b2", "c3"] {
        let (board, digit) =
            (player.stage().drawing(), player.drawn_in(square).into_iter().find(|text| text.text == "1").unwrap());
        assert!(contrast(fill_at(board, digit.x, digit.y), board.patches[0].color) >= 4.5);
    }
}
