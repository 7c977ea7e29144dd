# Finds or installs Swift.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# A stable release by default, so that its Swift never changes. `sid` has the newest.
debian_release=${CALCUDOKU_SWIFT_FROM:-trixie}
debian_swift_tools=/usr/libexec/swift/bin
own_swift_advice="Put Swift 6 on the PATH (https://www.swift.org/install), then try again."

# Sets $swift_system to the folder of Debian's unpacked packages, or to nothing if the developer has Swift.
use_swift() {
  swift_system=
  if is_mac; then
    xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1 ||
      fail "Install Xcode 26 or later and open it once, then run: sudo xcode-select --switch /Applications/Xcode.app"
  elif has swiftc; then
    PATH=$PATH:$debian_swift_tools
  else
    unshare --map-root-user --mount true 2>/dev/null ||
      fail "Debian's Swift needs user namespaces, which are off here. $own_swift_advice"
    install_once "swift-from-$debian_release" unpack_debian_swift
    swift_system=$cache/swift-from-$debian_release
  fi
}

# with_swift COMMAND...
# Runs a Swift tool. Call use_swift first.
with_swift() {
  if [ -n "$swift_system" ]; then run_in_debian "$swift_system" "$@"; else "$@"; fi
}

# run_in_debian SYSTEM COMMAND...
# Swift needs the C library that it came with, so SYSTEM becomes the root folder. A user namespace lets anyone do that.
# The command sees the checkout, /tmp and the current folder at their usual paths.
# The mounts are private to it, so deleting SYSTEM can never reach those folders.
run_in_debian() {
  # shellcheck disable=SC2016
  unshare --map-root-user --mount sh -euc '
    system=$1 checkout=$2 here=$3
    shift 3
    for folder in /dev /proc /tmp "$checkout" "$here"; do
      [ "$folder" != / ] || continue
      mkdir -p "$system$folder"
      mount --rbind "$folder" "$system$folder"
    done
    exec unshare --root "$system" --wd "$here" env --ignore-environment "$@"
  ' sh "$1" "$root" "$PWD" HOME=/root LANG=C.UTF-8 "PATH=$debian_swift_tools:/usr/bin" "${@:2}"
}

unpack_debian_swift() {
  local system=$1 setup=$1/setup mirror package
  has apt-get || fail "$own_swift_advice"
  # State of our own, so that the machine's stays as it is and apt takes nothing to be installed.
  local apt=(-qq -o "Dir::State::Lists=$setup/lists" -o "Dir::State::Status=$setup/status" -o "Dir::Cache=$setup"
    -o APT::Sandbox::User=root)
  mkdir -p "$setup"/{lists,archives}/partial "$setup/sources"
  touch "$setup/status"
  apt-get "${apt[@]}" update >&2 || say "Some apt sources did not answer"
  # shellcheck disable=SC2016
  mirror=$(apt-get "${apt[@]}" indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [ -n "$mirror" ] || fail "apt has no Debian mirror. $own_swift_advice"

  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $debian_release main" >"$setup/sources/swift.list"
  apt+=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$setup/sources")
  apt-get "${apt[@]}" update >&2
  apt-get "${apt[@]}" install --download-only --no-install-recommends swiftlang swiftlang-dev g++ base-files coreutils dash >&2
  for package in "$setup"/archives/*.deb; do dpkg-deb --extract "$package" "$system"; done
  rm -rf "$setup"
}
