#!/usr/bin/env bash
# Usage: tools/check/swift-style.sh check|fix
# Checks or fixes the formatting of every Swift file but the generated bindings.
source "$(dirname "$0")/../lib/swift.sh"

case ${1:-} in
  fix) action=(format --in-place) ;;
  check) action=(lint --strict) ;;
  *) fail "Usage: $0 check|fix" ;;
esac

cd "$root"
use_swift
files=()
while IFS= read -r file; do files+=("$file"); done < <(
  find ios tools -name '.?*' -prune -o -name '*.swift' ! -name CalcudokuCore.swift -print
)
with_swift swift format "${action[@]}" --parallel --configuration ios/.swift-format "${files[@]}"
