#!/usr/bin/env bash
# Usage: tools/build/bindings.sh kotlin|swift FOLDER
# Builds the library for this computer into FOLDER/lib and its bindings into FOLDER/kotlin or FOLDER/swift.
# One step does both because UniFFI's checksums miss some changes: stale bindings can send the wrong action.
source "$(dirname "$0")/../lib/rust.sh"

[ $# -eq 2 ] || fail "Usage: $0 kotlin|swift FOLDER"
language=$1
case $language in kotlin | swift) ;; *) fail "No bindings for $language: choose kotlin or swift." ;; esac
mkdir -p "$2"
output=$(cd "$2" && pwd)

# Built apart from the library, whose dependencies its features would otherwise rebuild.
build_bindgen() {
  cargo build --locked --no-default-features --features bindgen --bin uniffi-bindgen --target-dir "$1/target"
  mv "$1/target/debug/uniffi-bindgen" "$1"
  rm -rf "$1/target"
}

cd "$root"
# The generator needs a newer Rust than the library does.
use_rust 88
bindgen=bindgen-$({ grep -A 1 '^name = "uniffi' Cargo.lock && cat tools/build/bindgen.rs; } | fingerprint)
install_once "$bindgen" build_bindgen

# A folder of its own, because `cargo test` builds the same file with other features.
cargo build --locked --lib --no-default-features --target-dir target/host
if is_mac; then library=libcalcudoku.dylib; else library=libcalcudoku.so; fi

rm -rf "${output:?}/lib" "${output:?}/$language"
mkdir "$output/lib"
cp "target/host/debug/$library" "$output/lib"
"$cache/$bindgen/uniffi-bindgen" generate "$output/lib/$library" --language "$language" --no-format --out-dir "$output/$language"
