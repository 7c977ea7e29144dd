#!/usr/bin/env bash
# Usage: tools/build/ios-library.sh RUST_TARGET...
# Builds the library for iPhones or simulators, as target/ios/<RUST_TARGET>/phone/libcalcudoku.a.
source "$(dirname "$0")/../lib/rust.sh"

[ $# -gt 0 ] || fail "Usage: $0 RUST_TARGET..."
cd "$root"
for target in "$@"; do
  say "Building the Rust library for $target"
  use_rust_for "$target" "$target"
  # Naming one crate type lets LTO apply. Stripping is left to Xcode, which first saves the names for crash reports.
  cargo rustc --locked --lib --crate-type staticlib --no-default-features --profile phone \
    --target "$target" --target-dir target/ios
done
