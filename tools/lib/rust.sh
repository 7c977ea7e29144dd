# Finds or installs Rust.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# What a machine without Rust gets.
host_rust_version=1.95.0
# The one version for which conda-forge has the standard library of every phone target.
phone_rust_version=1.85.0

# use_rust [OLDEST_MINOR_VERSION]
# Puts cargo on the PATH: the developer's, unless it is too old.
use_rust() {
  local minor
  if is_mac; then
    xcode-select --print-path >/dev/null 2>&1 || fail "Rust needs a linker. Run: xcode-select --install"
  else
    has cc || fail "Rust needs a linker. Run: sudo apt-get install build-essential (or your system's equivalent)"
  fi
  # Android Studio and Xcode start without the shell's PATH.
  has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  minor=$(cargo --version 2>/dev/null | cut -d . -f 2) || minor=0
  ((minor >= ${1:-85})) || use_conda_rust "rust-$host_rust_version" "$host_rust_version"
}

# use_exact_rust VERSION
# Puts that version's cargo on the PATH.
use_exact_rust() {
  use_rust
  [ "$(rustc --version | cut -d ' ' -f 2)" = "$1" ] || use_conda_rust "rust-$1" "$1"
}

# use_rust_for NAME TARGET...
# Puts a cargo that can build for the targets on the PATH. NAME names the set of targets in the cache.
use_rust_for() {
  local name=rust-$phone_rust_version-$1
  shift
  use_rust
  if rust_has_targets "$@"; then return; fi
  # Where there is micromamba, the developer's toolchain can stay as it is.
  if ! has micromamba && [ ! -e "$cache/$name/.complete" ] && has rustup; then
    say "Adding Rust targets with rustup: $*"
    if rustup target add "$@" && rust_has_targets "$@"; then return; fi
  fi
  use_conda_rust "$name" "$phone_rust_version" "$@"
}

use_android_rust() { use_rust_for android aarch64-linux-android armv7-linux-androideabi x86_64-linux-android; }

rust_has_targets() {
  local target
  for target in "$@"; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$target/lib" ] || return 1
  done
}

# use_conda_rust NAME VERSION [TARGET...]
use_conda_rust() {
  local name=$1 version=$2 host target packages
  shift 2
  host=$(uname -m | sed s/arm64/aarch64/)
  if is_mac; then host=$host-apple-darwin; else host=$host-unknown-linux-gnu; fi
  packages=("rust=$version")
  for target in "$host" "$@"; do packages+=("rust-std-$target=$version"); done
  # Its dependencies are a second C toolchain, which the system's makes needless.
  conda_install "$name" --no-deps "${packages[@]}"
  PATH=$cache/$name/bin:$PATH
}
