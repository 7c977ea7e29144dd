#!/usr/bin/env bash
# Usage: tools/generate/ios-version.sh update|check
# Passes the version in Cargo.toml to Xcode, or fails if Xcode's is stale.
# The file is checked in because Xcode reads its settings before it runs any script.
source "$(dirname "$0")/../lib/common.sh"

case ${1:-} in update | check) mode=$1 ;; *) fail "Usage: $0 update|check" ;; esac
file=ios/Resources/Version.xcconfig

cd "$root"
version=$(sed -En 's/^version = "([0-9]+\.[0-9]+\.[0-9]+)"$/\1/p' Cargo.toml)
[ -n "$version" ] || fail "The version in Cargo.toml must be three numbers."
settings="// Generated from Cargo.toml. Do not edit: run \`make version\`.
MARKETING_VERSION = $version
CURRENT_PROJECT_VERSION = $version"

if cmp -s - "$file" <<<"$settings"; then exit; fi
[ "$mode" = update ] || fail "$file does not match Cargo.toml. Run \`make version\` in $root, then build again."
echo "$settings" >"$file"
say "Updated $file to $version"
