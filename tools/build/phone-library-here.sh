#!/usr/bin/env bash
# Usage: tools/build/phone-library-here.sh FOLDER
# Builds the library for this computer into FOLDER, with the compiler and the profile that phones get.
source "$(dirname "$0")/../lib/rust.sh"

[ $# -eq 1 ] || fail "Usage: $0 FOLDER"
mkdir -p "$1"
output=$(cd "$1" && pwd)

cd "$root"
use_android_rust
# Naming the target lets this share the macros that were built for the phones.
host=$(rustc --print host-tuple)
cargo rustc --locked --lib --crate-type cdylib --no-default-features --profile phone \
  --target "$host" --target-dir target/android
if is_mac; then library=libcalcudoku.dylib; else library=libcalcudoku.so; fi
cp "target/android/$host/phone/$library" "$output"
