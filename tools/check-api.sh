#!/usr/bin/env bash
# Usage: tools/check-api.sh [record COMMIT]
# Fails if the Rust API lacks anything that the release had. `record` lists the API of a release to compare with.
# The list is checked in, because a shallow clone or a copy lacks the release's commit.
source "$(dirname "$0")/lib/rust.sh"

released=tools/api/released.txt
work=$root/target/api
# `comm` must sort as the lists do.
export LC_ALL=C
# Allows rustdoc's unstable JSON for our crate alone. Set for both builds, since each change of it rebuilds what they share.
export RUSTC_BOOTSTRAP=calcudoku

# list_api CHECKOUT
list_api() {
  cargo rustdoc --quiet --locked --lib --manifest-path "$1/Cargo.toml" --target-dir "$work" \
    -- -Z unstable-options --output-format json
  cargo run --quiet --locked --manifest-path tools/api/Cargo.toml --target-dir "$work" -- "$work/doc/calcudoku.json"
}

cd "$root"
# The JSON's format and the paths of the standard library's types change from one Rust to the next.
use_exact_rust "$host_rust_version"
mkdir -p "$work"
# Every checkout's JSON goes to this one file, which Cargo could take for fresh.
rm -f "$work/doc/calcudoku.json"

if [[ $# -eq 2 && $1 = record ]]; then
  commit=$(git rev-parse --verify "$2^{commit}")
  away=$(mktemp -d)
  trap 'rm -rf "$away"' EXIT
  git archive "$commit" | tar -x -C "$away"
  list_api "$away" >"$work/listed.txt"
  echo "# Generated with Rust $host_rust_version by: tools/check-api.sh record $commit" | cat - "$work/listed.txt" >"$released"
  say "Updated $released"
elif [ $# -eq 0 ]; then
  list_api "$root" >"$work/listed.txt"
  tail -n +2 "$released" | comm -23 - "$work/listed.txt" >"$work/lost.txt"
  if [ -s "$work/lost.txt" ]; then
    cat "$work/lost.txt" >&2
    fail "The lines above were true of the released Rust API, and no longer are. Today's is in target/api/listed.txt."
  fi
  say "The Rust API keeps all that was released"
else
  fail "Usage: $0 [record COMMIT]"
fi
