//! Prints core/learn/examples.jsonl.

fn main() {
    print!("{}", calcudoku::unstable::find_lesson_examples());
}
