#!/usr/bin/env bash
# Writes Google Play's pictures into fastlane/, from the icon and from what ScreenshotTest draws.
source "$(dirname "$0")/../lib/common.sh"

images=fastlane/metadata/android/en-US/images
icon=ios/Resources/Assets.xcassets/AppIcon.appiconset/AppIcon.png
pages=(play-hard hint-steps scan home daily lesson-step play-expert)

# Leaves out the dates, so that the same picture gives the same file.
draw() { magick "${@:1:$#-1}" -depth 8 -strip -quality 90 "${!#}"; }

cd "$root"
if ! has magick; then
  conda_install imagemagick-7 imagemagick=7
  PATH=$cache/imagemagick-7/bin:$PATH
fi
tools/gradle.sh :app:testDebugUnitTest --tests '*.ScreenshotTest.store'

rm -rf "$images"
mkdir -p "$images/phoneScreenshots"
draw "$icon" -resize 512x512 "PNG32:$images/icon.png"
draw -size 1024x500 'xc:#1446A0' \( "$icon" -resize 400x400 \) -gravity west -geometry +30+0 -composite \
  -font fonts/Inter-Bold.ttf -pointsize 92 -fill white -annotate +430-30 Calcudoku \
  -font fonts/Inter-Medium.ttf -pointsize 40 -fill '#FFE08A' -annotate +434+55 'Arithmetic logic puzzles' \
  "PNG24:$images/featureGraphic.png"
for index in "${!pages[@]}"; do
  draw "dist/screenshots/store-${pages[index]}.png" "PNG24:$images/phoneScreenshots/$((index + 1))-${pages[index]}.png"
done
tools/check/store.sh
