#!/usr/bin/env bash
# Checks the text and the pictures in fastlane/ against the stores' limits.
source "$(dirname "$0")/../lib/common.sh"

play=fastlane/metadata/android/en-US
# A PNG's colour types.
without_alpha=2
with_alpha=6

# check_text FILE LIMIT
check_text() {
  local length
  [ -s "$1" ] || fail "$1 is missing or empty."
  # Without UTF-8's continuation bytes, bytes count characters in any locale.
  length=$(printf %s "$(<"$1")" | LC_ALL=C tr -d '\200-\277' | wc -c)
  ((length <= $2)) || fail "$1 has $((length)) characters, and the store takes $2."
}

# check_picture FILE WIDTH HEIGHT COLOUR_TYPE
check_picture() {
  local expected
  [ -f "$1" ] || fail "$1 is missing. Run: make store-images"
  expected=$(printf '49484452%08x%08x08%02x' "$2" "$3" "$4")
  [ "$(od -A n -t x1 -j 12 -N 14 "$1" | tr -d ' \n')" = "$expected" ] ||
    fail "$1 must be a PNG of $2 by $3, with 8 bits a channel and colour type $4. Run: make store-images"
}

cd "$root"
for folder in fastlane/metadata/android/*/; do
  check_text "$folder/title.txt" 30
  check_text "$folder/short_description.txt" 80
  check_text "$folder/full_description.txt" 4000
  for changelog in "$folder"/changelogs/*; do check_text "$changelog" 500; done
done
for folder in fastlane/metadata/*/; do
  [ "$folder" != fastlane/metadata/android/ ] || continue
  check_text "$folder/name.txt" 30
  check_text "$folder/subtitle.txt" 30
  check_text "$folder/keywords.txt" 100
  check_text "$folder/description.txt" 4000
  check_text "$folder/release_notes.txt" 4000
done
! grep -rIilE 'ken[ -]?ken' fastlane || fail "The files above use a trademarked name for the puzzle."

check_picture $play/images/icon.png 512 512 $with_alpha
check_picture $play/images/featureGraphic.png 1024 500 $without_alpha
screenshots=("$play"/images/phoneScreenshots/*)
((${#screenshots[@]} >= 2 && ${#screenshots[@]} <= 8)) || fail "Google Play takes from 2 to 8 phone screenshots."
# Play takes at most 2:1, and asks for 9:16 at this size before it will recommend a game.
for screenshot in "${screenshots[@]}"; do check_picture "$screenshot" 1080 1920 $without_alpha; done
say "The store listings are within their limits"
