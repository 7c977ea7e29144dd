//! Naked pair, triple and quad: when some squares of a line have only as many digits between them, no other square of
//! the line can have those digits.

use crate::puzzle::{Line, Lines, Squares};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds a naked set of `size` squares in the line.
pub fn find<Output: FinderOutput>(position: &Position, line: Line, size: usize) -> Option<Output> {
    let open = line.squares() & position.open();
    let narrow = open.filter(|square| position.candidates()[square].len() <= size);
    if !narrow.has_several() || narrow.len() < size || open.len() <= size {
        return None;
    }
    let (squares, conclusion) = grow(position, line, size, Squares::NONE, narrow)?;
    let technique = match size {
        2 => Technique::NakedPair,
        3 => Technique::NakedTriple,
        _ => Technique::NakedQuad,
    };
    let finding = Finding::in_lines(Lines::only(line), Premise::all_of(squares), conclusion);
    Some(finding.because(position, technique, || Evidence::NakedSet { line, squares }))
}

/// Adds squares from `rest` to those `chosen`, in each way until they are a naked set that rules something out.
fn grow(
    position: &Position,
    line: Line,
    size: usize,
    chosen: Squares,
    mut rest: Squares,
) -> Option<(Squares, Conclusion)> {
    let digits = position.pool(chosen);
    if digits.len() > size {
        return None;
    }
    if chosen.len() == size {
        return Some((chosen, position.removing(line.squares() - chosen, |_| digits)?));
    }
    rest.into_iter().find_map(|square| {
        rest = rest - Squares::only(square);
        grow(position, line, size, chosen | Squares::only(square), rest)
    })
}
