#!/usr/bin/env bash
# Usage: tools/generate/swift-bindings.sh update|check
# Rewrites the checked-in Swift bindings, or fails if they are stale.
# Either way, the library that they match is left in target/ios/bindings/lib.
source "$(dirname "$0")/../lib/common.sh"

case ${1:-} in update | check) mode=$1 ;; *) fail "Usage: $0 update|check" ;; esac
generated=target/ios/bindings

with_notice() {
  echo "// Generated from core/ by UniFFI. Do not edit: run \`make bindings\`."
  cat "$1"
}

cd "$root"
tools/build/bindings.sh swift "$generated"
for file in ios/CalcudokuKit/Sources/{CalcudokuCore/CalcudokuCore.swift,CalcudokuFFI/include/CalcudokuFFI.h}; do
  fresh=$generated/swift/$(basename "$file")
  if cmp -s <(with_notice "$fresh") "$file"; then continue; fi
  [ "$mode" = update ] || fail "$file does not match the Rust core. Run \`make bindings\` in $root, then build again."
  with_notice "$fresh" >"$file"
  say "Updated $file"
done
