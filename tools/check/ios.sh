#!/usr/bin/env bash
# Usage: tools/check/ios.sh [bindings|format|project|views|tests|library]...
# Checks the iPhone app: the steps named, or all of them. docs/ios.md says what each one covers.
source "$(dirname "$0")/../lib/swift.sh"

all_steps=(bindings format project views tests library)
package=ios/CalcudokuKit
build=$root/target/ios

check_bindings() {
  tools/generate/swift-bindings.sh check
}

check_format() {
  tools/check/swift-style.sh check
}

check_project() {
  local xmllint=xmllint verdicts
  use_swift
  if ! has xmllint; then
    conda_install libxml2-2.13 libxml2=2.13
    xmllint=$cache/libxml2-2.13/bin/xmllint
  fi
  # Linux's Foundation forgives unclosed tags.
  "$xmllint" --noout --nonet ios/Calcudoku.xcodeproj/xcshareddata/xcschemes/* ios/Resources/*.{plist,xcprivacy}
  # Linux's plutil exits with 0 whatever it finds.
  verdicts=$(with_swift plutil -lint -- ios/Calcudoku.xcodeproj/project.pbxproj ios/Resources/*.{plist,xcprivacy} 2>&1) ||
    fail "$verdicts"
  ! grep -qv ': OK$' <<<"$verdicts" || fail "$verdicts"
  with_swift swiftc -swift-version 6 -warnings-as-errors tools/check/CheckXcodeProject.swift -o "$build/check-xcode-project"
  with_swift "$build/check-xcode-project" ios/Calcudoku.xcodeproj
  tools/generate/ios-version.sh check
}

check_views() {
  use_swift
  if is_mac; then
    xcodebuild build -quiet -project ios/Calcudoku.xcodeproj -scheme Calcudoku \
      -destination 'generic/platform=iOS Simulator' -derivedDataPath "$build/xcode" CODE_SIGNING_ALLOWED=NO
    return
  fi
  rm -rf "$build/modules"
  mkdir "$build/modules"
  local folder
  for folder in "$package"/Sources/Calcudoku{Core,Model}; do compile_module "$folder" 6; done
  # Apple builds its frameworks in Swift 5 mode, which changes what is asked of their callers.
  for folder in ios/Declarations/{Accessibility,AVFoundation,CoreGraphics,GameController,ImageIO,UniformTypeIdentifiers,UIKit,PhotosUI,SwiftUI}; do
    compile_module "$folder" 5
  done
  # All the way to machine code, because data races and the compiler's own crashes come after type checking.
  compile ios/App -swift-version 6 -module-name Calcudoku -warnings-as-errors -emit-object -o "$build/modules/App.o"
}

# compile_module FOLDER SWIFT_VERSION
compile_module() {
  compile "$1" -swift-version "$2" -module-name "${1##*/}" -emit-module -o "$build/modules/${1##*/}.swiftmodule"
}

# compile FOLDER OPTION...
compile() {
  local file sources=()
  while IFS= read -r file; do sources+=("$file"); done < <(find "$1" -name '*.swift' | sort)
  [ ${#sources[@]} -gt 0 ] || fail "$1 has no Swift files."
  with_swift swiftc -parse-as-library -whole-module-optimization \
    -I "$build/modules" -I "$package/Sources/CalcudokuFFI/include" "${@:2}" "${sources[@]}"
}

check_tests() {
  use_swift
  check_bindings
  # The shared library, because SwiftPM does not link again when only a static one has changed.
  local link=(-Xlinker "-L$build/bindings/lib" -Xlinker -rpath -Xlinker "$build/bindings/lib")
  # Swift 6.0's Observation library for Linux refers to a function that its runtime does not export.
  is_mac || link+=(-Xlinker --allow-shlib-undefined)
  with_swift swift test --package-path "$package" --scratch-path "$build/package-$debian_release" "${link[@]}"
}

check_library() {
  local nm=nm header=$package/Sources/CalcudokuFFI/include/CalcudokuFFI.h declared defined missing
  tools/build/ios-library.sh aarch64-apple-ios
  if ! is_mac; then
    conda_install llvm-tools-19 llvm-tools=19
    nm=$cache/llvm-tools-19/bin/llvm-nm
  fi
  declared=$(grep -oE '(uni)?ffi_calcudoku_[a-z0-9_]+' "$header" | sort -u) || fail "$header names no functions."
  # Rust's own objects also hold bitcode, which may be too new for this nm.
  defined=$("$nm" --no-llvm-bc --defined-only --extern-only "$build/aarch64-apple-ios/phone/libcalcudoku.a" 2>/dev/null |
    sed -n 's/.* T _//p' | sort -u) || fail "$nm could not read the iPhone library."
  missing=$(comm -23 <(echo "$declared") <(echo "$defined"))
  [ -z "$missing" ] || fail "The iPhone library lacks functions that the header names:"$'\n'"$missing"
  say "The iPhone library has all $(grep -c . <<<"$declared") functions that the header names"
}

[ $# -gt 0 ] || set -- "${all_steps[@]}"
for step in "$@"; do
  declare -F "check_$step" >/dev/null || fail "No step called $step. Choose from: ${all_steps[*]}"
done
cd "$root"
mkdir -p "$build"
for step in "$@"; do
  say "Checking the iPhone app: $step"
  "check_$step"
done
say "Passed: $*"
