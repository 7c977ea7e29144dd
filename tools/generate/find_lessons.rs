//! Prints core/learn/examples.jsonl.

fn main() {
    print!("{}", calcudoku::find_lesson_examples());
}
