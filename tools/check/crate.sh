#!/usr/bin/env bash
# Usage: tools/check/crate.sh
# Installs the command from what `cargo package` makes, away from the checkout, and has it make and print a puzzle.
# It builds with the oldest Rust that Cargo.toml promises.
source "$(dirname "$0")/../lib/rust.sh"

cd "$root"
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
use_exact_rust "$oldest"
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
rm -f target/package/calcudoku-*.crate
cargo package --quiet --locked --allow-dirty --no-verify
# -m dates the files now. With the fixed date that they are packed with, Cargo would reuse the last build.
tar -xmzf target/package/calcudoku-*.crate -C "$away"
# Unoptimised, to be quick.
cargo install --quiet --locked --debug --path "$away"/calcudoku-* --root "$away/installed" --target-dir target/package/build
cd "$away"
installed/bin/calcudoku new --json | installed/bin/calcudoku print --out puzzle.pdf
# One page has the puzzle, and one its answer.
grep -qa '/Count 2' puzzle.pdf || fail "The installed command did not print a puzzle."
say "The package installs and runs on Rust $oldest"
