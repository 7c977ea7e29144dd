#!/usr/bin/env bash
# Plays tests/transcript on this computer and on emulated 32-bit and 64-bit ARM, and fails if they leave different files.
# Each ARM core is compiled as for a phone, but linked with glibc, since no registry has Android's libc.
source "$(dirname "$0")/../lib/rust.sh"
source "$(dirname "$0")/../lib/android.sh"

processors=(aarch64 arm)
work=target/arm

# describe PROCESSOR
# Sets the names that Rust, Debian and glibc have for one of qemu's processors.
describe() {
  case $1 in
    arm) bits=32 target=armv7-linux-androideabi debian=armel gnu=arm-linux-gnueabi loader=ld-linux.so.3 ;;
    aarch64) bits=64 target=aarch64-linux-android debian=arm64 gnu=aarch64-linux-gnu loader=ld-linux-aarch64.so.1 ;;
  esac
}

# Unpacks each emulator as FOLDER/PROCESSOR/qemu and its C library in FOLDER/PROCESSOR/lib, without root.
install_arm_linux() {
  local setup=$1/setup processor package system
  # From Debian 13 on, qemu-user-static holds only links into qemu-user.
  local packages=(qemu-user qemu-user-static)
  for processor in "${processors[@]}"; do
    describe "$processor"
    packages+=({libc6,libc6-dev,libgcc-s1}-"$debian"-cross)
  done
  # Package lists of our own, because a new machine has none and the system's should stay as they are.
  local apt=(-qq -o "Dir::State::Lists=$setup/lists" -o "Dir::Cache=$setup" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$setup/lists/partial"
  apt-get "${apt[@]}" update >&2 || say "Some apt sources did not answer"
  (cd "$setup" && apt-get "${apt[@]}" download "${packages[@]}")
  for package in "$setup"/*.deb; do dpkg-deb --extract "$package" "$setup"; done

  for processor in "${processors[@]}"; do
    describe "$processor"
    system=$1/$processor
    mkdir -p "$system/android"
    cp "$setup/usr/bin/qemu-$processor-static" "$system/qemu"
    mv "$setup/usr/$gnu/lib" "$system"
    # The libraries that Rust asks Android's linker for.
    ln -s ../lib/libc.so.6 "$system/android/libc.so"
    ln -s ../lib/libm.so.6 "$system/android/libm.so"
    ln -s ../lib/libgcc_s.so.1 "$system/android/libunwind.so"
    touch "$system"/android/lib{dl,log}.so
  done
  rm -rf "$setup"
}

# build_core_for PROCESSOR
# The dependencies are those already built for the APK. Cargo would build the tests' dependencies too for an example.
build_core_for() {
  describe "$1"
  cargo rustc --locked --lib --crate-type lib --no-default-features --profile phone \
    --target "$target" --target-dir target/android
}

# play_on PROCESSOR
play_on() {
  describe "$1"
  local system=$cache/arm-linux-32-64/$1 built=target/android/$target/phone folder=$work/$bits-bit
  mkdir "$folder"
  "$llvm_bin/clang" --target="${gnu/#arm-/armv7a-}" -fPIC -c tools/check/bionic-names.c -o "$folder/bionic-names.o"
  rustc tests/transcript/main.rs -o "$folder/transcript" --edition 2024 --target "$target" \
    -C opt-level=3 -C lto -C codegen-units=1 -C panic=abort \
    --extern "calcudoku=$built/libcalcudoku.rlib" -L "dependency=$built/deps" -L dependency=target/android/phone/deps \
    -C "linker=$llvm_bin/ld.lld" -L "native=$system/android" -C "link-arg=--dynamic-linker=/lib/$loader" \
    -C "link-arg=$system/lib/Scrt1.o" -C "link-arg=$folder/bionic-names.o"
  "$system/qemu" -L "$system" "$folder/transcript" "$folder/played"
  diff --recursive --brief "$work/here" "$folder/played" || fail "The core gives other results on $bits-bit ARM."
  say "$bits-bit ARM gave the same $(cat "$work"/here/*/replies.txt | wc -l) replies and $(find "$work/here" -type f | wc -l) files"
}

has apt-get || fail "The check on ARM needs Debian or Ubuntu, whose packages have the emulators."
install_once arm-linux-32-64 install_arm_linux

cd "$root"
rm -rf "$work"
mkdir -p "$work"
use_rust
cargo run --quiet --locked --example transcript -- "$work/here"
use_android_rust
use_llvm

# Side by side, since linking and emulating each use one core.
runs=()
for processor in "${processors[@]}"; do
  build_core_for "$processor"
  play_on "$processor" &
  runs+=($!)
done
status=0
for run in "${runs[@]}"; do wait "$run" || status=1; done
[ "$status" = 0 ]
