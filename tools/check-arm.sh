#!/usr/bin/env bash
# Plays tests/transcript on this computer and on an emulated 32-bit ARM, and fails if the two leave different files.
# The ARM core is compiled as for an armeabi-v7a phone, but linked with glibc, since no registry has Android's libc.
source "$(dirname "$0")/lib/rust.sh"
source "$(dirname "$0")/lib/android.sh"

target=armv7-linux-androideabi
work=target/arm

# Unpacks the emulator as FOLDER/qemu-arm and the C library in FOLDER/lib, without root.
install_arm_linux() {
  local setup=$1/setup package
  # Package lists of our own, because a new machine has none and the system's should stay as they are.
  local apt=(-qq -o "Dir::State::Lists=$setup/lists" -o "Dir::Cache=$setup" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$setup/lists/partial"
  apt-get "${apt[@]}" update >&2 || say "Some apt sources did not answer"
  # From Debian 13 on, qemu-user-static holds only links into qemu-user.
  (cd "$setup" && apt-get "${apt[@]}" download qemu-user qemu-user-static {libc6,libc6-dev,libgcc-s1}-armel-cross)
  for package in "$setup"/*.deb; do dpkg-deb --extract "$package" "$setup"; done
  cp "$setup/usr/bin/qemu-arm-static" "$1/qemu-arm"
  mv "$setup/usr/arm-linux-gnueabi/lib" "$1"
  rm -rf "$setup"

  # The libraries that Rust asks Android's linker for.
  mkdir "$1/android"
  ln -s ../lib/libc.so.6 "$1/android/libc.so"
  ln -s ../lib/libm.so.6 "$1/android/libm.so"
  ln -s ../lib/libgcc_s.so.1 "$1/android/libunwind.so"
  touch "$1"/android/lib{dl,log}.so
}

# The dependencies are those already built for the APK. Cargo would build the tests' dependencies too for an example.
build_for_arm() {
  use_android_rust
  use_llvm
  cargo rustc --locked --lib --crate-type lib --no-default-features --profile phone \
    --target "$target" --target-dir target/android
  "$llvm_bin/clang" --target=armv7a-linux-gnueabi -fPIC -c tools/bionic-names.c -o "$work/bionic-names.o"
  rustc tests/transcript/main.rs -o "$work/transcript" --edition 2024 --target "$target" \
    -C opt-level=3 -C lto -C codegen-units=1 -C panic=abort \
    --extern "calcudoku=target/android/$target/phone/libcalcudoku.rlib" \
    -L "dependency=target/android/$target/phone/deps" -L dependency=target/android/phone/deps \
    -C "linker=$llvm_bin/ld.lld" -L "native=$arm/android" -C link-arg=--dynamic-linker=/lib/ld-linux.so.3 \
    -C "link-arg=$arm/lib/Scrt1.o" -C "link-arg=$work/bionic-names.o"
}

has apt-get || fail "The check on 32-bit ARM needs Debian or Ubuntu, whose packages have the emulator."
install_once arm-linux install_arm_linux
arm=$cache/arm-linux

cd "$root"
rm -rf "$work"
mkdir -p "$work"
use_rust
cargo run --quiet --locked --example transcript -- "$work/here"
build_for_arm
"$arm/qemu-arm" -L "$arm" "$work/transcript" "$work/on-arm"
diff --recursive --brief "$work/here" "$work/on-arm" || fail "The core gives other results on 32-bit ARM."
say "32-bit ARM gave the same $(cat "$work"/here/*/replies.txt | wc -l) replies and $(find "$work/here" -type f | wc -l) files"
