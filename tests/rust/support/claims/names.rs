//! Puts the three voices into one form: lower case, a square as `b3`, a cage as `[b3]` by its first square, a sum as `3+4=7`.

use calcudoku::TextPart;

use super::board::{Board, Square, is_within};
use super::picture::Picture;

/// For text that names its squares, as "row 3 column 2" or as "b3". A cage must be named with its own clue.
pub fn plain(text: &str, board: &Board) -> String {
    let mut text = with_signs(text);
    if text.contains(" column ") {
        for square in board.squares() {
            let spoken = format!("row {} column {}", square / board.size + 1, square % board.size + 1);
            text = text.replace(&spoken, &board.name(square));
        }
    }
    for cage in board.puzzle.cages.iter().filter(|_| text.contains("cage at")).collect::<Vec<_>>() {
        let (first, target) = (board.name(cage.squares[0] as usize), cage.target);
        let spoken_clue = match cage.sign.symbol() {
            "" => format!("single square, clue {target}"),
            "+" => format!("sum of {target}"),
            "−" => format!("difference of {target}"),
            "×" => format!("product of {target}"),
            "÷" => format!("quotient of {target}"),
            _ => format!("target {target}, sign hidden"),
        };
        for name in [
            format!("the cage at {first} ({spoken_clue})"),
            format!("the {target}{} cage at {first}", cage.sign.symbol()),
        ] {
            text = text.replace(&name, &format!("[{first}]"));
        }
    }
    text
}

fn with_signs(text: &str) -> String {
    let signs = [
        (" plus ", "+"),
        (" minus ", "−"),
        (" times ", "×"),
        (" divided by ", "÷"),
        (", which is ", "="),
        ("\u{a0}=\u{a0}", "="),
    ];
    signs.into_iter().fold(text.to_lowercase(), |text, (words, sign)| text.replace(words, sign))
}

/// Each way to read a written hint, whose names point at squares of their own colour. A colour can stand for more than one
/// thing, such as a cage and two of its squares, so the groups of squares in the `spoken` hint are tried too.
pub fn readings(parts: &[TextPart], spoken: &str, board: &Board, picture: &Picture) -> Vec<String> {
    let groups = groups_in(spoken, board);
    let mut readings = vec![String::new()];
    for part in parts {
        let text = with_signs(&part.text);
        let meanings = match part.tint {
            Some(colour) => meanings_of(&text, &picture.shaded(colour), Picture::is_subject(colour), &groups, board),
            None => untinted_meanings(&text, &groups, board),
        };
        readings =
            readings.iter().flat_map(|start| meanings.iter().map(move |rest| format!("{start}{rest}"))).collect();
    }
    readings
}

/// Where the colours have run out, a line's other squares are named without one.
fn untinted_meanings(text: &str, groups: &[Vec<Square>], board: &Board) -> Vec<String> {
    let name =
        ["the other empty squares have", "the other empty square has"].into_iter().find(|name| text.contains(name));
    let Some((name, _)) = name.and_then(|name| name.rsplit_once(' ')) else { return vec![text.to_owned()] };
    groups.iter().map(|group| text.replace(name, &list_of(group, board))).collect()
}

fn meanings_of(name: &str, shaded: &[Square], is_subject: bool, groups: &[Vec<Square>], board: &Board) -> Vec<String> {
    if name.starts_with("the tinted") {
        return vec![name.to_owned()];
    }
    if name.contains(|letter: char| letter.is_ascii_digit()) {
        return cages_called(name, shaded, board).into_iter().map(|first| format!("[{}]", board.name(first))).collect();
    }
    let words = ["one", "two", "three", "four", "five", "six", "seven"];
    let count = words.iter().position(|word| name.starts_with(word)).map(|index| index + 1);
    let has_that_many = |group: &&[Square]| match count {
        Some(count) => group.len() == count,
        None => name.contains("squares") == (group.len() > 1) && !group.is_empty(),
    };
    // What a hint is about has a colour to itself, so its name must cover all of that.
    let mut meanings = vec![shaded];
    if !is_subject {
        meanings.extend(groups.iter().map(Vec::as_slice).filter(|group| is_within(group, shaded) && *group != shaded));
    }
    meanings.into_iter().filter(has_that_many).map(|group| list_of(group, board)).collect()
}

/// The first squares of the shaded cages that fit a name such as "the upper 7+ cage", or just "7+".
fn cages_called(name: &str, shaded: &[Square], board: &Board) -> Vec<Square> {
    let has_the_clue = |cage: &usize| {
        let clue = format!("{}{}", board.cage(*cage).target, board.cage(*cage).sign.symbol());
        name.split(' ').any(|word| word == clue)
    };
    let twins: Vec<usize> = (0..board.puzzle.cages.len()).filter(has_the_clue).collect();
    let is_on_that_side = |cage: &usize| {
        let place = |cage: usize| (board.in_cage(cage)[0] / board.size, board.in_cage(cage)[0] % board.size);
        let (row, column) = place(*cage);
        let mut others = twins.iter().map(|&twin| place(twin));
        match name.split(' ').nth(1) {
            Some("upper") => others.any(|other| row < other.0),
            Some("lower") => others.any(|other| row > other.0),
            Some("left") => others.any(|other| column < other.1),
            Some("right") => others.any(|other| column > other.1),
            _ => true,
        }
    };
    let is_shaded = |cage: &usize| is_within(&board.in_cage(*cage), shaded);
    twins.iter().copied().filter(is_shaded).filter(is_on_that_side).map(|cage| board.in_cage(cage)[0]).collect()
}

/// The squares that plain text names, alone and in lists.
fn groups_in(text: &str, board: &Board) -> Vec<Vec<Square>> {
    let mut groups: Vec<Vec<Square>> = vec![];
    let mut run = vec![];
    for word in text.split(' ').filter(|&word| word != "and") {
        let Some(square) = square_called(word.trim_end_matches([',', '.', ':', '?']), board) else {
            run.clear();
            continue;
        };
        run.push(square);
        groups.extend((0..run.len()).map(|start| run[start..].to_vec()));
        if word.ends_with('.') {
            run.clear();
        }
    }
    groups.sort();
    groups.dedup();
    groups
}

pub fn square_called(name: &str, board: &Board) -> Option<Square> {
    let [column @ b'a'..=b'i', row @ b'1'..=b'9'] = *name.as_bytes() else { return None };
    let (row, column) = (usize::from(row - b'1'), usize::from(column - b'a'));
    (row < board.size && column < board.size).then_some(row * board.size + column)
}

fn list_of(squares: &[Square], board: &Board) -> String {
    squares.iter().map(|&square| board.name(square)).collect::<Vec<_>>().join(" and ")
}
