#!/usr/bin/env bash
# Usage: tools/check/play-on-emulator.sh APK
# Installs the APK on the running emulator, plays a move, kills the app and looks for the move again.
# Leaves the last screen and the log in dist/emulator.
source "$(dirname "$0")/../lib/common.sh"

[[ $# -eq 1 && -f $1 ]] || fail "Usage: $0 APK"
app=app.calcudoku
output=$root/dist/emulator

# Never a real phone, whose saved games this would erase.
emulator() { adb -e "$@"; }

keep_evidence() {
  emulator exec-out screencap -p >"$output/screen.png" || true
  emulator logcat -d >"$output/logcat.txt" || true
}

# Fails while the screen is changing, or before the app has a window.
read_screen() {
  emulator shell rm -f /data/local/tmp/screen.xml &&
    emulator shell uiautomator dump /data/local/tmp/screen.xml >/dev/null &&
    emulator exec-out cat /data/local/tmp/screen.xml >"$output/screen.xml"
}

# wait_for PATTERN
# Sets $bounds to the place of the control whose spoken label starts with the pattern.
wait_for() {
  for _ in {1..20}; do
    if read_screen && bounds=$(grep -oE "content-desc=\"$1[^>]*" "$output/screen.xml" | grep -oE 'bounds="[^"]*"'); then
      return
    fi
    sleep 1
  done
  fail "No control's label starts with '$1'. See $output."
}

tap() {
  local left top right bottom
  say "Tapping $1"
  wait_for "$1"
  read -r left top right bottom _ <<<"${bounds//[^0-9]/ }"
  emulator shell input tap $(((left + right) / 2)) $(((top + bottom) / 2))
}

launch() { emulator shell am start -W -n $app/.LauncherActivity; }

has adb || fail "Put the Android SDK's platform-tools on the PATH."
emulator get-state >/dev/null || fail "Start one emulator, then try again."
mkdir -p "$output"
trap keep_evidence EXIT
emulator install -r "$1"
emulator shell pm clear $app

launch
# uiautomator waits for a second in which nothing changes, and a running timer never gives it one.
tap Settings
tap 'Show the timer'
tap Back
tap 'Easy, 4 by 4'
tap 'Empty\. Row 2, column 2\.'
tap 'Enter 3,'
wait_for '3\. Row 2, column 2\.'

emulator shell am force-stop $app
launch
wait_for '3\. Row 2, column 2\.'
say "The move was played, and survived a kill"
