#!/usr/bin/env bash
# Builds the release app with Xcode, launches it on a new iPhone simulator and checks that it keeps running.
# Leaves a screenshot and the app's log in dist/simulator.
source "$(dirname "$0")/../lib/swift.sh"

app_id=app.calcudoku
build=target/ios/xcode
app=$build/Build/Products/Release-iphonesimulator/Calcudoku.app
output=$root/dist/simulator

is_mac || fail "The simulator needs a Mac with Xcode."
has jq || fail "This needs jq. Run: brew install jq"
use_swift
cd "$root"
mkdir -p "$output"

# The runtime that came with this Xcode: another Xcode on the same Mac may have installed newer ones.
choice=$(xcrun simctl list runtimes available --json | jq --raw-output --arg sdk "$(xcrun --sdk iphonesimulator --show-sdk-version)" '
  [.runtimes[] | select(.platform == "iOS" and (.version | startswith($sdk)))] | last // empty
  | "\(first(.supportedDeviceTypes[] | select(.productFamily == "iPhone")).identifier) \(.identifier)"')
[ -n "$choice" ] || fail "This Xcode has no iOS simulator. Run: xcodebuild -downloadPlatform iOS"
device=$(xcrun simctl create Calcudoku "${choice% *}" "${choice#* }")
trap 'xcrun simctl shutdown "$device" || true; xcrun simctl delete "$device"' EXIT

xcodebuild build -quiet -project ios/Calcudoku.xcodeproj -scheme Calcudoku -configuration Release \
  -destination "id=$device" -derivedDataPath $build ONLY_ACTIVE_ARCH=YES
for key in CFBundleShortVersionString CFBundleVersion; do
  version=$(plutil -extract $key raw $app/Info.plist)
  grep -qxF "version = \"$version\"" Cargo.toml || fail "$key is $version, which is not the version in Cargo.toml."
done

xcrun simctl bootstatus "$device" -b
xcrun simctl install "$device" $app
# Prints "app.calcudoku: PID". A simulator's apps are processes of the Mac.
launched=$(xcrun simctl launch "$device" $app_id)
sleep 20
xcrun simctl io "$device" screenshot "$output/screen.png"
xcrun simctl spawn "$device" log show --last 2m --predicate 'process == "Calcudoku"' >"$output/log.txt" || true
kill -0 "${launched##* }" 2>/dev/null || fail "The app stopped within 20 seconds. See $output."
say "The app is still running after 20 seconds"
