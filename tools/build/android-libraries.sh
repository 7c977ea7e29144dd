#!/usr/bin/env bash
# Usage: tools/build/android-libraries.sh MIN_SDK LIBRARIES SYMBOLS
# Builds the library for phones: stripped, as LIBRARIES/<ABI>/libcalcudoku.so, and with the names that make a crash
# readable, as SYMBOLS/<ABI>/libcalcudoku.so.sym.
source "$(dirname "$0")/../lib/rust.sh"
source "$(dirname "$0")/../lib/android.sh"

[ $# -eq 3 ] || fail "Usage: $0 MIN_SDK LIBRARIES SYMBOLS"
min_sdk=$1
mkdir -p "$2" "$3"
libraries=$(cd "$2" && pwd)
symbols=$(cd "$3" && pwd)

# build ABI RUST_TARGET CLANG_TARGET [CARGO_OPTION...]
build() {
  local built=target/android/$2/phone/libcalcudoku.so
  say "Building the Rust library for $1"
  # Naming one crate type lets LTO apply. NDKs before r28 align to 4 KB unless told otherwise.
  # The build id is what ties a crash to its symbols.
  cargo rustc --locked --lib --crate-type cdylib --no-default-features --profile phone \
    --target "$2" --target-dir target/android "${@:4}" \
    -- -C "linker=$ndk_bin/$3$min_sdk-clang" -C link-arg=-Wl,-z,max-page-size=16384,--build-id=sha1
  mkdir -p "$libraries/$1" "$symbols/$1"
  "$ndk_bin/llvm-objcopy" --strip-all "$built" "$libraries/$1/libcalcudoku.so"
  cp "$built" "$symbols/$1/libcalcudoku.so.sym"
}

cd "$root"
use_android_rust
use_ndk
build arm64-v8a aarch64-linux-android aarch64-linux-android
build armeabi-v7a armv7-linux-androideabi armv7a-linux-androideabi
# This one is for Chromebooks and emulators. It is optimised for size, as the site's is, to keep the APK small.
build x86_64 x86_64-linux-android x86_64-linux-android --config 'profile.phone.opt-level="s"'
